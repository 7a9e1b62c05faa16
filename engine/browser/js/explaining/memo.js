/** Follows each cause once, within a limit, and with little stack. */

/** @import { Finding, Mode } from "./slice.js" */

import { EvaluationError, Refusal } from "../refusal.js";
import { OpenRuling } from "../run-state.js";

const DEEPEST = 8;
const MOST_FOLLOWED = 20_000;

/** Thrown to take a piece of work back to the top, since a chain of causes can be longer than any stack. */
class Postponed {
  /** @param {() => void} work */
  constructor(work) {
    this.work = work;
  }
}

export class Memo {
  /** False once something was too long to follow. */
  complete = true;
  /** @type {Map<object, Map<string, Finding[]>>} */
  #known = new Map();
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
    const work = () => {
      this.#depth++;
      try {
        const found = this.tried(find) ?? [];
        known.set(key, mode.voice === "aside" && !found.some(({ words }) => words) ? [] : [...new Set(found)]);
      } finally {
        this.#depth--;
      }
    };
    if (this.#depth >= DEEPEST) throw new Postponed(work);
    if (this.#depth > 0) work();
    else this.#finish(work);
    return /** @type {Finding[]} */ (known.get(key));
  }

  /** @param {() => void} first */
  #finish(first) {
    for (const waiting = [first]; waiting.length > 0;) {
      try {
        waiting[waiting.length - 1]();
        waiting.pop();
      } catch (thrown) {
        if (!(thrown instanceof Postponed)) throw thrown;
        waiting.push(thrown.work);
      }
    }
  }
}
