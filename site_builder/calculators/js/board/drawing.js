/** The live board's shapes, in the classes of pictures.css. */

import { h } from "../dom.js";
import { same } from "../inputs/schema.js";
import { rounded } from "../words.js";
import { WIDTH } from "./frame.js";
import { Labeller, around } from "./labels.js";
import { drawStroke, layOut } from "./lines.js";

/** @import { Path, Point } from "../types.js" */
/** @import { Frame } from "./frame.js" */
/** @import { Model, Scene, Terrain } from "./scene.js" */
/** @import { Stroke } from "./lines.js" */
/** @typedef {(path: Path, label: string) => Record<string, any>} Grip Gives what makes a piece selectable. */

/** @param {Scene} scene @param {Frame} frame @param {Grip} grip @param {Path | null} selected */
export function drawing(scene, frame, grip, selected) {
  const grid = [
    ...frame.grid(0).map((x) => `M${x} 0v${frame.height}`),
    ...frame.grid(1).map((y) => `M0 ${y}h${WIDTH}`),
  ];
  const corners =
    scene.terrain.find(({ path }) => same(path, selected))?.corners.map((corner) => frame.pixel(corner)) ??
    [];
  const strokes = layOut(scene.lines, frame);
  return [
    h("path.board-grid", { d: grid.join("") }),
    h(
      "g",
      null,
      scene.terrain.map((piece) => outline(piece, frame, grip)),
    ),
    h("g.board-notes", null, strokes.filter(({ style }) => style !== "move").map(drawStroke)),
    h(
      "g",
      null,
      scene.models.map((model) => bases(model, frame, grip)),
    ),
    h(
      "g",
      null,
      corners.map(([cx, cy]) => h("circle.board-corner", { cx, cy, r: 5 })),
    ),
    h(
      "g.board-notes",
      { "aria-hidden": true },
      strokes.filter(({ style }) => style === "move").map(drawStroke),
      labels(scene, strokes, frame),
    ),
  ];
}

/** @param {Point} point */
const told = ([x, y]) => `${rounded(x, 3)}, ${rounded(y, 3)}`;

/** @param {Terrain} piece @param {Frame} frame @param {Grip} grip */
function outline({ path, id, corners, solid }, frame, grip) {
  const points = corners.map((corner) => frame.pixel(corner)).join(" ");
  const label = `${id}, terrain${corners[0] ? `, from ${told(corners[0])}` : ""}`;
  return h("polygon.board-terrain", { class: solid && "board-terrain--solid", points, ...grip(path, label) });
}

/** @param {Model} model @param {Frame} frame @param {Grip} grip */
function bases({ path, id, side, colour, radius, start, end, removed, facing, mark }, frame, grip) {
  const r = radius * frame.scale;
  /** @param {Point} point @param {string} state @param {number | null} degrees */
  const base = (point, state, degrees) =>
    h(
      "g.board-base",
      { class: `board-base--${state}`, transform: `translate(${frame.pixel(point)})` },
      h("circle", { r }),
      state === "removed"
        ? h("path.board-cross", { d: "M-.6-.6L.6.6M-.6.6L.6-.6", transform: `scale(${r})` })
        : degrees !== null &&
            h("path.board-facing", {
              d: "M0 0l-1-.7v1.4z",
              transform: `rotate(${-degrees}) translate(${r}) scale(${Math.min(r / 2, 9)})`,
            }),
      state !== "left" &&
        mark &&
        r >= 5 &&
        h("text", { "font-size": Math.min(r * 1.2, 12), "aria-hidden": true }, mark),
    );
  const moved = !same(start, end);
  const [cx, cy] = frame.pixel(end);
  const label = `${id}${side ? `, ${side}` : ""}, at ${told(start)}${moved ? `, now at ${told(end)}` : ""}${removed ? ", removed" : ""}`;
  return h(
    "g.board-model",
    { class: `board-side-${colour}`, ...grip(path, label) },
    h("circle.board-ring", { cx, cy, r: r + 3.5 }),
    moved && base(start, "left", facing[0]),
    base(end, removed ? "removed" : "stands", facing[1]),
  );
}

/** @param {Scene} scene @param {Stroke[]} strokes @param {Frame} frame */
function labels({ models, terrain, roleOf }, strokes, frame) {
  /** @param {Model[]} some */
  const boxOf = (some) =>
    around(
      some.map(({ end }) => frame.pixel(end)),
      Math.max(...some.map(({ radius }) => radius)) * frame.scale,
    );
  const taken = models.flatMap((model) => [
    boxOf([model]),
    ...(same(model.start, model.end) ? [] : [boxOf([{ ...model, end: model.start }])]),
  ]);
  const labeller = new Labeller(
    around([
      [0, 0],
      [WIDTH, frame.height],
    ]),
    taken,
  );
  for (const { span } of strokes) labeller.avoidLine(span[0], span[1]);

  const lengths = strokes.map(({ span, style, words }) =>
    labeller.place({ ...around(span), width: 4, height: 4 }, style, words),
  );
  const names = [...new Set(models.map(({ unit }) => unit))].map((unit) => {
    const members = models.filter((model) => model.unit === unit);
    const part = roleOf("unit", unit);
    const shared = members[0].mark && labeller.place(boxOf(members), "name", unit, part);
    const own = members.map((model) => {
      const { id, mark } = model;
      if (mark) return labeller.place(boxOf([model]), "role", roleOf("model", id));
      const name = members.length === 1 && id.startsWith(unit) ? unit : id;
      return labeller.place(
        boxOf([model]),
        "name",
        name,
        [part, roleOf("model", id)].filter(Boolean).join(", "),
      );
    });
    return [shared, own];
  });
  const places = terrain.map(({ id, corners }) => {
    const middle = { ...around(corners.map((corner) => frame.pixel(corner))), width: 0, height: 0 };
    return labeller.place(middle, "terrain", id, roleOf("terrain", id));
  });
  return [lengths, names, places];
}
