/** The seed search's table of conditions, with how many seeds passed each. */
/** @import {Terrain} from '../types.js' */
import { byId, el, inputById } from '../dom.js';
import { capitalised, number } from '../text.js';

const FIGURES = { Islands: 'Islands', Towns: 'Towns', LandArea: 'Land tiles', Lakes: 'Lakes', Rivers: 'Rivers' };
const PERCENT = 100;

export class Conditions {
  /** @type {{inputs: HTMLInputElement[], divisor: number, passed: HTMLElement}[]} */
  #rows = [];

  constructor() {
    Object.entries(FIGURES).forEach(([figure, label]) => this.#add(figure, label, 1));
    const menu = inputById('add-condition');
    menu.onchange = () => {
      const terrain = menu.value;
      menu.querySelector('option:checked')?.toggleAttribute('disabled');
      menu.value = '';
      this.#add(`${terrain}Share`, `${terrain} %`, PERCENT);
    };
  }

  /** @param {Terrain[]} terrains */
  offer(terrains) {
    const menu = byId('add-condition');
    if (menu.childElementCount === 1) menu.append(...terrains.map(({ name }) => el('option', {}, capitalised(name))));
  }

  /** The filled-in conditions, as the API names them. @returns {Record<string, number>} */
  get query() {
    return Object.fromEntries(
      this.#rows.flatMap(({ inputs, divisor }) =>
        inputs.filter((input) => input.value).map((input) => [input.name, input.valueAsNumber / divisor]),
      ),
    );
  }

  /** @param {Record<string, number>} counts by condition */
  showPassed(counts) {
    for (const { inputs, passed } of this.#rows) {
      const counted = inputs.filter(({ name }) => name in counts);
      passed.textContent = counted.map(({ name }) => number(counts[name])).join(' / ');
    }
  }

  /** @param {string} figure @param {string} label @param {number} divisor */
  #add(figure, label, divisor) {
    const range = divisor === PERCENT ? { min: '0', max: String(PERCENT), step: 'any' } : { min: '0' };
    const inputs = Object.entries({ min: 'at least', max: 'at most' }).map(([bound, words]) =>
      el('input', { type: 'number', name: bound + figure, ariaLabel: `${label}, ${words}`, ...range }),
    );
    const passed = el('td', {});
    this.#rows.push({ inputs, divisor, passed });
    const cells = inputs.map((input) => el('td', {}, input));
    byId('conditions').append(el('tr', {}, el('th', { scope: 'row' }, label), ...cells, passed));
  }
}
