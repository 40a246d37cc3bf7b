import { part } from './dom';

const NAMES = ['play', 'signs', 'make', 'board'];
/** The address names the tab, so that a reload comes back to it. */
const PREFIX = '/';

export function showTab(shown: string): void {
  for (const name of NAMES) {
    Object.assign(part(`tab-${name}`), { ariaSelected: String(name === shown), tabIndex: name === shown ? 0 : -1 });
    part(name).hidden = name !== shown;
  }
  history.replaceState(null, '', shown === NAMES[0] ? location.pathname : `#${PREFIX}${shown}`);
}

export const isShown = (name: string): boolean => !part(name).hidden;

export function startTabs(): void {
  NAMES.forEach((name, index) => {
    const tab = part(`tab-${name}`);
    if (location.hash === `#${PREFIX}${name}`) showTab(name);
    tab.addEventListener('click', () => {
      showTab(name);
    });
    tab.addEventListener('keydown', ({ key }) => {
      const target = { ArrowLeft: index - 1, ArrowRight: (index + 1) % NAMES.length, Home: 0, End: -1 }[key];
      const next = target === undefined ? undefined : NAMES.at(target);
      if (next === undefined) return;
      showTab(next);
      part(`tab-${next}`).focus();
    });
  });
}
