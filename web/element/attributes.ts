/** The element's attributes, each of which is a property too. */

/** Those that are commands of the same name, and what leaving each one out means. */
export const COMMAND_DEFAULTS = new Map([
  ['emotion', 'neutral'],
  ['state', 'idle'],
  ['palette', 'picture'],
  ['brightness', '100'],
  ['tint', '100'],
  ['layout', 'both'],
]);
export const TEXT_ATTRIBUTES = ['show', 'caption'] as const;
export const SCENE_ATTRIBUTES = ['size', 'panel', 'drawing', 'particles', 'seed', 'background', 'round'] as const;

const SWITCHES = ['paused', 'follow', 'touch', 'silent', 'round'];
const NUMBERS = ['particles', 'seed', 'brightness', 'tint'];

export const ATTRIBUTES = [
  ...new Set(['face', 'src', ...COMMAND_DEFAULTS.keys(), ...TEXT_ATTRIBUTES, ...SCENE_ATTRIBUTES, ...SWITCHES]),
];

/** Null if it is absent or blank: frameworks write a missing value as "". */
export function textOf(element: Element, name: string): string | null {
  const text = element.getAttribute(name)?.trim() ?? '';
  return text === '' ? null : text;
}

/** A page rendered on a server, or before the element is defined, gets paused="false" for a switch that is off. */
export const isOn = (element: Element, name: string): boolean => (element.getAttribute(name) ?? 'false') !== 'false';

function reflection(name: string): PropertyDescriptor & ThisType<Element> {
  return {
    configurable: true,
    enumerable: true,
    get() {
      if (SWITCHES.includes(name)) return isOn(this, name);
      const text = this.getAttribute(name);
      return text !== null && NUMBERS.includes(name) ? Number(text) : text;
    },
    set(value: string | number | boolean | null | undefined) {
      if (value === null || value === undefined || value === false) this.removeAttribute(name);
      else if (!SWITCHES.includes(name)) this.setAttribute(name, String(value));
      else if (value === 0 || value === 'false') this.removeAttribute(name);
      else this.setAttribute(name, '');
    },
  };
}

export function defineProperties(prototype: object): void {
  for (const name of ATTRIBUTES) Object.defineProperty(prototype, name, reflection(name));
}

/** A property that was set before the element was defined hides the real one, until it is set again. */
export function adoptEarlyProperties(element: Element): void {
  for (const [name, value] of Object.entries(element)) {
    if (ATTRIBUTES.includes(name) && Reflect.deleteProperty(element, name)) Reflect.set(element, name, value);
  }
}
