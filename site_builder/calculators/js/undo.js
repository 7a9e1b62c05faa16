/** Undo and redo. All that one gesture changes, such as a tap, a drag or a spell of typing, is one step. */

import { _ } from "../../../engine/browser/js/messages.js";
import { h } from "../../assets/dom.js";
import { same } from "./inputs/schema.js";

/** @import { Calculator, Entries, State } from "./types.js" */

const MOST_STEPS = 200;

/** Which tab or output is being looked at is no step. @param {State} state @returns {Entries} */
const entriesOf = ({ given, dice, choices, pin }) => ({ given, dice, choices, pin });

/** @param {EventTarget | null} target */
const isTextBox = (target) => target instanceof HTMLInputElement && target.type === "text";

export class UndoHistory {
  /** @type {Entries[]} */
  past = [];
  /** @type {Entries[]} */
  future = [];
  /** Whether the gesture under way has changed anything yet. */
  #recorded = false;

  /** It tells gestures apart by itself, so no control need know of it. @param {HTMLElement} root */
  constructor(root) {
    for (const type of ["pointerdown", "click", "focusin", "change", "keydown"]) {
      const begins = (/** @type {Event} */ event) => type !== "keydown" || !isTextBox(event.target);
      root.addEventListener(type, (event) => begins(event) && this.beginStep(), { capture: true });
    }
  }

  beginStep() {
    this.#recorded = false;
  }

  /** @param {State} before @param {State} after */
  record(before, after) {
    if (this.#recorded || same(entriesOf(before), entriesOf(after))) return;
    this.past = [...this.past, entriesOf(before)].slice(-MOST_STEPS);
    this.future = [];
    this.#recorded = true;
  }

  /** What was entered a step back or forward, if there is such a step. @param {State} now @param {boolean} forward */
  step(now, forward) {
    const [from, to] = forward ? [this.future, this.past] : [this.past, this.future];
    if (from.length > 0) to.push(entriesOf(now));
    this.beginStep();
    return from.pop();
  }
}

/** They stay in place and keep the focus when there is nothing left to undo. @param {Calculator} calc */
export function undoButtons(calc) {
  /** @param {string} label @param {boolean} forward @param {Entries[]} steps */
  const arrow = (label, forward, steps) =>
    h(
      "button.calc-icon",
      {
        type: "button",
        class: forward && "calc-redo",
        title: label,
        "aria-label": label,
        "aria-disabled": steps.length === 0,
        onclick: () => calc.undo(forward),
      },
      h("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3" })),
    );
  const { past, future } = calc.history;
  return h("div.calc-undo", null, arrow(_("Undo"), false, past), arrow(_("Redo"), true, future));
}

/** A text box keeps the browser's own undo. @param {Calculator} calc @param {KeyboardEvent} event */
export function undoByKey(calc, event) {
  const key = event.key?.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || isTextBox(event.target)) return;
  event.preventDefault();
  calc.undo(key === "y" || event.shiftKey);
}
