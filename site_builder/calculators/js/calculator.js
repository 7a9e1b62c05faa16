/** One calculator: its state, what follows from it, and the redrawing of its views when that changes. */

import { Refusal, checkGiven, load, plainGiven } from "../../../engine/browser/js/index.js";
import { writeFragment } from "./sharing/address.js";
import { patch } from "./dom.js";
import { layout } from "./layout.js";
import { attempt, carryOver } from "./play/play.js";
import { OddsClient } from "./odds/client.js";
import { restore } from "./sharing/restore.js";
import { conform, parsePath, shapeOf, withValue } from "./inputs/schema.js";

/** @import { Given, Json, Path, Program, Refused, Sheet, State } from "./types.js" */
/** @import { Attempt } from "./play/play.js" */

/** Browsers refuse to rewrite the address at the rate of a drag. */
const ADDRESS_DELAY_MS = 200;

let count = 0;

export class Calculator {
  /** @param {HTMLElement} root @param {string} url The program's. @param {Sheet} sheet */
  static async mount(root, url, sheet) {
    const program = await load(url);
    const board = program.description.board ? (await import("./board/stage.js")).Stage : null;
    return new Calculator(root, program, url, sheet, board);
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
    /** Why the last die or choice was not taken, and the dice as they were typed. @type {{refused: Refused, typed?: string} | null} */
    this.scriptError = null;
    this.addressTimer = 0;
    this.recorded = "";

    this.state = this.startingState();
    /** @type {{path: Path, message: string}[]} */
    this.faults = [];
    /** The last inputs that had no fault, as the runtime reads them. @type {Given | null} */
    this.valid = null;
    /** @type {Attempt} */
    this.attempt = {};
    this.board = stage && new stage(this);
    root.replaceChildren();
    this.settle();
  }

  /** @returns {State} */
  startingState() {
    const given = conform(this.shape, this.sheet.start);
    return { given, dice: [], choices: [], view: null, show: null, across: null, pin: null };
  }

  /** @param {Partial<State>} changes */
  set(changes) {
    this.state = { ...this.state, ...changes };
    this.copied = this.scriptError = null;
    this.settle();
    this.recordSoon();
  }

  reset() {
    this.lost = [];
    this.board?.forget();
    this.set(this.startingState());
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
    clearTimeout(this.addressTimer);
    ({ state: this.state, lost: this.lost } = await restore(this, fragment));
    this.copied = this.scriptError = null;
    this.board?.forget();
    this.settle();
    // What was lost stays in the address until the reader changes something.
    if (this.lost.length === 0) this.recordSoon();
    this.root.scrollIntoView({ block: "start", behavior: "instant" });
    this.root.querySelector("section")?.focus({ preventScroll: true });
  }

  settle() {
    this.faults = this.read();
    this.attempt = {};
    if (this.faults.length === 0) {
      this.attempt = attempt(this.program, this.state);
      if (this.attempt.refused && this.state.dice.length + this.state.choices.length > 0) {
        this.state = { ...this.state, ...carryOver(this.program, this.state) };
        this.attempt = attempt(this.program, this.state);
      }
    }
    this.draw();
  }

  /** Takes in the inputs if they are sound, and otherwise says what is wrong with them. */
  read() {
    try {
      this.valid = conform(this.shape, plainGiven(this.program, this.state.given));
      return [];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return checkGiven(this.program, this.state.given).map(({ path, message }) => ({
        path: parsePath(path),
        message,
      }));
    }
  }

  /** If the control in use is drawn away, the keyboard carries on from the panel that held it. */
  draw() {
    const focused = document.activeElement;
    const panel = this.root.contains(focused) && focused?.parentElement?.closest("[tabindex='-1']");
    patch(this.root, [layout(this)]);
    if (panel instanceof HTMLElement && !focused?.isConnected) panel.focus({ preventScroll: true });
    this.oddsClient.proceed();
  }

  /** A page of the site in this edition. @param {string} url From the site's root. */
  addressOf(url) {
    const address = new URL(url, document.documentElement.dataset.root);
    if (this.edition !== this.sheet.editions.at(-1)) address.searchParams.set("edition", this.edition);
    return address.href;
  }

  fragment() {
    return writeFragment(this.run, this.edition, { ...this.state, given: this.valid ?? this.state.given });
  }

  /** Unless the reader has gone on to another part of the page meanwhile. */
  recordSoon() {
    const { hash } = location;
    clearTimeout(this.addressTimer);
    this.addressTimer = setTimeout(async () => {
      const fragment = await this.fragment();
      if ([hash, this.recorded].includes(location.hash))
        history.replaceState(history.state, "", (this.recorded = fragment));
    }, ADDRESS_DELAY_MS);
  }
}
