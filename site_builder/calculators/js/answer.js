/** The answer in a line or two. It sticks to the top of the screen while the inputs scroll beneath. */

import { _, later, ngettext, parts } from "../../../engine/browser/js/messages.js";
import { h } from "../../assets/dom.js";
import { columns } from "./odds/chart.js";
import { badge, button, ruleLink, sentence } from "./controls.js";
import { drawHeading } from "../../../engine/browser/js/views/dice.js";
import { simpleOutputs, compareOdds } from "./odds/comparison.js";
import { pinLine } from "./sharing/pin.js";
import { explanationOf } from "./play/explanation.js";
import { refusalWords } from "./refusals.js";
import { isCertain } from "./play/play.js";
import { nameAt } from "./inputs/schema.js";
import { summarise, isNumeric, margin, tabulate, varies } from "./odds/summary.js";
import { dieName, percent, shortened, outputWords } from "./words.js";
import { undoButtons } from "./undo.js";

/** @import { Calculator, Child, Output, Refused, Replay, Spread } from "./types.js" */

const MOST_FACTS = 4;

/**
 * @typedef {object} Content
 * @property {"plain" | "yes" | "no" | "warn"} tone
 * @property {Child} words
 * @property {Child} [pin]
 * @property {boolean} [stale] Whether these are still the last inputs' odds.
 */

/** Draw it after the panels, so that it knows of every question that they asked. @param {Calculator} calc @param {string} view The open tab. */
export function answer(calc, view) {
  const { tone, words, pin, stale = false } = content(calc, view);
  const status = h("div", { role: "status", "aria-busy": stale }, words, calc.notice && note(calc.notice));
  return h("div.calc-answer", { class: `calc-answer--${tone}` }, status, pin, progress(calc), undoButtons(calc));
}

/** @param {Calculator} calc @param {string} view @returns {Content} */
function content(calc, view) {
  const { attempt, description, faults, state } = calc;
  const { run, refused } = attempt;
  if (faults.length > 0) {
    const [{ path, message }] = faults;
    const field = nameAt(calc.shape, state.given, path);
    return { tone: "warn", words: [headline(_("Check “{field}”", { field })), note(sentence(message))] };
  }
  if (!run) return { tone: "warn", words: refused && failure(refused) };
  if (view === "play" && attempt.wrongDie)
    return { tone: "warn", words: [headline(_("Check your dice")), note(attempt.wrongDie)] };
  const playing = view === "play" && (description.decisions || !run.waiting || run.dice.length > 0);
  const alwaysOpen = isCertain(run) && run.open;
  if (description.dice && !playing && !alwaysOpen && simpleOutputs(calc).length > 0) return ofOdds(calc);
  const { tone, words } = ofRun(calc, run);
  return { tone, words: [words, setAside(calc)], pin: pinLine(calc, null) };
}

/** @param {Calculator} calc */
function setAside({ state, used }) {
  const [dice, choices] = [state.dice.slice(used.dice.length), state.choices.length - used.choices.length];
  const faces = { faces: shortened(dice.join(" "), 24) };
  const counts = [
    dice.length > 0 && ngettext("{n} die is set aside: {faces}", "{n} dice are set aside: {faces}", dice.length, faces),
    choices > 0 && ngettext("{n} choice is set aside", "{n} choices are set aside", choices),
  ];
  return counts.some(Boolean) && note(counts.map((words) => words && h("span.calc-fact", null, words)));
}

/** @param {Child} words */
const headline = (words) => h("p.calc-headline", null, words);
/** @param {Child} words */
const note = (words) => h("p.calc-facts", null, words);
/** @param {string} label @param {string} value @param {string} [remark] */
function fact(label, value, remark) {
  const args = { label, value: h("b", null, shortened(value)), remark };
  const message = remark ? later("{label} {value} {remark}", args) : later("{label} {value}", args);
  return h("span.calc-fact", null, parts(message));
}

