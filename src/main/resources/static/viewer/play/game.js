/** One player's game on the server. Its tokens stay in this browser's storage, one game a world. */
/** @import {Discoveries, Move, Player} from '../types.js' */
import { Problem, json, request } from '../api.js';

/** @typedef {{game: string, ownerToken: string, player: string, token: string}} Keys */

/** Short enough for the fog's edge to be on the screen at the closest zoom. */
export const SIGHT_RADIUS = 16;
/** What the server answers to the keys of a game that it no longer has. */
const GONE = [401, 403, 404];

/** @param {string} worldId */
const storageKey = (worldId) => `skerry.game.${worldId}`;

/** @param {string} token */
const bearer = (token) => ({ Authorization: `Bearer ${token}` });

export class Game {
  /** Started just now, rather than resumed. */
  isNew = false;
  #keys;

  /** @param {string} worldId @param {Keys} keys */
  constructor(worldId, keys) {
    this.#keys = keys;
    this.worldId = worldId;
    this.path = `games/${keys.game}/players/${keys.player}`;
    this.headers = bearer(keys.token);
  }

  /** Resumes this world's game, or starts one. @param {string} worldId */
  static async open(worldId) {
    const saved = localStorage.getItem(storageKey(worldId));
    const game = saved && new Game(worldId, JSON.parse(saved));
    return game && (await game.#exists()) ? game : Game.#start(worldId);
  }

  /** @param {string} world */
  static async #start(world) {
    const { id: game, ownerToken } = await json('games', { body: { world, sightRadius: SIGHT_RADIUS } });
    const joining = { body: { name: 'Explorer' }, headers: bearer(ownerToken) };
    const { id: player, token } = await json(`games/${game}/players`, joining);
    const keys = { game, ownerToken, player, token };
    localStorage.setItem(storageKey(world), JSON.stringify(keys));
    return Object.assign(new Game(world, keys), { isNew: true });
  }

  /** @returns {Promise<Player>} */
  player() {
    return json(this.path, { headers: this.headers });
  }

  /** The key makes a move that is sent again act once. @param {object} order @returns {Promise<Move>} */
  move(order) {
    const key = crypto.getRandomValues(new Uint32Array(4)).join('-');
    return json(`${this.path}/moves`, { body: order, headers: { ...this.headers, 'Idempotency-Key': key } });
  }

  async discoveries() {
    /** @type {Discoveries} */
    const found = { islands: [], towns: [], docks: [] };
    /** @type {Record<string, string>} */
    let query = {};
    while (true) {
      const page = await json(`${this.path}/discoveries`, { query, headers: this.headers });
      found.islands.push(...page.islands);
      found.towns.push(...page.towns);
      found.docks.push(...page.docks);
      if (!page.next) return found;
      query = { after: page.next };
    }
  }

  async discard() {
    await request(`games/${this.#keys.game}`, { method: 'DELETE', headers: bearer(this.#keys.ownerToken) });
    localStorage.removeItem(storageKey(this.worldId));
  }

  async #exists() {
    try {
      await this.player();
      return true;
    } catch (error) {
      if (error instanceof Problem && GONE.includes(error.status ?? 0)) return false;
      throw error;
    }
  }
}
