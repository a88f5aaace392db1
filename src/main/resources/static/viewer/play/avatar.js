/** The player's figure, which the map follows, and the ring that marks where it is going. */
/** @import {Point} from '../types.js' */
/** @import {WorldMap} from '../map/world-map.js' */
import { distance } from '../geometry.js';
import { ART_ZOOM, MAX_ZOOM, centreOf, zoomToSpan } from '../map/world-map.js';
import { SIGHT_RADIUS } from './game.js';

const FIGURE_PIXELS = 32;
const GOAL_PIXELS = 14;
const MILLISECONDS_A_TILE = 85;
/** Further than this from the figure, the view was moved by hand, and jumps back rather than slides. */
const FOLLOW_TILES = 3;

/** @param {string} className @param {number} pixels */
const marker = (className, pixels) =>
  L.marker([0, 0], {
    icon: L.divIcon({ className, iconSize: [pixels, pixels] }),
    interactive: false,
    keyboard: false,
    zIndexOffset: 1000,
  });

export class Avatar {
  #figure = marker('avatar', FIGURE_PIXELS);
  #goal = marker('goal', GOAL_PIXELS);
  #map;
  #signal;

  /** @param {WorldMap} map @param {Point} position @param {AbortSignal} signal takes it off the map */
  constructor(map, position, signal) {
    this.#map = map;
    this.#signal = signal;
    const { x: width, y: height } = map.leaflet.getSize();
    const sightFits = zoomToSpan(2 * SIGHT_RADIUS + 1, Math.max(width, height)) >= MAX_ZOOM;
    map.jumpTo(position, sightFits ? MAX_ZOOM : ART_ZOOM);
    this.#figure.setLatLng(centreOf(position)).addTo(map.leaflet);
    signal.addEventListener('abort', () => [this.#figure, this.#goal].forEach((layer) => layer.remove()));
  }

  /** @param {boolean} aboard */
  setAboard(aboard) {
    this.#figure.getElement()?.classList.toggle('aboard', aboard);
  }

  /** @param {?Point} tile */
  markGoal(tile) {
    if (tile) this.#goal.setLatLng(centreOf(tile)).addTo(this.#map.leaflet);
    else this.#goal.remove();
  }

  /** @param {Point[]} path starting where the figure stands */
  async follow(path) {
    if (distance(path[0], this.#map.centre) > FOLLOW_TILES) this.#map.jumpTo(path[0], this.#map.zoom);
    const start = performance.now();
    const last = path.length - 1;
    for (let progress = 0; progress < last;) {
      await new Promise(requestAnimationFrame);
      this.#signal.throwIfAborted();
      progress = Math.min((performance.now() - start) / MILLISECONDS_A_TILE, last);
      const [from, to] = [path[Math.floor(progress)], path[Math.ceil(progress)]];
      const part = progress % 1;
      const place = centreOf([from[0] + (to[0] - from[0]) * part, from[1] + (to[1] - from[1]) * part]);
      this.#figure.setLatLng(place);
      this.#map.leaflet.panTo(place, { animate: false });
    }
  }
}
