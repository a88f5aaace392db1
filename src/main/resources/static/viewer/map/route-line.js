/** A route drawn on the map: its legs, and a pin at each end that can be dragged. */
/** @import {Leg, Point} from '../types.js' */
import { el } from '../dom.js';
import { centreOf, tileAt } from './world-map.js';

const PIN_SIZE = L.point(24, 29);
const LETTERS = { from: 'A', to: 'B' };

/** @param {Leg} leg */
export function legLine({ mode, path }) {
  const points = path.map(centreOf);
  const stroke = (/** @type {string} */ part) =>
    L.polyline(points, { className: `route-${mode} ${part}`, interactive: false, smoothFactor: 1.5 });
  return L.layerGroup([stroke('casing'), stroke('core')]);
}

/** @param {keyof LETTERS} end @param {Point} tile @param {(tile: Point) => void} onDrop */
export function pin(end, tile, onDrop) {
  const icon = L.divIcon({
    className: 'pin',
    html: el('span', {}, LETTERS[end]),
    iconSize: PIN_SIZE,
    iconAnchor: [PIN_SIZE.x / 2, PIN_SIZE.y],
  });
  const marker = L.marker(centreOf(tile), { icon, draggable: true, keyboard: false, zIndexOffset: 1000 });
  return marker.on('dragend', () => onDrop(tileAt(marker.getLatLng())));
}
