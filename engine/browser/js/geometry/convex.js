/** Any convex shape, and the few questions that all measuring comes down to. `convex.py` explains the method. */

/** @import { Edge, Point } from "./plane.js" */
/** @typedef {{centre: Point, extent: number, furthest: (way: Point) => Point, radius: number, weight: number}} Convex */
/** @typedef {[number, number]} Stretch */

import { between, distance, dot, foot, Frame, minus, nearestOn, NOISE, ORIGIN, TOUCH, turn, wayTo } from "./plane.js";

const SETTLED = 1e-11;
export const ROUNDS = 60;
/** @type {Point[]} */
export const COMPASS = [[1, 0], [0, 1], [-1, 0], [0, -1]];
export const UP = COMPASS[1];
export const DOWN = COMPASS[3];

/** The whole shape's furthest point, in a direction of length 1. @param {Convex} shape @param {Point} way @returns {Point} */
export function rim({ furthest, radius }, way) {
  const [x, y] = furthest(way);
  return [x + way[0] * radius, y + way[1] * radius];
}

/** @param {Frame} frame @param {Convex} shape @returns {Convex} */
export function seenFrom(frame, shape) {
  const centre = frame.local(shape.centre);
  if (!shape.extent) return disc(centre, shape.radius);
  const turned = new Frame(ORIGIN, frame.cos, frame.sin);
  return { ...shape, centre, furthest: (way) => frame.local(shape.furthest(turned.world(...way))) };
}

/** @param {Point} centre @returns {Convex} */
export const disc = (centre, radius = 0) => ({ centre, extent: 0, furthest: () => centre, radius, weight: 1 });

/** @param {Point[]} corners @param {Point} way */
export const furthestOf = (corners, way) => corners.reduce((best, each) => (dot(each, way) > dot(best, way) ? each : best));

/** @param {Edge} edge @returns {Convex} */
export const segment = (edge) => ({
  centre: edge[0],
  extent: distance(...edge),
  furthest: (way) => furthestOf(edge, way),
  radius: 0,
  weight: 2,
});

/** Every shift of the first that brings it into contact with the other. @param {Convex} one @param {Convex} other @returns {Convex} */
export const difference = (one, other) => ({
  centre: minus(other.centre, one.centre),
  extent: one.extent + other.extent,
  furthest: (way) => minus(other.furthest(way), one.furthest(minus(ORIGIN, way))),
  radius: one.radius + other.radius,
  weight: 1,
});

/** The shortest line between two cores. @param {Convex} one @param {Convex} other @returns {Edge} */
export function nearest(one, other) {
  /** @type {Edge} */
  let best = [one.centre, other.centre];
  let [first, last] = [best, best];
  for (let left = one.extent || other.extent ? ROUNDS : 0; left; left--) {
    const length = distance(...best);
    if (length <= SETTLED) break;
    const way = wayTo(...best);
    /** @type {Edge} */
    const next = [one.furthest(way), other.furthest(minus(ORIGIN, way))];
    const [a, b, c] = [minus(...first), minus(...last), minus(...next)];
    if (length + dot(c, way) <= SETTLED) break;
    const [ofA, ofB, ofC] = [turn(b, c, ORIGIN), turn(c, a, ORIGIN), turn(a, b, ORIGIN)];
    const whole = ofA + ofB + ofC;
    if (dot(c, way) >= 0 && whole && Math.min(ofA * whole, ofB * whole, ofC * whole) >= 0) {
      const shared = between(between(first[0], last[0], ofA + ofB ? ofB / (ofA + ofB) : 0), next[0], ofC / whole);
      return [shared, shared];
    }
    const [byFirst, byLast] = [blend(first, next), blend(last, next)];
    [first, best] = distance(...byLast) < distance(...byFirst) ? [last, byLast] : [first, byFirst];
    last = next;
  }
  return best;
}

/** The shortest of the lines on the way from one to the other. @param {Edge} one @param {Edge} other @returns {Edge} */
function blend(one, other) {
  const share = Math.min(1, Math.max(0, foot([minus(...one), minus(...other)], ORIGIN)));
  return [between(one[0], other[0], share), between(one[1], other[1], share)];
}

/**
 * A line between cores, cut back to the rims; or a point that the shapes share.
 * @param {Edge} cores @param {number} radius @param {number} otherRadius @returns {Edge}
 */
export function rims([a, b], radius, otherRadius) {
  const apart = distance(a, b);
  if (apart > radius + otherRadius) return [between(a, b, radius / apart), between(b, a, otherRadius / apart)];
  const shared = between(a, b, apart ? radius / (radius + otherRadius) : 0);
  return [shared, shared];
}

/** @param {Convex} one @param {Convex} other */
export const link = (one, other) => rims(nearest(one, other), one.radius, other.radius);

/** Each item with the next, and the last with the first. @template T @param {T[]} items @returns {[T, T][]} */
const ring = (items) => items.map((each, at) => [each, items[(at + 1) % items.length]]);

