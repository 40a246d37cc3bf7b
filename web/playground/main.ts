import { startBoards } from './board/board-tab';
import { attempt, clearProblem, face, part, showProblem } from './dom';
import { openFile, startMake } from './make/make-tab';
import { startPlay } from './play';
import { speakFile, startSound } from './sound';
import { showTab, startTabs } from './tabs';

function takeDroppedFiles(): void {
  const veil = part('drop-veil');
  document.addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    veil.hidden = false;
  });
  document.addEventListener('dragleave', ({ relatedTarget }) => {
    if (!relatedTarget) veil.hidden = true;
  });
  document.addEventListener('drop', (event) => {
    veil.hidden = true;
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    const isSound = /^(audio|video)\//.test(file.type);
    if (!isSound) showTab('make');
    attempt(() => (isSound ? speakFile(file) : openFile(file)));
  });
}

face.addEventListener('swarmerror', (event) => {
  event.preventDefault();
  showProblem(event.detail);
});
part('dismiss').addEventListener('click', clearProblem);
startTabs();
startPlay();
startSound();
startMake();
startBoards();
takeDroppedFiles();
