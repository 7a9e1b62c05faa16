/** Tells why a run came out as it did. It plays the run again, so a trace need hold nothing more. */

/** @import { Noted } from "./history.js" */
/** @import { Finding, Mode } from "./slice.js" */
/** @import { Json, Program, ReplayOptions } from "../types.js" */
/** @import { ExplainedStep } from "../views/types.js" */

import { replay } from "../replay/runner.js";
import { judgements, withMarks } from "./dice-marks.js";
import { History, STOP, needsOf } from "./history.js";
import { Slicer, isSaid } from "./slice.js";

/**
 * @typedef {object} Explanation
 * @property {Finding[]} reasons A few sentences, with causes before their effects.
 * @property {number} more How many less telling ones are left out.
 * @property {string[]} rules Those that decided the result, or the claims if there are any.
 * @property {string[]} bystanders The other rules that the run applied.
 * @property {ExplainedStep[]} trace
 * @property {(at: number, offer: number) => Finding[]} refusal Why an offer at a decision is not legal.
 */

const MOST_REASONS = 7;
const MOST_FOR_A_REFUSAL = 3;
/** @type {Mode} */
const FULL = { voice: "full", since: 0 };
/** @type {Mode} */
export const BRIEF = { voice: "brief", since: 0 };

/**
 * @param {Program} program @param {Record<string, Json>} given @param {ReplayOptions} script
 * @param {{refused: [number, number][], findings: (slicer: Slicer) => Finding[]}} [claims] An example's.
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
    ...claims.findings(slicer),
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
export function ofEvent(slicer, { frame, evaluations }, mode) {
  return [...slicer.guards(frame, mode), ...slicer.evaluations(evaluations, mode)];
}

/** The same for two findings that read alike. @param {Finding} finding */
export const wordsOf = ({ words, kind, rule }) => (words ? JSON.stringify([words, kind === "exception" && rule]) : "");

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
