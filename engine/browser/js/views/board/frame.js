/** The part of the board in view. x runs to the right and y runs up, as on graph paper. */

/** @import { Point } from "../types.js" */
/** @import { Scene } from "./scene.js" */

export const WIDTH = 340;
/** In pixels. A live board leaves room to drag a few models apart. */
const LIVE = { shortest: 190, tallest: 260, margin: 28, largestScale: 28 };
export const FIGURE = { shortest: 0, tallest: 340, margin: 32, largestScale: 40 };
const GRID_INCHES = [1, 2, 3, 6, 12, 60, 600, 6000];

export class Frame {
  /** @param {Point} centre In inches. @param {number} scale Pixels to the inch. @param {number} height */
  constructor(centre, scale, height) {
    this.centre = centre;
    this.scale = scale;
    this.height = height;
  }

  /** @param {Scene} scene @param {number} [height] To keep, so that the page does not jump. */
  static around(scene, height, { shortest, tallest, margin, largestScale } = LIVE) {
    const points = extremes(scene);
    const [[left, right], [bottom, top]] = [0, 1].map((axis) => span(points.map((point) => point[axis])));
    const [across, down] = [Math.max(right - left, 1), Math.max(top - bottom, 1)];
    const scale = Math.min(
      (WIDTH - 2 * margin) / across,
      ((height ?? tallest) - 2 * margin) / down,
      largestScale,
    );
    const needed = Math.max(Math.round(down * scale) + 2 * margin, shortest);
    return new Frame([(left + right) / 2, (bottom + top) / 2], scale, height ?? needed);
  }

  /** @param {number[]} point @returns {Point} */
  pixel([x, y]) {
    return [
      WIDTH / 2 + (x - this.centre[0]) * this.scale,
      this.height / 2 - (y - this.centre[1]) * this.scale,
    ];
  }

  /** @param {Point} pixel @returns {Point} */
  inch([x, y]) {
    return [
      this.centre[0] + (x - WIDTH / 2) / this.scale,
      this.centre[1] - (y - this.height / 2) / this.scale,
    ];
  }

  /** @param {number[]} point @param {number} margin In pixels. */
  shows(point, margin) {
    const [x, y] = this.pixel(point);
    return Math.min(x, WIDTH - x, y, this.height - y) >= margin;
  }

  /** @param {Scene} scene */
  holds(scene, margin = 0) {
    return extremes(scene).every((point) => this.shows(point, margin));
  }

  /** The inches between grid lines. */
  get square() {
    return GRID_INCHES.find((size) => size * this.scale >= 14) ?? Math.ceil(14 / this.scale);
  }

  /** The pixels of the grid lines across one axis. @param {0 | 1} axis */
  grid(axis) {
    const step = this.square * this.scale;
    const first = ((this.pixel([0, 0])[axis] % step) + step) % step;
    return Array.from(
      { length: Math.floor(([WIDTH, this.height][axis] - first) / step) + 1 },
      (_, at) => first + at * step,
    );
  }
}

/** Pixels as an SVG attribute gives them, to a tenth. @param {...number} numbers */
export const px = (...numbers) => numbers.map((number) => Math.round(number * 10) / 10).join(" ");

/** @param {number[]} numbers */
export function span(numbers) {
  return numbers.length > 0 ? [Math.min(...numbers), Math.max(...numbers)] : [0, 0];
}

/** @param {Scene} scene @returns {number[][]} */
function extremes({ models, terrain, areas, lines }) {
  const bases = models.flatMap(({ start, end, radius }) =>
    [start, end].flatMap(([x, y]) => [
      [x - radius, y - radius],
      [x + radius, y + radius],
    ]),
  );
  const ends = lines.flatMap(({ start, end }) => [start, end]);
  return [...bases, ...ends, ...areas.flatMap(({ bounds }) => bounds ?? []), ...terrain.flatMap((piece) => piece.corners)];
}
