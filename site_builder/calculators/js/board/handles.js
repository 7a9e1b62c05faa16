/** What a finger can take hold of, besides the pieces themselves. */

import { px } from "../../../../engine/browser/js/views/board/frame.js";
import { h } from "../dom.js";
import { same, valueAt } from "../inputs/schema.js";
import { approximate } from "../words.js";
import { facingAt, pivotOf } from "./moving.js";

/** @import { Path, Point } from "../types.js" */
/** @import { Frame } from "../../../../engine/browser/js/views/board/frame.js" */
/** @import { Scene } from "../../../../engine/browser/js/views/board/scene.js" */
/** @import { Stage } from "./stage.js" */

/** @typedef {{path: Path, point: Point, pivot?: Point}} Handle One with a pivot turns its piece, and any other moves it. */

/** How many pixels beyond its piece the handle that turns it stands. */
const STALK = 26;

/** The selected piece's corners and the handle that turns it. @param {Stage} stage @param {Scene} scene @param {Frame} frame @returns {Handle[]} */
export function handlesOf({ calc, selected: path }, scene, frame) {
  const piece = path && valueAt(calc.state.given, path);
  if (!path || !piece) return [];
  const pivot = pivotOf(piece);
  /** @param {number} angle @param {number} reach @returns {Handle} */
  const turner = (angle, reach) => {
    const length = reach + STALK / frame.scale;
    return { path, pivot, point: [pivot[0] + Math.cos(angle) * length, pivot[1] + Math.sin(angle) * length] };
  };
  const corners = scene.terrain.find((each) => same(each.path, path))?.corners;
  if (corners?.length) {
    const [x, y] = [0, 1].map((axis) => (corners[0][axis] + corners[corners.length - 1][axis]) / 2 - pivot[axis]);
    const own = corners.map((point, at) => ({ path: [...path, "corners", at], point }));
    return [...own, turner(Math.atan2(y, x), Math.hypot(x, y))];
  }
  const reach = scene.models.find((each) => same(each.path, path))?.radius ?? 0;
  return facingAt(calc.shape, path) ? [turner((approximate(piece.facing) * Math.PI) / 180, reach)] : [];
}

/** @param {Handle} handle @param {Frame} frame */
export function drawHandle({ point, pivot }, frame) {
  const [cx, cy] = frame.pixel(point);
  if (!pivot) return h("circle.board-corner", { cx, cy, r: 5 });
  return [
    h("path.board-stalk", { d: `M${px(...frame.pixel(pivot))}L${px(cx, cy)}` }),
    h(
      "g.board-corner.board-turner",
      { transform: `translate(${px(cx, cy)})` },
      h("circle", { r: 9 }),
      h("path", { d: "M4 2A4.5 4.5 0 1 1 3-3.5M4-6v3.5h-3.5" }),
    ),
  ];
}

/** How far a point is from an outline, since a wall may be thinner than a finger. @param {Point} point @param {Point[]} corners */
export function toEdge([x, y], corners) {
  const distances = corners.map(([a, b], at) => {
    const [dx, dy] = [0, 1].map((axis) => corners[(at + 1) % corners.length][axis] - corners[at][axis]);
    const share = Math.min(Math.max(((x - a) * dx + (y - b) * dy) / (dx * dx + dy * dy) || 0, 0), 1);
    return Math.hypot(a + share * dx - x, b + share * dy - y);
  });
  return Math.min(...distances);
}
