/** Arithmetic on tiles, bounds and run-length shapes. */
/** @import {Bounds, Point, Shape} from './types.js' */

/** @param {Point} point @returns {Bounds} */
const boundsOfTile = ([x, y]) => ({ minX: x, minY: y, maxX: x, maxY: y });

/** @param {Point[]} points @returns {Bounds} */
export const boundsOfPoints = (points) => ({
  minX: Math.min(...points.map(([x]) => x)),
  minY: Math.min(...points.map(([, y]) => y)),
  maxX: Math.max(...points.map(([x]) => x)),
  maxY: Math.max(...points.map(([, y]) => y)),
});

/** @param {Bounds} a @param {Bounds} b */
export const overlap = (a, b) => a.minX <= b.maxX && b.minX <= a.maxX && a.minY <= b.maxY && b.minY <= a.maxY;

/** @param {Bounds} bounds @param {Point} point */
export const contains = (bounds, point) => overlap(bounds, boundsOfTile(point));

/** @param {Bounds} bounds @param {Point} point @returns {Point} */
export const clamp = ({ minX, minY, maxX, maxY }, [x, y]) => [
  Math.min(Math.max(x, minX), maxX),
  Math.min(Math.max(y, minY), maxY),
];

/** @param {Bounds} bounds @returns {Point} */
export const middle = ({ minX, minY, maxX, maxY }) => [Math.round((minX + maxX) / 2), Math.round((minY + maxY) / 2)];

/** @param {Point} a @param {Point} b */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @param {Shape} shape @returns {Bounds[]} one for each run */
export const runsOf = (shape) =>
  shape.flatMap(({ y, runs }) => runs.map(([minX, maxX]) => ({ minX, maxX, minY: y, maxY: y })));

/** @param {Shape} shape */
export const tilesIn = (shape) => runsOf(shape).reduce((sum, run) => sum + run.maxX - run.minX + 1, 0);

/**
 * The edges between a shape's tiles and all others, as pairs of tile corners.
 *
 * @param {Shape} shape @returns {Point[][]}
 */
export function outline(shape) {
  const crossings = new Map(shape.map(({ y, runs }) => [y, runs.flatMap(([first, last]) => [first, last + 1])]));
  return [...new Set(shape.flatMap(({ y }) => [y, y + 1]))].flatMap((y) => {
    const below = crossings.get(y) ?? [];
    const edges = below.map((x) => line([x, y], [x, y + 1]));
    // Each run end of either row flips whether the two rows differ, so in order they pair up into edges.
    const flips = [...(crossings.get(y - 1) ?? []), ...below].sort((a, b) => a - b);
    for (let i = 0; i < flips.length; i += 2) {
      if (flips[i] < flips[i + 1]) edges.push(line([flips[i], y], [flips[i + 1], y]));
    }
    return edges;
  });
}

/** @param {Bounds} bounds */
export const cornersOf = ({ minX, minY, maxX, maxY }) =>
  line([minX, minY], [maxX + 1, minY], [maxX + 1, maxY + 1], [minX, maxY + 1]);

/** @param {...Point} corners */
const line = (...corners) => corners;
