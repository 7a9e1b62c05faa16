/** A result kept to compare with the next: "with cover, without". */

import { h } from "../dom.js";
import { simpleOutputs, compareOdds } from "../odds/comparison.js";
import { attempt } from "../play/play.js";
import { same } from "../inputs/schema.js";
import { shortened, displayValue } from "../words.js";

/** @import { Calculator, Situation } from "../types.js" */

/** @type {WeakMap<Situation, string>} */
const verdicts = new WeakMap();

/** @param {Calculator} calc */
export function pinThis(calc) {
  const { dice, choices } = calc.state;
  // The output being compared must not give way to another if the next change makes it certain.
  const comparesOdds = calc.description.dice && !calc.description.decisions && simpleOutputs(calc).length > 0;
  const lead = comparesOdds ? compareOdds(calc).lead : null;
  // Until its odds are in, an output leads only for want of a better.
  const show = lead?.spread ? lead.output.name : calc.state.show;
  calc.set({ show, pin: { given: calc.valid ?? {}, dice, choices } });
}

/** @param {Calculator} calc @param {string | null} figure Of the pinned odds, or null to tell the pinned run. */
export function pinLine(calc, figure) {
  const { pin } = calc.state;
  if (!pin) return null;
  const unpin = h(
    "button.calc-icon",
    { type: "button", "aria-label": "Unpin", onclick: () => calc.set({ pin: null }) },
    "×",
  );
  const words = h(
    "span",
    null,
    "Pinned: ",
    h("b", null, figure ?? verdictOf(calc, pin)),
    ` ${differences(calc, pin)}`,
  );
  return h("p.calc-pin", null, words, unpin);
}

/** @param {Calculator} calc @param {Situation} pin */
function verdictOf(calc, pin) {
  if (!verdicts.has(pin)) {
    const { run } = attempt(calc.program, pin);
    const outputs = () =>
      simpleOutputs(calc)
        .map(({ name, label }) => `${label} ${displayValue(run?.outputs[name])}`)
        .join(", ");
    verdicts.set(
      pin,
      !run ? "no answer" : run.waiting ? "not played out" : run.open ? "open" : (run.verdict ?? outputs()),
    );
  }
  return shortened(verdicts.get(pin) ?? "", 120);
}

/** How the pinned inputs differ from the present ones. @param {Calculator} calc @param {Situation} pin */
function differences(calc, pin) {
  const changed = calc.shape.fields.filter(({ name }) => !same(pin.given[name], calc.valid?.[name]));
  if (changed.length === 0) return "(now change something)";
  const words = changed.map((input) =>
    input.type === "board"
      ? "on the board as it was"
      : `${input.label}: ${shortened(displayValue(pin.given[input.name], input), 24)}`,
  );
  return `(${words.slice(0, 3).join("; ")}${words.length > 3 ? `; and ${words.length - 3} more` : ""})`;
}
