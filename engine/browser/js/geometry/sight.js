/** Whether any straight line joins two bases past the terrain. `sight.py` explains the method. */

/** @import { Board } from "../board.js" */
/** @import { Run } from "../run-state.js" */
/** @import { Convex } from "./convex.js" */
/** @import { Edge, Outline, Point } from "./plane.js" */
/** @typedef {Convex[]} Corridor Two bases, seen so that the shortest line between them runs along the x axis. */
/** @typedef {{outline: Outline, box: Edge}} Wall */

import { COMPASS, disc, DOWN, link, nearest, onAxis, rim, ROUNDS, seenFrom, UP, weightOf } from "./convex.js";
import { ascending, between, distance, dot, encloses, Frame, minus, nearestOn, NOISE, ORIGIN, TOUCH, wayTo } from "./plane.js";
import { bases, note, outline } from "./shapes.js";

const HAIR = 1e-6;

/**
 * @param {Run} run
 * @param {Board} board
 * @param {string} kind
 * @param {string} id
 * @param {string} otherKind
 * @param {string} otherId
 */
export function inSight(run, board, kind, id, otherKind, otherId) {
  const [ours, theirs] = [bases(run, board, kind, id), bases(run, board, otherKind, otherId)];
  if (!ours.length || !theirs.length) return false;
  const terrain = [...board.pieces.terrain.values()];
  run.spend(5 + terrain.length + 3 * weightOf(ours) * weightOf(theirs));
  const walls = terrain
    .filter((each) => each.blocks_sight)
    .map((each) => outline(run, each))
    .map((edges) => ({ outline: edges, box: boxAround(edges.map(([corner]) => corner)) }));
  const pairs = ours
    .flatMap((one) => theirs.map((other) => ({ one, other, gap: distance(...link(one, other)) })))
    .sort((a, b) => a.gap - b.gap);
  let clear = null;
  for (const { one, other } of pairs) clear ??= clearLine(run, one, other, walls);
  note(run, "sight", [id, otherId], clear ?? link(pairs[0].one, pairs[0].other), clear !== null);
  return clear !== null;
}

/** Its lowest corner and its highest. @param {Point[]} points @returns {Edge} */
function boxAround(points, margin = 0) {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  return [[Math.min(...xs) - margin, Math.min(...ys) - margin], [Math.max(...xs) + margin, Math.max(...ys) + margin]];
}

/** Whether a box meets the one that has these opposite corners. @param {Edge} box @param {Edge} corners */
const meets = ([low, high], [a, b]) =>
  [0, 1].every((axis) => Math.min(a[axis], b[axis]) <= high[axis] && Math.max(a[axis], b[axis]) >= low[axis]);

/** @param {Run} run @param {Convex} one @param {Convex} other @param {Wall[]} walls @returns {Edge | null} */
function clearLine(run, one, other, walls) {
  const cores = nearest(one, other);
  if (distance(...cores) - one.radius - other.radius <= TOUCH) return link(one, other);
  const around = boxAround([one.centre, other.centre], Math.max(one.extent + one.radius, other.extent + other.radius) + TOUCH);
  const near = walls.filter((wall) => meets(around, wall.box)).map((wall) => wall.outline);
  const [corners, weight] = [near.reduce((count, wall) => count + wall.length, 0), Math.max(one.weight, other.weight)];
  run.spend((20 + 2 * corners) * weight + walls.length);
  const frame = new Frame(one.centre, ...wayTo(...cores));
  const corridor = [one, other].map((each) => seenFrom(frame, { ...each, radius: each.radius + HAIR }));
  const box = boxAround(corridor.flatMap((each) => COMPASS.map((way) => rim(each, way))));
  const outlines = near.map((wall) => frame.outline(wall));
  const edges = outlines
    .flatMap((wall) => wall.filter((edge) => meets(box, edge)))
    .flatMap((edge) => outside(edge, corridor[0]))
    .flatMap((edge) => outside(edge, corridor[1]));
  for (const sin of directions(run, corridor, edges.flat().filter((end) => meets(box, [end, end])))) {
    run.spend(5 * weight + 2 * edges.length);
    for (const [start, end] of lines(corridor, edges, sin)) {
      run.spend(corners >> 2);
      const middle = between(start, end, 0.5);
      if (!outlines.some((wall) => encloses(wall, middle)))
        return [frame.world(...start), frame.world(...end)];
    }
  }
  return null;
}

/** How far across a direction the lines lie that pass through both bases. @param {Corridor} corridor @param {number} sin */
function band(corridor, sin) {
  const cos = Math.sqrt(1 - sin * sin);
  const across = (/** @type {Point} */ way) => corridor.map((each) => dot(rim(each, way), [-sin, cos]));
  return [Math.max(...across([sin, -cos])), Math.min(...across([-sin, cos]))];
}

