/** The popup with one tile's facts, and the curl command that gives them. */
/** @import {Point, Terrain, Tile, World} from '../types.js' */
/** @import {WorldMap} from '../map/world-map.js' */
/** @import {RoutePanel} from './route.js' */
import { json, latestOnly, urlOf, worldPath } from '../api.js';
import { el, hint } from '../dom.js';
import { centreOf } from '../map/world-map.js';
import { notify } from '../notices.js';
import { capitalised, pointText } from '../text.js';

const WIDTH = 288;

export class Inspector {
  #nextSignal = latestOnly();
  #path = '';
  /** @type {Terrain[]} */
  #terrains = [];
  #map;
  #route;

  /** @param {WorldMap} map @param {RoutePanel} route */
  constructor(map, route) {
    this.#map = map;
    this.#route = route;
  }

  /** @param {World} world @param {Terrain[]} terrains */
  show(world, terrains) {
    this.#path = worldPath(world.id);
    this.#terrains = terrains;
  }

  hide() {
    this.#nextSignal();
    this.#map.leaflet.closePopup();
  }

  /** @param {Point} point */
  async describe(point) {
    const signal = this.#nextSignal();
    const [x, y] = point;
    const path = `${this.#path}/tiles/${x}/${y}`;
    /** @type {Tile} */
    const tile = await json(path, { signal });
    const [{ island }, town] = await Promise.all([
      json(`${this.#path}/islands/at`, { query: { x, y }, signal }),
      tile.townId && json(`${this.#path}/towns/${tile.townId}`, { signal }),
    ]);
    const terrain = /** @type {Terrain} */ (this.#terrains.find(({ name }) => name === tile.terrain));
    const art = el('span', { className: 'tile-art' });
    art.style.setProperty('--code', String(terrain.code));
    const title = el('h2', {}, town ? town.name : capitalised(terrain.name));
    const where = [island?.name, pointText(point)].filter(Boolean).join(' · ');
    const command = el('code', {}, `curl '${urlOf(path).href.replaceAll("'", '%27')}'`);
    const header = el('header', {}, art, el('div', {}, title, hint(where)));
    this.#open(point, [header, figures(tile, terrain), command, this.#actions(point, command)]);
  }

  /** @param {Point} point @param {HTMLElement} command */
  #actions(point, command) {
    const routeButton = (/** @type {'from' | 'to'} */ end) => {
      const onclick = () => {
        this.hide();
        this.#route.setEnd(end, point);
      };
      return el('button', { onclick }, `Route ${end}`);
    };
    const copyButton = el('button', { onclick: () => copy(command) }, 'Copy curl');
    return el('div', { className: 'actions' }, routeButton('from'), routeButton('to'), copyButton);
  }

  /** @param {Point} point @param {HTMLElement[]} parts */
  #open(point, parts) {
    const { topLeft, bottomRight } = this.#map.covered();
    L.popup({
      minWidth: WIDTH,
      maxWidth: WIDTH,
      offset: [0, 2],
      autoPanPaddingTopLeft: topLeft,
      autoPanPaddingBottomRight: bottomRight,
    })
      .setLatLng(centreOf(point))
      .setContent(el('div', { className: 'facts stack', role: 'status' }, ...parts))
      .openOn(this.#map.leaflet);
  }
}

/** @param {Tile} tile @param {Terrain} terrain */
function figures({ elevation, moisture, height }, { walk, sail }) {
  const cost = sail && !walk ? { 'Sail cost': sail } : { 'Walk cost': walk ?? 'blocked' };
  const pairs = Object.entries({ Elevation: elevation, Moisture: moisture, Height: height, ...cost });
  return el('dl', {}, ...pairs.map(([name, value]) => el('div', {}, el('dt', {}, name), el('dd', {}, String(value)))));
}

/** Pages served over plain HTTP from another host have no clipboard. @param {HTMLElement} command */
async function copy(command) {
  getSelection()?.selectAllChildren(command);
  try {
    await navigator.clipboard.writeText(command.innerText);
    notify('Copied.');
  } catch {
    notify('The browser allows no copying here, so the command is selected for you to copy.');
  }
}
