/** What if, across cards: one input takes each card in turn, and the answers are ranked. */

import { _, ngettext } from "../../../../engine/browser/js/messages.js";
import { h } from "../../../assets/dom.js";
import { button, chip, chipRow, table } from "../controls.js";
import { CARD_ID } from "../inputs/card.js";
import { meter } from "../odds/chart.js";
import { summarise } from "../odds/summary.js";
import { figure } from "../odds/sweep.js";
import { searchBox } from "./picker.js";
import { failure, filled, named, need, shardOf } from "./store.js";

/** @import { Calculator, CardFiles, Given, Input, Json, OddsResult, Output } from "../types.js" */
/** @typedef {{value: Json, result?: OddsResult, summary?: ReturnType<typeof summarise>}} Case Without a result, the card lacks a field. */

const SHOWN = 25;
const REDRAW_MS = 200;

/** The answers to one question, card by card. It has a worker of its own, so the main answer never waits for it. */
class Ranking {
  /** @param {Calculator} calc @param {string} key @param {Input} input @param {Output} output */
  constructor(calc, key, input, output) {
    this.calc = calc;
    this.key = key;
    this.input = input;
    this.output = output;
    /** @type {Given} */
    this.given = calc.valid ?? {};
    /** @type {Map<string, Case>} */
    this.done = new Map();
    /** The last is next. @type {{id: string, given: Given}[]} */
    this.queue = [];
    /** @type {{id: string, value: Json} | null} */
    this.running = null;
    this.shown = SHOWN;
    this.timer = 0;
    this.failed = false;
    this.worker = new Worker(new URL("../odds/worker.js", import.meta.url), { type: "module" });
    this.worker.onmessage = ({ data }) => data !== "begun" && this.answered(data);
    this.worker.onerror = () => {
      this.failed = true;
      calc.draw();
    };
  }

  next() {
    for (let card; !this.running && (card = this.queue.pop()); ) {
      if (this.done.has(card.id)) continue;
      const { value, lacking } = filled(this.input, card.given);
      if (lacking.length > 0) {
        this.done.set(card.id, { value });
        this.redrawSoon();
        continue;
      }
      this.running = { id: card.id, value };
      const given = { ...this.given, [this.input.name]: value };
      this.worker.postMessage({ url: this.calc.oddsClient.url, given, output: this.output.name });
    }
  }

  /** @param {OddsResult} result */
  answered(result) {
    if (!this.running) return;
    const summary = result.spread && summarise(this.output, result.spread);
    this.done.set(this.running.id, { value: this.running.value, result, summary });
    this.running = null;
    this.next();
    this.redrawSoon();
  }

  /** Drawing fills the queue again, so the work stops once nobody is looking. */
  redrawSoon() {
    this.timer ||= setTimeout(() => {
      [this.timer, this.queue] = [0, []];
      this.calc.draw();
    }, REDRAW_MS);
  }
}

/** @type {WeakMap<Calculator, Ranking>} */
const rankings = new WeakMap();

/** @param {Calculator} calc @param {Input} input @param {Output} output */
function rankingFor(calc, input, output) {
  const key = JSON.stringify([{ ...calc.valid, [input.name]: null }, output.name]);
  const earlier = rankings.get(calc);
  if (earlier?.key === key) return earlier;
  earlier?.worker.terminate();
  const made = new Ranking(calc, key, input, output);
  rankings.set(calc, made);
  return made;
}

/** @param {Calculator} calc @param {CardFiles} files @param {Input} input @param {Output} output */
export function ranking(calc, files, input, output) {
  const work = rankingFor(calc, input, output);
  const box = searchBox(calc, `${calc.id}-ranking`, _("Filter by name"));
  const names = named(calc, files, box.words);
  const waiting = (names ?? []).filter(({ id }) => !work.done.has(id));
  work.queue = waiting.flatMap(({ id }) => need(calc, shardOf(files, id))?.[id] ?? []).reverse();
  work.next();

  const lowest = calc.switches.get("lowest first") ?? false;
  const cases = (names ?? []).flatMap((name) => {
    const found = work.done.get(name.id);
    return found?.result ? [{ ...name, ...found, result: found.result }] : [];
  });
  // One with no answer comes last, either way.
  cases.sort(({ summary: a }, { summary: b }) => (a && b ? (lowest ? -1 : 1) * (b.size - a.size) : Number(!a) - Number(!b)));
  const full = cases.reduce((most, { summary }) => Math.max(most, summary?.full ?? summary?.size ?? 0), 0);
  const rows = cases.slice(0, work.shown).map(({ id, title, value, result, summary }) => {
    const current = calc.valid?.[input.name][CARD_ID] === id;
    const use = { type: "button", "aria-pressed": current, onclick: () => calc.give([input.name], value) };
    return h(
      "tr",
      { class: current && "calc-current" },
      h("th", { scope: "row" }, h("button", use, title)),
      h("td.calc-wide", null, meter([summary?.size ?? 0], full)),
      h("td", null, figure(calc, output, result)),
    );
  });

  const labels = { output: output.label, input: input.label };
  const heading = cases.some(({ summary }) => summary?.isMean) ? _("{output}, on average", labels) : output.label;
  const [total, busy] = [names?.length ?? files.count, !names || waiting.length > 0];
  const skipped = total - waiting.length - cases.length;
  const progress = work.failed
    ? _("The odds could not be worked out. Check your signal and reload the page.")
    : busy
      ? _("Ranked so far: {done} of {total}…", { done: cases.length, total })
      : total === 0
        ? _("No card has that name.")
        : skipped > 0 && ngettext("{n} card is left out, as it lacks a value that is needed.", "{n} cards are left out, as they lack a value that is needed.", skipped);
  function more() {
    work.shown *= 4;
    calc.draw();
  }
  return h(
    "div.calc-ranking",
    { "aria-busy": busy },
    chipRow(_("Order"), [box.view, chip(_("Lowest first"), lowest, () => calc.flip("lowest first", !lowest))]),
    failure(calc),
    progress && h("p.calc-note", null, progress),
    table(_("{output} across {input}", labels), [input.label, h("span.rp-sr", null, _("Bar")), heading], rows),
    cases.length > work.shown && button(_("Show more"), more),
  );
}
