/** Best play: what each choice is worth, worked out backwards from the end of the procedure. */

/** @import { Run } from "../run-state.js" */
/** @import { Data } from "../types.js" */
/** @import { Context } from "./context.js" */
/** @import { Decide, Leg, Policy, State, Turn } from "./types.js" */
/**
 * @typedef {{sums: bigint[], total: bigint}} Worth The mean of each aim is its sum over `total`.
 * @typedef {{ends: Rows, keys: string[], unknown: Unknown[], worth?: Worth | Unknown}} Move Where one choice leads.
 * @typedef {(run: Run, step: Decide, state: State) => Data[][]} Legal
 */

import { _ } from "../messages.js";
import { denominator, gcd, numerator } from "../numbers.js";
import { compare, keyOf } from "../order.js";
import { Refusal } from "../refusal.js";
import { OpenRuling } from "../run-state.js";
import { orOpened } from "./formulas.js";
import { Rows } from "./rows.js";
import { States } from "./states.js";
import { bitsOf, lcm, lookups, NEGLIGIBLE, products, STEP_UNITS, sum } from "./weights.js";

const ANSWER = "#answer";
const END = -1;

/** Some runs have no answer, so there is no mean. They are open at `rule`, or with none unresolved. */
export class Unknown {
  /** @param {string | null} rule */
  constructor(rule) {
    this.rule = rule;
  }
}

/** @param {(Worth | Unknown | undefined)[]} worths */
function firstUnknown(worths) {
  const order = (/** @type {Unknown} */ { rule }) => [rule === null, rule ?? ""];
  return worths.filter((each) => each instanceof Unknown).sort((a, b) => compare(order(a), order(b)))[0];
}

/** A tie goes to the first. @param {Turn} turn @param {Worth[]} worths */
export function bestOf({ aim, least }, worths) {
  return worths.reduce((best, { sums, total }, at) => {
    const lead = sums[aim] * worths[best].total - worths[best].sums[aim] * total;
    return (least ? lead < 0n : lead > 0n) ? at : best;
  }, 0);
}

/** Finds each position's worth once, however many states come to it. */
export class Solver {
  /** @type {Map<string, Move[]>} */
  choices = new Map();
  /** @type {Map<string, Worth | Unknown>} */
  worths = new Map();

  /** @param {Context} context @param {Policy} policy @param {Legal} legal */
  constructor(context, policy, legal) {
    this.context = context;
    this.policy = policy;
    this.legal = legal;
  }

  /** @param {Data[]} position */
  turn(position) {
    return /** @type {Turn} */ (this.policy.get(position[0]));
  }

  /** The worth of each legal choice, in order. @param {Data[]} position @returns {Worth[] | Unknown} */
  weigh(position) {
    this.#solve(position);
    const worths = (this.choices.get(keyOf(position)) ?? []).map((move) => move.worth);
    return firstUnknown(worths) ?? worths;
  }

