/** The islands and towns of the sectors in view, fetched once each and only when few sectors are in view. */
/** @import {Places, Point, World} from './types.js' */
/** @import {WorldMap} from './map/world-map.js' */
import { json, worldPath } from './api.js';
import { distance } from './geometry.js';
import { pixelsPerTile } from './map/world-map.js';

const MAX_SECTORS_IN_VIEW = 24;
const MAX_SECTORS_KEPT = 200;
const SNAP_PIXELS = 10;

export class Gazetteer {
  /** Those of the last sectors loaded, larger islands first. @type {Places} */
  places = { islands: [], towns: [] };
  /** @type {Map<string, Promise<Places>>} */
  #sectors = new Map();
  #map;

  /** @param {WorldMap} map */
  constructor(map) {
    this.#map = map;
  }

  /** Judged by the zoom and not by where the borders fall, so that names do not come and go while panning. */
  get isCloseEnough() {
    const sectors = this.#map.leaflet.getSize().divideBy(this.#map.sectorSize * pixelsPerTile(this.#map.zoom));
    return (sectors.x + 1) * (sectors.y + 1) <= MAX_SECTORS_IN_VIEW;
  }

  /** @param {World} world @param {AbortSignal} signal */
  async loadView(world, signal) {
    const sectors = this.isCloseEnough ? this.#sectorsInView() : [];
    const loaded = await Promise.all(sectors.map((sector) => this.#load(world, sector)));
    signal.throwIfAborted();
    this.places = {
      islands: loaded.flatMap((places) => places.islands).sort((a, b) => b.landArea - a.landArea),
      towns: loaded.flatMap((places) => places.towns),
    };
  }

  /** The town under a click, which at wide zooms need only be close, or else the tile itself. @param {Point} tile */
  snap(tile) {
    const reach = SNAP_PIXELS / pixelsPerTile(this.#map.zoom);
    return this.places.towns.find((town) => distance(town.position, tile) <= reach)?.position ?? tile;
  }

  #sectorsInView() {
    const { minX, minY, maxX, maxY } = this.#map.view;
    const [west, north] = this.#map.sectorOf([minX, minY]);
    const [east, south] = this.#map.sectorOf([maxX, maxY]);
    const sectors = [];
    for (let y = north; y <= south; y++) {
      for (let x = west; x <= east; x++) sectors.push(`${x},${y}`);
    }
    return sectors;
  }

  /** @param {World} world @param {string} sector */
  #load(world, sector) {
    const key = `${world.id} ${sector}`;
    let places = this.#sectors.get(key);
    if (!places) {
      const list = async (/** @type {string} */ kind) =>
        (await json(`${worldPath(world.id)}/${kind}`, { query: { sector } })).items;
      places = Promise.all([list('islands'), list('towns')]).then(([islands, towns]) => ({ islands, towns }));
      places.catch(() => this.#sectors.delete(key));
      if (this.#sectors.size === MAX_SECTORS_KEPT) this.#sectors.clear();
      this.#sectors.set(key, places);
    }
    return places;
  }
}
