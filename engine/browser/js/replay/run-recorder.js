/** A run in progress: its variables, and the trace that it is writing. */

/** @import { Script } from "./script.js" */
/** @import { Assignment, Data, Formula, Json, Step, TraceKind, TraceStep } from "../types.js" */

import { _ } from "../messages.js";
import { REPLAY_STEPS } from "../limits.js";
import { bounded } from "../lists.js";
import { plain } from "../json-values.js";
import { EvaluationError, Refusal } from "../refusal.js";
import { OpenRuling, Run } from "../run-state.js";

export const STEP_UNITS = 10;

/**
 * What a trace calls a variable.
 * @param {string} variable
 */
export const shortName = (variable) => variable.slice(variable.lastIndexOf(".") + 1);

export class Recorder {
  /** @param {Map<string, Data>} state @param {Script} script */
  constructor(state, script) {
    this.state = state;
    this.script = script;
    /** @type {Set<string>} */
    this.applied = new Set();
    this.run = Object.assign(new Run(), { applied: this.applied, readings: new Map() });
    this.run.measurements = [];
    /** @type {TraceStep[]} */
    this.trace = [];
    this.depth = 0;
  }

  /** @param {Formula} formula @param {Data[]} locals */
  value(formula, ...locals) {
    return formula.of(this.run, ...locals, ...formula.reads.map((name) => this.state.get(name)));
  }

  /**
   * Works out something that is only told to the reader, and so applies no rule.
   * @param {Formula} formula
   */
  words(formula) {
    this.run.applied = new Set();
    this.run.dropSearches = !formula.isReading;
    try {
      return this.value(formula);
    } catch (thrown) {
      if (!(thrown instanceof OpenRuling)) throw thrown;
      const message = _("`{formula}` reads an unknown cell of `{rule}`. Read it in a step first.", { formula: formula.text, rule: thrown.rule });
      throw new Refusal("open-in-words", message, formula.place);
    } finally {
      this.run.applied = this.applied;
      this.run.dropSearches = false;
    }
  }

  /**
   * Gives the values that have a label, for the trace.
   * @param {Assignment[]} assignments
   * @returns {Record<string, Json>}
   */
  assign(assignments) {
    const labelled = [];
    for (const { variable, formula, label } of assignments) {
      const value = this.value(formula);
      this.state.set(variable, value);
      if (!label) continue;
      if (Array.isArray(value)) bounded(this.run, value);
      labelled.push([label, plain(value, formula.type)]);
    }
    return Object.fromEntries(labelled);
  }

  /** Each step is taken through this, so that an explanation can follow. @template T @param {Step} _step @param {() => T} action */
  take(_step, action) {
    return action();
  }

  /** @param {string | null} rule */
  apply(rule) {
    if (rule) this.applied.add(rule);
  }

  /**
   * Does something one level deeper in the trace.
   * @template T
   * @param {() => T} action
   */
  nested(action) {
    this.depth++;
    try {
      return action();
    } finally {
      this.depth--;
    }
  }

  /**
   * Adds a step to the trace, with all that was read and measured since the last one.
   * @param {TraceKind} kind
   * @param {string | null} rule
   * @param {string} [title]
   * @param {Partial<TraceStep>} [more]
   */
  note(kind, rule, title = "", more = {}) {
    if (this.trace.length >= REPLAY_STEPS) {
      const message = _("The run goes past the limit of {limit} steps.", { limit: REPLAY_STEPS });
      throw new EvaluationError("limit", message);
    }
    const { run, depth } = this;
    const distinct = new Map(run.measurements?.map((each) => [JSON.stringify(each), each]));
    const isAnnounced = kind === "event" || kind === "verdict";
    const measurements = [...distinct.values()].map((each) => (isAnnounced ? { ...each, shown: true } : each));
    const readings = [...run.readings.values()];
    run.readings.clear();
    run.measurements = [];
    const blank = { name: null, held: null, by: [], values: {}, dice: [], offers: [] };
    this.trace.push({ kind, depth, rule, title, ...blank, readings, measurements, ...more });
  }
}
