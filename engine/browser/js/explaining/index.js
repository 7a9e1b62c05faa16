/** Tells why a run came out as it did. It plays the run again, so a trace need hold nothing more. */

/** @import { Noted } from "./history.js" */
/** @import { Finding, Mode } from "./slice.js" */
/** @import { Json, Program, ReplayOptions } from "../types.js" */
/** @import { ExplainedStep } from "../views/types.js" */

import { Refusal } from "../refusal.js";
import { replay } from "../replay/runner.js";
import { judgements, withMarks } from "./dice-marks.js";
import { History, STOP, conditionsOf, effectsOf, needsOf } from "./history.js";
import { Slicer, isSaid } from "./slice.js";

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
 *
 * @typedef {object} Explanation
 * @property {Finding[]} reasons A few sentences, with causes before their effects.
 * @property {number} more How many less telling ones are left out.
 * @property {string[]} rules Those that decided the result, or the claims if there are any.
 * @property {string[]} bystanders The other rules that the run applied.
 * @property {ExplainedStep[]} trace
 * @property {(at: number, offer: number) => Finding[]} refusal Why an offer at a decision is not legal.
 */

const LUCK = [0, 0.5, 0.999999];
const MOST_REASONS = 7;
const MOST_FOR_A_REFUSAL = 3;
/** @type {Mode} */
const FULL = { voice: "full", since: 0 };
/** @type {Mode} */
const BRIEF = { voice: "brief", since: 0 };

/**
 * @param {Program} program @param {Record<string, Json>} given @param {ReplayOptions} script @param {Claims} [claims]
 * @returns {Explanation}
 */
export function explain(program, given, script, claims) {
  /** @type {History[]} */
  const made = [];
  const run = replay(program, given, script, (...args) => made[made.push(new History(...args)) - 1]);
  const [history] = made;
  const judged = judgements(history);
  const slicer = new Slicer(program, history, judged);
  const trace = withMarks(history, judged, slicer.facts);

  /** @param {number} at @param {number} offer @returns {Finding[]} */
  function whyRefused(at, offer) {
    const decision = history.noted[at];
    const found = slicer.evaluations(needsOf(decision, offer).slice(-1), { voice: "full", since: decision.time });
    return [...found, ...decision.step.offers[offer].by.map((rule) => ({ rule }))];
  }
  const refusal = (/** @type {number} */ at, /** @type {number} */ offer) =>
    fewest(whyRefused(at, offer), MOST_FOR_A_REFUSAL).reasons;
  for (const [at, offer] of claims?.refused ?? [])
    trace[at] = {
      ...trace[at],
      refused: [...(trace[at].refused ?? []), { ...trace[at].offers[offer], reasons: refusal(at, offer) }],
    };

  const isStory = slicer.choices.length > 0;
  const result = run.waiting || (isStory && claims && !run.open) ? [] : ofResult(slicer, isStory);
  /** @type {Finding[] | undefined} */
  const claimed = claims && [
    ...ofClaims(slicer, claims),
    ...claims.refused.flatMap((pair) =>
      whyRefused(...pair).map((each) => (each.kind === "fact" ? { rule: each.rule } : each)),
    ),
  ];
  const chosen = slicer.choices.flatMap((choice) => slicer.guard(choice, slicer.recent("aside", choice.time)));
  const stated = isStory
    ? [...chosen, ...(claimed ?? ofEvents(slicer)), ...(run.open ? result : [])].filter(
        ({ roll }) => roll === undefined,
      )
    : [...result, ...(claimed ?? []).filter(({ kind }) => kind === "editor")];
  const credited = new Set([...chosen, ...(claimed?.length ? claimed : [...result, ...stated])].map(({ rule }) => rule));
  const rules = run.applied.filter((rule) => credited.has(rule) || rule === run.open || !slicer.memo.complete);
  const bystanders = run.applied.filter((rule) => !rules.includes(rule));
  return { ...fewest(stated, MOST_REASONS), rules, bystanders, trace, refusal };
}

