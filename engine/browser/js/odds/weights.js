/** Arithmetic on weights, and what it costs, so that it can be refused before it is done. */

/** @import { Run } from "../run-state.js" */
/** @import { Data } from "../types.js" */
/** @import { Lost } from "./types.js" */

import { Board } from "../board.js";
import { gcd, Ratio } from "../numbers.js";

export const STEP_UNITS = 5;
/** A loop may be left once less than one run in so many is still in it. */
export const NEGLIGIBLE = 10n ** 12n;

/** @param {bigint} weight */
export function bitsOf(weight) {
  const hex = weight.toString(16);
  return (hex.length - 1) * 4 + 32 - Math.clz32(parseInt(hex[0], 16));
}

/**
 * The units that it takes to multiply so many pairs of weights, and to add up and hold the results.
 * @param {number} count
 * @param {number} bits
 */
export function products(count, bits, otherBits = 0) {
  return Math.floor((count * (750_000 + (bits + otherBits) * 700 + bits * otherBits)) / 2 ** 20);
}

/** @param {Data} value @returns {number} */
export function sizeOf(value) {
  if (Array.isArray(value)) return value.reduce((sum, item) => sum + sizeOf(item), 1);
  if (value instanceof Board) return 4 * value.pieces.model.size;
  return value instanceof Ratio ? 24 : 1;
}

/**
 * The units that it takes to find each row among the others.
 * @param {number} rows
 * @param {Iterable<Data[]>} columns
 */
export function lookups(rows, columns) {
  let sixteenths = 4;
  for (const column of columns) {
    const lists = Array.isArray(column[0]);
    sixteenths += sizeOf(lists ? column.reduce((a, b) => (b.length > a.length ? b : a)) : column.at(-1));
  }
  return Math.floor((rows * sixteenths) / 16);
}

/** @param {Iterable<bigint>} weights */
export function sum(weights) {
  let total = 0n;
  for (const weight of weights) total += weight;
  return total;
}

/** @param {bigint} a @param {bigint} b */
export const lcm = (a, b) => (a / gcd(a, b)) * b;

/** @param {Run} run @param {Iterable<bigint>} totals */
export function commonTotal(run, totals) {
  let common = 1n;
  for (const total of new Set(totals)) {
    run.spend(products(1, bitsOf(common), bitsOf(total)));
    common = lcm(common, total);
  }
  return common;
}

/** @param {number} n @param {number} k */
export function comb(n, k) {
  let ways = k > n ? 0n : 1n;
  for (let at = 0; at < Math.min(k, n - k); at++) ways = (ways * BigInt(n - at)) / BigInt(at + 1);
  return ways;
}

/**
 * @template K
 * @param {Map<K, bigint>} weights
 * @param {K} key
 * @param {bigint} weight
 */
export function addWeight(weights, key, weight) {
  weights.set(key, (weights.get(key) ?? 0n) + weight);
}

/** @param {Lost} lost @param {string | null} rule @param {bigint} weight @param {bigint} total */
export function addShare(lost, rule, weight, total) {
  const known = lost.get(rule) ?? { weight: 0n, total };
  const common = lcm(known.total, total);
  lost.set(rule, { weight: known.weight * (common / known.total) + weight * (common / total), total: common });
}
