/** How the changes that apply to a value combine. Each function marks what came of each change. */

/** @import { Evaluate } from "./cancels.js" */
/** @import { Run } from "./run-state.js" */
/** @import { Change, Data, Outcome, Value, Verb } from "./types.js" */
/** @typedef {{change: Change, outcome: Outcome, by: string[], deciders: string[], operand: Data}} Attempt */

import { _ } from "./messages.js";
import { supposing } from "./cancels.js";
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
  add,
  round: (start, up) => (up ? ceil(start) : floor(start)),
  at_least: (start, operand) => (compare(operand, start) > 0 ? operand : start),
  at_most: (start, operand) => (compare(operand, start) < 0 ? operand : start),
};

/** @param {Attempt} loser @param {Attempt[]} rivals */
const beatenBy = (loser, rivals) =>
  rivals.filter(({ change }) => change.beats.includes(loser.change.rule)).map(({ change }) => change.rule);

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
  const unbeaten = group.filter((each) => !beatenBy(each, group).length);
  const reached = [...unbeaten];
  for (const winner of reached) {
    run.spend(group.length);
    reached.push(...group.filter((each) => beatenBy(each, [winner]).length && !reached.includes(each)));
  }
  const losers = reached.slice(unbeaten.length);
  const winners = group.filter((each) => !losers.includes(each));
  for (const winner of winners) winner.operand = evaluate(winner.change.operand);
  const [first] = winners;
  const rival = winners.find((each) => !equal(each.operand, first.operand));
  if (rival) {
    const cure =
      winners.length === unbeaten.length
        ? _("List the loser under the winner's `beats`, as in `beats: [{rule}]`.", { rule: first.change.rule })
        : _("Their `beats` go round in a circle. Take one out.");
    const message = _(
      "Rules `{first}` and `{second}` disagree about `{value}`: the first makes it {one}, the second makes it {other}.",
      { ...disputed(value, first, rival), one: formatValue(first.operand), other: formatValue(rival.operand) },
    );
    throw new Refusal("conflict", `${message} ${cure}`, rival.change.operand.place);
  }
  for (const loser of run.applied ? losers : []) {
    loser.operand = supposing(run, loser.change.operand, evaluate);
    if (!equal(loser.operand, first.operand))
      Object.assign(loser, { outcome: "beaten", by: beatenBy(loser, group) });
  }
  if (!equal(first.operand, base) || losers.some((each) => each.by.length)) {
    for (const winner of winners) winner.outcome = "applied";
  }
  return first.operand;
}

/** @param {boolean} start @param {Attempt[]} group */
export function permit(start, group) {
  const [allows, forbids] = ["allow", "forbid"].map((verb) =>
    group.filter((each) => each.change.verb === verb && each.operand),
  );
  const allowed = start || allows.length > 0;
  for (const forbid of forbids) {
    forbid.by = beatenBy(forbid, allows);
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

/** @param {Value} value @param {Data} start @param {Attempt[]} group All of one verb, on a number. */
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
