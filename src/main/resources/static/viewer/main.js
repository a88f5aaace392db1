/** Wires the parts together, and shows what the address asks for whenever it changes. */
/** @import {Terrain, World} from './types.js' */
import * as address from './address.js';
import { json, latestOnly, worldPath } from './api.js';
import { Browse } from './browse.js';
import { byId } from './dom.js';
import { addControls } from './map/controls.js';
import { Labels } from './map/labels.js';
import { Tiles } from './map/tiles.js';
import { WorldMap } from './map/world-map.js';
import { showUnhandledProblems } from './notices.js';
import { Play } from './play/play.js';

const FIRST_WORLD = '42';

showUnhandledProblems();
const map = new WorldMap(byId('map'));
const layers = { map, tiles: new Tiles(map), labels: new Labels(map) };
const browse = new Browse(layers);
const play = new Play(layers);
const nextSignal = latestOnly();
addControls(map);

async function show() {
  const signal = nextSignal();
  /** @type {[World, {items: Terrain[]}]} */
  const [world, { items: terrains }] = await Promise.all([
    json(worldPath(address.read('world') || FIRST_WORLD), { signal }),
    json('terrains', { signal }),
  ]);
  browse.leave();
  play.leave();
  document.title = `${world.seed} · Skerry`;
  map.setWorld(world);
  if (address.read('play')) await play.enter(world);
  else browse.enter(world, terrains);
}

addEventListener('hashchange', show);
show();
