/** One calculator: its state, what follows from it, and the redrawing of its views when that changes. */

import { Refusal, checkGiven, load, plainGiven, unreadInputs } from "../../../engine/browser/js/index.js";
import { _ } from "../../../engine/browser/js/messages.js";
import { pieceNamer } from "../../../engine/browser/js/views/piece-names.js";
import { patch } from "../../assets/dom.js";
import { AddressBar } from "./sharing/address-bar.js";
import { layout } from "./layout.js";
import { fitted } from "./play/play.js";
import { OddsClient } from "./odds/client.js";
import { restore } from "./sharing/restore.js";
import { conform, parsePath, same, shapeOf, withValue } from "./inputs/schema.js";
import { Steady } from "./steady.js";
import { UndoHistory } from "./undo.js";

/** @import { Given, Json, Path, Program, Refused, Sheet, State } from "./types.js" */
/** @import { View } from "../../../engine/browser/js/views/types.js" */
/** @import { Attempt } from "./play/play.js" */

let count = 0;

export class Calculator {
  /** @param {HTMLElement} root @param {string} url The program's. @param {Sheet} sheet */
  static async mount(root, url, sheet) {
    const program = await load(url);
    const board = program.description.board ? (await import("./board/stage.js")).Stage : null;
    const calc = new Calculator(root, program, url, sheet, board);
    if (sheet.untranslated) calc.decorators.push((await import("./untranslated.js")).marker(sheet.untranslated));
    if (sheet.symbols) calc.decorators.push((await import("./symbols.js")).decorator(sheet.symbols, calc.shape));
    const earlier = new URLSearchParams(history.state?.calculators?.[calc.run]?.slice(1));
    if (earlier.get("edition") === calc.edition) Object.assign(calc, await restore(calc, earlier));
    root.replaceChildren();
    calc.settle();
    if (earlier.has("edition")) calc.address.pointIcon();
    return calc;
  }

  /**
   * @param {HTMLElement} root @param {Program} program @param {string} url @param {Sheet} sheet
   * @param {typeof import("./board/stage.js").Stage | null} stage Only fetched for a procedure that has a board.
   */
  constructor(root, program, url, sheet, stage) {
    this.root = root;
    this.id = `calc-${++count}`;
    this.program = program;
    this.description = program.description;
    this.sheet = sheet;
    this.shape = shapeOf(this.description.inputs);
    this.run = root.dataset.run ?? "";
    this.edition = document.documentElement.dataset.edition ?? sheet.editions[sheet.editions.length - 1];
    this.oddsClient = new OddsClient(url, () => this.draw());

    /** Folds and toggles, which no address holds. @type {Map<string, boolean>} */
    this.switches = new Map();
    /** What the last link held that could not be used. @type {string[]} */
    this.lost = [];
    /** What was last copied. @type {{words: string, text: string} | null} */
    this.copied = null;
    /** What the last change did that the reader may not have meant. @type {string | null} */
    this.notice = null;
    /** The position of the die that the pad will replace. @type {number | null} */
    this.correcting = null;
    this.history = new UndoHistory(root);
    this.address = new AddressBar(this);
    this.steady = new Steady(root);

    /** What only some games need done to all that is drawn. @type {((view: View) => View)[]} */
    this.decorators = [];

    this.state = this.startingState();
    /** @type {{path: Path, message: string}[]} */
    this.faults = [];
    /** The last inputs that had no fault, as the runtime reads them. @type {Given | null} */
    this.valid = null;
    /** The inputs that have no effect for now, and are not offered. @type {string[]} */
    this.unread = [];
    /** @type {Attempt} */
    this.attempt = {};
    this.board = stage && new stage(this);
  }

  /** The dice and choices that the run took. Any others wait in `state`, in case they fit again. */
  get used() {
    const { dice, choices } = this.attempt.run ?? this.state;
    return { dice, choices };
  }

