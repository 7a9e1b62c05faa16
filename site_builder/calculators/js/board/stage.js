/** The board that a reader handles, by touch, mouse or keyboard. */

import { _ } from "../../../../engine/browser/js/messages.js";
import { describePiece } from "../../../../engine/browser/js/views/board/description.js";
import { drawing } from "../../../../engine/browser/js/views/board/drawing.js";
import { boardKey } from "../../../../engine/browser/js/views/board/figure.js";
import { Frame, WIDTH } from "../../../../engine/browser/js/views/board/frame.js";
import { readScene } from "../../../../engine/browser/js/views/board/scene.js";
import { h } from "../../../assets/dom.js";
import { chip, iconButton } from "../controls.js";
import { same, valueAt } from "../inputs/schema.js";
import { drawHandle, handlesOf, holdAt } from "./handles.js";
import { put, shifted, stretched, turned } from "./moving.js";
import { recast } from "./roles.js";

/** @import { Calculator, Given, Path, Point } from "../types.js" */
/** @import { Model, Scene, Terrain } from "../../../../engine/browser/js/views/board/scene.js" */
/** @import { Area } from "../../../../engine/browser/js/views/board/areas.js" */
/** @import { Handle, Hold } from "./handles.js" */

/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const ZOOM = 1.6;
/** @type {Record<string, number>} */
const TURNS = { PageUp: 1, PageDown: -1 };
const TURN_DEGREES = 15;
/** A finger that moves less than this many pixels was only tapping. */
const DRAG_THRESHOLD = 3;

export class Stage {
  /** @param {Calculator} calc */
  constructor(calc) {
    this.calc = calc;
    this.name = calc.description.board ?? "";
    /** @type {Path | null} */
    this.selected = null;
    /** The side that new pieces join. @type {string | null} */
    this.side = null;
    /** Every side that has been offered, so that none changes its place. @type {Set<string>} */
    this.sides = new Set();
    /** How many models the next unit has. */
    this.count = 1;
    /** Whether a model's whole unit moves with it. */
    this.together = false;
    /** For each input whose piece was removed, the sort of piece that it was. @type {Map<string, string>} */
    this.vacancies = new Map();
    /** @type {typeof import("./inspector.js") | "failed" | null} */
    this.editing = null;
    /** @type {Handle[]} */
    this.handles = [];
    /** @type {Frame | null} */
    this.frame = null;
    this.zoomed = false;
    /** What is open below the board. @type {"add" | "edit" | null} */
    this.panel = null;
    /** The pixels that the panel keeps once its piece is removed, so that nothing slides under a second tap. */
    this.kept = 0;
    /** With no hold, it pans. @type {{hold: Hold | null, from: Point, given: Given, frame: Frame, begun: boolean} | null} */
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
    recast(this.calc);
  }

  /** Fetches the code that adds and edits pieces. */
  async load() {
    if (!this.editing) {
      this.editing = await import("./inspector.js").catch(() => /** @type {const} */ ("failed"));
      if (this.panel || this.selected) this.calc.draw();
    }
    return this.editing === "failed" ? null : this.editing;
  }

  /** @param {Path} path @returns {SVGElement | null} */
  elementOf(path) {
    return this.calc.root.querySelector(`[data-piece="${CSS.escape(path.join())}"]`);
  }

  /** Brings the board up to just below the answer, unless a given part of it is in view. @param {Element | null} [part] */
  reveal(part) {
    const [answer, board] = [".calc-answer", ".board"].map((name) => this.calc.root.querySelector(name));
    if (!answer || !board) return;
    const box = part?.getBoundingClientRect();
    if (box && box.top >= answer.getBoundingClientRect().bottom && box.bottom <= innerHeight) return;
    const covered = parseFloat(getComputedStyle(answer).top) + answer.clientHeight;
    scrollBy({ top: board.getBoundingClientRect().top - covered - 8, behavior: "instant" });
  }

