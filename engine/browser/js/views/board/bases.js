/** A base as it is written, which may be half typed: to draw, and to keep clear of others. */

import { cornersOf, isOval, isShape, placed, readShape } from "../../geometry/bases.js";
import { EvaluationError } from "../../refusal.js";
import { approximate } from "./lengths.js";

/** @import { Json, Point } from "../types.js" */

/** A diameter, or a shape in its one spelling. @param {Json} model */
export function shapeOf({ base }) {
  try {
    if (isShape(base)) return readShape(base);
  } catch (thrown) {
    if (!(thrown instanceof EvaluationError)) throw thrown;
  }
  return Math.abs(approximate(base));
}

/** @param {Json} model */
export const baseOfJson = (model) =>
  placed(shapeOf(model), [approximate(model.x), approximate(model.y)], approximate(model.facing));

/** In inches about its centre, and not turned. A round base has none. @param {string | number} shape @returns {Point[] | null} */
export function outlineOf(shape) {
  if (typeof shape === "number") return null;
  const corners = cornersOf(shape).map(([x, y]) => /** @type {Point} */ ([x / 25.4, y / 25.4]));
  if (!isOval(shape)) return corners;
  const [long, wide] = corners[0];
  return Array.from({ length: 48 }, (_, at) => [long * Math.cos((at * Math.PI) / 24), wide * Math.sin((at * Math.PI) / 24)]);
}
