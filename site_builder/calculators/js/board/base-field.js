/** A base as a shape and its sizes, so that nobody need know how one is spelt. */

import { _, pgettext } from "../../../../engine/browser/js/messages.js";
import { field } from "../inputs/fields.js";
import { inputAt, valueAt } from "../inputs/schema.js";
import { approximate } from "../words.js";

/** @import { Calculator, Input, Json, Path } from "../types.js" */

/** @type {Record<string, (length: Json, width: Json) => Json>} */
const SPELLINGS = {
  round: (length) => length,
  oval: (length, width) => `${length}x${width}`,
  rectangle: (length, width) => `${length}x${width} rectangle`,
};

/** A hull's outline comes from its card, and is only kept or replaced. @param {Calculator} calc @param {Path} model Its path. @param {number} across Its longest size, in millimetres. */
export function baseField(calc, model, across) {
  const path = [...model, "base"];
  const [input, base] = [/** @type {Input} */ (inputAt(calc.shape, path)), valueAt(calc.state.given, path)];
  const [, length = base, width, square] = /^([^x]*)x(.*?)( rectangle)?$/.exec(base) ?? [];
  const shape = /^hull/.test(base) ? "hull" : square ? "rectangle" : width === undefined ? "round" : "oval";
  const labels = {
    round: pgettext("base", "Round"),
    oval: pgettext("base", "Oval"),
    rectangle: pgettext("base", "Rectangle"),
    ...(shape === "hull" && { hull: pgettext("base", "Hull") }),
  };
  const give = (/** @type {Json} */ value) => calc.give(path, value);
  const longest = shape === "hull" ? Math.round(across) : length;
  const reshape = (/** @type {string} */ name) => give(SPELLINGS[name](Number(longest) || longest, width ?? Math.ceil(approximate(longest) * 0.6)));
  const sizes =
    width === undefined
      ? shape === "round" && field(calc, input, path, input.label, give)
      : [
          field(calc, input, path, _("Base length"), (value) => give(/x/.test(value) ? value : SPELLINGS[shape](value, width)), length),
          field(calc, input, [...path, "width"], _("Base width"), (value) => give(SPELLINGS[shape](length, value)), width),
        ];
  return [field(calc, { ...input, type: "choice", of: Object.keys(labels), labels }, [...path, "shape"], _("Base shape"), reshape, shape), sizes];
}
