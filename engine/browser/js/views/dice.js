/** Dice, with pips where they have them. */

import { _, ngettext, nlater, parts } from "../messages.js";
import { dieName, displayValue } from "../wording.js";
import { h } from "./markup.js";

/** @import { Json, TraceStep } from "./types.js" */

const MOST_DICE = 300;

/** @param {Json} face @param {string} kind The die's name. @param {"rerolled" | "dropped" | null} [state] */
export function die(face, kind, state = null) {
  const note = state && h("span.rp-sr", null, " ", state === "dropped" ? _("(not kept)") : _("(rolled again)"));
  const props = { class: state && `rp-die--${state}`, "data-pips": kind === "d6" ? face : null };
  return h("span.rp-die", props, displayValue(face), note);
}

/** A roll's dice, with those that were rolled again or not kept. @param {TraceStep} step */
export function rolledDice({ dice, title }) {
  const faces = dice
    .slice(0, MOST_DICE)
    .map(({ face, first, kept }) => [
      first !== null && [die(first, title, "rerolled"), " "],
      die(face, title, kept ? null : "dropped"),
      " ",
    ]);
  return h("span.rp-dice", null, faces, andMore(dice.length - MOST_DICE));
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
