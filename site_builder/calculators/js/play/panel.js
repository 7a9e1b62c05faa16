/** Rolling, with the calculator's dice or the reader's own, and choosing among what the rules allow. */

import { _, nlater, parts } from "../../../../engine/browser/js/messages.js";
import { die } from "../../../../engine/browser/js/views/dice.js";
import { button, chip, refusalWords, ruleLink } from "../controls.js";
import { h } from "../dom.js";
import { account, refusedOffers } from "./account.js";
import { attempt, undone } from "./play.js";
import { dieName } from "../words.js";

/** @import { Calculator, Json, Replay } from "../types.js" */
/** @typedef {NonNullable<Replay["waiting"]>} Waiting */
/** @typedef {Extract<Waiting, {kind: "choice"}>["offers"][number]} Offer */

const OWN_DICE = "own dice";
const MOST_FACES = 20;

/** @param {Calculator} calc */
export function playPanel(calc) {
  const { run } = calc.attempt;
  if (!run) return null;
  const { dice, decisions } = calc.description;
  return [
    run.waiting?.kind === "choice" && decision(calc, run, run.waiting.offers),
    (dice || decisions) && controls(calc, run),
    dice && calc.switches.get(OWN_DICE) && ownDice(calc, run),
    calc.scriptError &&
      h("p.calc-fault", { id: `${calc.id}-script-error`, role: "alert" }, refusalWords(calc.scriptError.refused)),
    account(calc, run),
  ];
}

/**
 * Goes on from a script, rolling for the reader unless they have dice of their own.
 * @param {Calculator} calc @param {Json[]} dice @param {string[]} choices
 * @param {{rolling?: boolean, typed?: string}} [how]
 */
function advance(calc, dice, choices, { rolling = !calc.switches.get(OWN_DICE), typed } = {}) {
  const { run, refused } = attempt(
    calc.program,
    { given: calc.state.given, dice, choices },
    rolling ? Math.random : null,
  );
  if (run) return calc.set({ dice: run.dice, choices: run.choices });
  // A slip in typing dice is the reader's, so it needs no place in the rules.
  if (refused) calc.scriptError = { refused: typed === undefined ? refused : { code: refused.code, message: refused.message }, typed };
  calc.draw();
}

/** @param {Calculator} calc @param {Replay} run */
function controls(calc, run) {
  const { dice, decisions } = calc.description;
  const own = calc.switches.get(OWN_DICE) ?? false;
  const begun = run.dice.length > 0 || run.choices.length > 0;
  const primary = { class: "rp-button--primary" };
  const roll =
    run.waiting?.kind === "dice"
      ? button(
          begun || decisions ? _("Roll for me") : _("Roll"),
          () => advance(calc, run.dice, run.choices, { rolling: true }),
          primary,
        )
      : !decisions && begun && button(_("Roll again"), () => advance(calc, [], [], { rolling: true }), primary);
  return h(
    "div.calc-buttons",
    null,
    roll,
    begun && (decisions || own) && button(_("Undo"), () => calc.set(undone(run, own))),
    begun && (decisions || own) && button(_("Restart"), () => calc.set({ dice: [], choices: [] })),
    dice && chip(_("My own dice"), own, () => calc.flip(OWN_DICE, !own)),
  );
}

/** @param {Calculator} calc @param {Replay} run */
function ownDice(calc, run) {
  const wanted = run.waiting?.kind === "dice" ? run.waiting : null;
  /** @param {Event} _event @param {HTMLInputElement} box */
  const oninput = (_event, box) =>
    advance(calc, box.value.split(/[\s,;]+/).filter(Boolean), run.choices, { typed: box.value });
  const wrong = calc.scriptError?.typed !== undefined && {
    "aria-invalid": true,
    "aria-describedby": `${calc.id}-script-error`,
  };
  const value = calc.scriptError?.typed ?? run.dice.join(" ");
  const typed = h("input.calc-text", {
    value,
    autocomplete: "off",
    autocapitalize: "off",
    oninput,
    ...wrong,
  });
  const faces = [...new Set(wanted?.faces)];
  const keys = faces.map((face) =>
    h(
      "button",
      {
        type: "button",
        "aria-label": _("I rolled {face}", { face: String(face) }),
        onclick: () => advance(calc, [...run.dice, face], run.choices),
      },
      die(face, wanted?.die ?? ""),
    ),
  );
  return h(
    "div.calc-own",
    { tabindex: -1 },
    wanted && h("p", null, dicePrompt(calc, wanted)),
    wanted && faces.length <= MOST_FACES && h("div.calc-faces", null, keys),
    h("label.calc-inline", null, _("Your dice"), typed),
  );
}

/** @param {Calculator} calc @param {Extract<Waiting, {kind: "dice"}>} wanted */
function dicePrompt(calc, { count, die, rule }) {
  const args = { die: dieName(die), b: (/** @type {string[]} */ words) => h("b", null, words) };
  if (!rule) return parts(nlater("<b>Enter {n} {die}</b>", "<b>Enter {n} {die}</b>", count, args));
  const cited = { ...args, rule: h("span", null, ruleLink(calc, rule)) };
  return parts(nlater("<b>Enter {n} {die}</b> for {rule}", "<b>Enter {n} {die}</b> for {rule}", count, cited));
}

/** @param {Calculator} calc @param {Replay} run @param {Offer[]} offers */
function decision(calc, run, offers) {
  const legal = offers.filter((offer) => offer.legal);
  const buttons = legal.map(({ name, label }) =>
    button(label, () => advance(calc, run.dice, [...run.choices, name]), {
      key: `${run.choices.length} ${name}`,
    }),
  );
  return [h("div.calc-offers", { role: "group", "aria-label": _("Legal choices") }, buttons), refusedOffers(calc, offers)];
}
