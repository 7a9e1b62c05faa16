/** A result kept to compare with the next: "with cover, without". */

import { _, later, ngettext, parts, text } from "../../../../engine/browser/js/messages.js";
import { h } from "../../../assets/dom.js";
import { iconButton } from "../controls.js";
import { simpleOutputs } from "../odds/comparison.js";
import { attempt } from "../play/play.js";
import { same } from "../inputs/schema.js";
import { shortened, displayValue, outputWords } from "../words.js";

/** @import { Calculator, Situation } from "../types.js" */

/** @type {WeakMap<Situation, string>} */
const verdicts = new WeakMap();

/** @param {Calculator} calc */
export function pinThis(calc) {
  calc.set({ pin: { given: calc.valid ?? {}, ...calc.used } });
}

/** @param {Calculator} calc @param {string | null} figure Of the pinned odds, or null to describe the pinned run. */
export function pinLine(calc, figure) {
  const { pin } = calc.state;
  if (!pin) return null;
  const unpin = iconButton("×", _("Unpin"), () => calc.set({ pin: null }));
  const result = h("b", null, figure ?? verdictOf(calc, pin));
  const words = later("Pinned: {result} ({differences})", { result, differences: differences(calc, pin) });
  return h("p.calc-pin", null, h("span", null, parts(words)), unpin);
}

/** @param {Calculator} calc @param {Situation} pin */
function verdictOf(calc, pin) {
  if (!verdicts.has(pin)) {
    const { run } = attempt(calc.program, pin);
    const outputs = () =>
      simpleOutputs(calc).map((output) =>
        _("{label} {value}", { label: output.label, value: outputWords(output, run?.outputs[output.name]) }),
      );
    const unfinished = !run ? _("no answer") : run.waiting ? _("not played out") : run.open && _("open");
    verdicts.set(pin, unfinished || (run?.verdict ?? text(outputs())));
  }
  return shortened(verdicts.get(pin) ?? "", 120);
}

/** How the pinned inputs differ from the present ones. @param {Calculator} calc @param {Situation} pin */
function differences(calc, pin) {
  const changed = calc.shape.fields.filter(({ name }) => !same(pin.given[name], calc.valid?.[name]));
  if (changed.length === 0) return _("now change something");
  const words = changed.map((input) =>
    input.type === "board"
      ? _("on the board as it was")
      : _("{label}: {value}", { label: input.label, value: shortened(displayValue(pin.given[input.name], input), 24) }),
  );
  const [changes, more] = [words.slice(0, 3).join("; "), words.length - 3];
  return more > 0 ? ngettext("{changes}; and {n} more", "{changes}; and {n} more", more, { changes }) : changes;
}
