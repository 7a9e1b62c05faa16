/** What every expression of a run shares: the work that is left, and the notes being taken. */

/** @import { Data, Measurement, Reading, Value } from "./types.js" */

import { _ } from "./messages.js";
import { WORK } from "./limits.js";
import { EvaluationError } from "./refusal.js";

/** The rules do not say: the run ends as open at `rule`. It is no error, so it takes no stack. */
export class OpenRuling {
  /** @param {string} rule */
  constructor(rule) {
    this.rule = rule;
  }
}

/** Each of `applied`, `readings` and `measurements` is null unless someone wants it noted. */
export class Run {
  constructor(work = WORK) {
    this.left = work;
    /** @type {number | null} While odds are worked out: totals from this up may stand as one. */
    this.cap = null;
    /** @type {Set<string> | null} */
    this.applied = null;
    /** @type {Map<string, Reading> | null} */
    this.readings = null;
    /** @type {Measurement[] | null} */
    this.measurements = null;
    /** @type {string[]} While `applied` is noted: the rules for which the yes/no last read was no. */
    this.refusers = [];
    /** Drop the measurements of a value that makes several, such as one that looks for the nearest. */
    this.dropSearches = false;
    /** @type {((value: Value, given: Data[], work: () => any) => any) | null} Lets an explanation reuse what it has read. */
    this.once = null;
  }

  /** @param {number} units */
  spend(units) {
    this.left -= units;
    if (this.left < 0) {
      throw new EvaluationError(
        "limit",
        _(
          "This needs more than the limit of {limit} units of work. Use fewer dice, rounds, cases or pieces, or keep less of each roll.",
          { limit: WORK },
        ),
      );
    }
  }
}
