/** @import { Data } from "../types.js" */

import { keyOf } from "../order.js";

/**
 * A key for a Map, which tells apart rows of one length.
 * @param {Data[]} row
 * @returns {unknown}
 */
export const rowKey = (row) => (row.length === 1 && typeof row[0] !== "object" ? row[0] : keyOf(row));

/** Rows of values, each with a weight. Equal rows are held as one. */
export class Rows {
  constructor() {
    /** @type {Data[][]} */
    this.values = [];
    /** @type {bigint[]} */
    this.weights = [];
    /** @type {Map<unknown, number>} */
    this.positions = new Map();
  }

  /** @param {Data[][]} rows @param {bigint[]} weights */
  static of(rows, weights) {
    const merged = new Rows();
    rows.forEach((row, at) => merged.add(row, weights[at]));
    return merged;
  }

  /** Gives its position. @param {Data[]} row @param {bigint} weight */
  add(row, weight) {
    const key = rowKey(row);
    const at = this.positions.get(key);
    if (at === undefined) {
      this.positions.set(key, this.values.length);
      this.values.push(row);
      this.weights.push(weight);
    } else {
      this.weights[at] += weight;
    }
    return at ?? this.values.length - 1;
  }
}

/**
 * Turns columns into rows.
 * @param {Data[][]} columns
 * @param {number} length
 */
export const zipped = (columns, length) => Array.from({ length }, (_, at) => columns.map((column) => column[at]));
