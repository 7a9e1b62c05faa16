/** What a finger can take hold of: pieces, templates and their handles. */

import { disc, link } from "../../../../engine/browser/js/geometry/convex.js";
import { between, distance, edgesOf, nearestOn } from "../../../../engine/browser/js/geometry/plane.js";
import { baseOfJson } from "../../../../engine/browser/js/views/board/bases.js";
import { px } from "../../../../engine/browser/js/views/board/frame.js";
import { h } from "../../../assets/dom.js";
import { same, valueAt } from "../inputs/schema.js";
import { approximate } from "../words.js";
import { facingAt, pivotOf } from "./moving.js";

/** @import { Path, Point } from "../types.js" */
/** @import { Frame } from "../../../../engine/browser/js/views/board/frame.js" */
/** @import { Scene } from "../../../../engine/browser/js/views/board/scene.js" */
/** @import { Stage } from "./stage.js" */

/** @typedef {Hold & {point: Point}} Handle One with a pivot turns its piece, one with ends stretches it, and any other moves it. */
/** @typedef {{path: Path, pivot?: Point, ends?: Point[], offset?: Point}} Hold `offset` leads from a model's start to where it was taken. */

/** How many pixels beyond its piece the handle that turns it stands. */
const STALK = 26;
const TURNER_RADIUS = 9;
/** How many pixels from a base a finger may land and still take it. */
const REACH = 14;

/** A template always has one, since models may cover all the rest of it. @param {Stage} stage @param {Scene} scene @param {Frame} frame @returns {Handle[]} */
export function handlesOf(stage, scene, frame) {
  return [...scene.areas.flatMap(({ path, start }) => (path ? [{ path, point: start }] : [])), ...ofSelected(stage, scene, frame)];
}

/** The middles of a wall's two ends, if its corners are too close for a finger to tell apart. @param {Point[]} corners @param {number} scale */
function endsOf(corners, scale) {
  const edges = corners.length === 4 ? edgesOf(corners) : [];
  const thin = edges.flatMap((edge, at) => (distance(...edge) * scale < REACH ? [at] : []));
  return thin.length === 2 && thin[1] - thin[0] === 2 ? thin.map((at) => between(...edges[at], 0.5)) : null;
}

/** A wall's ends, or else its corners and the handle that turns it. @param {Stage} stage @param {Scene} scene @param {Frame} frame @returns {Handle[]} */
function ofSelected({ calc, selected: path }, scene, frame) {
  const piece = path && valueAt(calc.state.given, path);
  if (!path || !piece) return [];
  const [model] = scene.models.filter((each) => same(each.path, path));
  const pivot = model?.end ?? pivotOf(piece);
  /** It stands ahead of its piece, or else on a side that is in the picture and on no base. @param {number} angle @param {number} reach @returns {Handle} */
  const turner = (angle, reach) => {
    const length = reach + STALK / frame.scale;
    const points = [0, 1, -1, 2]
      .map((quarters) => angle + (quarters * Math.PI) / 2)
      .map((way) => /** @type {Point} */ ([pivot[0] + Math.cos(way) * length, pivot[1] + Math.sin(way) * length]));
    const shown = points.filter((point) => frame.shows(point, TURNER_RADIUS));
    const clear = shown.find((point) => scene.models.every(({ end, radius }) => distance(point, end) > radius));
    return { path, pivot, point: clear ?? shown[0] ?? points[0] };
  };
  const corners = scene.terrain.find((each) => same(each.path, path))?.corners;
  if (corners?.length) {
    const ends = endsOf(corners, frame.scale);
    if (ends) return ends.map((point, at) => ({ path, point, ends: [point, ends[1 - at]] }));
    const [x, y] = [0, 1].map((axis) => (corners[0][axis] + corners[corners.length - 1][axis]) / 2 - pivot[axis]);
    const own = corners.map((point, at) => ({ path: [...path, "corners", at], point }));
    return [...own, turner(Math.atan2(y, x), Math.hypot(x, y))];
  }
  if (!facingAt(calc.shape, path) || model?.facing[0] === null) return [];
  const reach = model?.radius ?? approximate(piece.length) / 2;
  return [turner((approximate(piece.facing) * Math.PI) / 180, reach)];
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
      h("circle", { r: TURNER_RADIUS }),
      h("path", { d: "M4 2A4.5 4.5 0 1 1 3-3.5M4-6v3.5h-3.5" }),
    ),
  ];
}

/**
 * Whatever is nearest within a fingertip, since a base or a wall may be only a few pixels wide.
 * @param {Point} point @param {Scene} scene @param {Handle[]} handles @param {number} scale
 * @param {string | undefined} touched The path of the element that is under the finger.
 * @returns {Hold | null}
 */
export function holdAt(point, { models, terrain, areas }, handles, scale, touched) {
  /** @param {Hold} hold @param {Point[]} ends */
  const reach = (hold, [from, to]) => ({ hold, pixels: distance(from, to) * scale });
  /** @param {ReturnType<typeof reach>[]} some @param {number} most */
  const nearest = (some, most) => some.filter(({ pixels }) => pixels <= most).sort((a, b) => a.pixels - b.pixels)[0]?.hold;
  const grips = handles.map((handle) => reach(handle, [point, handle.point]));
  const bases = models.flatMap(({ path, base, start, end, facing }) =>
    [start, end].map(([x, y], at) =>
      reach({ path, offset: [x - start[0], y - start[1]] }, link(baseOfJson({ base, x, y, facing: facing[at] }), disc(point))),
    ),
  );
  const edges = terrain.flatMap(({ path, corners }) => edgesOf(corners).map((edge) => reach({ path }, [point, nearestOn(edge, point)])));
  const under = [...terrain, ...areas].find(({ path }) => path && path.join() === touched)?.path;
  const close = nearest(grips, REACH / 2) ?? nearest([...grips, ...bases], under ? REACH / 4 : REACH);
  return close ?? (under ? { path: under } : (nearest(edges, REACH / 2) ?? null));
}
