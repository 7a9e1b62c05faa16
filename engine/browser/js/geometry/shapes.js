/** From pieces on a board to shapes, and from what was measured to a line in the trace. */

/** @import { Board, Piece } from "../board.js" */
/** @import { Run } from "../run-state.js" */
/** @import { Data, Exact, Measurement } from "../types.js" */
/** @import { Convex } from "./convex.js" */
/** @import { Edge } from "./plane.js" */

import { _ } from "../messages.js";
import { get } from "../board.js";
import { BOARD_INCHES } from "../limits.js";
import { plain } from "../json-values.js";
import { EvaluationError } from "../refusal.js";
import { baseOf } from "./bases.js";
import { outOfBounds } from "./layout.js";
import { outlineOf, partsIn, pointOf } from "./plane.js";

/**
 * A piece never changes, so it is checked and turned into doubles once.
 * @template Shape
 * @param {string} kind
 * @param {(piece: Piece) => Shape} shapeOf
 */
function remembering(kind, shapeOf) {
  const known = new WeakMap();
  return (/** @type {Piece} */ piece) => {
    if (!known.has(piece)) {
      const reason = outOfBounds(kind, piece);
      if (reason) throw new EvaluationError("limit", reason);
      known.set(piece, shapeOf(piece));
    }
    return /** @type {Shape} */ (known.get(piece));
  };
}

const knownBase = remembering("model", baseOf);
const knownOutline = remembering("terrain", outlineOf);

/** @param {Run} run @param {Piece} model */
export function base(run, model) {
  run.spend(3);
  return knownBase(model);
}

/** @param {Run} run @param {Piece} terrain */
export function outline(run, terrain) {
  run.spend(2 * terrain.corners.length);
  const edges = knownOutline(terrain);
  if (edges.length) return edges;
  const message = _("The terrain `{id}` has been left with no shape.", { id: terrain.id });
  throw new EvaluationError("broken-polygon", message);
}

/**
 * A model's base, wherever it is; or those of a unit's models that are on the board.
 * @param {Run} run
 * @param {Board} board
 * @param {string} kind
 * @param {string} id
 * @returns {Convex[]}
 */
export function bases(run, board, kind, id) {
  /** @type {string[]} */
  const models = kind === "model" ? [id] : get(board, kind, id, "models");
  return models.map((model) => base(run, board.piece("model", model)));
}

/** @param {Exact[]} point */
export function spot(point) {
  const found = pointOf(point);
  if (found.every((number) => Math.abs(number) <= BOARD_INCHES)) return found;
  const message = _('A point is past the limit of {limit}" from x: 0, y: 0.', { limit: String(BOARD_INCHES) });
  throw new EvaluationError("limit", message);
}

/**
 * @param {Run} run
 * @param {Measurement["kind"]} kind
 * @param {string[]} between
 * @param {Edge} line
 * @param {Data} result
 */
export function note(run, kind, between, line, result) {
  if (!run.measurements) return;
  const [start, end] = line.map((point) => point.map((number) => partsIn(number) / 1000));
  run.measurements.push({ kind, between, start, end, result: plain(result), shown: kind === "move" });
}
