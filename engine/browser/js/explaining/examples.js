/** Tells why an example's claims hold. Only the build needs this, so no page fetches it. */

/** @import { Noted } from "./history.js" */
/** @import { Explanation } from "./index.js" */
/** @import { Finding, Slicer } from "./slice.js" */
/** @import { Json, Program, ReplayOptions } from "../types.js" */

import { Refusal } from "../refusal.js";
import { conditionsOf, effectsOf } from "./history.js";
import { BRIEF, explain, ofEvent, wordsOf } from "./index.js";

/**
 * @typedef {object} Claims What an example asserts of its run.
 * @property {string[]} names Those in the expressions that it expects something of.
 * @property {number[]} events Their positions in the trace.
 * @property {string[]} absent The events and rules that must play no part.
 * @property {string[]} applies
 * @property {string[]} applied The rules that any run of the example applies.
 * @property {boolean} by_chance Whether it speaks of every roll.
 * @property {boolean} unseen Whether it has other cases, or speaks of every choice.
 * @property {[number, number][]} refused The position of each decision in the trace, and of the offer in that.
 */

const LUCK = [0, 0.5, 0.999999];

/**
 * An example's run, if it has one. Otherwise, what is said alike when the dice are all low, all middling and all
 * high. A rule that only some run outside those applies is taken to have decided it.
 * @param {Program} program @param {Record<string, Json>} given @param {ReplayOptions | null} script @param {Claims} claims
 * @returns {Pick<Explanation, "reasons" | "more" | "rules" | "trace">}
 */
export function explainExample(program, given, script, claims) {
  const own = script && explainClaims(program, given, script, claims);
  const samples = (own && !claims.by_chance ? [] : LUCK).flatMap((luck) => {
    try {
      return [explainClaims(program, given, { random: () => luck }, { ...claims, events: [], refused: [] })];
    } catch (thrown) {
      if (thrown instanceof Refusal) return []; // Such dice can keep a loop going for ever.
      throw thrown;
    }
  });
  const runs = own ? [own, ...samples] : samples;
  const isOutside = (/** @type {string} */ rule) =>
    (claims.unseen || !program.description.decisions || runs.length === 0) &&
    !runs.some(({ bystanders }) => bystanders.includes(rule));
  const rules = claims.applied.filter((rule) => runs.some((run) => run.rules.includes(rule)) || isOutside(rule));
  if (own) return { ...own, rules };
  const isSteady = (/** @type {Finding} */ finding) =>
    finding.roll === undefined &&
    runs.every(({ reasons }) => reasons.some((each) => wordsOf(each) === wordsOf(finding)));
  return { reasons: runs.length > 1 ? runs[0].reasons.filter(isSteady) : [], more: 0, rules, trace: [] };
}

/** @param {Program} program @param {Record<string, Json>} given @param {ReplayOptions} script @param {Claims} claims */
function explainClaims(program, given, script, claims) {
  return explain(program, given, script, { refused: claims.refused, findings: (slicer) => ofClaims(slicer, claims) });
}

/** @param {Slicer} slicer @param {Claims} claims @returns {Finding[]} */
function ofClaims(slicer, { names, events, absent, applies }) {
  const { noted } = slicer.history;
  const happened = events.flatMap((at) => [
    ...ofEvent(slicer, noted[at], slicer.recent("brief", noted[at].time)),
    { rule: noted[at].step.rule },
  ]);
  const didNot = absent.flatMap((name) => ofAbsence(slicer, name));
  const acted = applies.flatMap((rule) => {
    const step = noted.find(({ step }) =>
      step.readings.some(({ changes }) => changes.some((each) => each.rule === rule && each.outcome === "applied")),
    );
    const evaluations = step?.step.kind === "choose" ? conditionsOf(step) : step?.evaluations;
    const found = step ? slicer.evaluations(evaluations ?? [], slicer.recent("brief", step.time)) : [];
    return [...found.filter((each) => each.rule === rule), { rule }];
  });
  return [...happened, ...names.flatMap((name) => ofName(slicer, name)), ...acted, ...didNot];
}

/** Whether the choice that a trigger offered could have led to an event, and another was made. @param {Noted} choice @param {string} event */
function wasDeclined({ frame, step }, event) {
  if (frame?.step.step !== "Choose" || frame.guard?.step.kind !== "trigger") return false;
  const made = frame.step.options.find(({ id }) => id === step.name?.split(" ")[0]);
  return effectsOf(frame.step).has(event) && !effectsOf(made).has(event);
}

/**
 * Why an event did not happen, or a rule did not act. Plain facts are given only if they can be the whole
 * reason: if one rule alone could have brought it about, and it never came about.
 * @param {Slicer} slicer @param {string} name @returns {Finding[]}
 */
function ofAbsence(slicer, name) {
  if (slicer.choices.some((choice) => wasDeclined(choice, name))) return [];
  const triggers = slicer.failed.filter(({ step }) => step.kind === "trigger" && step.rule === name);
  const guards = slicer.missed.get(name) ?? triggers;
  const happened = slicer.history.trace.some((step) => step.kind === "event" && step.name === name);
  if (happened || new Set(guards.map(({ step }) => step.rule)).size !== 1)
    return guards.flatMap((guard) => slicer.guard(guard, slicer.recent("aside", guard.time)));
  const [nearest] = [...guards].sort((a, b) => b.step.depth - a.step.depth || slicer.progress(b) - slicer.progress(a));
  const found = slicer.guard(nearest, slicer.recent("full", nearest.time));
  return found.map((finding) => ({ ...finding, rule: finding.rule ?? nearest.step.rule }));
}

/** What gave a name its value by the end of the run. @param {Slicer} slicer @param {string} name */
function ofName(slicer, name) {
  const { program, history } = slicer;
  const value = program.values.find((each) => each.name === name && each.parameters.length === 0);
  if (value?.reads.every((variable) => history.valueAt(variable, history.time) !== undefined))
    return slicer.value(value, { parts: [], time: history.time }, BRIEF);
  const moves = ["gap", "x", "y", "position", "in_sight", "touches", "wholly_within", "centre_in", "bearing"].includes(name);
  const onBoard = (history.writes.get("board") ?? []).filter(({ at, from }) =>
    history.trace[at]?.kind === "move" ? moves : from?.formula.text.endsWith(`.${name}`),
  );
  return [
    ...slicer.variable(`${program.description.id}.${name}`, history.time, BRIEF),
    ...onBoard.flatMap((write) => slicer.write(write, slicer.recent("brief", write.time))),
  ];
}
