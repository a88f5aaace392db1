/** Turns the keys held down into a compass direction. */

/** By place on the keyboard, so that other layouts keep the same shape. @type {Record<string, string>} */
const DIRECTIONS = {
  KeyW: 'n',
  KeyA: 'w',
  KeyS: 's',
  KeyD: 'e',
  ArrowUp: 'n',
  ArrowLeft: 'w',
  ArrowDown: 's',
  ArrowRight: 'e',
};
/** A key held for less than this is a tap, and takes one step. */
const HOLD_MILLISECONDS = 180;
const MAX_TAPS_WAITING = 4;

export class Steering {
  /** When each held direction was pressed. @type {Map<string, number>} */
  #held = new Map();
  /** @type {string[]} */
  #taps = [];

  /** @param {() => void} onPress @param {AbortSignal} signal ends the listening */
  constructor(onPress, signal) {
    const press = (/** @type {KeyboardEvent} */ event) => {
      // macOS reports no release of a key while Command is down.
      if (event.metaKey) this.#held.clear();
      const direction = DIRECTIONS[event.code];
      if (!direction || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      if (!event.repeat) {
        this.#held.set(direction, performance.now());
        if (this.#taps.length < MAX_TAPS_WAITING) this.#taps.push(direction);
      }
      onPress();
    };
    addEventListener('keydown', press, { signal });
    addEventListener('keyup', (event) => this.#held.delete(DIRECTIONS[event.code]), { signal });
    addEventListener('blur', () => this.#held.clear(), { signal });
  }

  get isActive() {
    return this.#held.size > 0 || this.#taps.length > 0;
  }

  /** The next step, such as "n" or "se", or "" for none just now. */
  next() {
    const tap = this.#taps.shift();
    if (tap) return tap;
    const holding = [...this.#held.values()].some((since) => performance.now() - since > HOLD_MILLISECONDS);
    return holding ? this.#along('n', 's') + this.#along('e', 'w') : '';
  }

  /** @param {...string} opposites */
  #along(...opposites) {
    const pressed = opposites.filter((direction) => this.#held.has(direction));
    return pressed.length === 1 ? pressed[0] : '';
  }
}
