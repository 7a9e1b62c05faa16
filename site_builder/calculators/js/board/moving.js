/** Moves and turns pieces as a hand would: a base comes to rest against another, never on top of it. */

import { overlap } from "../../../../engine/browser/js/geometry/convex.js";
import { minus } from "../../../../engine/browser/js/geometry/plane.js";
import { baseOfJson } from "../../../../engine/browser/js/views/board/bases.js";
import { pointOf, radiusOf } from "../../../../engine/browser/js/views/board/scene.js";
import { inputAt, valueAt, withValue } from "../inputs/schema.js";
import { approximate } from "../words.js";

/** @import { Given, Input, Json, Path, Point } from "../types.js" */

/** The engine measures to 0.001", so bases this far apart touch. */
const TOLERANCE = 0.0002;
const SHORTEST_WALL = 0.5;

/** @param {number} inches */
const tidy = (inches) => Number(inches.toFixed(4));

/** @param {Json} thing A unit, terrain, or whatever has an `x` and a `y`. @param {Point} by @returns {Json} */
export function shifted(thing, by) {
  const key = ["models", "corners"].find((each) => Array.isArray(thing[each]));
  if (key) return { ...thing, [key]: thing[key].map((/** @type {Json} */ part) => shifted(part, by)) };
  const [x, y] = pointOf(thing);
  return { ...thing, x: tidy(x + by[0]), y: tidy(y + by[1]) };
}

/** @param {Json} board @returns {Json[]} */
export function modelsOn(board) {
  return board.units
    .flatMap((/** @type {Json} */ unit) => unit.models)
    .filter((/** @type {Json} */ model) => model.on_board !== false);
}

/** The first of `others` that a model would stand on. @param {Json} model @param {Json[]} others */
function collision(model, others) {
  const base = baseOfJson(model);
  return others.find((other) => overlap(base, baseOfJson(other), TOLERANCE));
}

/** The inputs with a model, a unit, terrain, a corner or a template replaced. Null if there is no room. @param {Given} given @param {Path} path @param {Json} piece */
export function put(given, path, piece) {
  if (path[1] !== "units") return piece && withValue(given, path, piece);
  const [was, isUnit] = [valueAt(given, path), path.length === 3];
  const others = modelsOn(given[path[0]]).filter((model) => !(isUnit ? was.models : [was]).includes(model));
  const there = /** @type {Json[]} */ (isUnit ? piece.models : [nudgedClear(piece, others)]);
  return there.some((model) => collision(model, others)) ? null : withValue(given, path, isUnit ? piece : there[0]);
}

/** Straight away from the base that it stands on, until they only touch. @param {Json} model @param {Json[]} others */
function nudgedClear(model, others) {
  const other = collision(model, others);
  if (!other) return model;
  const [[x, y], [otherX, otherY]] = [pointOf(model), pointOf(other)];
  const angle = Math.atan2(y - otherY, x - otherX);
  const away = (/** @type {number} */ by) => shifted(model, [Math.cos(angle) * by, Math.sin(angle) * by]);
  let [near, far] = [0, radiusOf(model) + radiusOf(other)];
  while (far - near > TOLERANCE / 4) {
    const half = (near + far) / 2;
    if (collision(away(half), [other])) near = half;
    else far = half;
  }
  return away(far + TOLERANCE);
}

/** What a piece turns about. @param {Json} piece @returns {Point} */
export function pivotOf(piece) {
  const points = /** @type {Json[]} */ (piece.corners ?? [piece]).map(pointOf);
  const [x, y] = [0, 1].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);
  return [x, y];
}

/** A wall with one end moved, and as thick as it was. @param {Json} wall @param {Point[]} ends The one that moves is first. @param {Point} by */
export function stretched(wall, [end, [x, y]], by) {
  const [was, now] = [minus(end, [x, y]), minus(end, [x - by[0], y - by[1]])];
  const [before, after] = [Math.hypot(...was), Math.hypot(...now)];
  if (after < SHORTEST_WALL) return null;
  const corners = /** @type {Json[]} */ (wall.corners).map(pointOf).map(([a, b]) => {
    const along = ((a - x) * was[0] + (b - y) * was[1]) / before ** 2;
    const across = ((b - y) * was[0] - (a - x) * was[1]) / before / after;
    return shifted({ x, y }, [along * now[0] - across * now[1], along * now[1] + across * now[0]]);
  });
  return { ...wall, corners };
}

/** The piece's `facing`, if it has one in degrees. @param {Input} shape @param {Path} path */
export function facingAt(shape, path) {
  const facing = inputAt(shape, [...path, "facing"]);
  return facing && ["int", "number"].includes(facing.type) ? facing : null;
}

/** Anticlockwise. What cannot turn stays as it is. @param {Input} shape @param {Given} given @param {Path} path @param {number} degrees */
export function turned(shape, given, path, degrees) {
  const [piece, facing] = [valueAt(given, path), facingAt(shape, path)];
  if (path[1] === "terrain") {
    const [[x, y], cos, sin] = [pivotOf(piece), Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
    const offsets = /** @type {Json[]} */ (piece.corners).map(pointOf).map(([a, b]) => [a - x, b - y]);
    return { ...piece, corners: offsets.map(([a, b]) => shifted({ x, y }, [a * cos - b * sin, a * sin + b * cos])) };
  }
  if (!facing) return piece;
  const wrapped = (((Math.round(approximate(piece.facing) + degrees) % 360) + 360) % 360);
  return { ...piece, facing: wrapped > approximate(facing.max ?? 360) ? wrapped - 360 : wrapped };
}
