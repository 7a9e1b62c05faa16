/** Rolling, with the calculator's dice or the reader's own, and choosing among what the rules allow. */

import { _ } from "../../../../engine/browser/js/messages.js";
import { h } from "../../../assets/dom.js";
import { button, chip } from "../controls.js";
import { account, refusedOffers } from "./account.js";
import { diceEntered, dicePad } from "./own-dice.js";
import { attempt, takenBack } from "./play.js";
import { worths } from "./worths.js";

/** @import { Offer } from "../../../../engine/browser/js/types.js" */
/** @import { Calculator, Json, Replay } from "../types.js" */

/** What keeps its size comes first, so that it keeps its place too. @param {Calculator} calc */
export function playPanel(calc) {
  const { run } = calc.attempt;
  const { dice, decisions } = calc.description;
  const offers = run?.waiting?.kind === "choice" && run.waiting.offers;
  return [
    (dice || decisions) && controls(calc),
    dice && calc.state.ownDice && dicePad(calc),
    h("div", { tabindex: -1 }, offers && decision(calc, run, offers)),
    dice && calc.state.ownDice && diceEntered(calc),
    run && account(calc, run),
  ];
}

/**
 * Goes on from a script. If the rules then give no answer, the dice that led there are not known, and are not kept.
 * @param {Calculator} calc @param {Json[]} dice @param {string[]} choices @param {boolean} rolling
 */
function advance(calc, dice, choices, rolling) {
  const { run, refused } = attempt(calc.program, { given: calc.state.given, dice, choices }, rolling ? Math.random : null);
  calc.set({ dice: run?.dice ?? dice, choices });
  if (!refused) return;
  calc.attempt = { refused };
  calc.draw();
}

/** Every button is always there, so that none moves. @param {Calculator} calc */
function controls(calc) {
  const { description, state, used } = calc;
  const { run } = calc.attempt;
  /** @param {string} words @param {unknown} usable @param {() => void} act */
  const key = (words, usable, act, primary = false) =>
    button(words, () => usable && act(), { "aria-disabled": !usable, class: primary && "rp-button--primary" });
  const begun = used.dice.length > 0 || used.choices.length > 0;
  const wantsDice = run?.waiting?.kind === "dice";
  const says = description.only_cards
    ? { first: _("Draw"), again: _("Draw again"), forMe: _("Draw for me"), own: _("My own cards") }
    : { first: _("Roll"), again: _("Roll again"), forMe: _("Roll for me"), own: _("My own dice") };
  const roll =
    begun && !wantsDice && !description.decisions
      ? key(says.again, true, () => advance(calc, [], [], true), !state.ownDice)
      : key(
          begun || description.decisions || state.ownDice ? says.forMe : says.first,
          wantsDice,
          () => advance(calc, used.dice, used.choices, true),
          wantsDice && !state.ownDice,
        );
  const stepwise = description.decisions || state.ownDice;
  return h(
    "div.calc-play",
    { class: description.decisions && "calc-play--sequence" },
    description.dice && [roll, chip(says.own, state.ownDice, () => calc.set({ ownDice: !state.ownDice }))],
    stepwise && [
      key(_("Take back"), begun && run, () => run && calc.set(takenBack(run, state.ownDice))),
      key(_("Restart"), state.dice.length + state.choices.length, () => calc.set({ dice: [], choices: [] })),
    ],
  );
}

/** @param {Calculator} calc @param {Replay} run @param {Offer[]} offers */
function decision(calc, run, offers) {
  const choose = (/** @type {string} */ name) => advance(calc, run.dice, [...run.choices, name], !calc.state.ownDice);
  const worth = worths(calc, run);
  const buttons = offers
    .filter((offer) => offer.legal)
    .map(({ name, label }) => button([label, worth.of(name)], () => choose(name), { key: `${run.choices.length} ${name}` }));
  return [h("div.calc-offers", { role: "group", "aria-label": _("Legal choices") }, buttons), worth.note, refusedOffers(calc, offers)];
}