/**
 * An example's run, if it has one. Otherwise, what is said alike when the dice are all low, all middling and all
 * high. A rule that only some run outside those applies is taken to have decided it.
 * @param {Program} program @param {Record<string, Json>} given @param {ReplayOptions | null} script @param {Claims} claims
 * @returns {Pick<Explanation, "reasons" | "more" | "rules" | "trace">}
 */
export function explainExample(program, given, script, claims) {
  const own = script && explain(program, given, script, claims);
  const samples = (own && !claims.by_chance ? [] : LUCK).flatMap((luck) => {
    try {
      return [explain(program, given, { random: () => luck }, { ...claims, events: [], refused: [] })];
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

/** The first output, and what the verdict speaks of. @param {Slicer} slicer @param {boolean} isStory */
function ofResult(slicer, isStory) {
  const { program, history } = slicer;
  const last = /** @type {Noted} */ (history.noted.at(-1));
  if (last.step.kind === "open") return slicer.guards(last.frame, slicer.recent("full", last.time), true);
  const hasVerdict = last.step.kind === "verdict";
  const outputs = hasVerdict && !isStory ? program.outputs.slice(0, 1) : program.outputs;
  const lead = outputs.flatMap(({ variable }) => slicer.variable(variable, history.time, isStory ? BRIEF : FULL));
  const mode = isStory || lead.some(({ kind }) => kind === "editor") ? BRIEF : FULL;
  const said = last.evaluations.filter(({ formula }) => program.verdict.some(({ say }) => say === formula));
  const held = last.evaluations.filter(
    ({ formula, result }) => result && program.verdict.some(({ when }) => when === formula),
  );
  const wentOn = (slicer.missed.get(STOP) ?? [])
    .slice(-MOST_REASONS)
    .flatMap((guard) => slicer.guard(guard, slicer.recent("aside", guard.time)));
  return [
    ...wentOn,
    ...lead,
    ...slicer.evaluations(held, lead.some(isSaid) ? BRIEF : mode),
    ...slicer.evaluations(said, mode),
  ];
}

/** The exceptions behind all that a timeline tells. @param {Slicer} slicer */
function ofEvents(slicer) {
  return slicer.history.noted.flatMap((noted) => {
    const mode = slicer.recent("aside", noted.time);
    if (noted.step.kind === "trigger" && noted.step.held) return slicer.guard(noted, mode);
    return noted.step.kind === "event" ? ofEvent(slicer, noted, mode) : [];
  });
}

/** @param {Slicer} slicer @param {Noted} event @param {Mode} mode */
function ofEvent(slicer, { frame, evaluations }, mode) {
  return [...slicer.guards(frame, mode), ...slicer.evaluations(evaluations, mode)];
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

/** The same for two findings that read alike. @param {Finding} finding */
const wordsOf = ({ words, kind, rule }) => (words ? JSON.stringify([words, kind === "exception" && rule]) : "");

/** Each sentence once. If there are too many, the earliest plain facts go first. @param {Finding[]} findings @param {number} most */
function fewest(findings, most) {
  /** @type {Map<string, Finding>} */
  const distinct = new Map();
  const rolls = new Set();
  for (const finding of findings.filter(isSaid)) {
    const roll = rolls.has(finding.roll) ? undefined : finding.roll;
    const words = wordsOf(finding);
    rolls.add(roll);
    if (roll !== undefined || (words && ![...distinct.keys()].some((key) => key.endsWith(`\n${words}`))))
      distinct.set(`${roll}\n${words}`, { ...finding, roll });
  }
  const all = [...distinct.values()];
  const spare = all
    .filter(({ kind, roll }) => kind === "fact" && roll === undefined)
    .slice(0, Math.max(all.length - most, 0));
  const reasons = all.filter((each) => !spare.includes(each)).slice(0, 2 * most);
  return { reasons, more: all.length - reasons.length };
}
