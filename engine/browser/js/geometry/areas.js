/** Circles, cones, lines, arcs and auras: what lies in them, and which way one thing lies from another. */

/** @import { Board } from "../board.js" */
/** @import { Run } from "../run-state.js" */
/** @import { Data, Exact } from "../types.js" */
/** @import { Convex } from "./convex.js" */
/** @import { Point } from "./plane.js" */
/** @typedef {{origin: Point, reach: number, sides: Frame[], wide: boolean}} Area As in `areas.py`. */

import { _ } from "../messages.js";
import { BOARD_INCHES } from "../limits.js";
import { modulo, toFloat } from "../numbers.js";
import { EvaluationError } from "../refusal.js";
import { allOf, disc, furthestFrom, leftOf, link, onAxis, overlap, rim, seenFrom, segment, weightOf } from "./convex.js";
import { degreesOf, distance, encloses, Frame, heading, NOISE, POSITION_PARTS, rounded } from "./plane.js";
import { base, bases, note, outline, spot } from "./shapes.js";

export const SLACK = 0.0005 - NOISE;
const FAR = 4 * BOARD_INCHES;

/** @param {Frame[]} sides @param {Convex} shape */
const leftOfAll = (sides, shape) => sides.reduce((part, side) => part && leftOf(side, part), /** @type {Convex | null} */ (shape));

/** What the sides leave of the shape. @param {Area} area @param {Convex} shape @param {number} slack */
export function partsInside({ sides, wide }, shape, slack) {
  const moved = sides.map((side) => new Frame(side.world(0, -slack), side.cos, side.sin));
  return (wide ? moved.map((side) => [side]) : [moved]).flatMap((group) => leftOfAll(group, shape) ?? []);
}

/** @param {Area} area @param {Convex} shape */
const touches = (area, shape) =>
  partsInside(area, shape, SLACK).some((part) => distance(...link(disc(area.origin), part)) <= area.reach + SLACK);

/** @param {Area} area @param {Convex} shape */
function holds({ origin, reach, sides, wide }, shape) {
  const beyond = sides.map((side) => new Frame(side.world(0, -SLACK), 0 - side.cos, 0 - side.sin));
  if ((wide ? [beyond] : beyond.map((side) => [side])).some((group) => leftOfAll(group, shape))) return false;
  return reach === FAR || furthestFrom(origin, shape) <= reach + SLACK;
}

/** It is noted for pictures. @param {Run} run @param {"circle" | "cone" | "line" | "arc"} kind @param {Exact[]} value @returns {Area} */
export function readArea(run, kind, [x, y, ...rest]) {
  const [origin, sizes] = [spot([x, y]), rest.map(toFloat)];
  const facing = kind === "circle" ? 0 : sizes.splice(0, 1)[0];
  const spread = sizes[sizes.length - 1] / 2;
  const half = kind === "cone" || kind === "arc" ? spread : 180;
  holdInRange(sizes, half);
  const reach = kind === "circle" ? spread : kind === "arc" ? FAR : sizes[0];
  const axis = new Frame(origin, ...heading(facing));
  note(run, kind, [], [origin, axis.world(kind === "arc" ? 100 : reach, 0)], rest.at(-1));
  /** @param {number} degrees */
  const side = (degrees, along = 0, across = 0) => new Frame(axis.world(along, across), ...heading(facing + degrees));
  if (kind === "line") {
    return { origin, reach: FAR, sides: [side(0, 0, -spread), side(180, 0, spread), side(-90), side(90, reach)], wide: false };
  }
  const sides = half === 180 ? [] : [side(-half), side(half + 180), ...(half < 90 ? [side(-90)] : [])];
  return { origin, reach, sides, wide: half > 90 && half < 180 };
}

/** @param {number[]} sizes */
function holdInRange(sizes, half = 0) {
  if (Math.min(...sizes) < 0 || Math.max(...sizes) > BOARD_INCHES || half > 180) {
    const message = _('An area\'s angle must be from 0 to 360, and its size from 0 to {limit}".', { limit: String(BOARD_INCHES) });
    throw new EvaluationError("out-of-range", message);
  }
}

