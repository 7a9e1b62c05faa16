/** The board that a reader handles, by touch, mouse or keyboard. */

import { _ } from "../../../../engine/browser/js/messages.js";
import { describePiece } from "../../../../engine/browser/js/views/board/description.js";
import { drawing } from "../../../../engine/browser/js/views/board/drawing.js";
import { boardKey } from "../../../../engine/browser/js/views/board/figure.js";
import { Frame, WIDTH } from "../../../../engine/browser/js/views/board/frame.js";
import { readScene } from "../../../../engine/browser/js/views/board/scene.js";
import { chip, iconButton } from "../controls.js";
import { h } from "../dom.js";
import { same, valueAt } from "../inputs/schema.js";
import { assignRoles, remove } from "./edits.js";
import { inspector } from "./inspector.js";
import { moved } from "./moving.js";

/** @import { Calculator, Given, Json, Path, Point } from "../types.js" */
/** @import { Model, Scene, Terrain } from "../../../../engine/browser/js/views/board/scene.js" */

/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const ZOOM = 1.6;
const WHOLE_UNIT = "whole unit";
/** A finger that moves less than this many pixels was only tapping. */
const DRAG_THRESHOLD = 3;
/** How many pixels from a base a finger may land and still take it. */
const REACH = 14;

export class Stage {
  /** @param {Calculator} calc */
  constructor(calc) {
    this.calc = calc;
    this.name = calc.description.board ?? "";
    /** @type {Path | null} */
    this.selected = null;
    /** The side that new pieces join. @type {string | null} */
    this.side = null;
    /** @type {Frame | null} */
    this.frame = null;
    this.zoomed = false;
    /** What is open below the board. @type {"add" | "edit" | null} */
    this.panel = null;
    /** With no path, it pans. @type {{path: Path | null, from: Point, board: Json, frame: Frame, begun: boolean} | null} */
    this.drag = null;
    /** @type {Scene | null} */
    this.scene = null;
  }

  /** Before another board is shown. */
  forget() {
    this.selected = this.frame = this.drag = null;
    this.zoomed = false;
  }

  /** Before undo shows other inputs. The selected piece is let go if another would take its place. @param {Given} given */
  changing(given) {
    const idIn = (/** @type {Given} */ inputs) => this.selected && valueAt(inputs, this.selected)?.id;
    if (idIn(given) !== idIn(this.calc.state.given)) this.selected = null;
  }

  /** After another board is shown. */
  recast() {
    assignRoles(this.calc);
  }

  /** @param {Path | null} path */
  select(path) {
    if (same(path, this.selected)) return;
    this.selected = path;
    this.calc.draw();
  }

  view() {
    const scene = (this.scene = readScene(this.calc.description, givenOf(this.calc), this.calc.attempt.run));
    if (!this.frame || (!this.drag && !this.zoomed && !this.frame.holds(scene)))
      this.frame = Frame.around(scene, this.frame?.height);
    const props = {
      viewBox: `0 0 ${WIDTH} ${this.frame.height}`,
      role: "group",
      "aria-label": _("The board"),
      "aria-describedby": `${this.calc.id}-hint`,
      onpointerdown: this.press.bind(this),
      onpointermove: this.pull.bind(this),
      onlostpointercapture: this.release.bind(this),
      // A touch that takes hold of nothing still scrolls the page.
      ontouchstart: (/** @type {Event} */ event) => this.drag && event.preventDefault(),
    };
    const below = inspector(this);
    const shapes = drawing(scene, this.frame, this.grip.bind(this), this.corners(scene, this.frame));
    const stage = { tabindex: -1, class: this.drag && "calc-stage--held" };
    return h(
      "div.calc-stage",
      stage,
      h("svg.board", props, shapes),
      this.key(scene, this.frame),
      this.tools(scene),
      below,
    );
  }

  /** @param {Scene} scene @param {Frame} frame */
  key(scene, frame) {
    const keys = h("span.calc-keys", null, " ", _("Or use the arrow keys (with Shift, 0.1″)."));
    const hint = h("span", { id: `${this.calc.id}-hint` }, _("Drag to move."), keys);
    return h("p.board-key", null, boardKey(scene, frame), hint);
  }

  /** Handles on the selected terrain. @param {Scene} scene @param {Frame} frame */
  corners({ terrain }, frame) {
    const corners = terrain.find(({ path }) => same(path, this.selected))?.corners ?? [];
    return corners.map((corner) => frame.pixel(corner)).map(([cx, cy]) => h("circle.board-corner", { cx, cy, r: 5 }));
  }

  /** @param {Scene} scene */
  tools(scene) {
    /** @param {"add" | "edit"} panel @param {string} words */
    const opener = (panel, words) =>
      h(
        "button.calc-chip",
        { type: "button", "aria-expanded": this.panel === panel, onclick: () => this.toggle(panel) },
        words,
      );
    const zoomers = [
      iconButton("−", _("Zoom out"), () => this.zoom(1 / ZOOM)),
      iconButton("+", _("Zoom in"), () => this.zoom(ZOOM)),
    ];
    const together = this.calc.switches.get(WHOLE_UNIT) ?? false;
    return h(
      "div.calc-tools",
      null,
      opener("add", _("Add")),
      opener("edit", _("Edit")),
      new Set(scene.models.map(({ unit }) => unit)).size < scene.models.length &&
        chip(_("Whole unit"), together, () => this.calc.flip(WHOLE_UNIT, !together)),
      h("div.calc-zoom", null, zoomers),
    );
  }

