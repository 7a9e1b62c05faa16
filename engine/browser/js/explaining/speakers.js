/** Whether an exception or an editor's words could lie behind a term. Most have neither, and are passed over. */

/** @import { History } from "./history.js" */
/** @import { Program, Term, Value } from "../types.js" */

export class MaySpeak {
  /** @type {Map<Value, boolean>} */
  #known = new Map();

  /** @param {Program} program @param {History} history */
  constructor(program, history) {
    this.program = program;
    this.history = history;
  }

  /** @param {Term | null} term @returns {boolean} */
  term(term) {
    switch (term?.term) {
      case undefined:
      case "Const":
      case "Local":
        return false;
      case "Var":
        return term.name !== "board" && this.history.writes.has(term.name);
      case "If":
        return [term.test, term.then, term.otherwise].some((part) => this.term(part));
      case "Each":
        return [term.source, term.where, term.item].some((part) => this.term(part));
      case "Op":
        return term.args.some((part) => this.term(part));
      case "Read":
        return this.value(term.value) || term.args.some((part) => this.term(part));
    }
  }

  /** @param {Value} value @returns {boolean} */
  value(value) {
    const speaks = () =>
      value.changes.length > 0 ||
      this.program.explanations.some(({ subject }) => subject === value) ||
      this.term(value.base.term);
    return this.#known.get(value) ?? /** @type {boolean} */ (this.#known.set(value, speaks()).get(value));
  }
}
