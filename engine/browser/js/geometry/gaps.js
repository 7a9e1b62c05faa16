/** The shortest line between two things, from edge to edge. */

/** @import { Board } from "../board.js" */
/** @import { Run } from "../run-state.js" */
/** @import { Data } from "../types.js" */
/** @import { Disc, Edge, Outline } from "./plane.js" */
/** @typedef {Disc | Outline} Shape */

import { _ } from "../messages.js";
import { EvaluationError } from "../refusal.js";
import { between, bridge, distance, encloses, nearestOn, rounded, shortest } from "./plane.js";
import { bases, note, outline, spot } from "./shapes.js";

/**
 * @param {Run} run
 * @param {Board} board
 * @param {string} kind
 * @param {Data} id
 * @param {string} otherKind
 * @param {Data} otherId
 */
export function gap(run, board, kind, id, otherKind, otherId) {
  const [ours, theirs] = [shapesOf(run, board, kind, id), shapesOf(run, board, otherKind, otherId)];
  run.spend(5 + 2 * sizeOf(ours) * sizeOf(theirs));
  const line = shortest(ours.map((one) => shortest(theirs.map((other) => link(one, other)))));
  const inches = rounded(distance(...line));
  const named = [id, otherId].filter((name) => typeof name === "string");
  note(run, "gap", named, line, inches);
  return inches;
}

/**
 * From one rim to the other, or a point that the two share.
 * @param {Disc} one
 * @param {Disc} other
 * @returns {Edge}
 */
export function rims(one, other) {
  const apart = distance(one.centre, other.centre);
  if (apart <= one.radius + other.radius) {
    const shared = between(one.centre, other.centre, apart ? one.radius / (one.radius + other.radius) : 0);
    return [shared, shared];
  }
  return [
    between(one.centre, other.centre, one.radius / apart),
    between(other.centre, one.centre, other.radius / apart),
  ];
}

/** @param {Run} run @param {Board} board @param {string} kind @param {Data} id @returns {Shape[]} */
function shapesOf(run, board, kind, id) {
  if (kind === "point") return [{ centre: spot(id), radius: 0 }];
  if (kind === "terrain") return [outline(run, board.piece(kind, id))];
  const found = bases(run, board, kind, id);
  if (found.length) return found;
  throw new EvaluationError(
    "empty-unit",
    _("The unit `{id}` has no model on the board to measure to. Test its `models` first.", { id }),
  );
}

/** @param {Shape[]} group */
const sizeOf = (group) =>
  group.reduce((size, shape) => size + (Array.isArray(shape) ? 2 * shape.length : 1), 0);

/** @param {Shape} one @param {Shape} other @returns {Edge} */
function link(one, other) {
  if (!Array.isArray(one)) return Array.isArray(other) ? toOutline(one, other) : rims(one, other);
  if (!Array.isArray(other)) {
    const [end, start] = toOutline(other, one);
    return [start, end];
  }
  if (encloses(one, other[0][0])) return [other[0][0], other[0][0]];
  if (encloses(other, one[0][0])) return [one[0][0], one[0][0]];
  return shortest(one.map((ours) => shortest(other.map((theirs) => bridge(ours, theirs)))));
}

/** @param {Disc} disc @param {Outline} edges @returns {Edge} */
function toOutline(disc, edges) {
  if (encloses(edges, disc.centre)) return [disc.centre, disc.centre];
  const [, nearest] = shortest(edges.map((edge) => [disc.centre, nearestOn(edge, disc.centre)]));
  return rims(disc, { centre: nearest, radius: 0 });
}
