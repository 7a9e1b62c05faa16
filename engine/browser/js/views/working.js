/** A run's steps, each with its dice, its values and its rule. */

import { _, later, ngettext, parts } from "../messages.js";
import { briefValue, displayValue, outputWords, printExpression, shortened } from "../wording.js";
import { andMore, rolledDice } from "./dice.js";
import { h, toText } from "./markup.js";
import { changeSentence, citation, refusalSentence, ruleLinks, stepHeading } from "./sentences.js";
import { gathered } from "./summary.js";

/** @import { Child, Context, ExplainedStep, Json, Reading } from "./types.js" */
/** @import { Summary } from "./summary.js" */

const MOST_READINGS = 24;
const MOST_REFUSALS = 6;

/**
 * @param {Context} context @param {Summary} summary @param {number} most How many steps to draw.
 * @param {(count: number) => Child} rest Stands for the others.
 */
export function working(context, { steps, long, idle }, most, rest = leftOut) {
  const items = steps
    .slice(0, most)
    .map((step, at) => stepItem(context, step, !long || step.rule !== steps[at - 1]?.rule, long));
  return [
    h("ol.rp-trace", null, items),
    steps.length > most && rest(steps.length - most),
    idle.length > 0 && h("p.rp-line", null, idleSentence(context, idle)),
  ];
}

/** @param {Context} context @param {string[]} rules */
function idleSentence(context, rules) {
  const args = { rules: ruleLinks(context, rules), b: (/** @type {Child} */ words) => h("b", null, words) };
  return parts(later("<b>Considered, and made no difference</b> {rules}", args));
}

/** @param {number} count */
function leftOut(count) {
  return h("p.rp-line", null, ngettext("And {n} more step.", "And {n} more steps.", count));
}

/** @param {Context} context @param {ExplainedStep} step @param {boolean} cites @param {boolean} long */
function stepItem(context, step, cites, long) {
  const heading = stepHeading(context, step);
  const chips = valueChips(context, step);
  const values = chips.length > 0 && h("span.rp-values", null, chips);
  const readings = gathered(step.readings);
  const refused = long ? [] : step.offers.filter(({ legal, by }) => !legal && by.length > 0);
  return h(
    `li.rp-step.rp-step--${step.kind}`,
    { class: step.held === false && "rp-step--skipped", style: step.depth > 0 && `--depth:${step.depth}` },
    heading ? [h("span.rp-step__what", null, heading), " "] : values,
    cites && step.rule && [citation(context, step.rule), " "],
    step.dice.length > 0 && rolledDice(step),
    heading && values,
    list("ul.rp-readings", readings, MOST_READINGS, (reading, at) =>
      readingItem(context, reading, reading.rule !== readings[at - 1]?.rule),
    ),
    list("ul.rp-considered", refused, MOST_REFUSALS, (offer) =>
      h("li.rp-considered--not-met", null, refusalSentence(context, offer)),
    ),
  );
}

/**
 * @template T
 * @param {string} selector @param {T[]} items @param {number} most @param {(item: T, at: number) => Child} draw
 */
function list(selector, items, most, draw) {
  const more = items.length > most && h("li", null, andMore(items.length - most));
  return items.length > 0 && h(selector, null, items.slice(0, most).map(draw), more);
}

/** In the words of their declarations. @param {Context} context @param {ExplainedStep} step */
function valueChips(context, { kind, depth, values, fields = {} }) {
  return Object.entries(kind === "event" ? {} : values).map(([name, value]) => {
    const field = kind === "move" && name === "distance" ? { unit: "inches" } : Object.hasOwn(fields, name) && fields[name];
    const label = !(kind === "outputs" && depth === 0) && field?.label;
    return valueChip(context, name, label || labelOf(context, name), value, field);
  });
}

/** @param {Context} context @param {string} name @param {string} label @param {Json} value @param {Json} [field] */
function valueChip(context, name, label, value, field) {
  const output = context.outputs.find((each) => each.name === name && each.words.length > 0);
  const hasWords = field?.unit || field?.type === "choice" || field?.type === "set";
  const words = output ? outputWords(output, value) : hasWords ? displayValue(value, field) : briefValue(value);
  return [h("span.rp-value", null, label, " ", h("b", null, shortened(words, 120))), " "];
}

/** @param {Context} context @param {string} name */
export function labelOf(context, name) {
  return context.outputs.find((output) => output.name === name)?.label ?? printExpression(name, context.wording);
}

/** @param {Context} context @param {Reading} reading */
export function readingLabel(context, { value, args }) {
  return labelOf(context, value) + (args.length > 0 ? ` (${shortened(briefValue(args), 60)})` : "");
}

/** What each exception did to a value, once. @param {Context} context @param {Reading} reading */
export function changeItems(context, { changes }) {
  const items = changes.map((change) =>
    h(`li.rp-considered--${change.outcome}`, null, changeSentence(context, change)),
  );
  const isRepeat = (/** @type {number} */ at) =>
    changes[at].rule === changes[at - 1]?.rule && toText(items[at]) === toText(items[at - 1]);
  return items.filter((_item, at) => !isRepeat(at));
}

/** @param {Context} context @param {Reading} reading @param {boolean} cites */
function readingItem(context, reading, cites) {
  const { base, result, rule, changes } = reading;
  const changed = typeof base !== "boolean" && JSON.stringify(base) !== JSON.stringify(result);
  return h(
    "li",
    null,
    valueChip(context, reading.value, readingLabel(context, reading), result),
    changed && [h("span.rp-base", null, _("from {value}", { value: shortened(briefValue(base), 60) })), " "],
    cites && citation(context, rule),
    changes.length > 0 && h("ul.rp-considered", null, changeItems(context, reading)),
  );
}
