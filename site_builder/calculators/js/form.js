/** A procedure's presets and inputs. A board has a view of its own. */

import { chip, chipRow, fold } from "./controls.js";
import { h } from "./dom.js";
import { fields } from "./fields.js";
import { conform, same } from "./shape.js";

/** @import { Calculator, Preset } from "./types.js" */

const MOST_UNFOLDED = 4;

/** @param {Calculator} calc */
export function form(calc) {
  const chips = calc.sheet.presets.map((preset) =>
    chip(preset.title, isInUse(calc, preset), () => use(calc, preset)),
  );
  const presets = chipRow("Presets", chips);
  const inputs = calc.shape.fields.filter(({ type }) => type !== "board");
  const shown = chips.length > MOST_UNFOLDED ? fold(calc, "presets", "Presets", () => presets) : presets;
  return (inputs.length > 0 || presets) && h("div.calc-form", null, shown, fields(calc, inputs, []));
}

/** @param {Calculator} calc @param {Preset} preset */
function isInUse(calc, preset) {
  const inputs = calc.shape.fields.filter(({ name }) => Object.hasOwn(preset.given, name));
  return inputs.every((input) => same(conform(input, preset.given[input.name]), calc.valid?.[input.name]));
}

/**
 * Presets of different inputs combine, as a weapon does with a target. One that is a rival of this
 * is taken off whole, so that none of the last weapon's rules stay behind.
 * @param {Calculator} calc @param {Preset} preset
 */
function use(calc, preset) {
  const overlaps = (/** @type {Preset} */ other) =>
    Object.keys(other.given).some((name) => Object.hasOwn(preset.given, name));
  const rivals = calc.sheet.presets.filter((other) => overlaps(other) && isInUse(calc, other));
  const start = calc.startingState().given;
  const cleared = Object.fromEntries(
    rivals.flatMap((rival) => Object.keys(rival.given)).map((name) => [name, start[name]]),
  );
  calc.set({ given: conform(calc.shape, { ...calc.state.given, ...cleared, ...preset.given }) });
}
