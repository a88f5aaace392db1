/** Running a seed search, and showing its matches as they stream in. */
/** @import {Match, Terrain} from '../types.js' */
/** @import {Tabs} from './tabs.js' */
/** @import {WorldForm} from './world-form.js' */
import * as address from '../address.js';
import { Problem, picture, stream, worldPath } from '../api.js';
import { byId, el, formById, hint, onSubmit } from '../dom.js';
import { MAP_TILE_PIXELS, zoomToSpan } from '../map/world-map.js';
import { count, number } from '../text.js';
import { Conditions } from './conditions.js';

const MATCHES = 6;
const SEARCHING = 'Searching…';

export class SearchPanel {
  #conditions = new Conditions();
  /** @type {?AbortController} */
  #running = null;
  #worlds;
  #tabs;

  /** @param {WorldForm} worlds @param {Tabs} tabs */
  constructor(worlds, tabs) {
    this.#worlds = worlds;
    this.#tabs = tabs;
    onSubmit('search-form', () => (this.#running ? this.#running.abort() : this.#run()));
  }

  /** @param {Terrain[]} terrains */
  offer(terrains) {
    this.#conditions.offer(terrains);
  }

  async #run() {
    const fields = formById('search-form');
    const range = { start: fields.start.value.trim(), count: fields.count.value, limit: MATCHES };
    const query = { ...this.#worlds.settings, ...this.#conditions.query, ...range };
    const bar = Object.assign(byId('search-progress'), { hidden: false, max: Number(range.count), value: 0 });
    const summary = byId('search-summary');
    this.#running = new AbortController();
    byId('search-button').textContent = 'Stop';
    byId('matches').replaceChildren();
    summary.textContent = SEARCHING;
    summary.scrollIntoView({ block: 'nearest' });
    try {
      for await (const { match, progress, done } of stream('seeds/search', { query, signal: this.#running.signal })) {
        if (match) this.#showMatch(match);
        if (progress) {
          bar.value = progress.tried;
          summary.textContent = `Tried ${number(progress.tried)} of ${count(bar.max, 'seed')}.`;
          this.#conditions.showPassed(progress.passed);
        }
        if (done) {
          const found = byId('matches').childElementCount;
          fields.start.value = done.next;
          summary.textContent = `${found || 'None'} of ${count(done.tried, 'seed')} matched. Search again for more.`;
          byId('matches').scrollIntoView({ block: 'nearest', behavior: 'smooth' });
          return;
        }
      }
      throw new Problem('The search was cut short. Try again.');
    } finally {
      this.#running = null;
      bar.hidden = true;
      if (summary.textContent === SEARCHING) summary.textContent = '';
      byId('search-button').textContent = 'Search';
    }
  }

  /** @param {Match} match */
  async #showMatch({ seed, settings, islands, towns }) {
    const thumbnail = el('canvas', { width: MAP_TILE_PIXELS, height: MAP_TILE_PIXELS });
    const figures = [hint(count(islands, 'island')), hint(count(towns, 'town'))];
    const button = el('button', {}, thumbnail, `Seed ${seed}`, ...figures);
    byId('matches').append(el('li', {}, button));
    const world = await this.#worlds.idOf(seed, settings);
    button.onclick = () => {
      this.#tabs.makeRoom();
      address.visit({ world, style: address.read('style') });
    };
    const home = `${worldPath(world)}/map/${Math.round(zoomToSpan(settings.size, MAP_TILE_PIXELS))}/0/0.png`;
    thumbnail.getContext('2d')?.drawImage(await picture(home), 0, 0);
  }
}
