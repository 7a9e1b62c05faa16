/** How the changes that apply to a value combine. Each function marks what came of each change. */

/** @import { Evaluate } from "./cancels.js" */
/** @import { Run } from "./run-state.js" */
/** @import { Change, Data, Outcome, Value, Verb } from "./types.js" */
/** @typedef {{change: Change, outcome: Outcome, by: string[], deciders: string[], operand: Data}} Attempt */

import { _ } from "./messages.js";
import { supposing } from "./cancels.js";
import { addToDice } from "./dice.js";
import { add, ceil, floor, isWhole, multiply } from "./numbers.js";
import { compare, equal } from "./order.js";
import { formatValue } from "./json-values.js";
import { Refusal } from "./refusal.js";

/** @type {Record<Verb, (start: Data, operand: Data) => Data>} What one change does by itself. */
export const VERBS = {
  to: (_, operand) => operand,
  allow: (start, operand) => start || operand,
  forbid: (start, operand) => start && !operand,
  multiply,
  add: (start, operand) => (typeof start === "string" ? addToDice(start, operand) : add(start, operand)),
  round: (start, up) => (up ? ceil(start) : floor(start)),
  at_least: (start, operand) => (compare(operand, start) > 0 ? operand : start),
  at_most: (start, operand) => (compare(operand, start) < 0 ? operand : start),
};

/** Follows `beats` from change to change, whether or not those on the way apply. */
class Priorities {
  /** @param {Run} run @param {Value} value */
  constructor(run, value) {
    this.run = run;
    this.value = value;
  }

  /**
   * The changes that a chain from `top` reaches, without going on from any of `ends`.
   * @param {Change} top @param {Map<Change, Attempt>} [ends]
   */
  below(top, ends) {
    const found = [];
    const rules = new Set(top.beats);
    for (const rule of rules) {
      for (const change of this.value.changes.filter((each) => each.rule === rule)) {
        found.push(change);
        if (!ends?.has(change)) change.beats.forEach((each) => rules.add(each));
      }
    }
    this.run.spend(found.length);
    return found;
  }

  /**
   * A circle puts nothing in order, so within one a change beats only the rules that it names.
   * @param {Change} top @param {Map<Change, Attempt>} rivals @param {Map<Change, Attempt>} [ends]
   */
  beaten(top, rivals, ends) {
    return this.below(top, ends)
      .filter((each) => rivals.has(each) && (top.beats.includes(each.rule) || !this.below(each).includes(top)))
      .flatMap((each) => rivals.get(each) ?? []);
  }
}

/** @param {Attempt[]} attempts */
const byChange = (attempts) => new Map(attempts.map((each) => [each.change, each]));

/** @param {Iterable<[Attempt, Attempt[]]>} victories */
function beatersIn(victories) {
  /** @type {Map<Attempt, string[]>} */
  const found = new Map();
  for (const [winner, losers] of victories) {
    for (const loser of losers) found.set(loser, [...(found.get(loser) ?? []), winner.change.rule]);
  }
  return found;
}

/** @param {Value} value @param {Attempt} a @param {Attempt} b */
const disputed = (value, a, b) => ({ value: value.name, first: a.change.rule, second: b.change.rule });

/**
 * A change is out only if a chain of `beats` leads to it from an unbeaten one. It is then not worked out.
 * @param {Run} run
 * @param {Value} value
 * @param {Data} base
 * @param {Attempt[]} group
 * @param {Evaluate} evaluate
 */
export function replace(run, value, base, group, evaluate) {
  run.spend(group.length);
  const [priorities, live] = [new Priorities(run, value), byChange(group)];
  const victories = new Map(group[1] && group.map((each) => [each, priorities.beaten(each.change, live, live)]));
  const beaters = beatersIn(victories);
  const reached = new Set(group.filter((each) => !beaters.has(each)));
  for (const winner of reached) victories.get(winner)?.forEach((each) => reached.add(each));
  const losers = [...reached].filter((each) => beaters.has(each));
  const winners = group.filter((each) => !reached.has(each) || !beaters.has(each));
  for (const winner of winners) winner.operand = evaluate(winner.change.operand);
  const [first] = winners;
  const rival = winners.find((each) => !equal(each.operand, first.operand));
  if (rival) {
    /** @param {Attempt} each @param {Attempt} other */
    const circles = (each, other) => beaters.has(each) || priorities.below(each.change).includes(other.change);
    const cure =
      circles(first, rival) || circles(rival, first)
        ? _("Their `beats` go round in a circle. Take one out.")
        : _("List the loser under the winner's `beats`, as in `beats: [{rule}]`.", { rule: first.change.rule });
    const message = _(
      "Rules `{first}` and `{second}` disagree about `{value}`: the first makes it {one}, the second makes it {other}.",
      { ...disputed(value, first, rival), one: formatValue(first.operand), other: formatValue(rival.operand) },
    );
    throw new Refusal("conflict", `${message} ${cure}`, rival.change.operand.place);
  }
  const named = new Set(group.flatMap((each) => each.change.beats));
  for (const loser of run.applied ? losers : []) {
    loser.operand = supposing(run, loser.change.operand, evaluate);
    if (!equal(loser.operand, first.operand)) Object.assign(loser, { outcome: "beaten", by: beaters.get(loser) });
    else if (!named.has(loser.change.rule)) winners.push(loser); // It agrees, and is not set aside by name.
  }
  if (!equal(first.operand, base) || losers.some((each) => each.by.length)) {
    for (const winner of winners) winner.outcome = "applied";
  }
  return first.operand;
}

/** @param {Run} run @param {Value} value @param {boolean} start @param {Attempt[]} group */
export function permit(run, value, start, group) {
  const acting = group.filter((each) => each.operand);
  if (acting.length === 0) return start;
  const [allows, forbids] = ["allow", "forbid"].map((verb) => acting.filter((each) => each.change.verb === verb));
  const allowed = start || allows.length > 0;
  const [priorities, live] = [new Priorities(run, value), byChange(forbids)];
  const beaters = beatersIn(live.size ? allows.map((each) => [each, priorities.beaten(each.change, live)]) : []);
  for (const forbid of forbids) {
    forbid.by = beaters.get(forbid) ?? [];
    if (forbid.by.length) forbid.outcome = "beaten";
    else if (allowed) forbid.outcome = "applied";
  }
  const standing = forbids.filter((each) => !each.by.length).map((each) => each.change.rule);
  for (const allow of allows) {
    if (standing.length) Object.assign(allow, { outcome: "beaten", by: standing });
    else if (!start || forbids.some((each) => each.by.includes(allow.change.rule))) allow.outcome = "applied";
  }
  return allowed && !standing.length;
}

/** @param {Value} value @param {Data} start @param {Attempt[]} group All of one verb, on a number or dice. */
export function adjust(value, start, group) {
  const { verb } = group[0].change;
  if (verb === "round" && !isWhole(start)) {
    const [up, down] = [true, false].map((side) => group.findLast((each) => each.operand === side));
    if (up && down) {
      const message = _(
        "Rules `{first}` and `{second}` disagree about `{value}`: the first rounds up, the second rounds down. Give one of them a `when`, or cancel it.",
        disputed(value, up, down),
      );
      throw new Refusal("conflict", message, down.change.operand.place);
    }
  }
  const result = group.reduce((number, each) => VERBS[verb](number, each.operand), start);
  for (const each of group) {
    const alone = VERBS[verb](start, each.operand);
    const counts = verb === "multiply" || verb === "add" || equal(alone, result);
    if (counts && !equal(alone, start)) each.outcome = "applied";
  }
  return result;
}
