/** Browsing a world: hands the map's moves and clicks to the panels, and keeps the view in the address. */
/** @import {Layers, Point, Terrain, World} from './types.js' */
import * as address from './address.js';
import { latestOnly, worldPath } from './api.js';
import { byId, choose, chosen } from './dom.js';
import { Gazetteer } from './gazetteer.js';
import { contains } from './geometry.js';
import { tileAt } from './map/world-map.js';
import { ExportPanel } from './panels/export.js';
import { Inspector } from './panels/inspector.js';
import { PlacesPanel } from './panels/places.js';
import { RoutePanel } from './panels/route.js';
import { SearchPanel } from './panels/search.js';
import { Tabs } from './panels/tabs.js';
import { WorldForm } from './panels/world-form.js';
import { parsePoint } from './text.js';

const DEFAULT_ZOOM = 5;

/** @param {World} world */
const sourceOf = (world) => ({ path: worldPath(world.id), query: { style: chosen('styles') } });

export class Browse {
  /** Null while something else has the map. @type {?World} */
  #world = null;
  #nextSignal = latestOnly();
  #tabs = new Tabs();
  #form = new WorldForm();
  #search = new SearchPanel(this.#form, this.#tabs);
  #layers;
  #gazetteer;
  #route;
  #inspector;
  #places;
  #export;

  /** @param {Layers} layers */
  constructor(layers) {
    const { map } = layers;
    this.#layers = layers;
    this.#gazetteer = new Gazetteer(map);
    this.#route = new RoutePanel(map, this.#gazetteer, this.#tabs);
    this.#inspector = new Inspector(map, this.#route);
    this.#places = new PlacesPanel(map, this.#inspector, this.#tabs);
    this.#export = new ExportPanel(map);

    map.leaflet.on('moveend', () => void this.#viewChanged());
    map.leaflet.on('click', ({ latlng }) => this.#pick(tileAt(latlng)));
    map.leaflet.on('keypress', ({ originalEvent: { key, target } }) => {
      if (key === 'Enter' && target === map.leaflet.getContainer()) this.#pick(map.centre);
    });
    byId('styles').onchange = () => {
      address.record({ style: chosen('styles') });
      if (this.#world) layers.tiles.restyle(sourceOf(this.#world));
    };
    byId('play').onclick = () => address.visit({ world: this.#world?.id, play: 1 });
  }

  /** @param {World} world @param {Terrain[]} terrains */
  enter(world, terrains) {
    const { map, tiles } = this.#layers;
    const centre = parsePoint(address.read('at'));
    const zoom = Number.parseInt(address.read('zoom') ?? '');
    tiles.remove();
    if (centre) map.jumpTo(centre, Number.isNaN(zoom) ? DEFAULT_ZOOM : zoom);
    else map.goHome();

    this.#world = world;
    choose('styles', address.read('style'));
    tiles.show(sourceOf(world));
    this.#form.show(world);
    this.#search.offer(terrains);
    this.#inspector.show(world, terrains);
    this.#places.show(world);
    this.#route.show(world);
    this.#export.show(world);
    this.#viewChanged();
  }

  leave() {
    this.#world = null;
    this.#nextSignal();
    this.#gazetteer.places = { islands: [], towns: [] };
    this.#layers.labels.show(this.#gazetteer.places);
    this.#inspector.hide();
    this.#places.hide();
    this.#route.hide();
  }

  async #viewChanged() {
    if (!this.#world) return;
    const { map, labels } = this.#layers;
    address.record({ world: this.#world.id, at: map.centre.join(), zoom: map.zoom });
    await this.#gazetteer.loadView(this.#world, this.#nextSignal());
    labels.show(this.#gazetteer.places);
    this.#places.list(this.#gazetteer);
    this.#route.offerTowns();
  }

  /** @param {Point} tile */
  #pick(tile) {
    if (!this.#world || !contains(this.#layers.map.limits, tile)) return;
    if (this.#tabs.current === 'route') this.#route.pick(this.#gazetteer.snap(tile));
    else this.#inspector.describe(this.#gazetteer.snap(tile));
  }
}
