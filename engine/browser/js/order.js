/** Equality and order by value, as Python has them. */

/** @import { Data } from "./types.js" */

import { Board } from "./board.js";
import { denominator, numerator, Ratio } from "./numbers.js";

/** @type {WeakMap<object, string>} */
const keys = new WeakMap();

/** @param {Data} a @param {Data} b @returns {boolean} */
export function equal(a, b) {
  if (a === b) return true;
  if (typeof a === "boolean" || typeof b === "boolean") return a !== null && b !== null && !compare(a, b);
  if (a instanceof Ratio) return b instanceof Ratio && a.n === b.n && a.d === b.d;
  if (a instanceof Board) return keyOf(a) === keyOf(b);
  if (!Array.isArray(a) || !Array.isArray(b) || a.length !== b.length) return false;
  return a.every((item, at) => equal(item, b[at]));
}

/**
 * Below 0 if `a` comes first, 0 if they are equal, and otherwise above 0.
 * @param {Data} a
 * @param {Data} b
 * @returns {number}
 */
export function compare(a, b) {
  if (typeof a === "number" && typeof b === "number") return a - b;
  if (typeof a === "string") return compareText(a, b);
  if (!Array.isArray(a)) return Number(numerator(a) * denominator(b) - numerator(b) * denominator(a));
  for (let at = 0; at < a.length && at < b.length; at++) {
    const order = compare(a[at], b[at]);
    if (order) return order;
  }
  return a.length - b.length;
}

/**
 * By code point. JavaScript's own order is by UTF-16 unit, which differs for emoji and the like.
 * @param {string} a
 * @param {string} b
 */
function compareText(a, b) {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return (a.codePointAt(at) ?? -1) - (b.codePointAt(at) ?? -1);
}

/**
 * Text that is the same for equal values, and for no others of their type: a key for a Map.
 * @param {Data} value
 * @returns {string}
 */
export function keyOf(value) {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "boolean") return value ? "1" : "0";
  if (Array.isArray(value)) return `[${value.map(keyOf).join()}]`;
  if (!(value instanceof Board)) return String(value);
  return remembered(value, () => {
    const every = Object.values(value.pieces).flatMap((kind) => [...kind.values()]);
    return every.map((piece) => remembered(piece, () => keyOf(Object.values(piece)))).join();
  });
}

/** @param {object} value @param {() => string} write */
function remembered(value, write) {
  const key = keys.get(value) ?? write();
  keys.set(value, key);
  return key;
}
