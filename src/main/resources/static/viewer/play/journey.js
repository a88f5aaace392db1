/** A game in progress: sends one move at a time, and shows what comes of it. */
/** @import {Discovery, Layers, Move, Player, Point} from '../types.js' */
/** @import {Game} from './game.js' */
import { byId } from '../dom.js';
import { runsOf, tilesIn } from '../geometry.js';
import { notify } from '../notices.js';
import { count, pointText } from '../text.js';
import { Avatar } from './avatar.js';
import { QuestLog } from './quest-log.js';
import { Steering } from './steering.js';

/**
 * A trip is made in short moves, so that the fog lifts along the way and a key or click can cut in. Each covers the
 * dearest single step, a diagonal through a river.
 */
const COST_A_MOVE = 9;
const UNFINISHED = ['max_cost', 'step_limit'];
/** The pause before trying again while a key is held against an obstacle. */
const BUMP_MILLISECONDS = 120;
/** @type {Record<string, string>} */
const DISCOVERED = { island: 'You set foot on', town: 'You sight the town of', dock: 'You sight' };

/** @param {Discovery} discovery */
const announce = ({ kind, name }) => notify(`${DISCOVERED[kind]} ${name}`, 'discovery');

export class Journey {
  /** @type {?Point} */
  #goal = null;
  #moving = false;
  #game;
  #player;
  #tiles;
  #signal;
  #avatar;
  #steering;
  #log;

  /** @param {Layers} layers @param {{game: Game, player: Player, signal: AbortSignal}} start the signal ends it */
  constructor({ map, tiles, labels }, { game, player, signal }) {
    this.#game = game;
    this.#player = player;
    this.#tiles = tiles;
    this.#signal = signal;
    this.#avatar = new Avatar(map, player.position, signal);
    this.#steering = new Steering(() => this.goTo(null), signal);
    this.#log = new QuestLog(labels, (tile) => this.goTo(tile));
    tiles.show({ path: game.path, headers: game.headers });
  }

  async begin() {
    await this.readLog();
    const island = this.#log.islandAt(this.#player.position);
    this.#showStatus(island?.id);
    if (island && this.#game.isNew) announce({ ...island, kind: 'island' });
  }

  async readLog() {
    const found = await this.#game.discoveries();
    this.#signal.throwIfAborted();
    this.#log.show(found);
  }

  /** @param {?Point} tile null to follow the keys instead */
  async goTo(tile) {
    this.#setGoal(tile);
    if (this.#moving) return;
    this.#moving = true;
    try {
      while (!this.#signal.aborted && (this.#goal || this.#steering.isActive)) {
        await (this.#goal ? this.#approach(this.#goal) : this.#step(this.#steering.next()));
      }
    } finally {
      this.#moving = false;
      this.#setGoal(null);
    }
  }

  /** @param {?Point} tile */
  #setGoal(tile) {
    this.#goal = tile;
    this.#avatar.markGoal(tile);
  }

  /** @param {Point} goal */
  async #approach(goal) {
    const { moved, reason } = await this.#move({ to: goal, maxCost: COST_A_MOVE });
    if (this.#goal !== goal || (moved && UNFINISHED.includes(reason ?? ''))) return;
    this.#setGoal(null);
    if (reason) notify(reason === 'blocked_goal' ? 'Nobody can stand there.' : 'You know of no way there.');
  }

  /** A blocked diagonal slides along the obstacle. @param {string} direction */
  async #step(direction) {
    for (const step of new Set([direction, ...direction].filter(Boolean))) {
      if ((await this.#move({ steps: [step] })).moved) return;
    }
    await new Promise((resolve) => setTimeout(resolve, direction ? BUMP_MILLISECONDS : 0));
  }

  /** @param {object} order @returns {Promise<Move>} */
  async #move(order) {
    const move = await this.#game.move(order);
    this.#signal.throwIfAborted();
    this.#tiles.refresh(runsOf(move.revealed));
    await this.#avatar.follow(move.path);
    const exploredTiles = this.#player.exploredTiles + tilesIn(move.revealed);
    this.#player = { position: move.position, aboard: move.aboard, exploredTiles };
    move.discoveries.forEach(announce);
    if (move.discoveries.length > 0) await this.readLog();
    this.#showStatus(move.at.islandId, move.at.townId);
    return move;
  }

  /** @param {?string} [islandId] @param {?string} [townId] */
  #showStatus(islandId, townId) {
    const { position, aboard, exploredTiles } = this.#player;
    const { towns, islands } = this.#log.found;
    const names = [...towns, ...islands].filter(({ id }) => id === townId || id === islandId).map(({ name }) => name);
    this.#avatar.setAboard(aboard);
    byId('whereabouts').textContent = aboard ? 'At sea' : names.join(', ') || 'Ashore';
    byId('progress').textContent = `${pointText(position)} · ${count(exploredTiles, 'tile')} explored`;
  }
}
