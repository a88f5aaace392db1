/** The map's pictures. They are fetched, since an img could neither send a token nor wait out a busy server. */
/** @import {Call} from '../api.js' */
/** @import {Bounds} from '../types.js' */
/** @import {WorldMap} from './world-map.js' */
import { picture } from '../api.js';
import { el } from '../dom.js';
import { overlap } from '../geometry.js';
import { ART_ZOOM, MAP_TILE_PIXELS, mapTileSpan } from './world-map.js';

/** @typedef {{path: string} & Call} Source a world's or player's path, and what each call for it carries */

class MapTile {
  canvas = el('canvas', { width: MAP_TILE_PIXELS, height: MAP_TILE_PIXELS });
  cancel = new AbortController();
  failed = false;
  #stale = false;
  #drawing = false;

  /** @param {Source} source @param {{z: number, x: number, y: number}} address */
  constructor(source, { z, x, y }) {
    const span = mapTileSpan(z);
    this.source = { ...source, path: `${source.path}/map/${z}/${x}/${y}.png` };
    this.bounds = { minX: x * span, minY: y * span, maxX: (x + 1) * span - 1, maxY: (y + 1) * span - 1 };
    this.canvas.classList.toggle('art', z >= ART_ZOOM);
  }

  /** Paints over the old picture, so nothing flickers. Calls made meanwhile share one further fetch. */
  async draw() {
    this.#stale = true;
    if (this.#drawing) return;
    this.#drawing = true;
    this.failed = false;
    const { path, ...call } = this.source;
    try {
      while (this.#stale) {
        this.#stale = false;
        const image = await picture(path, { ...call, signal: this.cancel.signal });
        this.canvas.getContext('2d')?.drawImage(image, 0, 0);
        image.close();
      }
    } catch (error) {
      this.failed = true;
      throw error;
    } finally {
      this.#drawing = false;
    }
  }
}

export class Tiles extends L.GridLayer {
  /** @type {Map<HTMLElement, MapTile>} */
  #shown = new Map();
  /** @type {Source} */
  #source = { path: '' };
  #world;

  /** @param {WorldMap} map */
  constructor(map) {
    super({ tileSize: MAP_TILE_PIXELS, updateWhenIdle: false, updateWhenZooming: false });
    this.#world = map;
    this.on('tileunload', ({ tile }) => {
      this.#shown.get(tile)?.cancel.abort();
      this.#shown.delete(tile);
    });
    map.leaflet.on('moveend', () => this.#shown.forEach((tile) => tile.failed && tile.draw()));
    this.on('loading load', ({ type }) => (map.leaflet.getContainer().ariaBusy = String(type === 'loading')));
  }

  /** @param {Source} source */
  show(source) {
    this.#source = source;
    this.remove().addTo(this.#world.leaflet);
  }

  /** Fetches again the pictures that show any of these tiles. @param {Bounds[]} changed */
  refresh(changed) {
    for (const tile of this.#shown.values()) {
      if (changed.some((bounds) => overlap(bounds, tile.bounds))) tile.draw();
    }
  }

  /** @override @param {L.Coords} coords @param {L.DoneCallback} done */
  createTile({ x, y, z }, done) {
    const [originX, originY] = this.#world.origin.map((tiles) => tiles / mapTileSpan(z));
    const tile = new MapTile(this.#source, { z, x: x + originX, y: y + originY });
    const inWorld = overlap(tile.bounds, this.#world.limits);
    tile.canvas.classList.toggle('beyond', !inWorld);
    if (inWorld) this.#shown.set(tile.canvas, tile);
    (inWorld ? tile.draw() : Promise.resolve()).finally(
      () => tile.cancel.signal.aborted || done(undefined, tile.canvas),
    );
    return tile.canvas;
  }
}
