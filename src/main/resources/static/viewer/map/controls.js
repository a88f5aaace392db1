/** The zoom buttons, the scale bar and the coordinates under the pointer. */
/** @import {Point} from '../types.js' */
/** @import {WorldMap} from './world-map.js' */
import { byId } from '../dom.js';
import { clamp } from '../geometry.js';
import { count, pointText } from '../text.js';
import { MAX_ZOOM, pixelsPerTile, tileAt } from './world-map.js';

const SCALE_BAR_PIXELS = 64;

/** @param {WorldMap} map */
export function addControls(map) {
  /** @param {Point} tile */
  function showPosition(tile) {
    byId('position').textContent = `${pointText(tile)} · sector ${pointText(map.sectorOf(tile))}`;
  }

  byId('home').onclick = () => map.goHome();
  byId('zoom-in').onclick = () => map.leaflet.zoomIn();
  byId('zoom-out').onclick = () => map.leaflet.zoomOut();
  byId('scale').style.width = `${SCALE_BAR_PIXELS}px`;
  map.leaflet.on('keyup mousedown', ({ type }) => byId('map').classList.toggle('keyboard', type === 'keyup'));
  map.leaflet.on('mousemove', ({ latlng }) => showPosition(clamp(map.limits, tileAt(latlng))));
  map.leaflet.on('moveend', () => {
    showPosition(map.centre);
    byId('scale').textContent = count(SCALE_BAR_PIXELS / pixelsPerTile(map.zoom), 'tile');
    byId('zoom-in').toggleAttribute('disabled', map.zoom === MAX_ZOOM);
    byId('zoom-out').toggleAttribute('disabled', map.zoom === 0);
  });
}