/** Whether one would have to move more than `depth` to be clear of the other. @param {Convex} one @param {Convex} other */
export function overlap(one, other, depth = TOUCH) {
  const spare = one.radius + other.radius - depth;
  if (distance(one.centre, other.centre) - one.extent - other.extent >= spare) return false;
  if (spare > NOISE) return distance(...nearest(one, other)) < spare;
  const { furthest } = difference(one, other);
  const edges = ring(COMPASS.map(furthest));
  for (let edge = edges.pop(); edge; edge = edges.pop()) {
    const [a, b] = edge;
    const way = outwards(a, b);
    if (distance(a, b) <= NOISE || dot(a, way) > -spare) continue;
    const next = furthest(way);
    if (dot(next, way) <= NOISE - spare) return false;
    edges.push([a, next], [next, b]);
  }
  return true;
}

/** To the right of the way from one to the other. @param {Point} a @param {Point} b @returns {Point} */
function outwards(a, b) {
  const [x, y] = wayTo(a, b);
  return [y, -x];
}

/** How far the shape reaches from the point. @param {Point} point @param {Convex} shape */
export function furthestFrom(point, shape) {
  /** @param {Point} way @returns {Edge} */
  const look = (way) => [way, minus(shape.furthest(way), point)];
  const fans = ring(COMPASS.map(look));
  let most = 0;
  for (const [one, other] of fans) {
    most = Math.max(most, distance(ORIGIN, one[1]), distance(ORIGIN, other[1]));
    const middle = wayTo(ORIGIN, between(one[0], other[0], 0.5));
    if (Math.max(dot(...one), dot(...other)) / dot(middle, one[0]) <= most + 1e-5) continue;
    const next = look(middle);
    fans.push([one, next], [next, other]);
  }
  return most + shape.radius;
}

/** Whether all of the shape is in a convex region. @param {Convex} shape @param {(point: Point) => boolean} isIn */
export function allOf(shape, isIn) {
  /** @param {Point} way @returns {Edge} */
  const look = (way) => [way, rim(shape, way)];
  const fans = ring(COMPASS.map(look));
  for (const [[way, a], [other, b]] of fans) {
    if (!isIn(a)) return false;
    const bulge = dot(other, minus(b, a));
    const along = bulge / (way[0] * other[1] - way[1] * other[0]);
    if (bulge <= 1e-6 || isIn([a[0] - along * way[1], a[1] + along * way[0]])) continue;
    const next = look(wayTo(ORIGIN, between(way, other, 0.5)));
    fans.push([[way, a], next], [next, [other, b]]);
  }
  return true;
}

/** Where the x axis enters the shape and leaves it. @param {Convex} shape @returns {Stretch | null} */
export function onAxis(shape) {
  const [top, bottom] = [shape.furthest(UP), shape.furthest(DOWN)];
  if (top[1] + shape.radius <= 0 || bottom[1] - shape.radius >= 0) return null;
  return [end(shape, top, bottom, -1), end(shape, top, bottom, 1)];
}

/** Closes in from both sides of the axis. @param {Convex} shape @param {Point} top @param {Point} bottom @param {number} sign */
function end({ furthest, radius }, top, bottom, sign) {
  let x = top[0];
  for (let left = ROUNDS; left; left--) {
    const found = crossings([top, bottom], radius);
    if (found.length) x = sign * Math.max(...found.map((each) => sign * each));
    const [under, share] = [nearestOn([top, bottom], [x, 0]), foot([top, bottom], [x, 0])];
    /** @type {Point} */
    let way;
    if (radius && !(share > 0 && share < 1)) way = [(x - under[0]) / radius, -under[1] / radius];
    else if (distance(top, bottom) > SETTLED) way = sign > 0 ? outwards(bottom, top) : outwards(top, bottom);
    else break;
    const next = furthest(way);
    if (dot(minus(next, under), way) <= SETTLED) break;
    [top, bottom] = next[1] + way[1] * radius > 0 ? [next, bottom] : [top, next];
  }
  return x;
}

/**
 * Where the x axis crosses the circles around the edge's ends, and the two sides that join them.
 * @param {Edge} edge
 * @param {number} reach
 */
function crossings(edge, reach) {
  const found = [];
  for (const [x, y] of edge) {
    if (Math.abs(y) >= reach) continue;
    const half = Math.sqrt(reach * reach - y * y);
    found.push(x - half, x + half);
  }
  const length = distance(...edge);
  const [[ax, ay], [bx, by]] = edge;
  for (const side of length ? [reach / length, -reach / length] : []) {
    const [start, end] = [ay + (bx - ax) * side, by + (bx - ax) * side];
    if (start > 0 !== end > 0) found.push(ax - (by - ay) * side + (bx - ax) * (start / (start - end)));
  }
  return found;
}

/** The part of the shape on that side of the line, if it has one. @param {Frame} line @param {Convex} shape @returns {Convex | null} */
export function leftOf(line, shape) {
  const seen = seenFrom(line, shape);
  const ends = onAxis(seen)?.map((x) => line.world(x, 0));
  if (!ends) return rim(seen, DOWN)[1] >= 0 ? shape : null;
  /** @param {Point} way */
  const furthest = (way) => {
    const point = rim(shape, way);
    return line.local(point)[1] >= 0 ? point : furthestOf(ends, way);
  };
  return { centre: ends[0], extent: 2 * (shape.extent + shape.radius), furthest, radius: 0, weight: shape.weight + 8 };
}

/** The work of measuring them all. @param {Convex[]} shapes */
export const weightOf = (shapes) => shapes.reduce((total, { weight }) => total + weight, 0);
