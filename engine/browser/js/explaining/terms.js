/** Works a formula out again as it stood at some time in a run, keeping the value of each part. */

/** @import { History } from "./history.js" */
/** @import { Data, Formula, Reading, Term, Value } from "../types.js" */

import { read, readingOf } from "../rule-values.js";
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

/** @param {Data} value @param {Term["type"]} [type] @returns {Node} */
export const constant = (value, type = null) => ({ term: { term: "Const", value, type }, value, time: 0, parts: [] });

/** The same values are read many times over in the same state. @returns {NonNullable<Run["once"]>} */
function remembering() {
  const results = new Map();
  return (value, given, work) => {
    let known = results;
    for (let at = 0; at < given.length; at++) known = known.get(given[at]) ?? known.set(given[at], new Map()).get(given[at]);
    return known.get(value) ?? known.set(value, work()).get(value);
  };
}

export class Evaluator {
  /** @param {History} history */
  constructor(history) {
    this.history = history;
    this.run = new Run();
    this.run.once = remembering();
    this.once = remembering();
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
    /** @type {Place} */
    const place = { time, locals: Object.create(null) };
    for (let at = 0; at < locals.length; at++) place.locals[locals[at]] = args[at];
    return this.#node(term, place);
  }

  /** What came of each change to a value. @param {Value} value @param {Pick<Node, "parts" | "time">} node @returns {Reading} */
  reading(value, { parts, time }) {
    const given = this.#given(value, parts, time);
    return this.once(value, given, () => readingOf(this.run, value, given));
  }

  /** @param {Value} value @param {Node[]} args @param {number} time */
  #given(value, args, time) {
    return args.map((arg) => arg.value).concat(this.#values(value.reads, time));
  }

  /** @param {Term} term @param {Place} place @returns {Node} */
  #node(term, place) {
    const { time } = place;
    this.run.spend(1);
    switch (term.term) {
      case "Const":
        return { term, value: term.value, time, parts: [] };
      case "Var":
        return { term, value: this.history.valueAt(term.name, time), time, parts: [] };
      case "Local": {
        const bound = place.locals[term.name];
        return { term, value: bound.value, time, parts: [], bound };
      }
      case "If": {
        const test = this.#node(term.test, place);
        const side = this.#node(test.value ? term.then : term.otherwise, place);
        return { term, value: side.value, time, parts: [test, side] };
      }
      case "Op": {
        const parts = term.args.map((arg) => this.#node(arg, place));
        return { term, value: term.of(this.run, ...parts.map((part) => part.value)), time, parts };
      }
      case "Read": {
        const parts = term.args.map((arg) => this.#node(arg, place));
        return { term, value: read(this.run, term.value, ...this.#given(term.value, parts, time)), time, parts };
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
