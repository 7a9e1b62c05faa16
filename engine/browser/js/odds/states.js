/** A distribution over states, held by column so that a step touches only the variables that it names. */

/** @import { Run } from "../run-state.js" */
/** @import { Data } from "../types.js" */
/** @import { State } from "./types.js" */

import { equal } from "../order.js";
import { Rows, zipped } from "./rows.js";
import { bitsOf, commonTotal, lookups, products } from "./weights.js";

/** Each state has the share `weight / total` of all runs. Columns are replaced and never changed. */
export class States {
  /** @param {State} fixed The variables that are the same in every state. @param {bigint[]} weights */
  constructor(fixed = new Map(), weights = [], total = 1n) {
    this.fixed = fixed;
    /** @type {Map<string, Data[]>} */
    this.columns = new Map();
    this.weights = weights;
    this.total = total;
    this.distinct = true;
  }

  get size() {
    return this.weights.length;
  }

  /** @param {string} name @returns {Data[]} */
  column(name) {
    return this.columns.get(name) ?? new Array(this.size).fill(this.fixed.get(name) ?? null);
  }

  /** @param {Run} run @param {string[]} names */
  rows(run, names) {
    const columns = names.map((name) => this.column(name));
    run.spend(lookups(this.size, columns));
    return zipped(columns, this.size);
  }

  /** @param {string} name @param {Data} value */
  fix(name, value) {
    this.forget([name]);
    this.fixed.set(name, value);
  }

  /** @param {string} name @param {Data[]} column */
  put(name, column) {
    this.forget([name]);
    this.columns.set(name, column);
  }

  /** @param {string[]} names */
  forget(names) {
    for (const name of names) {
      if (this.columns.delete(name)) this.distinct = false;
      else this.fixed.delete(name);
    }
  }

  /** @param {number[]} positions */
  at(positions) {
    /** @param {Data[]} column */
    const picked = (column) => positions.map((at) => column[at]);
    const some = new States(new Map(this.fixed), picked(this.weights), this.total);
    for (const [name, column] of this.columns) some.columns.set(name, picked(column));
    some.distinct = this.distinct;
    return some;
  }

  /** @param {boolean[]} mask */
  where(mask) {
    return this.at([...mask.keys()].filter((at) => mask[at]));
  }

  /**
   * Those states for which the mask holds, and the rest.
   * @param {boolean[]} mask
   * @returns {[States, States]}
   */
  split(mask) {
    if (!mask.includes(false)) return [this, new States()];
    if (!mask.includes(true)) return [new States(), this];
    return [this.where(mask), this.where(mask.map((held) => !held))];
  }

  /** Makes one of each set of equal states. @param {Run} run */
  merge(run) {
    if (this.distinct || !this.size) return;
    run.spend(products(this.size, bitsOf(this.total)));
    const names = [...this.columns.keys()];
    this.become(names, Rows.of(this.rows(run, names), this.weights));
  }

  /** Takes these rows in place of all its columns. @param {string[]} names @param {Pick<Rows, "values" | "weights">} rows */
  become(names, { values, weights }) {
    this.columns = new Map();
    this.weights = weights;
    this.distinct = true;
    if (!this.size) return;
    names.forEach((name, at) => {
      const column = values.map((row) => row[at]);
      if (column.every((value) => equal(value, column[0]))) this.fix(name, column[0]);
      else this.put(name, column);
    });
  }
}

/**
 * All of the parts as one. A variable that some part lacks is one that nothing will read.
 * @param {Run} run
 * @param {States[]} parts
 */
export function joined(run, parts) {
  const filled = parts.filter((part) => part.size);
  if (filled.length < 2) return filled[0] ?? new States();
  const [first] = filled;
  const total = commonTotal(run, filled.map((part) => part.total));
  const weights = filled.flatMap((part) => {
    const scale = total / part.total;
    run.spend(2 + products(part.size, bitsOf(part.total), bitsOf(scale)));
    return scale === 1n ? part.weights : part.weights.map((weight) => weight * scale);
  });
  const whole = new States(new Map(), weights, total);
  whole.distinct = false;
  const names = [...first.fixed.keys(), ...first.columns.keys()];
  run.spend(Math.floor((names.length * (weights.length + 8 * filled.length)) / 32));
  for (const name of names) {
    const value = first.fixed.get(name);
    if (filled.every((part) => part.fixed.has(name) && equal(part.fixed.get(name), value))) {
      whole.fixed.set(name, value);
    } else if (filled.every((part) => part.fixed.has(name) || part.columns.has(name))) {
      whole.columns.set(name, filled.flatMap((part) => part.column(name)));
    }
  }
  return whole;
}
