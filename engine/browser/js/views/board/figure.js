/** A board as a page shows it: its picture, its key, and the same in words. */

import { _ } from "../../messages.js";
import { h } from "../markup.js";
import { describeMeasurement, describePiece } from "./description.js";
import { drawing } from "./drawing.js";
import { FIGURE, Frame, WIDTH } from "./frame.js";
import { hatching } from "./ground.js";
import { inches } from "./lengths.js";

/** @import { Scene } from "./scene.js" */

/** @param {number} look */
function swatch(look) {
  const corners = [[0, 0], [20, 0], [20, 14], [0, 14]];
  const shapes = [h("polygon.board-terrain", { points: corners.join(" ") }), hatching(corners, look, 14)];
  return h(`svg.board-swatch.board-look-${look}`, { viewBox: "0 0 20 14", "aria-hidden": true }, shapes);
}

/** @param {Scene} scene @param {Frame} frame @param {(string | false)[]} marks What else the picture's marks mean. */
export function boardKey({ models, terrain, areas }, frame, marks = []) {
  const sides = [...new Map(models.map(({ side, colour }) => [side, colour]))].filter(([side]) => side);
  sides.sort((a, b) => a[1] - b[1]);
  const looks = [...new Map(terrain.map(({ kind, look }) => [kind, look]))].filter(([kind]) => kind);
  const notes = [...marks, areas.some(({ path }) => !path) && _("dotted: an arc or area that the rules used"), terrain.some(({ solid }) => solid) && _("thick edge: blocks sight"), _("squares: {length}", { length: inches(frame.square) })];
  const items = [
    ...sides.map(([side, colour]) => h(`span.board-key__side.board-side-${colour}`, null, side)),
    ...looks.map(([kind, look]) => h("span", null, swatch(look), kind)),
    ...notes.filter(Boolean).map((note) => h("span", null, note)),
  ];
  return items.map((item) => [item, " "]);
}

/** Nothing, if there is nothing on the board. @param {Scene} whole */
export function figure(whole) {
  const scene = { ...whole, models: whole.models.filter(({ placed }) => placed) };
  const pieces = [...scene.models, ...scene.terrain, ...scene.areas];
  if (pieces.length === 0) return null;
  const frame = Frame.around(scene, undefined, FIGURE);
  const units = [...new Set(scene.models.map(({ unit }) => unit))];
  const measured = scene.lines.map(describeMeasurement);
  const name = units.length > 0 ? _("The board, with {units}.", { units }) : _("The board, with no models.");
  const roles = scene.roles.map(({ label, id }) => _("{role}: {piece}.", { role: label, piece: id }));
  const items = [...roles, ...pieces.map(describePiece), ...measured].map((words) => h("li", null, words));
  const marks = [
    scene.models.some(({ moved }) => moved) && _("dashed: before moving"),
    scene.lines.filter(({ kind }) => kind === "move").length > 1 && _("moves are numbered in order"),
    scene.models.some(({ removed }) => removed) && _("crossed: removed"),
  ];
  const props = { viewBox: `0 0 ${WIDTH} ${frame.height}`, role: "img", "aria-label": [name, ...measured].join(" ") };
  return h(
    "figure.board-figure",
    null,
    h("svg.board", props, drawing(scene, frame)),
    h(
      "figcaption",
      null,
      h("span.board-key", null, boardKey(scene, frame, marks)),
      h("details.rp-fold.rp-noprint", null, h("summary", null, _("The board in words")), h("ul", null, items)),
    ),
  );
}
