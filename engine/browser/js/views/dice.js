/** Dice, with pips where they have them. */

import { _, ngettext, nlater, parts } from "../messages.js";
import { dieName, displayValue } from "../wording.js";
import { h } from "./markup.js";

/** @import { ExplainedStep, Json, TraceStep } from "./types.js" */

const MOST_DICE = 300;

/** By the position of a tally in its roll. */
const MARKS = ["✓", "★", "◆", "●", "▲", "■"];

/**
 * @param {Json} face @param {string} kind The die's name. @param {"rerolled" | "dropped" | "failed" | "counted" | null} [state]
 * @param {{mark: string, label: string}[]} [counts] What it counted towards.
 */
export function die(face, kind, state = null, counts = []) {
  const notes = {
    dropped: _("(not kept)"),
    rerolled: _("(rolled again)"),
    failed: _("(does not count)"),
    counted: _("({a})", { a: counts.map(({ label }) => label) }),
  };
  const marks = counts.map(({ mark }) => mark).join("") || null;
  const props = { class: state && `rp-die--${state}`, "data-pips": kind === "d6" ? face : null, "data-marks": marks };
  return h("span.rp-die", props, displayValue(face), state && h("span.rp-sr", null, " ", notes[state]));
}

/** A roll's dice, each marked by what it did, and a key to the marks. @param {ExplainedStep} step */
export function rolledDice({ dice, title, tallies = [] }) {
  const marked = tallies.map((tally, at) => ({ ...tally, mark: MARKS[at % MARKS.length] }));
  const faces = dice.slice(0, MOST_DICE).map(({ face, first, kept }, at) => {
    const counts = kept ? marked.filter(({ counted }) => counted[at]) : [];
    const state = !kept ? "dropped" : counts.length > 0 ? "counted" : marked.length > 0 ? "failed" : null;
    return [first !== null && [die(first, title, "rerolled"), " "], die(face, title, state, counts), " "];
  });
  const key = marked
    .filter(({ counted }) => counted.some((counts, at) => counts && dice[at].kept))
    .map(({ mark, label }) => [h("span", { "data-marks": mark }, label), " "]);
  const keyLine = key.length > 0 && h("span.rp-dice__key", { "aria-hidden": true }, key);
  return h("span.rp-dice", null, faces, andMore(dice.length - MOST_DICE), keyLine);
}

/** @param {TraceStep} step */
export function rollWithDice(step) {
  const args = { die: dieName(step.title), dice: rolledDice(step) };
  return parts(nlater("Roll {n} {die}: {dice}", "Roll {n} {die}: {dice}", step.dice.length, args));
}

/** Ends a list that was cut short. @param {number} count */
export function andMore(count) {
  return count > 0 && ngettext("and {n} more", "and {n} more", count);
}
