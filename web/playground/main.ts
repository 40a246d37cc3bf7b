import { startBoards } from './board/board-tab';
import { selectLine, startConsole } from './console';
import { clearProblem, face, part, showProblem } from './dom';
import { startDrops } from './drops';
import { onKey } from './keys';
import { startMake } from './make/make-tab';
import { startPlay } from './play';
import { startSigns } from './signs';
import { startSound } from './sound';
import { startTabs } from './tabs';

face.addEventListener('swarmerror', (event) => {
  event.preventDefault();
  showProblem(event.detail);
});
part('dismiss').addEventListener('click', clearProblem);
onKey('/', selectLine);
startTabs();
startConsole();
startSound();
startBoards();
startDrops();
Promise.all([startPlay(), startSigns(), startMake()]).catch(showProblem);
