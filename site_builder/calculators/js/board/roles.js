/** The inputs that name a piece. The reader is told whenever one comes to name another piece without being asked. */

import { _ } from "../../../../engine/browser/js/messages.js";
import { optionsOf } from "../inputs/fields.js";
import { PIECES } from "../inputs/schema.js";

/** @import { Calculator, Input, Json } from "../types.js" */

/** @param {Calculator} calc */
export const rolesOf = (calc) => calc.shape.fields.filter(({ type }) => PIECES.includes(type));

/** @param {Calculator} calc @param {[Input, string][]} parts Each input, with the id that it is to name. */
export function cast(calc, parts) {
  if (parts.length === 0) return;
  calc.set({ given: { ...calc.state.given, ...Object.fromEntries(parts.map(([{ name }, id]) => [name, id])) } });
  calc.notice = parts.map(([{ label }, piece]) => _("{role}: {piece}.", { role: label, piece })).join(" ");
  calc.draw();
}

/** On another board, each input whose piece is gone takes one that has no part yet. @param {Calculator} calc */
export function recast(calc) {
  const { given } = calc.state;
  const units = /** @type {Json[]} */ (given[calc.description.board ?? ""].units);
  const families = units.map((unit) => [unit.id, ...unit.models.map((/** @type {Json} */ model) => model.id)]);
  const taken = rolesOf(calc).map(({ name }) => given[name]);
  /** @type {[Input, string][]} */
  const parts = [];
  for (const input of rolesOf(calc)) {
    const options = optionsOf(calc, input);
    const busy = [taken, ...families.filter((ids) => ids.some((id) => taken.includes(id)))].flat();
    const spare = options.find((id) => !busy.includes(id));
    if (options.includes(given[input.name]) || !spare) continue;
    taken.push(spare);
    parts.push([input, spare]);
  }
  cast(calc, parts);
}
