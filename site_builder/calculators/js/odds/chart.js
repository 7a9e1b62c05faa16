/** Bars. They repeat figures that a table also gives, so screen readers skip them. */

import { _ } from "../../../../engine/browser/js/messages.js";
import { h } from "../../../assets/dom.js";
import { binned } from "./summary.js";
import { percent } from "../words.js";

/** @import { Row } from "./summary.js" */

const MOST_COLUMNS = 60;
const SKETCH_COLUMNS = 16;
const MOST_LABELS = 12;

/** @param {number} part @param {number} whole */
const size = (part, whole) => `--size:${whole > 0 ? Math.max(part / whole, 0).toFixed(4) : 0}`;

/** One column for each result, with the pinned odds beside it. @param {Row[]} all @param {boolean} labelled */
export function columns(all, labelled) {
  const rows = binned(all, labelled ? MOST_COLUMNS : SKETCH_COLUMNS);
  const tallest = Math.max(...rows.flatMap((row) => row.exactly));
  const ticks = rows.map((row) => row.tick ?? row.label);
  const letters = Math.max(...ticks.map((tick) => tick.length));
  const every = Math.ceil(rows.length / Math.min(MOST_LABELS, Math.floor(36 / (letters + 1))) || 1);
  const figured = labelled && rows.length * rows[0].exactly.length <= 7;
  const drawn = rows.map((row, at) => {
    const bars = row.exactly.map((p, series) =>
      h(
        "i",
        { class: series > 0 && p > 0 && "calc-pinned", style: size(p, tallest) },
        figured && p > 0 && h("span", null, percent(p)),
      ),
    );
    return h(
      "div",
      { title: _("{label}: {value}", { label: row.label, value: percent(row.exactly[0]) }) },
      bars,
      labelled && at % every === 0 && h("b", null, ticks[at]),
    );
  });
  return h("div", { class: labelled ? "calc-chart" : "calc-sketch", "aria-hidden": true }, drawn);
}

/** A bar to lie in a table's row. @param {number[]} parts The present figure, then the pinned. @param {number} whole */
export function meter(parts, whole) {
  const bars = parts.map((part, series) =>
    h("i", { class: series > 0 && "calc-pinned", style: size(part, whole) }),
  );
  return h("span.calc-meter", { "aria-hidden": true }, bars);
}
