/** Follows each cause once, within a limit, and with little stack. */

/** @import { Finding, Mode } from "./slice.js" */

import { EvaluationError, Refusal } from "../refusal.js";
import { OpenRuling } from "../run-state.js";

const DEEPEST = 8;
const MOST_FOLLOWED = 20_000;

/** Thrown to take the unfinished work back to the top, since a chain of causes can be longer than any stack. */
const POSTPONED = Symbol();

export class Memo {
  /** False once something was too long to follow. */
  complete = true;
  /** @type {Map<object, Map<string, Finding[]>>} */
  #known = new Map();
  /** @type {(() => void)[]} Each piece of work that was begun, and then what it waits for. */
  #unfinished = [];
  #depth = 0;
  #followed = 0;

  /** What a run never worked out may be refused, and then explains nothing. @template T @param {() => T} work */
  tried(work) {
    try {
      return work();
    } catch (thrown) {
      const refused = thrown instanceof Refusal || thrown instanceof EvaluationError;
      if (thrown instanceof RangeError || (refused && thrown.code === "limit")) this.complete = false;
      else if (!refused && !(thrown instanceof OpenRuling)) throw thrown;
      return undefined;
    }
  }

  /** @param {object} subject @param {string} detail @param {Mode} mode @param {() => Finding[]} find */
  once(subject, detail, mode, find) {
    const known = this.#known.get(subject) ?? new Map();
    const key = `${mode.voice} ${mode.since} ${detail}`;
    this.#known.set(subject, known);
    if (known.has(key)) return /** @type {Finding[]} */ (known.get(key));
    if (++this.#followed > MOST_FOLLOWED) {
      this.complete = false;
      return [];
    }
    const at = this.#unfinished.length;
    const work = () => {
      this.#depth++;
      try {
        const found = this.tried(find) ?? [];
        known.set(key, mode.voice === "aside" && !found.some(({ words }) => words) ? [] : [...new Set(found)]);
        this.#unfinished.length = at;
      } finally {
        this.#depth--;
      }
    };
    this.#unfinished.push(work);
    if (this.#depth >= DEEPEST) throw POSTPONED;
    if (this.#depth > 0) work();
    else this.#finish();
    return /** @type {Finding[]} */ (known.get(key));
  }

  /** Innermost first, so that the siblings of a cause that lay too deep have room, and do not each start it all again. */
  #finish() {
    while (this.#unfinished.length > 0) {
      try {
        this.#unfinished[this.#unfinished.length - 1]();
      } catch (thrown) {
        if (thrown !== POSTPONED) throw thrown;
      }
    }
  }
}
