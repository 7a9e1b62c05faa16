/** Solves a loop that goes round finitely many states, in place of playing rounds for ever. */

/** @import { Context } from "./context.js" */
/** @import { While } from "./types.js" */
/** @import { Moves } from "./visits.js" */

import { split } from "./formulas.js";
import { Rows } from "./rows.js";
import { States } from "./states.js";
import { trapped, visits } from "./visits.js";
import { addWeight, commonTotal, sum } from "./weights.js";

/** Watches the states that are about to play a round. */
export class Recurrence {
  /** @param {Context} context @param {While} loop @param {States} states */
  constructor(context, loop, states) {
    this.context = context;
    this.loop = loop;
    this.names = [...new Set([...(loop.carries ?? []), ...states.columns.keys()])];
    this.seen = new Rows();
  }

  /** Whether all of these have been seen before, so that no new state can ever follow. @param {States} states */
  isClosed(states) {
    states.merge(this.context.run);
    const known = this.seen.values.length;
    for (const row of states.rows(this.context.run, this.names)) this.seen.add(row, 0n);
    return this.seen.values.length === known;
  }

  /** The states in which the loop's test ends it. Null if that would take too much of the work. @param {States} states */
  solve(states) {
    const { run } = this.context;
    const floor = Math.ceil(run.left / 2);
    const rows = Rows.of(states.rows(run, this.names), states.weights);
    const graph = this.#explore(states, rows, floor);
    if (!graph) return null;
    const stuck = trapped(graph.moves, graph.total);
    for (const at of stuck) graph.moves[at].clear();
    const found = visits(run, graph.moves, graph.total, states.weights, floor);
    if (!found) return null;
    states.total *= found.scale;
    if (stuck.size) this.context.lose(null, sum([...stuck].map((at) => found.weights[at])), states.total);
    /** @param {unknown} _ @param {number} at */
    const free = (_, at) => !stuck.has(at);
    states.become(this.names, Rows.of(rows.values.filter(free), found.weights.filter(free)));
    return this.#round(states)[1];
  }

  /** @param {States} states */
  #round(states) {
    const played = this.context.follow(this.loop.body, states);
    return played.size ? split(this.context, played, this.loop.test) : [played, played];
  }

  /**
   * Adds every state that can follow to `rows`, and gives the moves between them.
   * @param {States} start
   * @param {Rows} rows
   * @param {number} floor
   */
  #explore(start, rows, floor) {
    const { context, names } = this;
    let origin = "#origin";
    while (names.includes(origin) || start.fixed.has(origin)) origin += "+";
    /** @type {Moves} */
    const moves = [];
    /** @type {bigint[]} */
    const totals = [];
    const outer = { lost: context.lost, stopped: context.stopped };
    Object.assign(context, { lost: new Map(), stopped: { loop: [], procedure: [] } });
    try {
      while (moves.length < rows.values.length) {
        const fresh = rows.values.slice(moves.length).map((row, at) => [...row, moves.length + at]);
        const states = new States(new Map(start.fixed));
        states.become([...names, origin], Rows.of(fresh, fresh.map(() => 1n)));
        const [playing] = this.#round(states);
        if (context.lost.has(null) || context.run.left < floor) return null;
        fresh.forEach(() => moves.push(new Map()) && totals.push(playing.total));
        const origins = playing.column(origin);
        (playing.size ? playing.rows(context.run, names) : []).forEach((row, at) => {
          addWeight(moves[origins[at]], rows.add(row, 0n), playing.weights[at]);
        });
      }
    } finally {
      Object.assign(context, outer);
    }
    const total = commonTotal(context.run, totals);
    moves.forEach((each, at) => each.forEach((weight, to) => each.set(to, weight * (total / totals[at]))));
    return { moves, total };
  }
}