  /** @param {"add" | "edit"} panel */
  toggle(panel) {
    this.panel = this.panel === panel ? null : panel;
    this.calc.draw();
  }

  /** @param {number} factor */
  zoom(factor) {
    const { frame, scene } = this;
    if (!frame || !scene) return;
    const model = scene.models.find(({ path }) => same(path, this.selected));
    const scale = Math.min(Math.max(frame.scale * factor, 0.01), 200);
    const fitted = Frame.around(scene, frame.height);
    this.zoomed = scale > fitted.scale * 1.01;
    this.frame = new Frame(this.zoomed ? (model?.end ?? frame.centre) : fitted.centre, scale, frame.height);
    this.calc.draw();
  }

  /** @param {Model | Terrain} piece */
  grip(piece) {
    const { path } = piece;
    const onfocus = () => this.select(path);
    const onkeydown = (/** @type {KeyboardEvent} */ event) => this.type(event, path);
    return {
      role: "button",
      tabindex: 0,
      "aria-label": describePiece(piece),
      "aria-pressed": same(path, this.selected),
      "data-piece": path.join(),
      onfocus,
      onkeydown,
    };
  }

  /** @param {KeyboardEvent} event @param {Path} path */
  type(event, path) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const [arrow, step] = [ARROWS[event.key], event.shiftKey ? 0.1 : 0.5];
    if (arrow) this.move(givenOf(this.calc)[this.name], path, [arrow[0] * step, arrow[1] * step]);
    else if (event.key === "Enter" || event.key === " ") this.toggle("edit");
    else if (event.key === "Delete") {
      this.selected = null;
      remove(this.calc, path);
    } else return;
    event.preventDefault();
  }

  /** @param {Json} board @param {Path} path @param {Point} by */
  move(board, path, by) {
    const together = path[1] === "units" && this.calc.switches.get(WHOLE_UNIT);
    const next = moved(board, path.slice(1, together ? 3 : undefined), by);
    if (next && !same(next, valueAt(this.calc.state.given, [this.name]))) this.calc.give([this.name], next);
  }

  /** @param {PointerEvent} event @param {SVGSVGElement} svg */
  press(event, svg) {
    if (!this.frame || !event.isPrimary || event.button !== 0) return;
    const from = pixelOf(event, svg);
    const path = this.pieceAt(from, this.frame, event);
    if (!path && !this.zoomed) return;
    event.preventDefault();
    svg.setPointerCapture(event.pointerId);
    const { root } = this.calc;
    root.style.setProperty(
      "--held",
      `${root.querySelector(".calc-answer")?.getBoundingClientRect().height}px`,
    );
    this.drag = { path, from, board: givenOf(this.calc)[this.name], frame: this.frame, begun: false };
    const held = path?.slice(0, path[1] === "terrain" ? 3 : 5);
    if (held)
      /** @type {SVGElement | null} */ (
        svg.querySelector(`[data-piece="${CSS.escape(held.join())}"]`)
      )?.focus({ preventScroll: true });
  }

  /** Whatever is nearest within a fingertip, since a base may be only a few pixels wide. @param {Point} pixel @param {Frame} frame @param {Event} event */
  pieceAt([x, y], frame, event) {
    const { models = [], terrain = [] } = this.scene ?? {};
    /** @param {Path} path @param {Point} point */
    const reach = (path, point, radius = 0) => {
      const [pieceX, pieceY] = frame.pixel(point);
      return { path, distance: Math.hypot(pieceX - x, pieceY - y) - radius * frame.scale };
    };
    const outline = terrain.find(({ path }) => same(path, this.selected));
    const near = [
      ...models.flatMap(({ path, start, end, radius }) =>
        [start, end].map((point) => reach(path, point, radius)),
      ),
      ...(outline?.corners.map((corner, at) => reach([...outline.path, "corners", at], corner)) ?? []),
    ].sort((a, b) => a.distance - b.distance);
    if (near[0]?.distance <= REACH) return near[0].path;
    const under = event.target instanceof SVGElement && event.target.dataset.piece;
    return terrain.find(({ path }) => path.join() === under)?.path ?? null;
  }

  /** @param {PointerEvent} event @param {SVGSVGElement} svg */
  pull(event, svg) {
    const { drag } = this;
    if (!drag || !event.isPrimary) return;
    const to = pixelOf(event, svg);
    drag.begun ||= Math.hypot(to[0] - drag.from[0], to[1] - drag.from[1]) > DRAG_THRESHOLD;
    if (!drag.begun) return;
    const [start, end] = [drag.frame.inch(drag.from), drag.frame.inch(to)];
    const [dx, dy] = [0, 1].map((axis) => end[axis] - start[axis]);
    if (drag.path)
      return this.move(drag.board, drag.path, [Math.round(dx * 10) / 10, Math.round(dy * 10) / 10]);
    const { centre, scale, height } = drag.frame;
    this.frame = new Frame([centre[0] - dx, centre[1] - dy], scale, height);
    this.calc.draw();
  }

  release() {
    this.drag = null;
    this.calc.draw();
  }
}

/** The inputs as the runtime reads them, unless a field is still wrong. @param {Calculator} calc */
const givenOf = (calc) => (calc.faults.length === 0 && calc.valid) || calc.state.given;

/** @param {PointerEvent} event @param {SVGSVGElement} svg @returns {Point} */
function pixelOf({ clientX, clientY }, svg) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM()?.inverse());
  return [x, y];
}