/** The parts of an edge that are not under a base. @param {Edge} edge @param {Convex} base */
function outside(edge, base) {
  const [[a, b], length] = [edge, distance(...edge)];
  const isNear = length && distance(base.centre, nearestOn(edge, base.centre)) < base.extent + base.radius;
  const chord = isNear && onAxis(seenFrom(Frame.facing(a, b), base));
  if (!chord) return [edge];
  const [enters, leaves] = chord.map((each) => each / length);
  /** @type {Edge[]} */
  const parts = [];
  if (enters > 0) parts.push([a, enters < 1 ? between(a, b, enters) : b]);
  if (leaves < 1) parts.push([leaves > 0 ? between(a, b, leaves) : a, b]);
  return parts;
}

/** The sines of the directions to look in, straightest first. @param {Run} run @param {Corridor} corridor @param {Point[]} corners */
function* directions(run, corridor, corners) {
  yield 0;
  const marks = [
    ...corridor.flatMap((shape) => [1, -1].map((side) => ({ shape, side }))),
    ...new Map(corners.map((corner) => [String(corner), { shape: disc(corner), side: 1 }])).values(),
  ];
  run.spend(2 * marks.length * weightOf(marks.map(({ shape }) => shape)));
  /** @type {Set<number>} */
  const turning = new Set();
  marks.forEach((one, at) => {
    for (const [sin, across] of marks.slice(at + 1).flatMap((other) => [1, -1].flatMap((sign) => alignment(one, other, sign)))) {
      const [low, high] = band(corridor, sin);
      if (low - HAIR <= across && across <= high + HAIR) turning.add(sin);
    }
  });
  const sines = [...turning].sort((a, b) => a - b);
  const middles = sines.slice(1).map((sin, at) => (sines[at] + sin) / 2);
  yield* middles.sort((a, b) => Math.abs(a) - Math.abs(b));
}

/**
 * The line, if any, that touches each on that side, as a sine and a distance across. `sign` says which is first.
 * @param {{shape: Convex, side: number}} first @param {{shape: Convex, side: number}} second @param {number} sign
 */
function alignment({ shape: one, side }, { shape: other, side: otherSide }, sign) {
  const step = side * one.radius - otherSide * other.radius;
  let [a, b, sin, cos] = [one.centre, other.centre, 0, 0];
  for (let left = ROUNDS; left; left--) {
    const [along, across] = minus(b, a);
    const square = along * along + across * across;
    if (!square || square < step * step - NOISE) return [];
    const length = sign * Math.sqrt(Math.max(0, square - step * step));
    [sin, cos] = [(length * across - step * along) / square, (step * across + length * along) / square];
    const was = [a, b];
    [a, b] = [one.furthest([-side * sin, side * cos]), other.furthest([-otherSide * sin, otherSide * cos])];
    if (distance(a, was[0]) + distance(b, was[1]) <= NOISE) break;
  }
  return cos > 0 && Math.abs(sin) < 1 ? [[sin, a[1] * cos - a[0] * sin + side * one.radius]] : [];
}

/**
 * From rim to rim, a line in each part of the band that no edge shades.
 * @param {Corridor} corridor @param {Edge[]} edges @param {number} sin @returns {Generator<Edge>}
 */
function* lines(corridor, edges, sin) {
  const view = new Frame(ORIGIN, Math.sqrt(1 - sin * sin), sin);
  const [near, far] = corridor.map((each) => [DOWN, UP].map((way) => rim(seenFrom(view, each), way)));
  const [low, high] = band(corridor, sin);
  const shades = [];
  for (const edge of view.outline(edges)) {
    const [[, ay], [, by]] = edge;
    const [start, end] = [Math.max(low, Math.min(ay, by)), Math.min(high, Math.max(ay, by))];
    const middle = (start + end) / 2;
    if (start < end && along(near, middle) < along(edge, middle) && along(edge, middle) < along(far, middle)) shades.push([start, end]);
  }
  let shadedTo = low;
  for (const [start, end] of [...shades.sort(ascending), [high, high]]) {
    if (start - shadedTo > NOISE) {
      const line = new Frame(view.world(0, (shadedTo + start) / 2), view.cos, view.sin);
      const [first, second] = corridor.map((each) => onAxis(seenFrom(line, each)));
      if (first && second) yield [line.world(first[1], 0), line.world(second[0], 0)];
    }
    shadedTo = Math.max(shadedTo, end);
  }
}

/** @param {Point[]} edge @param {number} across */
const along = ([[ax, ay], [bx, by]], across) => ax + (bx - ax) * ((across - ay) / (by - ay));
