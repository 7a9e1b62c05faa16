/** What happened, in order: decisions, rolls, events and the rules that fired. */

import { _, later, parts } from "../messages.js";
import { rollWithDice } from "./dice.js";
import { h } from "./markup.js";
import { reasonsInline } from "./reasons.js";
import { citation, ruleLinks, stepHeading } from "./sentences.js";

/** @import { Context, ExplainedStep, TraceStep } from "./types.js" */
/** @typedef {{step: ExplainedStep, level: number, drawn?: boolean}} Moment `level` counts the fired rules that it happened inside. */

/**
 * A `moment` is listed. An `effect` is not, but shows that the trigger around it did something.
 * @type {Record<TraceStep["kind"], "moment" | "effect" | null>}
 */
const PARTS = {
  roll: "moment",
  choose: "moment",
  event: "moment",
  open: "moment",
  set: "effect",
  move: "effect",
  stop: "effect",
  outputs: null,
  test: null,
  loop: null,
  round: null,
  call: null,
  window: null,
  trigger: null,
  verdict: null,
};

/** @param {TraceStep} step */
function partOf({ kind, dice, name }) {
  if (kind === "roll" && dice.length === 0) return null;
  return kind === "choose" && name === null ? "effect" : PARTS[kind];
}

/**
 * Empty unless order matters, which one fired rule alone does not show. Where a run tells its own story, in
 * events and choices, a rule that only prepared something behind the scenes is no part of that.
 * @param {ExplainedStep[]} trace
 * @param {{roll?: number}[]} reasons Those shown beside it. Only a story draws their dice again.
 */
export function moments(trace, reasons = []) {
  /** @type {Moment[]} */
  const found = [];
  /** @type {number[]} */
  const fired = [];
  const isStory = trace.some((step) => ["event", "choose"].includes(step.kind) && partOf(step) === "moment");
  let window = null;
  for (const [at, step] of trace.entries()) {
    while (fired[fired.length - 1] >= step.depth) fired.pop();
    const moment = { step, level: fired.length, drawn: !isStory && reasons.some(({ roll }) => roll === at) };
    if (step.kind === "window") window = moment;
    else if (step.kind === "trigger" && hasEffect(trace, at, isStory)) {
      found.push(...(window && window.step.depth < step.depth ? [window] : []), moment);
      window = null;
      fired.push(step.depth);
    } else if (partOf(step) === "moment") found.push(moment);
  }
  return isStory || found.filter(({ step }) => step.kind === "trigger").length > 1 ? found : [];
}

/** A rule that ran only to find that it had nothing to do is left out. @param {TraceStep[]} trace @param {number} trigger @param {boolean} mustShow */
function hasEffect(trace, trigger, mustShow) {
  for (let at = trigger + 1; trace[at]?.depth > trace[trigger].depth; at++) {
    const part = partOf(trace[at]);
    if (part && !(mustShow && trace[at].kind === "set")) return true;
  }
  return false;
}

/** @param {Context} context @param {Moment[]} listed */
export function timeline(context, listed) {
  const items = listed.map(({ step, level, drawn }, at) => {
    const props = { style: `--level:${level}` };
    return [
      step.refused?.map((offer) => h("li.timeline__refused", props, refusedSentence(context, offer))),
      h(`li.timeline__${step.kind}`, props, sentence(context, step, step.rule !== listed[at - 1]?.step.rule, drawn)),
    ];
  });
  return listed.length > 0 && h("ol.timeline", { "aria-label": _("What happens, in order") }, items);
}

/** @param {Context} context @param {NonNullable<ExplainedStep["refused"]>[number]} offer */
function refusedSentence(context, { label: choice, by, reasons }) {
  return [
    parts(later("<b>Not allowed:</b> {choice}.", { choice, b: (/** @type {string[]} */ words) => h("b", null, words) })),
    reasonsInline(context, reasons),
    !reasons.some(({ kind }) => kind === "exception") && [" ", h("span.timeline__rule", null, parts(ruleLinks(context, by)))],
  ];
}

/** @param {TraceStep} step */
const isForced = ({ offers }) => offers.length > 1 && offers.filter(({ legal }) => legal).length === 1;

/** @param {Context} context @param {TraceStep} step @param {boolean} cites Whether its rule is news. */
function sentence(context, step, cites, drawn = false) {
  const link = () => step.rule && citation(context, step.rule, "a");
  if (step.kind === "trigger") return parts(later("{rule} triggers", { rule: link() }));
  return [
    step.kind === "roll" && !drawn ? rollWithDice(step) : stepHeading(context, step),
    isForced(step) && [" ", h("span.timeline__forced", null, _("(nothing else is allowed)"))],
    cites && step.rule && step.kind !== "window" && [" ", h("span.timeline__rule", null, link())],
  ];
}
