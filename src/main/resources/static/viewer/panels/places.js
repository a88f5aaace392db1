/** The list of islands and towns in view, the picked island's outline, and the jump to a coordinate. */
/** @import {Island, Point, Shape, Site, World} from '../types.js' */
/** @import {Gazetteer} from '../gazetteer.js' */
/** @import {WorldMap} from '../map/world-map.js' */
/** @import {Inspector} from './inspector.js' */
/** @import {Tabs} from './tabs.js' */
import * as address from '../address.js';
import { Problem, json, latestOnly, worldPath } from '../api.js';
import { byId, el, inputById, listButton, onSubmit } from '../dom.js';
import { contains, cornersOf, outline, overlap, runsOf } from '../geometry.js';
import { ART_ZOOM, cornerOf } from '../map/world-map.js';
import { count, number, parsePoint, pointText } from '../text.js';

const MAX_LINES = 400;

export class PlacesPanel {
  #highlight = L.layerGroup();
  #nextSignal = latestOnly();
  #path = '';
  #map;
  #inspector;
  #tabs;

  /** @param {WorldMap} map @param {Inspector} inspector @param {Tabs} tabs */
  constructor(map, inspector, tabs) {
    this.#map = map;
    this.#inspector = inspector;
    this.#tabs = tabs;
    this.#highlight.addTo(map.leaflet);
    onSubmit('jump-form', () => this.#jump(inputById('jump').value));
  }

  /** @param {World} world */
  show(world) {
    this.#path = worldPath(world.id);
    this.#outline(address.read('island'));
  }

  hide() {
    this.#nextSignal();
    this.#highlight.clearLayers();
  }

  /** @param {Gazetteer} gazetteer */
  list({ places, isCloseEnough }) {
    const view = this.#map.view;
    const islands = places.islands.filter((island) => overlap(view, island.bounds));
    const towns = places.towns.filter((town) => contains(view, town.position));
    const lines = islands
      .flatMap((island) => [island, ...towns.filter((town) => town.islandId === island.id)])
      .slice(0, MAX_LINES)
      .map((place) =>
        Object.assign('bounds' in place ? this.#islandLine(place) : this.#townLine(place), { id: place.id }),
      );
    const focused = document.activeElement?.id;
    byId('place-list').replaceChildren(...lines.map((line) => el('li', {}, line)));
    lines.find((line) => line.id === focused)?.focus();
    this.#markPicked();
    byId('places-summary').textContent = isCloseEnough
      ? `${count(islands.length, 'island')} and ${count(towns.length, 'town')} in view`
      : 'Zoom in to see islands and towns by name.';
  }

  /** @param {Island} island */
  #islandLine({ id, name, color, bounds, landArea }) {
    const pick = () => {
      const picked = address.read('island') === id ? null : id;
      address.record({ island: picked });
      this.#markPicked();
      this.#tabs.makeRoom();
      if (picked) this.#map.frame(bounds);
      return this.#outline(picked);
    };
    const line = listButton({ kind: 'island', name, note: count(landArea, 'tile'), pick });
    line.style.setProperty('--color', color);
    return line;
  }

  /** @param {Site} town */
  #townLine({ name, position }) {
    return listButton({ kind: 'town', name, note: '', pick: () => this.#visit(position) });
  }

  #markPicked() {
    const picked = address.read('island');
    byId('place-list')
      .querySelectorAll('.island')
      .forEach((line) => (line.ariaPressed = String(line.id === picked)));
  }

  /** @param {?string} id */
  async #outline(id) {
    this.hide();
    if (!id) return;
    /** @type {{shape: Shape}} */
    const { shape } = await json(`${this.#path}/islands/${encodeURIComponent(id)}`, { signal: this.#nextSignal() });
    const rings = runsOf(shape).map((run) => cornersOf(run).map(cornerOf));
    const edges = outline(shape).map((edge) => edge.map(cornerOf));
    const exact = { interactive: false, smoothFactor: 0 };
    this.#highlight
      .addLayer(L.polygon(rings, { ...exact, stroke: false, fillColor: '#fff', fillOpacity: 0.12 }))
      .addLayer(L.polyline(edges, { ...exact, className: 'island-outline', weight: 2.5 }));
  }

  /** @param {string} text */
  async #jump(text) {
    const tile = parsePoint(text);
    const { minX, maxX } = this.#map.limits;
    if (!tile) throw new Problem('Give a tile as two whole numbers, such as 120, -45.');
    if (!contains(this.#map.limits, tile)) {
      throw new Problem(`${pointText(tile)} is outside the world, which runs from ${number(minX)} to ${number(maxX)}.`);
    }
    await this.#visit(tile);
  }

  /** @param {Point} tile */
  #visit(tile) {
    this.#tabs.makeRoom();
    this.#map.jumpTo(tile, Math.max(this.#map.zoom, ART_ZOOM - 1));
    return this.#inspector.describe(tile);
  }
}
