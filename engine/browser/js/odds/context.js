/** What the steps of one question share: its budget, what it remembers, and the runs that gave no answer. */

/** @import { Run } from "../run-state.js" */
/** @import { Data, Place } from "../types.js" */
/** @import { States } from "./states.js" */
/** @import { Lost, Step } from "./types.js" */

import { at } from "../refusal.js";
import { addShare, bitsOf, products, STEP_UNITS, sum } from "./weights.js";

/** @typedef {(context: Context, step: any, states: States) => States} Action */

export class Context {
  /** @param {Run} run @param {Record<Step["step"], Action>} actions @param {boolean} everyChoice */
  constructor(run, actions, everyChoice) {
    this.run = run;
    this.actions = actions;
    this.everyChoice = everyChoice;
    /** @type {Lost} */
    this.lost = new Map();
    /** @type {Record<string, States[]>} */
    this.stopped = {};
    /** @type {Map<object, Map<unknown, Data>>} */
    this.remembered = new Map();
    /** @type {Map<object, Set<unknown>>} */
    this.met = new Map();
    /** @type {Place | null} Where the weights last grew, which is to blame if they are too long to write. */
    this.lastRoll = null;
    /** In a memo: how many times over its steps so far could be taken, within each one's `most`. */
    this.room = Infinity;
  }

  /** @param {Step[]} block @param {States} states */
  follow(block, states) {
    for (const step of block) {
      if (!states.size) break;
      try {
        if (step.place) this.run.spend(STEP_UNITS);
        states = this.actions[step.step](this, step, states);
      } catch (thrown) {
        throw step.place ? at(thrown, step.place) : thrown;
      }
    }
    return states;
  }

  /** What a step or a formula has given so far, by the key of what it read. @param {object} source */
  known(source) {
    const known = this.remembered.get(source) ?? new Map();
    this.remembered.set(source, known);
    return known;
  }

  /**
   * Notes a share of runs as open at a rule, or with no rule as unresolved.
   * @param {string | null} rule
   * @param {bigint} weight
   * @param {bigint} total
   */
  lose(rule, weight, total) {
    const bits = Math.max(bitsOf(total), bitsOf(this.lost.get(rule)?.total ?? 1n));
    this.run.spend(4 + products(6, bits, bits));
    addShare(this.lost, rule, weight, total);
  }

  /** @param {States} states @param {string | null} rule */
  end(states, rule) {
    this.lose(rule, sum(states.weights), states.total);
    states.weights = [];
  }
}