  /** Depth first, with a stack of its own, since a game can be thousands of turns long. @param {Data[]} start */
  #solve(start) {
    const waiting = [{ position: start, key: keyOf(start) }];
    const [path, met] = [new Set(), new Set()];
    while (waiting.length) {
      const { position, key } = waiting[waiting.length - 1];
      if (this.worths.has(key)) {
        waiting.pop();
      } else if (path.delete(key)) {
        met.delete(this.#uncounted(position));
        const moves = this.choices.get(key) ?? [];
        const worths = moves
          .map((move) => this.#onward(move, position, key))
          .map((move) => (move.worth ??= this.#mean(move)));
        this.worths.set(key, firstUnknown(worths) ?? worths[bestOf(this.turn(position), /** @type {Worth[]} */ (worths))]);
        for (const move of moves) move.worth ??= this.#mean(move);
      } else {
        if (met.size === met.add(this.#uncounted(position)).size) throw returns(this.turn(position).decision);
        path.add(key);
        const moves = this.#moves(position);
        this.choices.set(key, moves);
        for (const { ends, keys } of moves.filter((move) => !move.worth).map((move) => this.#onward(move, position, key))) {
          ends.values.forEach(([end], at) => {
            if (path.has(keys[at])) throw returns(this.turn(position).decision);
            if (end[0] !== END && !this.worths.has(keys[at])) waiting.push({ position: end, key: keys[at] });
          });
        }
      }
    }
  }

  /**
   * Where a choice leads if it is made again each time that it changes nothing.
   * @param {Move} move @param {Data[]} position @param {string} key @returns {Move}
   */
  #onward(move, position, key) {
    const { ends, keys, unknown } = move;
    const same = keys.indexOf(key);
    if (same < 0) return move;
    if (keys.length === 1) throw returns(this.turn(position).decision);
    const others = (/** @type {unknown} */ _each, /** @type {number} */ at) => at !== same;
    return { ends: Rows.of(ends.values.filter(others), ends.weights.filter(others)), keys: keys.filter(others), unknown };
  }

  /** A game that comes back to a position with only its counters changed can go on for ever. @param {Data[]} position */
  #uncounted(position) {
    const { knows, counters } = this.turn(position);
    return keyOf(position.filter((_, at) => !counters.includes(knows[at - 1])));
  }

  /** @param {Data[]} position @returns {Move[]} */
  #moves(position) {
    const { decision, knows, legs } = this.turn(position);
    const state = new Map(knows.map((name, at) => [name, position[at + 1]]));
    const legal = orOpened(() => this.legal(this.context.run, decision, new Map(state)));
    if (legal instanceof OpenRuling) return [{ ends: new Rows(), keys: [], unknown: [new Unknown(legal.rule)] }];
    return legal.map(([at, items]) => {
      const chosen = new Map(state);
      decision.options[at].over.forEach(([variable], which) => chosen.set(variable, items[which]));
      return this.#move(legs[at], chosen);
    });
  }

  /** @param {Leg} leg @param {State} state @returns {Move} */
  #move(leg, state) {
    const { context } = this;
    const row = leg.reads.map((name) => state.get(name) ?? null);
    const [known, key] = [context.known(leg), keyOf(row)];
    context.run.spend(STEP_UNITS + lookups(1, [[row]]));
    if (known.has(key)) return known.get(key);
    const outer = { lost: context.lost, room: context.room };
    Object.assign(context, { lost: new Map(), room: Infinity });
    try {
      const states = context.follow(leg.plan, new States(new Map(leg.reads.map((name, at) => [name, row[at]])), [1n]));
      const ends = Rows.of(states.size ? states.rows(context.run, [ANSWER]) : [], states.weights);
      const lost = [...context.lost].filter(([rule, { weight, total }]) => rule || weight * NEGLIGIBLE >= total);
      const move = { ends, keys: ends.values.map(([end]) => keyOf(end)), unknown: lost.map(([rule]) => new Unknown(rule)) };
      known.set(key, move);
      return move;
    } finally {
      Object.assign(context, outer);
    }
  }

  /** Of the runs that end, if all but a negligible share do. @param {Move} move @returns {Worth | Unknown} */
  #mean({ ends, keys, unknown }) {
    const found = ends.values.map(([end], at) => (end[0] === END ? atTheEnd(end) : this.worths.get(keys[at])));
    const lacking = firstUnknown([...unknown, ...found]);
    if (lacking) return lacking;
    const worths = /** @type {Worth[]} */ (found);
    const common = [...new Set(worths.map(({ total }) => total))].reduce(lcm);
    const bits = bitsOf(common);
    this.context.run.spend(STEP_UNITS + products(worths.length * (2 + worths[0].sums.length) + 4, bits, bits));
    const scales = worths.map(({ total }, at) => ends.weights[at] * (common / total));
    const sums = worths[0].sums.map((_, aim) => sum(worths.map((each, at) => each.sums[aim] * scales[at])));
    const total = common * sum(ends.weights);
    const factor = sums.reduce((all, each) => gcd(all, each < 0n ? -each : each), total);
    return { sums: sums.map((each) => each / factor), total: total / factor };
  }
}

/** @param {Data[]} position @returns {Worth} */
function atTheEnd([, ...aims]) {
  const total = aims.map(denominator).reduce(lcm);
  return { sums: aims.map((aim) => numerator(aim) * (total / denominator(aim))), total };
}

/** @param {Decide} decision */
function returns({ name, place }) {
  const message = _(
    "Best play cannot be worked out at the decision `{name}`, because the game can come back to where it was. Count the rounds, and end the loop after so many.",
    { name },
  );
  return new Refusal("limit", message, place);
}
