/** The Leaflet map, spoken to in tiles. A LatLng is (-y, x). */
/** @import {Bounds, Point, World} from '../types.js' */
import { clamp, cornersOf, distance } from '../geometry.js';

export const MAX_ZOOM = 8;
/** From this zoom on, map tiles show the tileset's art. */
export const ART_ZOOM = 7;
export const MAP_TILE_PIXELS = 256;
const PIXEL_A_TILE_ZOOM = 3;
const SECTORS_EACH_WAY = 2 ** 31;
/** How many tiles the view may move before the origin follows. */
const MAX_DRIFT = 2 ** 16;
const MARGIN = 32;
/** Leaflet's default makes one notch of a mouse wheel two of the nine zooms. */
const WHEEL_NOTCH_PIXELS = 140;

/** @param {number} zoom */
export const pixelsPerTile = (zoom) => 2 ** (zoom - PIXEL_A_TILE_ZOOM);

/** The zoom, not always whole, at which so many tiles span so many pixels. @param {number} tiles @param {number} pixels */
export const zoomToSpan = (tiles, pixels) => PIXEL_A_TILE_ZOOM + Math.log2(pixels / tiles);

/** The tiles along one side of a map tile. @param {number} zoom */
export const mapTileSpan = (zoom) => MAP_TILE_PIXELS / pixelsPerTile(zoom);

/** @param {Point} tile */
export const cornerOf = ([x, y]) => L.latLng(-y, x);

/** @param {Point} tile */
export const centreOf = ([x, y]) => cornerOf([x + 0.5, y + 0.5]);

/** @param {L.LatLng} place @returns {Point} */
export const tileAt = (place) => [Math.floor(place.lng), Math.floor(-place.lat)];

/** @param {Bounds} bounds */
const areaOf = (bounds) => L.latLngBounds(cornersOf(bounds).map(cornerOf));

export class WorldMap {
  /**
   * Coordinates reach 2^42, where pixel offsets would break CSS transforms. So pixels count from this floating
   * origin, which follows the view and is always the corner of a map tile at every zoom.
   *
   * @type {Point}
   */
  origin = [0, 0];
  /** Every tile of the world. @type {Bounds} */
  limits = { minX: 0, minY: 0, maxX: 0, maxY: 0 };
  sectorSize = 1;

  /** @param {HTMLElement} container */
  constructor(container) {
    const scale = pixelsPerTile(0);
    const crs = L.Util.extend({}, L.CRS.Simple, {
      transformation: new L.Transformation(scale, 0, scale, 0),
      projection: {
        project: (/** @type {L.LatLng} */ at) => L.point(at.lng - this.origin[0], -at.lat - this.origin[1]),
        unproject: (/** @type {L.Point} */ at) => cornerOf([at.x + this.origin[0], at.y + this.origin[1]]),
      },
    });
    this.leaflet = L.map(container, {
      crs,
      minZoom: 0,
      maxZoom: MAX_ZOOM,
      wheelPxPerZoomLevel: WHEEL_NOTCH_PIXELS,
      zoomControl: false,
      attributionControl: false,
    });
    this.leaflet.setView(centreOf(this.origin), 0);
    this.leaflet.on('moveend', () => {
      const centre = tileAt(this.leaflet.getCenter());
      if (distance(centre, this.centre) > 0 || this.#isFar(centre)) this.jumpTo(this.centre, this.zoom);
    });
  }

  /** @param {World} world */
  setWorld({ settings: { size } }) {
    const reach = size * SECTORS_EACH_WAY;
    this.sectorSize = size;
    this.limits = { minX: -reach, minY: -reach, maxX: reach - 1, maxY: reach - 1 };
  }

  get zoom() {
    return Math.round(this.leaflet.getZoom());
  }

  get centre() {
    return clamp(this.limits, tileAt(this.leaflet.getCenter()));
  }

  /** The tiles in view. @returns {Bounds} */
  get view() {
    const area = this.leaflet.getBounds();
    const [minX, minY] = clamp(this.limits, tileAt(area.getNorthWest()));
    const [maxX, maxY] = clamp(this.limits, tileAt(area.getSouthEast()));
    return { minX, minY, maxX, maxY };
  }

  /** @param {Point} tile @returns {Point} */
  sectorOf([x, y]) {
    return [Math.floor(x / this.sectorSize), Math.floor(y / this.sectorSize)];
  }

  /** @param {Point} tile @param {number} zoom */
  jumpTo(tile, zoom) {
    const target = clamp(this.limits, tile);
    const span = mapTileSpan(0);
    const far = this.#isFar(target);
    if (far) this.origin = [Math.round(target[0] / span) * span, Math.round(target[1] / span) * span];
    // A reset makes every layer project itself again, from the new origin.
    this.leaflet.setView(centreOf(target), zoom, /** @type {L.ZoomPanOptions} */ ({ animate: false, reset: far }));
  }

  /** Shows the home sector, in the middle of what the cards leave clear. */
  goHome() {
    const { x: width, y: height } = this.leaflet.getSize();
    const zoom = Math.round(zoomToSpan(this.sectorSize, Math.min(width, height)));
    const { topLeft, bottomRight } = this.covered();
    const shift = bottomRight
      .subtract(topLeft)
      .divideBy(2 * pixelsPerTile(zoom))
      .round();
    this.jumpTo([this.sectorSize / 2 + shift.x, this.sectorSize / 2 + shift.y], zoom);
  }

  /** Shows all of these tiles, clear of the cards. @param {Bounds} bounds */
  frame(bounds) {
    if (this.#isFar([bounds.minX, bounds.minY])) this.jumpTo([bounds.minX, bounds.minY], this.zoom);
    const { topLeft, bottomRight } = this.covered();
    this.leaflet.fitBounds(areaOf(bounds), {
      paddingTopLeft: topLeft,
      paddingBottomRight: bottomRight,
      maxZoom: ART_ZOOM - 1,
    });
  }

  /** Frames these tiles, unless they can all be seen already. @param {Bounds} bounds */
  bringIntoView(bounds) {
    const { topLeft, bottomRight } = this.covered();
    const corners = [topLeft, this.leaflet.getSize().subtract(bottomRight)];
    const clear = L.latLngBounds(corners.map((corner) => this.leaflet.containerPointToLatLng(corner)));
    if (!clear.contains(areaOf(bounds))) this.frame(bounds);
  }

  /** How many pixels along the map's sides lie under cards. */
  covered() {
    const box = (/** @type {string} */ selector) =>
      /** @type {Element} */ (document.querySelector(selector)).getBoundingClientRect();
    const sheet = box('.browsing .sheet');
    const top = box('#styles').bottom + MARGIN / 2;
    return sheet.right < innerWidth / 2
      ? { topLeft: L.point(sheet.right + MARGIN, top), bottomRight: L.point(MARGIN, top) }
      : { topLeft: L.point(MARGIN, top), bottomRight: L.point(MARGIN, innerHeight - sheet.top + MARGIN) };
  }

  /** @param {Point} tile */
  #isFar(tile) {
    return distance(tile, this.origin) > MAX_DRIFT;
  }
}
