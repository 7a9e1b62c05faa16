/** What each legal choice is worth, at a decision whose player has an aim. The odds' worker finds it. */

import { _ } from "../../../../engine/browser/js/messages.js";
import { printExpression } from "../../../../engine/browser/js/wording.js";
import { h } from "../../../assets/dom.js";
import { percent, rounded } from "../words.js";

/** @import { Advice } from "../../../../engine/browser/js/odds/advice.js" */
/** @import { Calculator, Replay } from "../types.js" */

/** The words for each choice's button, and a note to go under them. @param {Calculator} calc @param {Replay} run */
export function worths(calc, { waiting, dice, choices }) {
  if (waiting?.kind !== "choice" || !waiting.aims) return { of: () => null, note: null };
  const { advice, busy } = calc.oddsClient.weigh({ given: calc.state.given, dice, choices });
  const note = busy ? _("Weighing the choices…") : advice ? aim(calc, advice) : _("These choices are too hard to weigh.");
  return {
    /** A blank holds the line until the figure comes, so that no button moves. @param {string} name */
    of: (name) => h("small.calc-worth", null, " ", advice ? figure(advice, name) : "\u00a0"),
    note: h("p.calc-note", { role: "status" }, note),
  };
}

/** @param {Advice} advice @param {string} name */
function figure({ worths: all, best, isChance }, name) {
  const found = all.find((each) => each.name === name);
  if (!found) return "\u00a0";
  const worth = isChance ? percent(found.mean) : rounded(found.mean);
  return name === best ? h("b", null, _("{worth} ★ best", { worth })) : worth;
}

/** @param {Calculator} calc @param {Advice} advice */
function aim({ description }, { aim: written, best, isChance, least, open }) {
  if (best === null && open) return _("No choice is best, because the rules leave open what some of them lead to.");
  if (best === null) return _("No choice is best, because some of them lead to a loop that does not end.");
  const output = description.outputs.find(({ name }) => name === written);
  const args = { aim: output?.label ?? printExpression(written, description.wording) };
  const figures = isChance
    ? _("Each figure is the chance of “{aim}”, with best play from here on.", args)
    : _("Each figure is the average of “{aim}”, with best play from here on.", args);
  return least ? [figures, " ", _("This player wants it low.")] : figures;
}
