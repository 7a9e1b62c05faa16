/** Moves pieces as a hand would: a base comes to rest against another, never on top of it. */

import { pointOf, radiusOf } from "../../../../engine/browser/js/views/board/scene.js";
import { valueAt, withValue } from "../inputs/schema.js";

/** @import { Json, Path, Point } from "../types.js" */

/** The engine measures to 0.001", so bases this far apart touch. */
const TOLERANCE = 0.0002;

/** @param {number} inches */
const tidy = (inches) => Number(inches.toFixed(4));

/** @param {Json} thing @param {Point} by */
export function shifted(thing, [dx, dy]) {
  const [x, y] = pointOf(thing);
  return { ...thing, x: tidy(x + dx), y: tidy(y + dy) };
}

/** @param {Json} board @returns {Json[]} */
export function modelsOn(board) {
  return board.units
    .flatMap((/** @type {Json} */ unit) => unit.models)
    .filter((/** @type {Json} */ model) => model.on_board !== false);
}

/** The first of `others` that a model would stand on. @param {Json} model @param {Json[]} others */
export function collision(model, others) {
  const [x, y] = pointOf(model);
  return others.find((other) => {
    const [otherX, otherY] = pointOf(other);
    return Math.hypot(x - otherX, y - otherY) < radiusOf(model) + radiusOf(other) - TOLERANCE;
  });
}

/**
 * The board with a model, a unit, some terrain or one of its corners moved. Null if there is no room.
 * @param {Json} board @param {Path} path Within the board. @param {Point} by
 */
export function moved(board, path, by) {
  const piece = valueAt(board, path);
  if (path[0] === "terrain") {
    const whole = piece.corners && {
      ...piece,
      corners: piece.corners.map((/** @type {Json} */ corner) => shifted(corner, by)),
    };
    return withValue(board, path, whole ?? shifted(piece, by));
  }
  const isUnit = path.length === 2;
  const movers = /** @type {Json[]} */ (isUnit ? piece.models : [piece]);
  const others = modelsOn(board).filter((model) => !movers.includes(model));
  const there = movers.map((model) =>
    isUnit ? shifted(model, by) : nudgedClear(shifted(model, by), others),
  );
  if (there.some((model) => collision(model, others))) return null;
  return withValue(board, path, isUnit ? { ...piece, models: there } : there[0]);
}

/** @param {Json} model @param {Json[]} others */
function nudgedClear(model, others) {
  const other = collision(model, others);
  if (!other) return model;
  const [[x, y], [otherX, otherY]] = [pointOf(model), pointOf(other)];
  const [angle, reach] = [Math.atan2(y - otherY, x - otherX), radiusOf(model) + radiusOf(other) + TOLERANCE];
  return { ...model, x: tidy(otherX + Math.cos(angle) * reach), y: tidy(otherY + Math.sin(angle) * reach) };
}
