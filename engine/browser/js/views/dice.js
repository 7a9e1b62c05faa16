/** Dice, with pips where they have them. */

import { diceIn } from "../dice.js";
import { _, later, ngettext, nlater, parts } from "../messages.js";
import { dieName, displayValue, humanize } from "../wording.js";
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
  return h("span.rp-die", props, faceWords(face), state && h("span.rp-sr", null, " ", notes[state]));
}

/** A roll's dice, each marked by what it did, and a key to the marks. @param {ExplainedStep} step */
export function rolledDice({ dice, title, name, tallies = [] }) {
  const marked = tallies.map((tally, at) => ({ ...tally, mark: MARKS[at % MARKS.length] }));
  const kind = name === "draw" ? "" : name === "dice" ? `d${diceIn(title)?.sides}` : title;
  const shown = dice.slice(0, MOST_DICE).map(({ face, first, kept, parts: faces }, at) => {
    const counts = kept ? marked.filter(({ counted }) => counted[at]) : [];
    const state = !kept ? "dropped" : counts.length > 0 ? "counted" : marked.length > 0 ? "failed" : null;
    const last = die(face, faces ? "" : kind, state, counts);
    // Read as text, a sum or a face of several symbols would run into the next.
    const stop = (faces?.length || typeof face === "object") && at + 1 < dice.length && h("span.rp-sr", null, ";");
    const whole = faces?.length ? h("span.rp-sum", null, addition(faces, face, kind), last) : last;
    return [first !== null && [die(first, name ? "" : kind, "rerolled"), " "], whole, stop || null, " "];
  });
  const key = marked
    .filter(({ counted }) => counted.some((counts, at) => counts && dice[at].kept))
    .map(({ mark, label }) => [h("span", { "data-marks": mark }, label), " "]);
  const keyLine = key.length > 0 && h("span.rp-dice__key", { "aria-hidden": true }, key);
  return h("span.rp-dice", null, shown, andMore(dice.length - MOST_DICE), keyLine);
}

/** The faces that make up a total, and whatever is added to them. @param {Json[]} faces @param {Json} total @param {string} kind */
function addition(faces, total, kind) {
  const bonus = faces.reduce((left, face) => left - face, total);
  const terms = faces.slice(0, MOST_DICE).map((face, at) => [at > 0 && " + ", die(face, kind)]);
  return [terms, Number.isInteger(bonus) && bonus !== 0 && ` ${bonus > 0 ? "+" : "−"} ${Math.abs(bonus)}`, " = "];
}

/** @param {TraceStep} step */
export function rollHeading({ dice, title, name }) {
  if (name === "draw") return drawHeading(dice.length, title);
  if (name === "dice") return ngettext("Roll {die} once", "Roll {die} {n} times", dice.length, { die: displayValue(title) });
  return ngettext("Roll {n} {die}", "Roll {n} {die}", dice.length, { die: dieName(title) });
}

/** @param {number} count @param {string} deck */
export const drawHeading = (count, deck) =>
  ngettext("Draw {n} from “{deck}”", "Draw {n} from “{deck}”", count, { deck: humanize(deck) });

/** @param {TraceStep} step */
export function rollWithDice(step) {
  const args = { die: dieName(step.title), dice: rolledDice(step) };
  if (step.name) return parts(later("{roll}: {dice}", { ...args, roll: rollHeading(step) }));
  return parts(nlater("Roll {n} {die}: {dice}", "Roll {n} {die}: {dice}", step.dice.length, args));
}

/** Ends a list that was cut short. @param {number} count */
export function andMore(count) {
  return count > 0 && ngettext("and {n} more", "and {n} more", count);
}

/** A card that is a record shows its fields' values alone. @param {Json} face */
function faceWords(face) {
  return displayValue(face && typeof face === "object" ? Object.values(face) : face);
}