/** It is noted for pictures. @param {Run} run @param {Board} board @param {[string, Exact]} aura @param {Convex[]} shapes @param {boolean} wholly */
function inAura(run, board, [id, inches], shapes, wholly) {
  const [model, reach] = [board.piece("model", id), toFloat(inches)];
  holdInRange([reach]);
  const source = base(run, model);
  const axis = new Frame(source.centre, ...heading(typeof model.base === "string" ? toFloat(model.facing) : 0));
  note(run, "aura", [id], [source.centre, axis.world(100, 0)], inches);
  /** @param {Convex} shape */
  const reaches = (shape) => {
    run.spend(5 + 2 * source.weight * shape.weight);
    return distance(...link(source, shape)) <= reach + SLACK;
  };
  return shapes.map((shape) => (wholly ? allOf(shape, (point) => reaches(disc(point))) : reaches(shape)));
}

/**
 * A unit touches if any of its models does, and is wholly within if it has models and all are.
 * @param {Run} run @param {Board} board @param {string} kind @param {Data} id
 * @param {"circle" | "cone" | "line" | "arc" | "aura" | "terrain"} where @param {Data} value @param {string} test
 */
export function inArea(run, board, kind, id, where, value, test) {
  const whole = kind === "point" ? [disc(spot(id))] : bases(run, board, kind, id);
  const shapes = test === "centre_in" ? whole.map(({ centre }) => disc(centre)) : whole;
  const wholly = test === "wholly_within";
  let found;
  if (where === "aura") {
    found = inAura(run, board, value, shapes, wholly);
  } else if (where === "terrain") {
    const around = outline(run, board.piece(where, value));
    run.spend(5 + 4 * around.length * weightOf(shapes));
    const edges = around.map(segment);
    found = shapes.map((shape) =>
      wholly
        ? encloses(around, shape.centre) && !edges.some((edge) => overlap(shape, edge, SLACK))
        : encloses(around, shape.centre) || edges.some((edge) => distance(...link(shape, edge)) <= SLACK),
    );
  } else {
    run.spend(30 + 40 * weightOf(shapes));
    const area = readArea(run, where, value);
    found = shapes.map((shape) => (wholly ? holds : touches)(area, shape));
  }
  return found.includes(true) && !(wholly && found.includes(false));
}

/**
 * How far outside an area a model or a unit is, to rank near misses. Off a corner it is less than the true gap.
 * @param {Run} run @param {Board} board @param {string} kind @param {Data} id
 * @param {"circle" | "cone" | "line" | "arc"} where @param {Data} value
 */
export function missedBy(run, board, kind, id, where, value) {
  const { origin, reach, sides, wide } = readArea(run, where, value);
  const misses = bases(run, board, kind, id).map((shape) => {
    const beside = sides.map((side) => -side.local(rim(shape, [-side.sin, side.cos]))[1]);
    return Math.max(distance(...link(disc(origin), shape)) - reach, ...(wide ? [Math.min(...beside)] : beside));
  });
  return Math.min(...misses);
}

/** @param {Run} run @param {Board} _board @param {Exact[]} start @param {Exact[]} end */
export const bearing = (run, _board, start, end) => modulo(rounded(degreesOf(viewOf(run, start, end))), 360);

/** @param {Run} run @param {Board} _board @param {Exact[]} start @param {Exact} facing @param {Exact} inches */
export function aheadOf(run, _board, start, facing, inches) {
  run.spend(40);
  return new Frame(spot(start), ...heading(toFloat(facing))).world(...spot([inches, 0])).map((each) => rounded(each, POSITION_PARTS));
}

/**
 * Where a cone or a line starts, which for a model is on the rim of its base, and how it faces.
 * @param {Run} run @param {Board} board @param {string} kind @param {Data} id @param {Exact[]} towards
 */
export function aimed(run, board, kind, id, towards) {
  const model = kind === "point" ? null : board.piece(kind, id);
  const view = viewOf(run, model ? [model.x, model.y] : id, towards);
  const chord = model && onAxis(seenFrom(view, base(run, model)));
  const [x, y, facing] = [...view.world(chord?.[1] ?? 0, 0), degreesOf(view)].map((each) => rounded(each, POSITION_PARTS));
  return [x, y, modulo(facing, 360)];
}

/** @param {Run} run @param {Exact[]} start @param {Exact[]} end */
function viewOf(run, start, end) {
  run.spend(40);
  const [a, b] = [spot(start), spot(end)];
  if (distance(a, b) > NOISE) return Frame.facing(a, b);
  throw new EvaluationError("no-direction", _("There is no direction between two things in the same place."));
}
