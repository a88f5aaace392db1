/** Numbers and points, to and from words. */
/** @import {Point} from './types.js' */

/** @param {number} value */
export const number = (value) => value.toLocaleString('en', { maximumFractionDigits: 1 });

/** @param {number} value @param {string} noun */
export const count = (value, noun) => `${number(value)} ${noun}${value === 1 ? '' : 's'}`;

/** @param {string} word */
export const capitalised = (word) => word.charAt(0).toUpperCase() + word.slice(1);

/** @param {Point} point */
export const pointText = (point) => point.join(', ');

/**
 * Reads "3, -4", "3 -4" or "[3,-4]".
 *
 * @param {?string} text @returns {?Point}
 */
export function parsePoint(text) {
  const match = text?.replaceAll('−', '-').match(/^[\s[(]*([-+]?\d+)[\s,;]+([-+]?\d+)[\s\])]*$/);
  return match ? [Number(match[1]), Number(match[2])] : null;
}
