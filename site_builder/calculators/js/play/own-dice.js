/** The reader's own dice: a pad that stays where it is, the dice so far, any of which can be corrected, and a box to type in. */

import { _, ngettext, nlater, parts } from "../../../../engine/browser/js/messages.js";
import { die } from "../../../../engine/browser/js/views/dice.js";
import { h } from "../../../assets/dom.js";
import { ruleLink } from "../controls.js";
import { dieName, faceName } from "../words.js";
import { diceWanted, typedDice } from "./play.js";

/** @import { Calculator, Json } from "../types.js" */
/** @import { DiceWanted } from "./play.js" */

const MOST_FACES = 20;
const MOST_CARDS = 60;
const MOST_SHOWN = 60;
const BOX = { autocomplete: "off", autocapitalize: "off", maxlength: 40_000 };

/** @param {Calculator} calc */
export function dicePad(calc) {
  const { program, state, used, attempt } = calc;
  const wantedAt = (/** @type {number} */ at) => diceWanted(program, { ...state, dice: used.dice.slice(0, at), choices: used.choices });
  const at = calc.correcting ?? used.dice.length;
  const waiting = attempt.run?.waiting?.kind === "dice" ? attempt.run.waiting : null;
  const wanted = calc.correcting === null ? waiting : wantedAt(at);
  // With no die to enter, the pad of the last one stays, switched off, so that nothing else comes under the finger.
  const pad = wanted ?? (at > 0 ? wantedAt(at - 1) : null);
  /** Dice that were set aside give way to new ones, but a correction keeps all that follow it. @param {Json} face */
  const enter = (face) =>
    calc.set({ dice: calc.correcting !== null || attempt.wrongDie ? state.dice.with(at, face) : [...used.dice, face] });
  return h(
    "div.calc-own",
    { tabindex: -1 },
    h("p.calc-prompt", null, prompt(calc, wanted)),
    pad && pad.faces.length <= (pad.left ? MOST_CARDS : MOST_FACES) && faceKeys(pad, wanted && enter),
  );
}

/** @param {Calculator} calc */
export const diceEntered = (calc) => h("div", { tabindex: -1 }, diceSoFar(calc), diceBox(calc));

/** @param {Calculator} calc @param {DiceWanted | null} wanted */
function prompt(calc, wanted) {
  if (!wanted && calc.description.only_cards)
    return calc.used.dice.length > 0 ? _("Tap one of your cards to correct it.") : _("No cards are needed now.");
  if (!wanted) return calc.used.dice.length > 0 ? _("Tap one of your dice to correct it.") : _("No dice are needed now.");
  if (wanted.left && calc.correcting === null)
    return h("b", null, ngettext("Enter the {n} card that you drew", "Enter the {n} cards that you drew", wanted.count));
  if (wanted.left && calc.correcting !== null) return h("b", null, _("What was card {number}?", { number: calc.correcting + 1 }));
  if (calc.correcting !== null) return h("b", null, _("What did die {number} show?", { number: calc.correcting + 1 }));
  const { count, rule } = wanted;
  const args = { die: dieName(wanted.die), b: (/** @type {string[]} */ words) => h("b", null, words) };
  if (!rule) return parts(nlater("<b>Enter {n} {die}</b>", "<b>Enter {n} {die}</b>", count, args));
  const cited = { ...args, rule: h("span", null, ruleLink(calc, rule)) };
  return parts(nlater("<b>Enter {n} {die}</b> for {rule}", "<b>Enter {n} {die}</b> for {rule}", count, cited));
}

/** @param {DiceWanted} pad @param {((face: Json) => void) | null} enter */
function faceKeys(pad, enter) {
  const keys = pad.faces.map((face) => {
    const said = pad.left ? _("I drew {face}", { face: faceName(face) }) : _("I rolled {face}", { face: faceName(face) });
    const aria = { "aria-label": said, "aria-disabled": !enter };
    return h("button", { type: "button", ...aria, onclick: () => enter?.(face) }, die(faceName(face), pad.die));
  });
  return h("div.calc-faces", null, keys);
}

/** Past a screenful, earlier dice are corrected in the box. @param {Calculator} calc */
function diceSoFar(calc) {
  const keys = calc.used.dice.map((face, at) => {
    const picked = calc.correcting === at;
    const onclick = () => {
      calc.correcting = picked ? null : at;
      calc.draw();
    };
    const label = _("Correct die {number}, {face}", { number: at + 1, face: faceName(face) });
    return h("button.calc-chip", { type: "button", "aria-label": label, "aria-pressed": picked, onclick }, faceName(face));
  });
  return keys.length > 0 && h("div.calc-chips.calc-rolled", { role: "group", "aria-label": _("Dice so far") }, keys.slice(-MOST_SHOWN));
}

/** @param {Calculator} calc */
function diceBox(calc) {
  /** @param {Event} _event @param {HTMLInputElement} box */
  const oninput = (_event, box) => calc.set({ dice: typedDice(calc.program, calc.state, box.value) });
  const wrong = calc.attempt.wrongDie;
  const marks = wrong && { "aria-invalid": true, "aria-describedby": `${calc.id}-wrong-die` };
  const box = h("input.calc-text", { value: calc.state.dice.map(faceName).join(" "), ...BOX, oninput, ...marks });
  const label = calc.description.only_cards ? _("Your cards") : _("Your dice");
  return [h("label.calc-inline", null, label, box), wrong && h("p.calc-fault", { id: `${calc.id}-wrong-die` }, wrong)];
}