/** @param {Calculator} calc @param {Replay} run @returns {Content} */
function ofRun(calc, run) {
  const { waiting } = run;
  if (waiting) {
    const last = run.trace.findLast((step) => step.kind === "event" && step.title);
    const asked =
      waiting.kind === "choice"
        ? waiting.label
        : waiting.left
          ? drawHeading(waiting.count, waiting.die)
          : ngettext("Roll {n} {die}", "Roll {n} {die}", waiting.count, { die: dieName(waiting.die) });
    return { tone: "plain", words: [headline(asked), last && h("p.calc-facts.calc-event", null, last.title)] };
  }
  if (run.open) {
    const open = parts(later("Open: {rule}", { rule: h("span", null, ruleLink(calc, run.open)) }));
    return { tone: "warn", words: [headline(_("The rules do not say")), note(open)] };
  }
  const outputs = simpleOutputs(calc);
  const facts = outputs.slice(0, MOST_FACTS).map((each) => fact(each.label, outputWords(each, run.outputs[each.name])));
  const first = outputs[0]?.type === "bool" ? run.outputs[outputs[0].name] : null;
  const tone = first === null ? "plain" : first ? "yes" : "no";
  const words = run.verdict
    ? headline([run.verdict, caveats(calc, run)])
    : h("p.calc-facts.calc-facts--large", null, facts, caveats(calc, run));
  return { tone, words };
}

/** The working says which rules these are. @param {Calculator} calc @param {Replay} run */
function caveats(calc, run) {
  const statuses = new Set(explanationOf(calc, run).rules.map((rule) => calc.sheet.rules[rule]?.status ?? "official"));
  return [...statuses].map((status) => status !== "official" && status !== "ruling" && [" ", badge(status)]);
}

/** @param {Calculator} calc @returns {Content} */
function ofOdds(calc) {
  const { lead, all, pinned } = compareOdds(calc);
  const { output, spread, busy, refused } = lead;
  // With nothing to roll, the verdict is known already, and does not wait for the odds.
  const { run } = calc.attempt;
  const verdict = isCertain(run) && run?.verdict && h("p.calc-facts.calc-verdict", null, run.verdict, caveats(calc, run));
  if (refused) return { tone: "warn", words: [verdict, failure(refused)] };
  if (!spread) return { tone: "plain", words: [verdict, headline(_("The odds…"))] };

  const { figure, note: remark } = summarise(output, spread);
  const others = all.filter((each) => each.output !== output).slice(0, MOST_FACTS - 1);
  const facts = others.map((each) => {
    const other = each.spread && summarise(each.output, each.spread);
    return other && fact(each.output.label, other.figure, other.brief);
  });
  const words = h("span.calc-figure__words", null, h("b", null, output.label), remark && ` ${remark}`);
  const sketch =
    isNumeric(output) &&
    spread.chances.length > 1 &&
    varies(spread) &&
    columns(tabulate(output, [spread], false).rows, false);
  const main = h(
    "div.calc-figure",
    null,
    h("span.calc-figure__number", null, shortened(figure, 24)),
    " ",
    words,
    sketch,
  );
  const caveat = calc.description.decisions && h("span.calc-fact", null, assumedPlay(calc.description));
  const was = pinned?.spread ? summarise(output, pinned.spread).figure : pinned?.busy ? "…" : _("no answer");
  return {
    tone: "plain",
    words: [verdict, main, note([estimated(output, spread), facts, shares(calc, spread), caveat])],
    pin: pinLine(calc, was),
    stale: busy,
  };
}

/** @param {Output} output @param {Spread} spread */
function estimated(output, spread) {
  if (!spread.runs) return null;
  return h("span.calc-fact.calc-fact--warn", null, _("An estimate, give or take {margin}", { margin: margin(output, spread) }));
}

/** @param {Calculator} calc @param {Spread} spread */
function shares(calc, { open, unresolved }) {
  const share = (/** @type {number} */ p) => h("b", null, percent(p));
  const messages = open.map(([rule, p]) =>
    later("{percent} open: {rule}", { percent: share(p), rule: h("span", null, ruleLink(calc, rule)) }),
  );
  if (unresolved >= 0.0005) messages.push(later("{percent} unresolved", { percent: share(unresolved) }));
  return messages.map((message) => h("span.calc-fact.calc-fact--warn", null, parts(message)));
}

/** Hidden by CSS for its first moments, so that quick odds never flash it. @param {Calculator} calc */
function progress({ oddsClient }) {
  if (oddsClient.asked.size > 0)
    return h("p.calc-progress", null, _("Working…"), button(_("Cancel"), () => oddsClient.cancel()));
  const resume = button(_("Work them out"), () => oddsClient.resume());
  return oddsClient.missed && h("p.calc-cancelled", null, _("The odds were cancelled."), resume);
}

/** @param {Refused} refused */
function failure(refused) {
  return [
    headline(refused.code === "limit" ? _("Too much to work out") : _("No answer")),
    note(refusalWords(refused)),
  ];
}

/** @param {Calculator["description"]} description */
function assumedPlay({ best_play: best, first_choices: first }) {
  if (!best) return _("Taking the first legal choice each time");
  return first ? _("With best play where there is an aim, and else the first legal choice") : _("With best play");
}
