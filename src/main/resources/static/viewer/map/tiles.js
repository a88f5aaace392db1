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
  drawing = false;
  /** What is still to be fetched. @type {?Source} */
  #wanted = null;
  #file;

  /** @param {{z: number, x: number, y: number}} address */
  constructor({ z, x, y }) {
    const span = mapTileSpan(z);
    this.#file = `map/${z}/${x}/${y}.png`;
    this.bounds = { minX: x * span, minY: y * span, maxX: (x + 1) * span - 1, maxY: (y + 1) * span - 1 };
    this.canvas.classList.toggle('art', z >= ART_ZOOM);
  }

  get failed() {
    return this.canvas.classList.contains('failed');
  }

  /**
   * Paints over the old picture, so nothing flickers. Calls made meanwhile share one further fetch.
   *
   * @param {Source} source
   */
  async draw(source) {
    this.#wanted = source;
    if (this.drawing) return;
    this.drawing = true;
    this.canvas.classList.remove('failed');
    try {
      while (this.#wanted) {
        const { path, ...call } = this.#wanted;
        this.#wanted = null;
        const image = await picture(`${path}/${this.#file}`, { ...call, signal: this.cancel.signal });
        this.canvas.getContext('2d')?.drawImage(image, 0, 0);
        image.close();
      }
    } catch (error) {
      this.canvas.classList.add('failed');
      throw error;
    } finally {
      this.drawing = false;
    }
  }
}

export class Tiles extends L.GridLayer {
  /** @type {Map<HTMLElement, MapTile>} */
  #shown = new Map();
  /** @type {Source} */
  #source = { path: '' };
  #worldMap;

  /** @param {WorldMap} map */
  constructor(map) {
    super({ tileSize: MAP_TILE_PIXELS, updateWhenIdle: false, updateWhenZooming: false });
    this.#worldMap = map;
    this.on('tileunload', ({ tile }) => {
      this.#shown.get(tile)?.cancel.abort();
      this.#shown.delete(tile);
    });
    map.leaflet.on('moveend', () => this.#shown.forEach((tile) => tile.failed && this.#draw(tile)));
  }

  /** @param {Source} source */
  show(source) {
    this.#source = source;
    this.remove().addTo(this.#worldMap.leaflet);
  }

  /** Draws the same world another way. @param {Source} source */
  restyle(source) {
    this.#source = source;
    this.#shown.forEach((tile) => this.#draw(tile));
  }

  /** Fetches again the pictures that show any of these tiles. @param {Bounds[]} changed */
  refresh(changed) {
    for (const tile of this.#shown.values()) {
      if (changed.some((bounds) => overlap(bounds, tile.bounds))) this.#draw(tile);
    }
  }

  /** @override @param {L.Coords} coords @param {L.DoneCallback} done */
  createTile({ x, y, z }, done) {
    const [originX, originY] = this.#worldMap.origin.map((tiles) => tiles / mapTileSpan(z));
    const tile = new MapTile({ z, x: x + originX, y: y + originY });
    const inWorld = overlap(tile.bounds, this.#worldMap.limits);
    tile.canvas.classList.toggle('beyond', !inWorld);
    if (inWorld) this.#shown.set(tile.canvas, tile);
    (inWorld ? this.#draw(tile) : Promise.resolve()).finally(
      () => tile.cancel.signal.aborted || done(undefined, tile.canvas),
    );
    return tile.canvas;
  }

  /** @param {MapTile} tile */
  #draw(tile) {
    const drawn = tile.draw(this.#source);
    this.#markBusy();
    return drawn.finally(() => this.#markBusy());
  }

  #markBusy() {
    this.#worldMap.leaflet.getContainer().ariaBusy = String([...this.#shown.values()].some((tile) => tile.drawing));
  }
}
