/** Works a formula out again as it stood at some time in a run, keeping the value of each part. */

/** @import { History } from "./history.js" */
/** @import { Data, Formula, Reading, Term, Value } from "../types.js" */

import { read } from "../rule-values.js";
import { Run } from "../run-state.js";

/**
 * @typedef {object} Node A term with its value.
 * @property {Term} term
 * @property {Data} value
 * @property {number} time
 * @property {Node[]} parts Those that were worked out. For a comprehension, its source alone.
 * @property {{where: Node | null, item: Node | null}[]} [rounds] Of a comprehension.
 * @property {Node} [bound] What a parameter stands for.
 * @typedef {{time: number, locals: Record<string, Node>}} Place
 */

const MOST_REMEMBERED = 30;

/** @param {Data} value @param {Term["type"]} [type] @returns {Node} */
export const constant = (value, type = null) => ({ term: { term: "Const", value, type }, value, time: 0, parts: [] });

export class Evaluator {
  /** @param {History} history */
  constructor(history) {
    this.history = history;
    this.run = new Run();
  }

  /** @type {Map<object, {given: Data[], result: Data}[]>} */
  #results = new Map();

  /** The same values are read many times over in the same state. @param {object} subject @param {Data[]} given @param {() => Data} work */
  #remembered(subject, given, work) {
    const known = this.#results.get(subject) ?? [];
    const found = known.find((each) => each.given.every((part, at) => part === given[at]));
    if (found) return found.result;
    const result = work();
    this.#results.set(subject, [{ given, result }, ...known.slice(0, MOST_REMEMBERED)]);
    return result;
  }

  /** @param {string[]} variables @param {number} time */
  #values(variables, time) {
    return variables.map((variable) => this.history.valueAt(variable, time));
  }

  /** Undefined if a variable that it reads is not set yet. @param {Formula} formula @param {Data[]} locals @param {number} time */
  result(formula, locals, time) {
    const values = this.#values(formula.reads, time);
    return values.includes(undefined) ? undefined : formula.of(this.run, ...locals, ...values);
  }

  /** @param {Formula} formula @param {Node[]} args @param {number} time */
  formula({ term, locals }, args, time) {
    return this.#node(term, { time, locals: Object.fromEntries(locals.map((name, at) => [name, args[at]])) });
  }

  /** What came of each change to a value. @param {Value} value @param {Pick<Node, "parts" | "time">} node @returns {Reading} */
  reading(value, { parts, time }) {
    const readings = new Map();
    const run = Object.assign(new Run(this.run.left), { applied: new Set(), readings });
    read(run, value, ...parts.map((part) => part.value), ...this.#values(value.reads, time));
    this.run.left = run.left;
    return [...readings.values()].findLast((reading) => reading.value === value.name);
  }

  /** @param {Term} term @param {Place} place @returns {Node} */
  #node(term, place) {
    const { time, locals } = place;
    const node = (/** @type {Data} */ value, /** @type {Node[]} */ parts = []) => ({ term, value, time, parts });
    const each = (/** @type {Term[]} */ terms) => terms.map((part) => this.#node(part, place));
    this.run.spend(1);
    switch (term.term) {
      case "Const":
        return node(term.value);
      case "Var":
        return node(this.history.valueAt(term.name, time));
      case "Local":
        return { ...node(locals[term.name].value), bound: locals[term.name] };
      case "If": {
        const test = this.#node(term.test, place);
        const side = this.#node(test.value ? term.then : term.otherwise, place);
        return node(side.value, [test, side]);
      }
      case "Op": {
        const args = each(term.args);
        return node(term.of(this.run, ...args.map(({ value }) => value)), args);
      }
      case "Read": {
        const args = each(term.args);
        const given = [...args.map(({ value }) => value), ...this.#values(term.value.reads, time)];
        return node(
          this.#remembered(term.value, given, () => read(this.run, term.value, ...given)),
          args,
        );
      }
      case "Each":
        return this.#comprehension(term, place);
    }
  }

  /** @param {Extract<Term, {term: "Each"}>} term @param {Place} place @returns {Node} */
  #comprehension(term, place) {
    const source = this.#node(term.source, place);
    const itemType = term.source.type && "item" in term.source.type ? term.source.type.item : null;
    const rounds = [];
    for (const value of source.value) {
      const inside = { ...place, locals: { ...place.locals, [term.local]: constant(value, itemType) } };
      const where = term.where && this.#node(term.where, inside);
      const item = !where || where.value ? this.#node(term.item, inside) : null;
      rounds.push({ where, item });
      if (item && ((term.fold === "any" && item.value) || (term.fold === "all" && !item.value))) break;
    }
    const items = rounds.flatMap(({ item }) => (item ? [item.value] : []));
    return { term, value: term.of(items), time: place.time, parts: [source], rounds };
  }
}
