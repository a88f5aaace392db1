/** Picking two places, and the route between them. The ends live in the address. */
/** @import {Leg, Point, Route, World} from '../types.js' */
/** @import {Gazetteer} from '../gazetteer.js' */
/** @import {WorldMap} from '../map/world-map.js' */
/** @import {Tabs} from './tabs.js' */
import * as address from '../address.js';
import { Problem, json, latestOnly, worldPath } from '../api.js';
import { byId, choose, chosen, el, hint, inputById } from '../dom.js';
import { boundsOfPoints, distance } from '../geometry.js';
import { legLine, pin } from '../map/route-line.js';
import { capitalised, count, number, parsePoint, pointText } from '../text.js';

/** @typedef {'from' | 'to'} End */

/** @type {End[]} */
const ENDS = ['from', 'to'];

/** @param {End} end */
const pointOf = (end) => parsePoint(address.read(end));

export class RoutePanel {
  #drawing = L.layerGroup();
  #nextSignal = latestOnly();
  #path = '';
  #map;
  #gazetteer;
  #tabs;

  /** @param {WorldMap} map @param {Gazetteer} gazetteer @param {Tabs} tabs */
  constructor(map, gazetteer, tabs) {
    this.#map = map;
    this.#gazetteer = gazetteer;
    this.#tabs = tabs;
    this.#drawing.addTo(map.leaflet);
    ENDS.forEach((end) => (byId(end).onchange = () => this.#typed(end)));
    byId('route-mode').onchange = () => this.#change({ mode: chosen('route-mode') });
    byId('route-swap').onclick = () => this.#change({ from: address.read('to'), to: address.read('from') });
    byId('route-clear').onclick = () => this.#change({ from: null, to: null });
  }

  /** @param {World} world */
  async show(world) {
    this.#path = worldPath(world.id);
    choose('route-mode', address.read('mode'));
    const linkHasView = address.read('at');
    if (ENDS.some(pointOf)) {
      this.#tabs.open('route');
      if (linkHasView) this.#tabs.makeRoom();
    }
    const path = await this.#update();
    if (path && !linkHasView) this.#map.frame(boundsOfPoints(path));
  }

  hide() {
    this.#nextSignal();
    this.#drawing.clearLayers();
  }

  /** The first pick is the start; each later one moves the goal. @param {Point} tile */
  pick(tile) {
    this.setEnd(pointOf('from') ? 'to' : 'from', tile);
  }

  /** @param {End} end @param {Point} tile */
  async setEnd(end, tile) {
    this.#tabs.open('route');
    const path = await this.#change({ [end]: tile.join() });
    if (path) this.#map.bringIntoView(boundsOfPoints(path));
  }

  offerTowns() {
    byId('town-names').replaceChildren(
      ...this.#gazetteer.places.towns.map(({ name }) => el('option', { value: name })),
    );
    ENDS.filter((end) => byId(end) !== document.activeElement).forEach((end) => this.#name(end));
  }

  /** @param {End} end */
  async #typed(end) {
    const text = inputById(end).value.trim();
    if (!text) return void this.#change({ [end]: null });
    const away = (/** @type {Point} */ tile) => distance(tile, this.#map.centre);
    const named = this.#gazetteer.places.towns
      .filter(({ name }) => name.toLowerCase() === text.toLowerCase())
      .map(({ position }) => position)
      .sort((a, b) => away(a) - away(b));
    const tile = parsePoint(text) ?? named.at(0);
    if (!tile) throw new Problem(`No town in view is called “${text}”. Give a town's name, or a tile as x, y.`);
    await this.setEnd(end, tile);
  }

  /** @param {End} end */
  #name(end) {
    const tile = pointOf(end);
    const town = tile && this.#gazetteer.places.towns.find(({ position }) => distance(position, tile) === 0);
    inputById(end).value = tile ? (town?.name ?? pointText(tile)) : '';
  }

  /** @param {address.State} changes */
  #change(changes) {
    address.record(changes);
    return this.#update();
  }

  /** @returns {Promise<Point[] | void>} the path, if there is one */
  async #update() {
    this.hide();
    for (const end of ENDS) {
      const tile = pointOf(end);
      this.#name(end);
      if (tile) this.#drawing.addLayer(pin(end, tile, (dropped) => this.setEnd(end, this.#gazetteer.snap(dropped))));
    }
    const [from, to] = ENDS.map(pointOf);
    if (!from || !to) return report(hint(`Pick the ${from ? 'goal' : 'start'} on the map.`));

    report(hint('Finding the way…'));
    const query = { from: from.join(), to: to.join(), mode: chosen('route-mode') };
    /** @type {Route} */
    const route = await json(`${this.#path}/route`, { query, signal: this.#nextSignal() }).catch((error) => {
      if (error instanceof Problem) return { reachable: false, detail: error.message };
      throw error;
    });
    if (!route.reachable) return report(el('h3', {}, 'No route'), hint(route.detail));
    route.legs.forEach((leg) => this.#drawing.addLayer(legLine(leg)));
    report(el('h3', {}, `Cost ${number(route.cost)}`), el('ul', {}, ...route.legs.map(legSummary)));
    return route.path;
  }
}

/** @param {...Node} parts */
const report = (...parts) => byId('route-result').replaceChildren(...parts);

/** @param {Leg} leg */
const legSummary = ({ mode, path, cost }) =>
  el('li', { className: mode }, `${capitalised(mode)} ${count(path.length - 1, 'step')}`, hint(`cost ${number(cost)}`));
