/** What the player has found: the list, and the names on the map. */
/** @import {Discoveries, Point, Site} from '../types.js' */
/** @import {Labels} from '../map/labels.js' */
import { byId, el, hint, listButton } from '../dom.js';
import { contains, runsOf, tilesIn } from '../geometry.js';
import { count, pointText } from '../text.js';

export class QuestLog {
  /** @type {Discoveries} */
  found = { islands: [], towns: [], docks: [] };
  #labels;
  #goTo;

  /** @param {Labels} labels @param {(tile: Point) => void} goTo */
  constructor(labels, goTo) {
    this.#labels = labels;
    this.#goTo = goTo;
  }

  /** @param {Discoveries} found */
  show(found) {
    this.found = found;
    const islandLines = found.islands.map(({ name, color, shape }) => {
      const seen = hint(`${count(tilesIn(shape), 'tile')} seen`);
      const line = el('div', { className: 'island' }, el('span', { className: 'name' }, name), seen);
      line.style.setProperty('--color', color);
      return line;
    });
    this.#labels.show({ ...found, islands: [] });
    const townLines = found.towns.map((town) => this.#destination('town', town));
    const dockLines = found.docks.map((dock) => this.#destination('dock', dock));
    byId('quests').replaceChildren(
      ...chapter('island', islandLines),
      ...chapter('town', townLines),
      ...chapter('dock', dockLines),
    );
  }

  /** @param {Point} tile */
  islandAt(tile) {
    return this.found.islands.find(({ shape }) => runsOf(shape).some((run) => contains(run, tile)));
  }

  /** @param {string} kind @param {Site} site */
  #destination(kind, { name, position }) {
    const button = listButton({ kind, name, note: pointText(position), pick: () => this.#goTo(position) });
    return Object.assign(button, { title: 'Go there' });
  }
}

/** @param {string} noun @param {HTMLElement[]} lines */
const chapter = (noun, lines) => [
  el('h3', {}, count(lines.length, noun)),
  el('ul', { className: 'list' }, ...lines.map((line) => el('li', {}, line))),
];
