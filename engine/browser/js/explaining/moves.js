/** What held a move back, read from the variables that `engine/language/steps/moves.py` gives the step. */

/** @import { Message } from "../messages.js" */
/** @import { Assignment } from "../types.js" */
/** @import { History } from "./history.js" */

import { plain } from "../json-values.js";
import { later } from "../messages.js";
import { compare } from "../order.js";
import { briefValue, displayValue } from "../wording.js";

/** @param {History} history @param {Assignment[]} assignments @param {number} time @returns {Message[]} */
export function hindrances(history, assignments, time) {
  /** @param {string} name @returns {any} */
  const read = (name) => {
    const own = assignments.find(({ variable }) => variable.endsWith(`.=move-${name}`));
    return own ? history.valueAt(own.variable, time) : [];
  };
  const [model, distance, terrain] = [briefValue(read("mover")), read("distance"), read("terrain")];
  /** @type {any[][][]} */
  const [costs, stops] = [read("costs"), [...read("models_in_the_way"), ...read("terrain_in_the_way")]];
  const paid = costs.flatMap(([enters, , rate], at) =>
    compare(enters, distance) < 0 && compare(rate, 1) > 0
      ? later("{model} pays {cost}″ for each inch in {terrain}.", { model, cost: displayValue(plain(rate)), terrain: briefValue(terrain[at][0]) })
      : [],
  );
  const met = stops.filter(([, enters]) => compare(enters, distance) === 0);
  return [...paid, ...met.map(([id]) => later("{model} stops at {piece}.", { model, piece: briefValue(id) }))];
}
