/** The answer in a line or two. It sticks to the top of the screen while the inputs scroll beneath. */

import { columns } from "./chart.js";
import { badge, button, refusalWords, ruleLink, sentence } from "./controls.js";
import { h } from "./dom.js";
import { askable, outlook } from "./outlook.js";
import { pinLine } from "./pin.js";
import { isCertain } from "./play.js";
import { nameAt } from "./shape.js";
import { gist, isNumeric, tabulate, varies } from "./spread.js";
import { dieName, percent, shortened, shown } from "./words.js";

/** @import { Calculator, Child, Reckoning, Replay, Spread } from "./types.js" */

const MOST_FACTS = 4;

/** @param {Calculator} calc @param {string} view The open tab. */
export function answer(calc, view) {
  const { run, refused } = calc.attempt;
  const [fault] = calc.faults;
  if (fault)
    return bar("warn", [
      headline(`Check ${nameAt(calc.shape, calc.state.given, fault.path)}`),
      note(sentence(fault.message)),
    ]);
  if (refused || !run) return bar("warn", [headline("No answer"), refused && note(refusalWords(refused))]);
  const playing = view === "play" && (calc.description.decisions || !run.waiting);
  return playing || isCertain(run) || askable(calc).length === 0 ? ofRun(calc, run) : ofOdds(calc);
}

/** @param {string} tone @param {Child} contents @param {Child} [after] */
function bar(tone, contents, after, busy = false) {
  const status = h("div.calc-answer__now", { role: "status", "aria-busy": busy }, contents);
  return h("div.calc-answer", { class: `calc-answer--${tone}` }, status, after);
}

/** @param {Child} words */
const headline = (words) => h("p.calc-headline", null, words);
/** @param {Child} words */
const note = (words) => h("p.calc-facts", null, words);
/** @param {string} label @param {string} value */
const fact = (label, value) => h("span.calc-fact", null, `${label} `, h("b", null, shortened(value)));

/** @param {Calculator} calc @param {Replay} run */
function ofRun(calc, run) {
  const pin = pinLine(calc, null);
  if (run.waiting) {
    const last = run.trace.findLast((step) => step.kind === "event" && step.title);
    const asked =
      run.waiting.kind === "choice"
        ? run.waiting.label
        : `Roll ${run.waiting.count} ${dieName(run.waiting.die)}`;
    return bar("plain", [headline(asked), last && note(last.title)], pin);
  }
  if (run.open)
    return bar("warn", [headline("The rules do not say"), note(["Open: ", ruleLink(calc, run.open)])], pin);
  const outputs = askable(calc);
  const facts = outputs.slice(0, MOST_FACTS).map(({ name, label }) => fact(label, shown(run.outputs[name])));
  const first = outputs[0]?.type === "bool" ? run.outputs[outputs[0].name] : null;
  const tone = first === null ? "plain" : first ? "yes" : "no";
  // The panel below says which rules these are.
  const statuses = new Set(run.applied.map((rule) => calc.sheet.rules[rule]?.status ?? "official"));
  const caveats = [...statuses].map((status) => status !== "official" && [" ", badge(status)]);
  const said = run.verdict
    ? headline([run.verdict, caveats])
    : h("p.calc-facts.calc-facts--large", null, facts, caveats);
  return bar(tone, said, pin);
}

/** @param {Calculator} calc */
function ofOdds(calc) {
  const { lead, all, pinned } = outlook(calc);
  const { output, spread, busy } = lead;
  const waiting = (busy || pinned?.busy || all.some((each) => each.busy)) && progress(calc);
  if (!spread)
    return bar(busy ? "plain" : "warn", busy ? headline(output.label) : failure(calc, lead), waiting);

  const { figure, note: remark } = gist(output, spread);
  const others = all.filter((each) => each.output !== output).slice(0, MOST_FACTS - 1);
  const facts = others.map(
    (each) => each.spread && fact(each.output.label, gist(each.output, each.spread).figure),
  );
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
  const caveat =
    calc.description.decisions && h("span.calc-fact", null, "Taking the first legal choice each time");
  const was = pinned?.spread ? gist(output, pinned.spread).figure : pinned?.busy ? "…" : "no answer";
  return bar(
    "plain",
    [main, note([facts, shares(calc, spread), caveat])],
    [pinLine(calc, was), waiting],
    busy,
  );
}

/** @param {Calculator} calc @param {Spread} spread */
function shares(calc, { open, unresolved }) {
  return [
    open.map(([rule, p]) =>
      h("span.calc-fact.calc-fact--warn", null, h("b", null, percent(p)), " open: ", ruleLink(calc, rule)),
    ),
    unresolved >= 0.0005 &&
      h("span.calc-fact.calc-fact--warn", null, h("b", null, percent(unresolved)), " unresolved"),
  ];
}

/** Hidden by CSS for its first moments, so that quick odds never flash it. @param {Calculator} calc */
function progress(calc) {
  return h(
    "p.calc-progress",
    null,
    "Working out the odds…",
    button("Cancel", () => calc.reckoner.cancel()),
  );
}

/** @param {Calculator} calc @param {Reckoning} reckoning */
function failure(calc, { refused }) {
  if (!refused)
    return h(
      "p.calc-cancelled",
      null,
      "The odds were cancelled.",
      button("Work them out", () => calc.reckoner.resume()),
    );
  return [
    headline(refused.code === "limit" ? "Too much to work out" : "No answer"),
    note(refusalWords(refused)),
  ];
}
