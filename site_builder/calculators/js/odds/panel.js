/** The exact odds of one output, as a chart and a table. */

import { columns, meter } from "./chart.js";
import { chip, chipRow, menu, ruleLink, table } from "../controls.js";
import { h } from "../dom.js";
import { compareOdds } from "./comparison.js";
import { attempt } from "../play/play.js";
import { isNumeric, isWhole, mean, tabulate } from "./summary.js";
import { percent, rounded } from "../words.js";

/** @import { Calculator, Output, Spread } from "../types.js" */
/** @import { Row } from "./summary.js" */

const LONGEST_FRACTION = 11;
/** The letters that fit in one row of chips on a phone. */
const CHIP_LETTERS = 36;

/** @param {Calculator} calc @param {Output[]} outputs @param {Output} shown */
export function outputPicker(calc, outputs, shown) {
  const show = (/** @type {string} */ name) => calc.set({ show: name });
  if (outputs.reduce((letters, { label }) => letters + label.length + 4, 0) > CHIP_LETTERS) {
    return h(
      "label.calc-inline",
      null,
      "Show",
      menu(
        outputs.map(({ name, label }) => [name, label]),
        shown.name,
        show,
        {},
      ),
    );
  }
  const chips = outputs.map((output) => chip(output.label, output === shown, () => show(output.name)));
  return outputs.length > 1 && chipRow("Result to show", chips);
}

/** @param {Calculator} calc */
export function oddsPanel(calc) {
  const { lead, all, pinned } = compareOdds(calc);
  const picker = outputPicker(
    calc,
    all.map((each) => each.output),
    lead.output,
  );
  const spreads = [lead.spread, pinned?.spread].filter((spread) => spread !== undefined);
  return [
    assumption(calc),
    picker,
    lead.spread &&
      h("div.calc-odds", { "aria-busy": Boolean(lead.busy) }, figures(calc, lead.output, spreads)),
  ];
}

/** @param {Calculator} calc */
function assumption({ description, program, state }) {
  if (!description.decisions) return null;
  const waiting = attempt(program, { given: state.given, dice: [], choices: [] }).run?.waiting;
  const first = waiting?.kind === "choice" && waiting.offers.find(({ legal }) => legal);
  const words = "These odds pass over what you have played. They take the first legal choice every time";
  return h("p.calc-note", null, first ? `${words}, starting with “${first.label}”.` : `${words}.`);
}

/** @param {Calculator} calc @param {Output} output @param {Spread[]} spreads */
function figures(calc, output, spreads) {
  const everything = calc.switches.get("every result") ?? false;
  const { rows, folded } = tabulate(output, spreads, everything);
  const numeric = isNumeric(output) && spreads.every(({ chances }) => chances.length > 0);
  const means =
    numeric &&
    spreads.map((spread, at) => [at ? ", pinned " : "Mean ", h("b", null, rounded(mean(spread), 3))]);
  return [
    numeric && rows.length > 1 && columns(rows, true),
    means && h("p.calc-mean", null, means, !spreads.every(isWhole) && ", over the rolls that have an answer"),
    rows.length > 0 && chances(output, rows),
    (folded || everything) &&
      chipRow("Rare results", [
        chip("Show every result", everything, () => calc.flip("every result", !everything)),
      ]),
    spreads.map((spread, at) => unanswered(calc, spread, at ? "Pinned: " : "")),
  ];
}

/** @param {Output} output @param {Row[]} rows */
function chances(output, rows) {
  const [cumulative, compared] = [rows[0].atLeast !== null, rows[0].exactly.length > 1];
  /** @param {number[]} figures @param {string | null} [exact] */
  const cell = ([now, ...pinned], exact) =>
    h(
      "td",
      null,
      !compared && exact?.includes("/") && exact.length <= LONGEST_FRACTION && h("small", null, `${exact} `),
      percent(now),
      pinned.map((p) => h("span.calc-was", null, h("span.rp-sr", null, ", pinned"), ` ${percent(p)}`)),
    );
  const body = rows.map((row) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, row.label, !cumulative && meter(row.exactly, 1)),
      cell(row.exactly, row.exact),
      row.atLeast && cell(row.atLeast),
    ),
  );
  const heading = (/** @type {string} */ words) => [words, compared && h("span.calc-was", null, " pinned")];
  const headings = [
    output.label,
    heading(cumulative ? "Exactly" : "Chance"),
    cumulative && heading("At least"),
  ];
  return table(`The odds of ${output.label}`, headings, body);
}

/** @param {Calculator} calc @param {Spread} spread @param {string} prefix */
function unanswered(calc, { open, unresolved }, prefix) {
  return [
    open.map(([rule, p]) =>
      h(
        "p.calc-note",
        null,
        `${prefix}${percent(p)} of the time the rules do not say what happens: `,
        ruleLink(calc, rule),
      ),
    ),
    unresolved > 0 &&
      h(
        "p.calc-note",
        null,
        `${prefix}${percent(unresolved)} is unresolved: the dice were still being rolled when the count stopped.`,
      ),
  ];
}
