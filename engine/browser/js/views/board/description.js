/** A board in words, for those who cannot see its picture. */

import { cornersOf, isOval, sizeOf } from "../../geometry/bases.js";
import { _ } from "../../messages.js";
import { toFloat } from "../../numbers.js";
import { areaOf } from "./areas.js";
import { inches, thousandths } from "./lengths.js";

/** @import { Measurement } from "../types.js" */
/** @import { Area } from "./areas.js" */
/** @import { Model, Terrain } from "./scene.js" */

/** @param {number[]} point */
const pointText = ([x, y]) => _("({x}, {y})", { x: thousandths(x), y: thousandths(y) });

/** @param {number} facing */
const degrees = (facing) => thousandths(((Math.round(facing * 10) % 3600) + 3600) % 3600 / 10);

/** @param {Model | Terrain | Area} piece */
export function describePiece(piece) {
  if ("corners" in piece) return describeTerrain(piece);
  if ("base" in piece) return describeModel(piece);
  return piece.id ? _("{name}: {area}", { name: piece.id, area: describeArea(piece) }) : describeArea(piece);
}

/** @param {Area} area */
function describeArea({ shape, start, facing, length, spread, owner }) {
  const args = { start: pointText(start), facing: degrees(facing), length: inches(length), width: inches(spread), angle: thousandths(spread) };
  if (shape === "aura") return _("An aura that reaches {length} from {model}.", { length: args.width, model: owner });
  if (shape === "circle") return _("A circle {width} across, centred on {start}.", args);
  if (shape === "cone") return _("A cone {length} long and {angle}° wide, from {start}, facing {facing}°.", args);
  if (shape === "line") return _("A line {length} long and {width} wide, from {start}, facing {facing}°.", args);
  return _("An arc of {angle}°, from {start}, facing {facing}°.", args);
}

/** @param {Measurement} line */
const describeUsed = (line) => describeArea(areaOf(line));

/** @param {Model} model */
function describeModel(model) {
  const { base, facing } = model;
  if (typeof base === "number") return describePlace(model, thousandths(base));
  const [x, y] = cornersOf(base)[0].map((half) => thousandths(2 * half));
  const args = { place: describePlace(model, thousandths(toFloat(sizeOf(base)))), x, y, facing: degrees(facing[1] ?? 0) };
  if (isOval(base)) return _("{place} It is an oval, {x} by {y} mm, facing {facing}°.", args);
  if (base.endsWith("rectangle")) return _("{place} It is a rectangle, {x} by {y} mm, facing {facing}°.", args);
  return _("{place} It is a hull, facing {facing}°.", args);
}

/** @param {Model} model @param {string} base */
function describePlace({ id, side, start, end, moved, removed }, base) {
  const model = side ? `${id} (${side})` : id;
  const args = { model, base, start: pointText(start), end: pointText(end) };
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
  circle: describeUsed,
  cone: describeUsed,
  line: describeUsed,
  arc: describeUsed,
  aura: describeUsed,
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
