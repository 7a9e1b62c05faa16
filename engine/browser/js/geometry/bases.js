/** A model's base: a diameter, or text such as `120x92`, as in `engine/language/boards/bases.py`. */

/** @import { Piece } from "../board.js" */
/** @import { Convex } from "./convex.js" */
/** @import { Point } from "./plane.js" */

import { _ } from "../messages.js";
import { BASE_MM, HULL_CORNERS } from "../limits.js";
import { toFloat } from "../numbers.js";
import { EvaluationError } from "../refusal.js";
import { disc, furthestOf } from "./convex.js";
import { distance, edgesOf, Frame, heading, NOISE, ORIGIN, pointOf, rounded, turn } from "./plane.js";

const SIZE = `(-?[0-9]{1,6}(?:\\.[0-9]{1,3})?) ?(mm|cm|"|”|″|''|inches|inch|in)?`;
const SIZES = new RegExp(SIZE, "g");
const SIDES = new RegExp(`^${SIZE} ?[x×] ?${SIZE} ?(?:oval|rectangle)?$`);
const HULL = new RegExp(`^hull(?: ?\\( ?${SIZE} ?, ?${SIZE} ?\\))*$`);

/** @param {unknown} given */
export const isShape = (given) => Array.isArray(given) || /[x×*]|by|hull|oval|rect|square/i.test(String(given));

/** In its one spelling. @param {unknown} given */
export function readShape(given) {
  const written = Array.isArray(given)
    ? `hull${given.map((each) => `(${each})`).join("")}`
    : String(given).toLowerCase().replaceAll("−", "-").trim().replace(/\s+/g, " ");
  const sides = SIDES.test(written);
  if (!sides && !HULL.test(written)) {
    throw new EvaluationError("bad-value", _("Write a base in millimetres: `32`, `120x92` for an oval, or `50x50 rectangle` for a square."));
  }
  if (new Set(sizes(written).filter(([size]) => size).map(([, unit]) => unit)).size > 1) {
    const example = sides ? `4.5"x3"${written.endsWith("rectangle") ? " rectangle" : ""}` : '[[2", 0], [-1", 1"], [-1", -1"]]';
    throw new EvaluationError("bad-value", _("Give every size of a base the same unit, as in `{example}`.", { example }));
  }
  const corners = pairs(written);
  if (corners.length > HULL_CORNERS) {
    throw new EvaluationError("limit", _("A hull is past the limit of {limit} corners.", { limit: HULL_CORNERS }));
  }
  const flaw = !sides && flawOf(corners);
  if (flaw) throw new EvaluationError("broken-polygon", flaw);
  if ((sides ? corners[0] : spans(corners)).some((each) => each < 1 || each > BASE_MM)) {
    throw new EvaluationError("out-of-range", _("A base must be from 1 to {limit} mm long and wide.", { limit: BASE_MM }));
  }
  if (sides) return corners[0].join("x") + (written.endsWith("rectangle") ? " rectangle" : "");
  return `hull${corners.map(([x, y]) => ` (${x}, ${y})`).join("")}`;
}

/** Each with the millimetres in its unit. @param {string} shape */
const sizes = (shape) => [...shape.matchAll(SIZES)].map(([, size, unit = "mm"]) => [Number(size), { mm: 1, cm: 10 }[unit] ?? 25.4]);

/** @param {string} shape @returns {Point[]} */
function pairs(shape) {
  const numbers = sizes(shape).map(([size, unit]) => Math.floor(size * unit * 1000 + 0.5) / 1000);
  return numbers.flatMap((x, at) => (at % 2 ? [] : [/** @type {Point} */ ([x, numbers[at + 1]])]));
}

/** @param {Point[]} corners */
const spans = (corners) =>
  [0, 1].map((axis) => corners.map((each) => each[axis])).map((axis) => Math.max(...axis) - Math.min(...axis));

/** @param {Point[]} corners */
function flawOf(corners) {
  const edges = edgesOf(corners);
  const turns = edges.flatMap((edge) => corners.map((corner) => turn(...edge, corner)));
  if (edges.length < 3 || Math.max(...turns.map(Math.abs)) <= NOISE) return _("A hull needs three or more corners that are not all in one line.");
  if (Math.min(...turns) < -NOISE && Math.max(...turns) > NOISE) {
    const dent = corners.find((each) => isSurrounded(each, corners));
    if (dent) return _("A hull may have no dent. Leave out the corner {corner}.", { corner: `(${dent.join(", ")})` });
    return _("A hull may not cross itself. Write its corners in order, going once around it.");
  }
  const around = edges.map((edge) => turn(...edge, ORIGIN));
  if (Math.min(...around) > 0 || Math.max(...around) < 0) return null;
  return _("A hull's corners are measured from the model's centre, so they must surround (0, 0).");
}

/** @param {Point} point @param {Point[]} corners */
function isSurrounded(point, corners) {
  const others = corners.filter((each) => distance(each, point));
  return others.every((one) => others.some((other) => turn(point, one, other) < -NOISE));
}

/** In millimetres. An oval has those of the rectangle around it. @param {string} shape @returns {Point[]} */
export function cornersOf(shape) {
  if (shape.startsWith("hull")) return pairs(shape);
  const [x, y] = pairs(shape)[0].map((side) => side / 2);
  return [[x, y], [-x, y], [-x, -y], [x, -y]];
}

/** @param {string} shape */
export const isOval = (shape) => !/hull|rectangle/.test(shape);

/** What a rule reads as its `base`. @param {string} shape */
export const sizeOf = (shape) => rounded(Math.max(...spans(cornersOf(shape))));

/** @param {Piece} model */
export const baseOf = ({ x, y, base, facing, "swollen by": more }) =>
  placed(typeof base === "string" ? base : toFloat(base), pointOf([x, y]), typeof base === "string" ? toFloat(facing) : 0, toFloat(more ?? 0));

/** @param {string | number} shape @param {Point} centre @param {number} facing @returns {Convex} */
export function placed(shape, centre, facing, radius = 0) {
  if (typeof shape === "number") return disc(centre, shape / 50.8 + radius);
  const [frame, turned] = [centre, ORIGIN].map((origin) => new Frame(origin, ...heading(facing)));
  const corners = cornersOf(shape).map(([x, y]) => /** @type {Point} */ ([x / 25.4, y / 25.4]));
  if (!isOval(shape)) {
    const extent = Math.max(...corners.map((each) => distance(ORIGIN, each)));
    const world = corners.map((each) => frame.world(...each));
    return { centre, extent, furthest: (way) => furthestOf(world, way), radius, weight: 6 + (world.length >> 1) };
  }
  const [long, wide] = corners[0];
  /** @param {Point} way */
  const furthest = (way) => {
    const [along, across] = turned.local(way);
    const [x, y] = [along * long, across * wide];
    const length = Math.sqrt(x * x + y * y);
    return frame.world((long * x) / length, (wide * y) / length);
  };
  return { centre, extent: Math.max(long, wide), furthest, radius, weight: 8 };
}
