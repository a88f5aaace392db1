/** Downloading the view. */
/** @import {World} from '../types.js' */
/** @import {WorldMap} from '../map/world-map.js' */
import { blob, worldPath } from '../api.js';
import { byId, chosen, el, listButton } from '../dom.js';
import { pixelsPerTile } from '../map/world-map.js';
import { number, pointText } from '../text.js';

const MAX_SIDE = 2048;
const MAX_PICTURE_SIDE = 4096;
const PICTURE = 'map.png';
const KEEP_MILLISECONDS = 60_000;
const FILES = {
  [PICTURE]: 'Picture',
  'tiled.zip': 'Tiled map with tileset',
  'map.tmj': 'Tiled JSON, for Phaser',
  'map.geojson': 'GeoJSON',
  'heightmap.png': 'Heightmap, 16-bit',
  'heightmap.r16': 'Heightmap, raw',
};

export class ExportPanel {
  #worldId = '';
  #map;

  /** @param {WorldMap} map */
  constructor(map) {
    this.#map = map;
    map.leaflet.on('moveend', () => this.#describe());
    for (const [file, name] of Object.entries(FILES)) {
      const button = listButton({ kind: 'file', name, note: file, pick: () => this.#download(file, button) });
      byId('export-list').append(el('li', {}, button));
    }
  }

  /** @param {World} world */
  show(world) {
    this.#worldId = world.id;
  }

  /** The view, or its middle where it is larger than the API allows. */
  get #rect() {
    const { minX, minY, maxX, maxY } = this.#map.view;
    const [x, width] = middlePart(minX, maxX);
    const [y, height] = middlePart(minY, maxY);
    return { x, y, width, height };
  }

  #describe() {
    const { x, y, width, height } = this.#rect;
    const part =
      Math.max(width, height) === MAX_SIDE ? 'The middle of the view, as much as one file holds' : 'The view';
    byId('export-area').textContent = `${part}: ${number(width)} × ${number(height)} tiles from ${pointText([x, y])}.`;
  }

  /** Fetched rather than linked, so that a refusal is shown and not saved. @param {string} file @param {HTMLButtonElement} button */
  async #download(file, button) {
    const rect = this.#rect;
    const largest = Math.floor(MAX_PICTURE_SIDE / Math.max(rect.width, rect.height));
    const look = { style: chosen('styles'), scale: Math.max(1, Math.min(pixelsPerTile(this.#map.zoom), largest)) };
    const [path, query] = file === PICTURE ? [file, { ...rect, ...look }] : [`export/${file}`, rect];
    button.disabled = true;
    try {
      const href = URL.createObjectURL(await blob(`${worldPath(this.#worldId)}/${path}`, { query }));
      el('a', { href, download: `skerry_${this.#worldId}_${rect.x}_${rect.y}_${file}` }).click();
      setTimeout(() => URL.revokeObjectURL(href), KEEP_MILLISECONDS);
    } finally {
      button.disabled = false;
    }
  }
}

/** @param {number} first @param {number} last @returns {[start: number, length: number]} */
function middlePart(first, last) {
  const whole = last - first + 1;
  const length = Math.min(whole, MAX_SIDE);
  return [first + Math.floor((whole - length) / 2), length];
}
