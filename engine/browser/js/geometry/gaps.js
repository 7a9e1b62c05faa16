/** The shortest line between two things, from edge to edge. */

/** @import { Board } from "../board.js" */
/** @import { Run } from "../run-state.js" */
/** @import { Data, Exact } from "../types.js" */
/** @import { Area } from "./areas.js" */
/** @import { Convex } from "./convex.js" */
/** @import { Edge, Outline } from "./plane.js" */
/** @typedef {{parts: Convex[], outline: Outline}} Shape One base or point, or the edges of terrain. */

import { _ } from "../messages.js";
import { EvaluationError } from "../refusal.js";
import { partsInside, readArea, SLACK } from "./areas.js";
import { disc, nearest, rims, segment, weightOf } from "./convex.js";
import { distance, encloses, rounded, shortest } from "./plane.js";
import { bases, note, outline, spot } from "./shapes.js";

/**
 * @param {Run} run
 * @param {Board} board
 * @param {string} kind
 * @param {Data} id
 * @param {string} otherKind
 * @param {Data} otherId
 * @param {Exact[]} [arc]
 */
export function gap(run, board, kind, id, otherKind, otherId, arc) {
  const [ours, whole] = [shapesOf(run, board, kind, id), shapesOf(run, board, otherKind, otherId)];
  const theirs = arc ? inside(run, whole, readArea(run, "arc", arc)) : whole;
  run.spend(5 + 2 * sizeOf(ours) * sizeOf(theirs));
  const line = shortest(ours.map((one) => shortest(theirs.map((other) => link(one, other)))));
  const inches = rounded(distance(...line));
  const named = [id, otherId].filter((name) => typeof name === "string");
  note(run, "gap", named, line, inches);
  return inches;
}

/** @param {Convex} part @returns {Shape} */
const alone = (part) => ({ parts: [part], outline: [] });

/** @param {Run} run @param {Board} board @param {string} kind @param {Data} id @returns {Shape[]} */
function shapesOf(run, board, kind, id) {
  if (kind === "point") return [alone(disc(spot(id)))];
  if (kind === "terrain") {
    const edges = outline(run, board.piece(kind, id));
    return [{ parts: edges.map(segment), outline: edges }];
  }
  const found = bases(run, board, kind, id);
  if (found.length) return found.map(alone);
  throw new EvaluationError(
    "empty-unit",
    _("The unit `{id}` has no model on the board to measure to. Test its `models` first.", { id }),
  );
}

/** @param {Run} run @param {Shape[]} group @param {Area} arc */
function inside(run, group, arc) {
  run.spend(30 + 40 * sizeOf(group));
  const found = group.flatMap(({ parts: [base] }) => {
    const exact = partsInside(arc, base, 0);
    return exact.length ? exact : partsInside(arc, base, SLACK);
  });
  if (found.length) return found.map(alone);
  throw new EvaluationError("outside-arc", _("There is nothing inside the arc to measure to. Test `touches` first."));
}

/** @param {Shape[]} group */
const sizeOf = (group) => group.reduce((size, { parts }) => size + weightOf(parts), 0);

/** @param {Shape} one @param {Shape} other @returns {Edge} */
function link(one, other) {
  const [ours, theirs] = [one.parts[0], other.parts[0]];
  if (encloses(one.outline, theirs.centre)) return [theirs.centre, theirs.centre];
  if (encloses(other.outline, ours.centre)) return [ours.centre, ours.centre];
  const cores = shortest(one.parts.map((a) => shortest(other.parts.map((b) => nearest(a, b)))));
  return rims(cores, ours.radius, theirs.radius);
}
