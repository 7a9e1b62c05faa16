/** What a step, and an exception to a value, did. Pages, calculators and the terminal all say it so. */

import { _, later, parts } from "../messages.js";
import { briefValue, humanize, printExpression, shortened } from "../wording.js";
import { rollHeading } from "./dice.js";
import { h } from "./markup.js";

/** @import { Message } from "../messages.js" */
/** @import { Change, Child, Context, TraceStep } from "./types.js" */

/** @param {Context} context @param {string} id @param {"title" | "heading"} words */
export function link(context, id, words = "title", selector = "a") {
  const rule = context.rule(id);
  if (!rule) return id;
  const anchor = h(selector, { href: rule.url, "data-preview": "" }, rule[words]);
  return rule.badge ? h("span", null, anchor, " ", rule.badge) : anchor;
}

/** A link that gives the rule's number too. @param {Context} context @param {string} id */
export const citation = (context, id, selector = "a.rp-step__rule") => link(context, id, "heading", selector);

/** @param {Context} context @param {string[]} ids */
export const ruleLinks = (context, ids) => ids.map((id) => link(context, id));

/** @type {Record<TraceStep["kind"], (step: TraceStep, context: Context) => Child>} */
const HEADINGS = {
  set: () => "",
  move: () => _("Move"),
  outputs: () => _("Result"),
  roll: rollHeading,
  test: ({ held, title }, { wording }) =>
    held
      ? _("It is so that {condition}", { condition: printExpression(title, wording) })
      : _("It is not so that {condition}", { condition: printExpression(title, wording) }),
  loop: ({ title }, { wording }) => _("Repeat: {condition}", { condition: printExpression(title, wording) }),
  round: ({ title }) => _("Round {number}", { number: title }),
  call: ({ title }) => title,
  window: ({ title }) => title,
  trigger: triggerHeading,
  choose: ({ title, name, offers }) => [
    h("span.rp-asked", null, title),
    " ",
    h("b", null, offers.find((offer) => offer.name === name)?.label),
  ],
  event: ({ title, name }) => title || humanize(name ?? ""),
  open: () => _("The rules do not say"),
  stop: ({ title }) => (title === "loop" ? _("Stop repeating") : _("Stop here")),
  verdict: ({ title }) => title,
};

/** @param {Context} context @param {TraceStep} step */
export const stepHeading = (context, step) => HEADINGS[step.kind](step, context);

/** @param {TraceStep} step @param {Context} context */
function triggerHeading({ by, held, title }, context) {
  if (by.length > 0) return parts(later("Cancelled by {rules}", { rules: ruleLinks(context, by) }));
  if (!title) return held ? _("Takes effect") : _("Does not apply");
  const condition = printExpression(title, context.wording);
  return held
    ? _("Takes effect: {condition}", { condition })
    : _("Does not apply: only if {condition}", { condition });
}

/** @type {Record<Change["verb"], (change: Change) => Message>} */
const EFFECTS = {
  to: () => later("{rule} makes it {amount}"),
  allow: () => later("{rule} allows it"),
  forbid: () => later("{rule} forbids it"),
  multiply: () => later("{rule} multiplies it by {amount}"),
  add: (change) => (subtracts(change) ? later("{rule} takes off {amount}") : later("{rule} adds {amount}")),
  round: ({ operand }) => (operand ? later("{rule} rounds it up") : later("{rule} rounds it down")),
  at_least: () => later("{rule} raises it to {amount}"),
  at_most: () => later("{rule} caps it at {amount}"),
};

/** @type {Record<Change["outcome"], (change: Change) => Message>} */
const OUTCOMES = {
  applied: (change) => EFFECTS[change.verb](change),
  "no-effect": () => later("{rule} makes no difference"),
  "not-met": ({ when }) =>
    when ? later("{rule} does not apply: only if {condition}") : later("{rule} does not apply"),
  cancelled: () => later("{rule} is cancelled by {rules}"),
  beaten: () => later("{rule} is overruled by {rules}"),
};

/** @param {Change} change */
const subtracts = ({ verb, operand }) => verb === "add" && String(operand).startsWith("-");

/** @param {Context} context @param {Change} change */
export function changeSentence(context, change) {
  const args = {
    rule: link(context, change.rule),
    rules: ruleLinks(context, change.by),
    amount: shortened(briefValue(change.operand), 60).slice(subtracts(change) ? 1 : 0),
    condition: change.when && printExpression(change.when, context.wording),
  };
  return parts({ ...OUTCOMES[change.outcome](change), args });
}

/** @param {Context} context @param {TraceStep["offers"][number]} offer One that is not legal. */
export function refusalSentence(context, { label: choice, by, unmet }) {
  return by.length > 0
    ? parts(later("{choice}: not allowed by {rules}", { choice, rules: ruleLinks(context, by) }))
    : _("{choice}: only if {condition}", { choice, condition: printExpression(unmet ?? "", context.wording) });
}
