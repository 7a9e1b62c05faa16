/** Puts each label beside its subject, where it hides least. */

import { shortened } from "../../wording.js";
import { h } from "../markup.js";
import { px, span } from "./frame.js";

/** @typedef {{x: number, y: number, width: number, height: number}} Box By its centre, in pixels. */

const LETTER_WIDTH = 6.4;
const LINE_HEIGHT = 13;
const DIRECTIONS = [
  [0, -1],
  [0, 1],
  [1, 0],
  [-1, 0],
  [0.7, -0.7],
  [-0.7, -0.7],
  [0.7, 0.7],
  [-0.7, 0.7],
];
const DISTANCES = [2, 16, 30];

/** @param {number[][]} points @returns {Box} */
export function around(points, margin = 0) {
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => span(points.map((point) => point[axis])));
  return {
    x: (left + right) / 2,
    y: (top + bottom) / 2,
    width: right - left + 2 * margin,
    height: bottom - top + 2 * margin,
  };
}

/** @param {Box} a @param {Box} b */
function overlap(a, b) {
  const across = (a.width + b.width) / 2 - Math.abs(a.x - b.x);
  const down = (a.height + b.height) / 2 - Math.abs(a.y - b.y);
  return across > 0 && down > 0 ? Math.min(across, a.width, b.width) * Math.min(down, a.height, b.height) : 0;
}

export class Labeller {
  /** @param {Box} frame @param {Box[]} taken What is already drawn. */
  constructor(frame, taken) {
    this.frame = frame;
    this.taken = taken;
  }

  /** @param {number[]} start @param {number[]} end */
  avoidLine([x, y], [endX, endY]) {
    const dots = Math.min(Math.floor(Math.hypot(endX - x, endY - y) / 8) + 1, 100);
    for (let dot = 0.5; dot < dots; dot++)
      this.taken.push(around([[x + ((endX - x) * dot) / dots, y + ((endY - y) * dot) / dots]], 2));
  }

  /** In line with an arrow, at its tail, whatever is there. @param {number[][]} arrow @param {string} style @param {string} text */
  before([[x, y], [endX]], style, text) {
    const width = text.length * LETTER_WIDTH;
    const middle = Math.min(Math.max(x + (Math.sign(x - endX) * width) / 2, width / 2), this.frame.width - width / 2);
    return x > 0 && x < this.frame.width && this.#write({ x: middle, y, width, height: LINE_HEIGHT }, style, [text]);
  }

  /** Nothing, if the subject is out of view. @param {Box} subject @param {string} style @param {string[]} words */
  place(subject, style, ...words) {
    const lines = words.filter(Boolean).map((text) => shortened(text, 28));
    if (
      lines.length === 0 ||
      overlap({ ...subject, width: subject.width + 1, height: subject.height + 1 }, this.frame) === 0
    )
      return null;
    const [width, height] = [
      Math.max(...lines.map((text) => text.length)) * LETTER_WIDTH + 4,
      lines.length * LINE_HEIGHT,
    ];
    const reach = 2 * Math.max(...DISTANCES);
    const room = { ...subject, width: subject.width + reach + 2 * width, height: subject.height + reach + 2 * height };
    const nearby = this.taken.filter((other) => overlap(room, other) > 0);
    let best = { cost: Infinity, box: subject, leader: "" };
    for (const distance of DISTANCES) {
      for (const [dx, dy] of best.cost > distance ? DIRECTIONS : []) {
        const edge = [subject.x + (dx * subject.width) / 2, subject.y + (dy * subject.height) / 2];
        const near = [edge[0] + dx * distance, edge[1] + dy * distance];
        const box = {
          x: Math.min(
            Math.max(near[0] + (Math.round(dx) * width) / 2, width / 2),
            this.frame.width - width / 2,
          ),
          y: near[1] + (Math.round(dy) * height) / 2,
          width,
          height,
        };
        const outside = width * height - overlap(box, this.frame);
        let cost = distance + 4 * outside;
        for (let at = 0; at < nearby.length && cost < best.cost; at++) cost += overlap(box, nearby[at]);
        if (cost < best.cost - 1e-6)
          best = { cost, box, leader: distance > DISTANCES[0] ? `M${px(...edge)}L${px(...near)}` : "" };
      }
    }
    const { box, leader } = best;
    return [leader && h("path.board-leader", { d: leader }), this.#write(box, style, lines)];
  }

  /** @param {Box} box @param {string} style @param {string[]} lines */
  #write(box, style, lines) {
    this.taken.push(box);
    const spans = lines.map((text) => h("tspan", { x: px(box.x), dy: LINE_HEIGHT }, text));
    return h(`text.board-label.board-label--${style}`, { y: px(box.y - box.height / 2 - 3) }, spans);
  }
}
