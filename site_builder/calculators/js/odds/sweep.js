/** How the answer moves as one input runs over its values and the rest stay as they are. */

import { _ } from "../../../../engine/browser/js/messages.js";
import { toFloat } from "../../../../engine/browser/js/index.js";
import { h } from "../../../assets/dom.js";
import { meter } from "./chart.js";
import { labelledMenu, table } from "../controls.js";
import { refusalWords } from "../refusals.js";
import { cardFiles, withCards } from "../inputs/card.js";
import { optionsOf } from "../inputs/fields.js";
import { outputPicker } from "./panel.js";
import { compareOdds } from "./comparison.js";
import { PIECES } from "../inputs/schema.js";
import { summarise, isWhole, varies } from "./summary.js";
import { percent, displayValue, outputWords } from "../words.js";

/** @import { Calculator, Child, Input, Json, Output, OddsResult } from "../types.js" */

const MOST_NUMBERS = 12;
const MOST_OPTIONS = 60;

/** The common inputs come first. @param {Calculator} calc */
export function sweepable(calc) {
  const inputs = calc.shape.fields.filter(
    (input) => ["int", "number", "bool", "choice", ...PIECES].includes(input.type) || cardFiles(calc, input)?.count,
  );
  return inputs.toSorted((a, b) => Number(a.advanced) - Number(b.advanced));
}

/** @param {Calculator} calc @param {Input} input @param {Json} now @returns {Json[]} */
function valuesOf(calc, input, now) {
  if (input.type === "bool") return [false, true];
  if (input.type !== "int" && input.type !== "number") return optionsOf(calc, input).slice(0, MOST_OPTIONS);
  const [least, most] = [toFloat(input.min ?? -Infinity), toFloat(input.max ?? Infinity)];
  const step = input.type === "number" && most - least < 4 ? 0.25 : 1;
  const middle = toFloat(now);
  const around = Array.from({ length: 2 * MOST_NUMBERS + 1 }, (_, at) =>
    Number((middle + (at - MOST_NUMBERS) * step).toFixed(6)),
  );
  const allowed = around.filter((value) => value >= least && value <= most);
  const nearest = allowed
    .toSorted((a, b) => Math.abs(a - middle) - Math.abs(b - middle))
    .slice(0, MOST_NUMBERS);
  return nearest.sort((a, b) => a - b).map((value) => (Math.abs(value - middle) < 1e-6 ? now : value));
}

/** @param {Calculator} calc @returns {Child} */
export function sweepPanel(calc) {
  const given = calc.valid ?? {};
  const offered = sweepable(calc).filter(({ name }) => calc.offers([name]));
  const inputs = offered.length > 0 ? offered : sweepable(calc);
  const input = inputs.find(({ name }) => name === calc.state.across) ?? inputs[0];
  const { output } = compareOdds(calc).lead;
  const menus = [labelledMenu(_("Vary"), inputs, input.name, (across) => calc.set({ across })), outputPicker(calc, output)];
  const files = cardFiles(calc, input);
  if (files) return [menus, withCards(calc, (cards) => cards.ranking(calc, files, input, output))];
  const cases = valuesOf(calc, input, given[input.name]).map((value) => ({
    value,
    ...calc.oddsClient.ask({ ...given, [input.name]: value }, output.name),
  }));
  const summaries = cases.map(({ spread }) => spread && summarise(output, spread));
  const full = Math.max(...summaries.map((each) => each?.full ?? each?.size ?? 0));
  const rows = cases.map((each, at) => {
    const current = each.value === given[input.name];
    const use = {
      type: "button",
      "aria-pressed": current,
      onclick: () => calc.give([input.name], each.value),
    };
    const cells = [
      h("td.calc-wide", null, meter([summaries[at]?.size ?? 0], full)),
      h("td", null, figure(calc, output, each)),
    ];
    return h(
      "tr",
      { class: current && "calc-current" },
      h("th", { scope: "row" }, h("button", use, displayValue(each.value, input))),
      cells,
    );
  });
  const labels = { output: output.label, input: input.label };
  const heading = summaries.some((each) => each?.isMean) ? _("{output}, on average", labels) : output.label;
  return [
    menus,
    table(
      _("{output} across {input}", labels),
      [input.label, h("span.rp-sr", null, _("Bar")), heading],
      rows,
    ),
  ];
}

/** @param {Calculator} calc @param {Output} output @param {OddsResult} result */
export function figure(calc, output, { spread, refused, cancelled }) {
  if (refused) return h("small", null, refusalWords(refused));
  if (!spread) return cancelled ? _("cancelled") : "…";
  if (!calc.description.dice && !varies(spread)) return outputWords(output, spread.chances[0].value);
  const unanswered = spread.open.reduce((sum, [, p]) => sum + p, spread.unresolved);
  const partly = !isWhole(spread) && spread.chances.length > 0 && unanswered >= 0.0005;
  const remark = _("({percent} has no answer)", { percent: percent(unanswered) });
  return [summarise(output, spread).figure, partly && h("small", null, " ", remark)];
}
