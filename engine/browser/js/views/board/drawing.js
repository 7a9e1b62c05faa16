/** A board's shapes, in the classes of pictures.css. */

import { placed } from "../../geometry/bases.js";
import { COMPASS, onAxis, rim } from "../../geometry/convex.js";
import { humanize } from "../../wording.js";
import { h } from "../markup.js";
import { drawArea } from "./areas.js";
import { WIDTH, px } from "./frame.js";
import { band, hatching } from "./ground.js";
import { Labeller, around } from "./labels.js";
import { drawStroke, layOut } from "./lines.js";

/** @import { Child, Point } from "../types.js" */
/** @import { Frame } from "./frame.js" */
/** @import { Model, Scene, Terrain } from "./scene.js" */
/** @import { Stroke } from "./lines.js" */
/** @typedef {(piece: any) => Record<string, any>} Grip Gives what makes a piece or an area selectable. */

/** A longer label would crowd the board, so the input's name stands in for it. */
const LONGEST_ROLE = 12;
/** Terrain that is fewer pixels across would be hidden by a label. */
const SMALL_TERRAIN = 36;

/** @param {Scene} scene @param {Frame} frame @param {Grip} [grip] @param {Child} [handles] Drawn over the pieces. */
export function drawing(scene, frame, grip, handles) {
  const grid = [
    ...frame.grid(0).map((x) => `M${px(x)} 0v${frame.height}`),
    ...frame.grid(1).map((y) => `M0 ${px(y)}h${WIDTH}`),
  ];
  const strokes = layOut(scene.lines, frame);
  const terrain = scene.terrain.map((piece) => outline(piece, frame, grip));
  const models = scene.models.map((model) => bases(model, frame, grip));
  const areas = scene.areas.map((area) => drawArea(area, frame, grip));
  const bands = unitsOf(scene.models).map((members) => band(members, frame));
  const moves = strokes.filter(({ style }) => style === "move").map(drawStroke);
  return [
    h("path.board-grid", { d: grid.join("") }),
    h("g", null, terrain, areas.map(({ floor }) => floor)),
    h("g.board-notes", null, bands, strokes.filter(({ style }) => style !== "move").map(drawStroke)),
    h("g", null, models, areas.map(({ edge }) => edge), handles),
    h("g.board-notes", { "aria-hidden": true }, moves, labels(scene, strokes, frame)),
  ];
}

/** @param {Model[]} models */
const unitsOf = (models) =>
  [...new Set(models.map(({ unit }) => unit))].map((unit) => models.filter((model) => model.unit === unit));

/** @param {Terrain} piece @param {Frame} frame @param {Grip} [grip] */
function outline(piece, frame, grip) {
  const corners = piece.corners.map((corner) => frame.pixel(corner));
  const props = { class: piece.solid && "board-terrain--solid", points: px(...corners.flat()), ...grip?.(piece) };
  const hatch = hatching(corners, piece.look, frame.height);
  return h("g", { class: piece.kind && `board-look-${piece.look}` }, h("polygon.board-terrain", props), hatch);
}

/** @param {Model} model @param {Frame} frame @param {Grip} [grip] */
function bases(model, frame, grip) {
  const { colour, radius, start, end, moved, removed, facing, mark } = model;
  const r = radius * frame.scale;
  const corners = model.outline?.map(([x, y]) => [x * frame.scale, -y * frame.scale]);
  const nose = model.outline ? (onAxis(placed(model.base, [0, 0], 0))?.[1] ?? 0) * frame.scale : r;
  /** @param {Point} point @param {string} state @param {number | null} degrees */
  const base = (point, state, degrees) =>
    h(
      `g.board-base.board-base--${state}`,
      { transform: `translate(${px(...frame.pixel(point))})` },
      corners
        ? h("polygon", { points: px(...corners.flat()), transform: `rotate(${px(-(degrees ?? 0))})` })
        : h("circle", { r: px(r) }),
      state === "removed"
        ? h("path.board-cross", { d: "M-.6-.6L.6.6M-.6.6L.6-.6", transform: `scale(${px(r)})` })
        : degrees !== null &&
            h("path.board-facing", {
              d: "M0 0l-1-.7v1.4z",
              transform: `rotate(${px(-degrees)}) translate(${px(nose)}) scale(${px(Math.min(r / 2, 9))})`,
            }),
      state !== "left" &&
        mark &&
        r >= 5 &&
        h("text", { "font-size": px(Math.min(r * 1.2, 12)), "aria-hidden": true }, mark),
    );
  const [cx, cy] = frame.pixel(end);
  return h(
    `g.board-model.board-side-${colour}`,
    grip?.(model),
    grip && h("circle.board-ring", { cx, cy, r: r + 3.5 }),
    moved && base(start, "left", facing[0]),
    base(end, removed ? "removed" : "stands", facing[1]),
  );
}

/** @param {Scene} scene @param {Stroke[]} strokes @param {Frame} frame */
function labels({ models, terrain, areas, roles }, strokes, frame) {
  /** @param {string} kind @param {string} id */
  const roleOf = (kind, id) =>
    roles
      .filter((role) => role.type === kind && role.id === id)
      .map(({ name, label }) => (label.length > LONGEST_ROLE ? humanize(name) : label))
      .join(", ");
  /** @param {Model[]} some */
  const boxOf = (some) =>
    around(
      some
        .map(({ base, end, facing }) => placed(base, end, facing[1] ?? 0))
        .flatMap((shape) => COMPASS.map((way) => frame.pixel(rim(shape, way)))),
    );
  const taken = models.flatMap((model) => [
    boxOf([model]),
    ...(model.moved ? [boxOf([{ ...model, end: model.start }])] : []),
  ]);
  const grounds = terrain.map(({ corners }) => {
    const box = around(corners.map((corner) => frame.pixel(corner)));
    return Math.min(box.width, box.height) < SMALL_TERRAIN ? box : { ...box, width: 0, height: 0 };
  });
  const labeller = new Labeller({ x: WIDTH / 2, y: frame.height / 2, width: WIDTH, height: frame.height }, [...taken, ...grounds]);
  for (const { span } of strokes) labeller.avoidLine(span[0], span[1]);

  const lengths = strokes.map(({ span, style, words, angle, row }) =>
    row && Math.abs(Math.cos(angle)) > 0.7
      ? labeller.before(span, style, words)
      : labeller.place({ ...around(span), width: 4, height: 4 }, style, words),
  );
  const names = unitsOf(models).map((members) => {
    const [{ unit }] = members;
    const part = roleOf("unit", unit);
    const shared = members.length > 1 && labeller.place(boxOf(members), "name", unit, part);
    const own = members.map((model) => {
      const { id, mark } = model;
      if (mark) return labeller.place(boxOf([model]), "role", roleOf("model", id));
      if (shared) return labeller.place(boxOf([model]), "name", id, roleOf("model", id));
      const name = id.startsWith(unit) ? unit : id;
      return labeller.place(
        boxOf([model]),
        "name",
        name,
        [part, roleOf("model", id)].filter(Boolean).join(", "),
      );
    });
    return [shared, own];
  });
  const places = terrain.map(({ id }, at) => labeller.place(grounds[at], "terrain", id, roleOf("terrain", id)));
  const templates = areas.map(({ id, bounds = [] }) =>
    labeller.place(around(bounds.map((corner) => frame.pixel(corner))), "role", id),
  );
  return [lengths, names, places, templates];
}
