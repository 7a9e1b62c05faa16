/**
 * Gets exact odds from a worker. Views `ask` while they draw, and then `proceed` works on the first
 * thing that they lacked, so nothing is worked out that nobody is looking at.
 */

import { _, current } from "../../../../engine/browser/js/messages.js";

/** @import { Given, OddsResult, Situation, Spread } from "../types.js" */

/** Starting a worker costs more than letting a short job finish. */
const ABANDON_AFTER_MS = 250;
const CACHE_SIZE = 200;

export class OddsClient {
  /** @param {string} url The program's. @param {() => void} onanswer */
  constructor(url, onanswer) {
    this.url = url;
    this.onanswer = onanswer;
    /** @type {Map<string, OddsResult>} */
    this.cache = new Map();
    /** The last odds shown in each place, which stay, dimmed, until the next arrive. @type {Map<string, Spread>} */
    this.previous = new Map();
    /** @type {Set<string>} */
    this.asked = new Set();
    /** Whether anything asked for in this drawing had been cancelled. */
    this.missed = false;
    /** @type {string[]} */
    this.awaited = [];
    /** @type {Worker | null} */
    this.worker = null;
    /** @type {string | null} */
    this.running = null;
    /** A worker that is still fetching its files is worth waiting for, however poor the signal. */
    this.begun = false;
    this.timer = 0;
  }

  /**
   * @param {Given} given @param {string} output @param {string} [place] Where the answer is shown.
   * @returns {OddsResult & {busy?: boolean}}
   */
  ask(given, output, place) {
    const key = JSON.stringify({ given, output });
    const answer = this.cache.get(key);
    const slot = `${place} ${output}`;
    if (!answer) {
      this.asked.add(key);
      return { busy: true, spread: this.previous.get(slot) };
    }
    this.missed ||= answer.cancelled === true;
    if (place && answer.spread) this.previous.set(slot, answer.spread);
    else this.previous.delete(slot);
    return answer;
  }

  /** The worth of each choice, where this script stops. @param {Situation} situation @returns {OddsResult & {busy?: boolean}} */
  weigh({ given, dice, choices }) {
    const key = JSON.stringify({ given, script: { dice, choices } });
    if (!this.cache.has(key)) this.asked.add(key);
    return this.cache.get(key) ?? { busy: true };
  }

  proceed() {
    this.awaited = [...this.asked];
    this.asked.clear();
    this.missed = false;
    this.next();
  }

  next() {
    if (this.running === null && this.awaited.length > 0) {
      [this.running, this.begun] = [this.awaited[0], false];
      this.worker ??= this.startWorker();
      this.worker.postMessage({ url: this.url, ...JSON.parse(this.running) });
    } else if (this.running !== null && this.begun && !this.awaited.includes(this.running)) {
      this.timer ||= setTimeout(() => this.abandon(), ABANDON_AFTER_MS);
    }
  }

  abandon() {
    this.timer = 0;
    if (this.running === null || this.awaited.includes(this.running)) return;
    this.stop();
    this.next();
  }

  cancel() {
    this.giveUp({ cancelled: true });
  }

  resume() {
    for (const [key, answer] of this.cache) if (!answer.spread) this.cache.delete(key);
    this.onanswer();
  }

  /** @param {OddsResult} why */
  giveUp(why) {
    this.stop();
    for (const key of this.awaited) this.cache.set(key, why);
    this.onanswer();
  }

  stop() {
    clearTimeout(this.timer);
    this.timer = 0;
    this.worker?.terminate();
    this.worker = this.running = null;
  }

  startWorker() {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.postMessage({ catalogue: current() });
    worker.onmessage = ({ data }) => {
      if (worker !== this.worker || this.running === null) return;
      if (data === "begun") {
        this.begun = true;
        return this.next();
      }
      this.cache.set(this.running, data);
      for (const key of [...this.cache.keys()].slice(0, -CACHE_SIZE)) this.cache.delete(key);
      clearTimeout(this.timer);
      [this.running, this.timer] = [null, 0];
      this.onanswer();
    };
    worker.onerror = () => {
      const message = _("The odds could not be worked out. Check your signal and reload the page.");
      this.giveUp({ refused: { code: "unavailable", message } });
    };
    return worker;
  }
}