  /** @returns {State} */
  startingState() {
    const given = conform(this.shape, this.sheet.start);
    return { given, dice: [], choices: [], view: null, show: null, across: null, ownDice: false, pin: null };
  }

  /** The one way to change the state. It records the change for undo and in the address. @param {Partial<State>} changes */
  set(changes) {
    const state = { ...this.state, ...changes };
    this.history.record(this.state, state);
    this.#show(state);
  }

  /** @param {State} state */
  #show(state) {
    this.state = state;
    this.copied = this.notice = this.correcting = null;
    this.settle();
    this.address.update();
  }

  /** @param {boolean} [forward] To redo. */
  undo(forward = false) {
    const entries = this.history.step(this.state, forward);
    if (!entries) return;
    const { given, dice, choices, view } = this.state;
    const onlyPlay = same(entries.given, given) && !same([entries.dice, entries.choices], [dice, choices]);
    this.board?.changing(entries.given);
    this.#show({ ...this.state, ...entries, view: onlyPlay ? "play" : view });
  }

  /**
   * Puts another situation in the place of this one, and says how to get back what the reader had entered.
   * @param {Partial<State>} changes @param {boolean} [readyMade] Whether the inputs so far were not the reader's own.
   */
  replace(changes, readyMade = false) {
    const { given, dice, choices } = this.state;
    const ownInputs = !readyMade && !same(given, this.startingState().given) && !same(given, changes.given);
    this.board?.forget();
    this.set(changes);
    this.board?.recast();
    if (!ownInputs && dice.length + choices.length <= this.state.dice.length + this.state.choices.length) return;
    this.notice = _("Undo brings back what you had entered.");
    this.draw();
  }

  reset() {
    this.lost = [];
    this.replace({ given: this.startingState().given, dice: [], choices: [], pin: null, show: null, across: null });
  }

  /** @param {Path} path @param {Json} value */
  give(path, value) {
    this.set({ given: withValue(this.state.given, path, value) });
  }

  /** @param {string} name @param {boolean} on */
  flip(name, on) {
    this.switches.set(name, on);
    this.draw();
  }

  /** Shows what a link holds. @param {URLSearchParams} fragment */
  async open(fragment) {
    this.address.hold();
    const { state, lost } = await restore(this, fragment);
    this.lost = lost;
    this.board?.forget();
    this.history.beginStep();
    this.set({ ...state, ownDice: state.ownDice || this.state.ownDice });
    // What was lost stays in the address until the reader changes something.
    if (lost.length > 0) this.address.hold();
  }

  settle() {
    this.faults = this.read();
    this.attempt = this.faults.length === 0 ? fitted(this.program, this.state) : {};
    // A rolled die that no longer fits is only set aside.
    if (!this.state.ownDice) delete this.attempt.wrongDie;
    this.draw();
  }

  /** Takes in the inputs if they are sound, and otherwise says what is wrong with them. */
  read() {
    try {
      this.valid = conform(this.shape, plainGiven(this.program, this.state.given));
      this.unread = unreadInputs(this.program, this.valid ?? {});
      return [];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return checkGiven(this.program, this.state.given).map(({ path, message }) => ({
        path: parsePath(path),
        message,
      }));
    }
  }

  /** @param {Path} path Of an input or a field. */
  offers([name, ...within]) {
    return within.length > 0 || !this.unread.includes(String(name)) || this.faults.some(({ path }) => path[0] === name);
  }

  draw() {
    const named = pieceNamer(this.description.board && this.state.given[this.description.board]);
    this.steady.through(this.root, () => patch(this.root, [this.decorators.reduce((view, change) => change(view), named(layout(this)))]));
    this.oddsClient.proceed();
  }

  /** A page of the site in this edition. @param {string} url From the site's root. */
  addressOf(url) {
    const address = new URL(url, document.documentElement.dataset.root);
    if (this.edition !== this.sheet.editions.at(-1)) address.searchParams.set("edition", this.edition);
    return address.href;
  }
}