  /** @param {Path | null} path */
  select(path) {
    if (same(path, this.selected)) return;
    this.selected = path;
    this.calc.draw();
    this.load();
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
      // A tap on open ground lets go of the picked piece.
      onpointerup: () => this.drag?.hold || this.drag?.begun || this.select(null),
      onlostpointercapture: this.release.bind(this),
      // A touch that takes hold of nothing still scrolls the page.
      ontouchstart: (/** @type {Event} */ event) => this.drag && event.preventDefault(),
    };
    const [below, frame] = [this.below(), this.frame];
    this.handles = handlesOf(this, scene, frame);
    const shapes = drawing(scene, frame, this.grip.bind(this), this.handles.map((each) => drawHandle(each, frame)));
    const isMoving = this.drag?.begun && this.drag.hold && !this.drag.hold.pivot;
    const stage = { tabindex: -1, class: this.drag && `calc-stage--held${isMoving ? " calc-stage--moving" : ""}` };
    // The key grows with the board's contents, so it may not stand between the board and the buttons that change them.
    return h(
      "div.calc-stage",
      stage,
      h("svg.board", props, shapes),
      this.tools(scene),
      below,
      this.key(scene, this.frame),
    );
  }

  /** A picked piece always offers its parts. Opens the piece that is wrong, unless the reader is at work on one: of two that overlap, either will do. */
  below() {
    const fault = this.calc.faults.find(({ path }) => path[0] === this.name && path.length > 2);
    if (fault && !(this.panel === "edit" && this.selected)) {
      const [board, list, at, inner, model] = fault.path;
      this.selected = list === "terrain" ? [board, list, at] : [board, list, at, "models", inner === "models" ? (model ?? 0) : 0];
      this.panel = "edit";
    }
    if (!this.panel && !(this.selected && this.editing && this.editing !== "failed")) return null;
    this.load();
    const failure = _("The board’s tools could not be loaded. Check your signal and reload the page.");
    const contents = this.editing === "failed" ? h("p.calc-note", { role: "alert" }, failure) : (this.editing?.inspector(this) ?? "…");
    return h("div.calc-inspector", { key: this.panel, tabindex: -1 }, contents);
  }

  /** @param {Scene} scene @param {Frame} frame */
  key(scene, frame) {
    const keys = h("span.calc-keys", null, " ", _("Or use the arrow keys (with Shift, 0.1″). Page Up and Page Down turn it."));
    const hint = h("span", { id: `${this.calc.id}-hint` }, _("Drag to move."), keys);
    return h("p.board-key", null, boardKey(scene, frame), hint);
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
    const flip = () => {
      this.together = !this.together;
      this.calc.draw();
    };
    return h(
      "div.calc-tools",
      null,
      opener("add", _("Add")),
      opener("edit", _("Edit")),
      new Set(scene.models.map(({ unit }) => unit)).size < scene.models.length &&
        chip(_("Whole unit"), this.together, flip),
      h("div.calc-zoom", null, zoomers),
    );
  }

  /** @param {"add" | "edit"} panel */
  async toggle(panel) {
    this.panel = this.panel === panel ? null : panel;
    if (this.panel === "add") this.selected = null;
    this.calc.draw();
    await this.load();
    if (this.panel === "add") this.reveal(this.calc.root.querySelector(".calc-adding + *"));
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

  /** @param {Model | Terrain | Area} piece */
  grip(piece) {
    const path = piece.path ?? [];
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
    if (arrow) this.move(givenOf(this.calc), path, [arrow[0] * step, arrow[1] * step]);
    else if (event.key in TURNS) this.turn(path, TURNS[event.key] / (event.shiftKey ? TURN_DEGREES : 1));
    else if (event.key === "Enter" || event.key === " ") this.toggle("edit");
    else if (event.key === "Delete" && path[0] === this.name) this.load().then((editing) => editing?.removePiece(this, path));
    else return;
    event.preventDefault();
  }

  /** @param {Given} given @param {Path} path @param {Point} by */
  move(given, path, by) {
    const whole = path[1] === "units" && this.together && valueAt(given, path.slice(0, 4)).length > 1 ? path.slice(0, 3) : path;
    this.#show(put(given, whole, shifted(valueAt(given, whole), by)));
  }

  /** @param {Path} path @param {number} steps Anticlockwise. @param {Given} given */
  turn(path, steps, given = givenOf(this.calc)) {
    this.#show(put(given, path, turned(this.calc.shape, given, path, steps * TURN_DEGREES)));
  }

  /** @param {Given | null} given */
  #show(given) {
    if (given && !same(given, this.calc.state.given)) this.calc.set({ given });
  }

  /** @param {PointerEvent} event @param {SVGSVGElement} svg */
  press(event, svg) {
    if (!this.frame || !this.scene || !event.isPrimary || event.button !== 0) return;
    const from = pixelOf(event, svg);
    const touched = event.target instanceof SVGElement ? event.target.dataset.piece : undefined;
    const hold = holdAt(this.frame.inch(from), this.scene, this.handles, this.frame.scale, touched);
    // What was typed is entered first, since a drag starts from the inputs as they now are.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    if (!hold && !this.zoomed) return;
    this.calc.history.beginStep();
    event.preventDefault();
    svg.setPointerCapture(event.pointerId);
    const { root } = this.calc;
    root.style.setProperty(
      "--held",
      `${root.querySelector(".calc-answer")?.getBoundingClientRect().height}px`,
    );
    this.drag = { hold, from, given: givenOf(this.calc), frame: this.frame, begun: false };
    if (!hold) return;
    const path = hold.path.slice(0, hold.path[1] === "terrain" ? 3 : undefined);
    this.select(path);
    this.elementOf(path)?.focus({ preventScroll: true });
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
    if (drag.hold) {
      const { path, pivot, ends, offset = [0, 0] } = drag.hold;
      const tenths = (/** @type {number} */ inches) => Math.round(inches * 10) / 10;
      if (ends) return this.#show(put(drag.given, path, stretched(valueAt(drag.given, path), ends, [tenths(dx), tenths(dy)])));
      if (!pivot) return this.move(drag.given, path, [tenths(dx + offset[0]), tenths(dy + offset[1])]);
      const [before, after] = [start, end].map(([x, y]) => (Math.atan2(y - pivot[1], x - pivot[0]) * 180) / Math.PI);
      return this.turn(path, Math.round(after - before) / TURN_DEGREES, drag.given);
    }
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
