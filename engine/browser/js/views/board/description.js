/** A board in words, for those who cannot see its picture. */

import { _ } from "../../messages.js";
import { inches, thousandths } from "./lengths.js";

/** @import { Measurement } from "../types.js" */
/** @import { Model, Terrain } from "./scene.js" */

/** @param {number[]} point */
const pointText = ([x, y]) => _("({x}, {y})", { x: thousandths(x), y: thousandths(y) });

/** @param {Model | Terrain} piece */
export const describePiece = (piece) => ("corners" in piece ? describeTerrain(piece) : describeModel(piece));

/** @param {Model} model */
function describeModel({ id, side, base, start, end, moved, removed }) {
  const model = side ? `${id} (${side})` : id;
  const args = { model, base: thousandths(base), start: pointText(start), end: pointText(end) };
  if (moved && removed) return _("{model}: a {base} mm base at {start}, ending at {end}, removed.", args);
  if (moved) return _("{model}: a {base} mm base at {start}, ending at {end}.", args);
  if (removed) return _("{model}: a {base} mm base at {start}, removed.", args);
  return _("{model}: a {base} mm base at {start}.", args);
}

/** @param {Terrain} terrain */
function describeTerrain({ id, kind, solid, corners }) {
  const args = { terrain: kind ? `${id} (${kind})` : id, corners: corners.map(pointText) };
  return solid
    ? _("{terrain}: terrain that blocks sight, with corners at {corners}.", args)
    : _("{terrain}: terrain, with corners at {corners}.", args);
}

/** @type {Record<Measurement["kind"], (line: Measurement) => string>} */
const MEASUREMENTS = {
  gap({ between: [first, second], result }) {
    const args = { first, second, length: inches(result) };
    if (second) return _("{first} and {second} are {length} apart.", args);
    return first ? _("{first} is {length} from a point.", args) : _("Two points are {length} apart.", args);
  },
  sight: ({ between: [first, second], result }) =>
    result
      ? _("Sight between {first} and {second} is clear.", { first, second })
      : _("Sight between {first} and {second} is blocked.", { first, second }),
  move: ({ between: [model], result, start, end }) =>
    _("{model} moves {length}, from {start} to {end}.", {
      model,
      length: inches(result),
      start: pointText(start),
      end: pointText(end),
    }),
};

/** @param {Measurement} line */
export const describeMeasurement = (line) => MEASUREMENTS[line.kind](line);
