/** Play mode: entering and leaving it, and the keys and buttons that do not steer. */
/** @import {Layers, World} from '../types.js' */
import * as address from '../address.js';
import { latestOnly } from '../api.js';
import { byId } from '../dom.js';
import { contains } from '../geometry.js';
import { tileAt } from '../map/world-map.js';
import { Game } from './game.js';
import { Journey } from './journey.js';

export class Play {
  /** @type {?{game: Game, journey: Journey}} */
  #current = null;
  #nextSignal = latestOnly();
  #layers;

  /** @param {Layers} layers */
  constructor(layers) {
    this.#layers = layers;
    layers.map.leaflet.on('click', ({ latlng }) => {
      if (contains(layers.map.limits, tileAt(latlng))) this.#current?.journey.goTo(tileAt(latlng));
    });
    addEventListener('keydown', (event) => this.#current && this.#onKey(event));
    byId('quest-button').onclick = () => this.#showLog(!this.#isLogOpen);
    byId('leave').onclick = () => this.#backToMap();
    byId('restart').onclick = () => this.#restart();
  }

  /** @param {World} world */
  async enter(world) {
    const signal = this.#nextSignal();
    const game = await Game.open(world.id).catch((error) => {
      address.visit({ world: world.id });
      throw error;
    });
    const player = await game.player();
    signal.throwIfAborted();
    this.#layers.tiles.remove();
    this.#layers.map.leaflet.keyboard.disable();
    document.body.classList.add('play');
    byId('map').focus();
    this.#current = { game, journey: new Journey(this.#layers, { game, player, signal }) };
    await this.#current.journey.begin();
  }

  leave() {
    this.#nextSignal();
    this.#current = null;
    this.#showLog(false);
    this.#layers.map.leaflet.keyboard.enable();
    document.body.classList.remove('play');
  }

  get #isLogOpen() {
    return !byId('quest-log').hidden;
  }

  /** Tab is taken only on the map, and Shift+Tab never, so the buttons stay in reach. @param {KeyboardEvent} event */
  #onKey(event) {
    const { leaflet } = this.#layers.map;
    const onMap = event.target === leaflet.getContainer() || event.target === document.body;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === 'Tab' && onMap && !event.shiftKey) {
      event.preventDefault();
      this.#showLog(!this.#isLogOpen);
    }
    if (event.key === 'Escape') {
      if (this.#isLogOpen) this.#showLog(false);
      else this.#backToMap();
    }
    if (event.key === '+' || event.key === '=') leaflet.zoomIn();
    if (event.key === '-') leaflet.zoomOut();
  }

  /** @param {boolean} open */
  #showLog(open) {
    byId('quest-log').hidden = !open;
    byId('quest-button').ariaExpanded = String(open);
    if (open) this.#current?.journey.readLog();
  }

  #backToMap() {
    const { map } = this.#layers;
    address.visit({ world: this.#current?.game.worldId, at: map.centre.join(), zoom: map.zoom });
  }

  async #restart() {
    if (!confirm('Start again? This game and all that you have explored will be deleted.')) return;
    await this.#current?.game.discard();
    location.reload();
  }
}
