/** Measurements in pixels. Gaps along one line are set apart in brackets, as on a plan, and moves in rows. */

import { _ } from "../../messages.js";
import { h } from "../markup.js";
import { px } from "./frame.js";
import { inches } from "./lengths.js";

/** @import { Measurement, Point } from "../types.js" */
/** @import { Frame } from "./frame.js" */

/** @typedef {{style: string, words: string, start: Point, end: Point, angle: number, span: Point[], row?: boolean}} Stroke `span` is where it is drawn. */

const LANE = 17;
const NEAR = 4;
const ROW = 14;
/** The most pixels from the first row to the last. */
const ROWS = 70;

/** @param {number[]} start @param {number[]} end */
const distance = (start, end) => Math.hypot(end[0] - start[0], end[1] - start[1]);

/** Sight lines stay where they are, and then moves and the shortest gaps. @param {Measurement[]} lines @param {Frame} frame */
export function layOut(lines, frame) {
  const [sights, moves, gaps] = ["sight", "move", "gap"].map((kind) => lines.filter((line) => line.kind === kind));
  gaps.sort((a, b) => distance(a.start, a.end) - distance(b.start, b.end));
  /** @type {Stroke[]} */
  const strokes = [];
  for (const line of [...sights, ...moves, ...gaps]) {
    const { kind, result } = line;
    const [length, order] = [inches(kind === "sight" ? 0 : result), moves.length > 1 && moves.indexOf(line) + 1];
    const sight = result ? ["clear", _("in sight")] : ["blocked", _("no sight")];
    const [style, words] = kind === "sight" ? sight : [kind, order ? _("{order}: {length}", { order, length }) : length];
    const [start, end] = [frame.pixel(line.start), frame.pixel(line.end)];
    const angle = Math.atan2(end[1] - start[1], end[0] - start[0]);
    const lanes = (kind === "gap" ? [0, 1, -1, 2, -2] : [0]).map((lane) => {
      const span = [start, end].map(
        ([x, y]) =>
          /** @type {Point} */ ([x - Math.sin(angle) * lane * LANE, y + Math.cos(angle) * lane * LANE]),
      );
      return { style, words, start, end, angle, span };
    });
    strokes.push(lanes.find((lane) => !strokes.some((other) => covers(lane, other))) ?? lanes[0]);
    if (line === moves.at(-1)) stack(strokes.slice(sights.length));
  }
  return strokes;
}

/** Moves that go back over one line each get a row, in order from the top. @param {Stroke[]} moves */
function stack(moves) {
  while (moves.length > 0) {
    const [first] = moves;
    const rows = moves.filter((move) => move === first || covers(first, move, -Infinity));
    moves = moves.filter((move) => !rows.includes(move));
    if (!rows.some((move, at) => rows.slice(0, at).some((other) => covers(move, other)))) continue;
    const step = Math.min(ROW, ROWS / (rows.length - 1)) * (Math.cos(first.angle) < 0 ? -1 : 1);
    rows.forEach((move, at) => {
      const by = (at - (rows.length - 1) / 2) * step;
      move.span = move.span.map(([x, y]) => [x - Math.sin(first.angle) * by, y + Math.cos(first.angle) * by]);
      [move.start, move.end] = move.span;
      move.row = true;
    });
  }
}

/** Whether two lie on one line, and share more than some pixels of it. @param {Stroke} stroke @param {Stroke} other */
function covers({ angle, span: [[x, y], end] }, other, shared = NEAR) {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const along = other.span.map(([px, py]) => (px - x) * cos + (py - y) * sin);
  const beside = other.span.map(([px, py]) => Math.abs((py - y) * cos - (px - x) * sin));
  return (
    Math.max(...beside) < NEAR &&
    Math.min(Math.max(...along), distance([x, y], end)) - Math.max(Math.min(...along), 0) > shared
  );
}

/** @param {Stroke} stroke */
export function drawStroke({ style, start, end, angle, span }) {
  const transform = `translate(${px(...span[1])}) rotate(${px((angle * 180) / Math.PI)})`;
  const arrow = style === "move" && h("path.board-arrow", { d: "M0 0l-8-4v8z", transform });
  const points = new Set([start, ...span, end].map((point) => px(...point)));
  return h(`g.board-line.board-line--${style}`, null, h("path", { d: `M${[...points].join("L")}` }), arrow);
}
