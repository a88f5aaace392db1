/** Names on the map: as many as fit without touching, larger islands first, then towns, then docks. */
/** @import {Bounds, Island, Places, Point, Site} from '../types.js' */
/** @import {WorldMap} from './world-map.js' */
import { el } from '../dom.js';
import { middle, overlap } from '../geometry.js';
import { ART_ZOOM, centreOf, pixelsPerTile } from './world-map.js';

/**
 * @typedef {object} Label
 * @property {string} kind its CSS class
 * @property {string} name
 * @property {Point} tile
 * @property {number} fontSize
 * @property {Point[]} offsets where its middle may go, in pixels from the tile, best first
 */

const TOWN_ZOOM = 4;
const SITE_FONT = { town: 13, dock: 11 };
const ISLAND_FONT = { min: 12, max: 26, perPixel: 0.04 };
/** An island is named while it is about this many pixels across. */
const ISLAND_PIXELS = { min: 22, max: 1500 };
const LETTER_WIDTH = 0.64;
const DOT_RADIUS = 5;

export class Labels {
  #layer = L.layerGroup();
  /** @type {Places} */
  #places = { islands: [], towns: [] };
  #map;

  /** @param {WorldMap} map */
  constructor(map) {
    this.#map = map;
    this.#layer.addTo(map.leaflet);
    map.leaflet.on('zoomend', () => this.show(this.#places));
  }

  /** @param {Places} places */
  show(places) {
    this.#places = places;
    this.#layer.clearLayers();
    const zoom = this.#map.zoom;
    const towns = zoom >= TOWN_ZOOM ? places.towns : [];
    const docks = zoom >= ART_ZOOM ? (places.docks ?? []) : [];
    const radius = markRadius(zoom);
    const taken = [...towns, ...docks].map(({ position }) => this.#box(position, [0, 0], [radius, radius]));
    const labels = [
      ...places.islands.flatMap((island) => islandLabel(island, zoom) ?? []),
      ...towns.map((town) => siteLabel('town', town, zoom)),
      ...docks.map((dock) => siteLabel('dock', dock, zoom)),
    ];
    for (const label of labels) {
      const box = (/** @type {Point} */ offset) => this.#box(label.tile, offset, halfSize(label));
      const offset = label.offsets.find((candidate) => !taken.some((other) => overlap(other, box(candidate))));
      if (!offset) continue;
      taken.push(box(offset));
      this.#draw(label, offset);
    }
  }

  /** @param {Point} tile @param {Point} offset @param {Point} half @returns {Bounds} in pixels */
  #box(tile, offset, [halfWidth, halfHeight]) {
    const { x, y } = this.#map.leaflet.project(centreOf(tile)).add(offset);
    return { minX: x - halfWidth, minY: y - halfHeight, maxX: x + halfWidth, maxY: y + halfHeight };
  }

  /** @param {Label} label @param {Point} offset */
  #draw({ kind, name, tile, fontSize }, [dx, dy]) {
    const text = el('span', {}, name);
    text.style.cssText = `font-size: ${fontSize}px; left: ${dx}px; top: ${dy}px`;
    const icon = L.divIcon({ className: `label ${kind}`, html: text, iconSize: [0, 0] });
    L.marker(centreOf(tile), { icon, interactive: false, keyboard: false }).addTo(this.#layer);
  }
}

/** Half the size of a town's dot, or of its tile if that is larger. @param {number} zoom */
const markRadius = (zoom) => Math.max(DOT_RADIUS, pixelsPerTile(zoom) / 2);

/** @param {{name: string, fontSize: number}} label @returns {Point} */
const halfSize = ({ name, fontSize }) => [(name.length * fontSize * LETTER_WIDTH) / 2, fontSize * 0.6];

/** @param {Island} island @param {number} zoom @returns {?Label} */
function islandLabel({ name, bounds, landArea }, zoom) {
  const across = Math.sqrt(landArea) * pixelsPerTile(zoom);
  if (across < ISLAND_PIXELS.min || across > ISLAND_PIXELS.max) return null;
  const fontSize = Math.round(Math.min(ISLAND_FONT.min + across * ISLAND_FONT.perPixel, ISLAND_FONT.max));
  const fitsInside = across > 2 * halfSize({ name, fontSize })[0];
  const shore = ((bounds.maxY - bounds.minY) * pixelsPerTile(zoom)) / 2 + fontSize * 0.7;
  const shifts = fitsInside ? [0, fontSize, -fontSize, 2 * fontSize, -2 * fontSize] : [-shore, shore];
  return { kind: 'island', name, tile: middle(bounds), fontSize, offsets: shifts.map((dy) => [0, dy]) };
}

/**
 * Pins stand above a place, so its name goes below. Among the tile art, where a player walks in front, it goes above.
 *
 * @param {'town' | 'dock'} kind @param {Site} site @param {number} zoom @returns {Label}
 */
function siteLabel(kind, { name, position }, zoom) {
  const fontSize = SITE_FONT[kind];
  const clear = markRadius(zoom) + 2;
  const [dx, dy] = halfSize({ name, fontSize }).map((half) => half + clear);
  /** @type {Record<string, Point>} */
  const { above, below, right, left } = { above: [0, -dy], below: [0, dy], right: [dx, 0], left: [-dx, 0] };
  const offsets = zoom < ART_ZOOM ? [below, right, left, above] : [above, right, left, below];
  return { kind, name, tile: position, fontSize, offsets };
}
