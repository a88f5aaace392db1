/**
 * The API's replies, as far as the viewer reads them.
 *
 * @typedef {[x: number, y: number]} Point global tile coordinates; x grows east and y south
 * @typedef {{minX: number, minY: number, maxX: number, maxY: number}} Bounds inclusive
 * @typedef {{y: number, runs: [first: number, last: number][]}[]} Shape
 * @typedef {{size: number} & Record<string, number | boolean>} Settings
 * @typedef {{id: string, seed: string, settings: Settings, spawn: Point}} World
 * @typedef {{code: number, name: string, walk: ?number, sail: ?number}} Terrain
 * @typedef {{id: string, name: string, color: string, bounds: Bounds, landArea: number}} Island
 * @typedef {{id: string, name: string, islandId: string, position: Point}} Site a town or a dock
 * @typedef {{islands: Island[], towns: Site[], docks?: Site[]}} Places
 * @typedef {{id: string, name: string, color: string, shape: Shape}} FoundIsland
 * @typedef {{islands: FoundIsland[], towns: Site[], docks: Site[]}} Discoveries
 * @typedef {{terrain: string, elevation: number, moisture: number, height: number, islandId: ?string,
 *     townId: ?string}} Tile
 * @typedef {{mode: 'walk' | 'sail', cost: number, path: Point[]}} Leg
 * @typedef {{reachable: true, cost: number, path: Point[], legs: Leg[]} | {reachable: false, detail: string}} Route
 * @typedef {{position: Point, aboard: boolean, exploredTiles: number}} Player
 * @typedef {{kind: string, id: string, name: string}} Discovery
 * @typedef {{moved: boolean, reason?: string, position: Point, aboard: boolean, path: Point[], revealed: Shape,
 *     at: {islandId: ?string, townId: ?string}, discoveries: Discovery[]}} Move
 * @typedef {{seed: string, settings: Settings, islands: number, towns: number}} Match
 */

/**
 * What browsing and play take turns to draw on.
 *
 * @typedef {object} Layers
 * @property {import('./map/world-map.js').WorldMap} map
 * @property {import('./map/tiles.js').Tiles} tiles
 * @property {import('./map/labels.js').Labels} labels
 */
export {};
