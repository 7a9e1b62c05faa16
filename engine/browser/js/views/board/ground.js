/** What lies under the bases: the hatching that tells kinds of terrain apart, and the bands that join a unit. */

import { h } from "../markup.js";
import { WIDTH, px, span } from "./frame.js";

/** @import { Frame } from "./frame.js" */
/** @import { Model } from "./scene.js" */

/** For each look of pictures.css, the directions of its hatching, so that colour is not all that differs. */
export const HATCHES = [[], [45, 135], [0], [45], [0], [90]];
const SPACING = 7;

/** @param {number[][]} corners In pixels. @param {number} look @param {number} height Of the picture. */
export function hatching(corners, look, height) {
  let d = "";
  for (const degrees of HATCHES[look]) {
    const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
    const turned = corners.map(([x, y]) => [x * cos - y * sin, x * sin + y * cos]);
    const [low, high] = span(turned.map(([, across]) => across));
    for (let at = Math.max(low + SPACING / 2, -WIDTH - height); at < Math.min(high, WIDTH + height); at += SPACING) {
      const cuts = turned.flatMap(([a, b], corner) => {
        const [nextA, nextB] = turned[(corner + 1) % turned.length];
        return b > at === nextB > at ? [] : [a + ((nextA - a) * (at - b)) / (nextB - b)];
      });
      cuts.sort((a, b) => a - b);
      d += cuts.map((cut, n) => `${"ML"[n % 2]}${Math.round(cut * cos + at * sin)} ${Math.round(at * cos - cut * sin)}`).join("");
    }
  }
  return d && h("path.board-hatch", { d });
}

/** The shortest lines that join a unit's models, drawn wide. @param {Model[]} members @param {Frame} frame */
export function band(members, frame) {
  const standing = members.filter(({ removed }) => !removed);
  if (standing.length < 2) return null;
  const apart = standing.map(({ end }) => ({ point: frame.pixel(end), from: [0, 0], distance: Infinity }));
  let d = "";
  for (let joined = apart.pop(); joined; joined = apart.sort((a, b) => b.distance - a.distance).pop()) {
    const { point, from, distance } = joined;
    if (distance < Infinity) d += `M${px(...from)}L${px(...point)}`;
    for (const other of apart) {
      const length = Math.hypot(other.point[0] - point[0], other.point[1] - point[1]);
      if (length < other.distance) Object.assign(other, { from: point, distance: length });
    }
  }
  const width = 2 * Math.min(...standing.map(({ radius }) => radius)) * frame.scale + 7;
  return h(`path.board-band.board-side-${standing[0].colour}`, { d, "stroke-width": px(width) });
}
