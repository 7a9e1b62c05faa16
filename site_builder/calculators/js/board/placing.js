/** Finds room for new pieces, clear of all that is on the board. */

import { span } from "../../../../engine/browser/js/views/board/frame.js";
import { pointOf, radiusOf } from "../../../../engine/browser/js/views/board/scene.js";
import { modelsOn, shifted } from "./moving.js";

/** @import { Json, Point } from "../types.js" */

const IN_A_RANK = 5;
/** In inches. Models of one unit stand closer than two units do. */
const [CLOSE, APART] = [0.3, 1];

/** The least and the most that it reaches along each axis. @param {Json} piece A model or terrain. */
function boundsOf(piece) {
  const points = /** @type {Json[]} */ (piece.corners ?? [piece]).map(pointOf);
  const radius = piece.corners ? 0 : radiusOf(piece);
  return [0, 1].map((axis) => span(points.flatMap((point) => [point[axis] - radius, point[axis] + radius])));
}

/** @param {Json[]} pieces @returns {Point} */
export function middleOf(pieces) {
  const bounds = pieces.map(boundsOf);
  const [x, y] = [0, 1].map((axis) => span(bounds.flatMap((each) => each[axis])));
  return [(x[0] + x[1]) / 2, (y[0] + y[1]) / 2];
}

/** Copies of a model, in even ranks. @param {Json} model @param {number} count */
export function ranks(model, count) {
  const [step, width] = [Math.ceil((2 * radiusOf(model) + CLOSE) * 10) / 10, Math.ceil(count / Math.ceil(count / IN_A_RANK))];
  return Array.from({ length: count }, (_, at) => shifted(model, [Math.floor(at / width) * step, -(at % width) * step]));
}

/**
 * Pieces kept in formation, as near to a point as there is room.
 * @param {Json[]} pieces @param {Point} near @param {Json} board @param {boolean} [joining] Whether they join a unit that is there.
 */
export function placed(pieces, near, board, joining = false) {
  const others = [...modelsOn(board), ...(joining ? [] : board.terrain)].map(boundsOf);
  const [own, middle, margin] = [pieces.map(boundsOf), middleOf(pieces), joining ? CLOSE : APART];
  for (let turn = 0; ; turn++) {
    // The spiral widens ever faster, so that it soon leaves terrain of any size.
    const away = Math.sqrt(turn) / 2 + (turn / 300) ** 3;
    const by = [Math.cos(turn * 2.4), Math.sin(turn * 2.4)].map(
      (share, axis) => Math.round((near[axis] + share * away - middle[axis]) * 10) / 10,
    );
    /** @param {number[][]} a @param {number[][]} b */
    const meet = (a, b) => by.every((step, axis) => a[axis][0] + step < b[axis][1] + margin && b[axis][0] < a[axis][1] + step + margin);
    if (!own.some((a) => others.some((b) => meet(a, b)))) return pieces.map((piece) => shifted(piece, [by[0], by[1]]));
  }
}
