/** A run's steps, each with its dice and its rule, in the markup of the site's worked examples. */

import { button, ruleLink, ruleLinks } from "./controls.js";
import { h } from "./dom.js";
import { dieName, shortened, displayValue, humanize } from "./words.js";

/** @import { Calculator, Child, Json, TraceStep } from "./types.js" */
/** @typedef {TraceStep["readings"][number]} Reading */

const STEPS_AT_FIRST = 60;
const MOST_STEPS = 2000;
const MOST_DICE = 300;
const MOST_READINGS = 24;

const SIGNS = /** @type {Record<string, string>} */ ({
  "==": "is",
  "!=": "is not",
  ">=": "≥",
  "<=": "≤",
  "*": "×",
});

/** @param {Json} face @param {string} kind The die's name. @param {"rerolled" | "dropped" | null} [state] */
export function die(face, kind, state = null) {
  const pips = kind === "d6" ? face : null;
  const said = state && h("span.rp-sr", null, state === "dropped" ? " (not kept)" : " (rolled again)");
  return h("span.rp-die", { class: state && `rp-die--${state}`, "data-pips": pips }, displayValue(face), said);
}

/** A roll's dice, with those that were rolled again or not kept. @param {TraceStep} step */
export function rolled({ dice, title }) {
  const faces = dice
    .slice(0, MOST_DICE)
    .map(({ face, first, kept }) => [
      first !== null && [die(first, title, "rerolled"), " "],
      die(face, title, kept ? null : "dropped"),
      " ",
    ]);
  return h("span.rp-dice", null, faces, andMore(dice.length - MOST_DICE));
}

/** An expression, a little nearer to speech. @param {string} expression */
export function spoken(expression) {
  return expression.replace(/'([^']*)'|"([^"]*)"|[=!<>]=|\*|_/g, (match, single, double) =>
    (single ?? double) !== undefined ? `“${single ?? double}”` : (SIGNS[match] ?? " "),
  );
}

/** @param {Calculator} calc @param {TraceStep[]} trace */
export function working(calc, trace) {
  const steps = telling(trace);
  const most = calc.switches.get("all steps") ? MOST_STEPS : STEPS_AT_FIRST;
  const rest = steps.length - most;
  const idle = idleRules(steps);
  return [
    h(
      "ol.rp-trace",
      null,
      steps.slice(0, most).map((step) => drawStep(calc, step)),
    ),
    rest > 0 &&
      (most < MOST_STEPS
        ? button(`Show ${rest} more steps`, () => calc.flip("all steps", true))
        : h("p.calc-note", null, `${rest} more steps are left out.`)),
    idle.length > 0 &&
      h("p.rp-line", null, h("b", null, "Considered, and made no difference"), " ", ruleLinks(calc, idle)),
  ];
}

/** @param {Reading["changes"][number]} change */
const matters = (change) => change.outcome !== "no-effect";

/** The exceptions that no step names, as they never had an effect. @param {TraceStep[]} steps */
function idleRules(steps) {
  const changes = steps.flatMap((step) => step.readings.flatMap((reading) => reading.changes));
  const named = new Set(changes.filter(matters).map(({ rule }) => rule));
  return [...new Set(changes.map(({ rule }) => rule))].filter((rule) => !named.has(rule));
}

/** Without the engine's bookkeeping, or a reading that says again what the last one said. @param {TraceStep[]} trace */
function telling(trace) {
  const lastRead = new Map();
  /** @param {Reading} reading */
  function isNews(reading) {
    const [key, said] = [JSON.stringify([reading.value, reading.args]), JSON.stringify(reading)];
    const repeated = lastRead.get(key) === said;
    lastRead.set(key, said);
    return !repeated && (reading.changes.length > 0 || typeof reading.result !== "object");
  }
  return trace.flatMap((step, at) => {
    const readings = gathered(step.readings.filter(isNews));
    const empty = !(trace[at + 1]?.depth > step.depth);
    const quiet = {
      test: !(step.held && step.rule),
      set: Object.keys(step.values).length === 0,
      loop: true,
      round: empty,
      window: empty,
    };
    return readings.length > 0 || !Reflect.get(quiet, step.kind) ? [{ ...step, readings }] : [];
  });
}

/** Readings of one value that differ only in what they were asked about, such as each face, as one. @param {Reading[]} readings */
function gathered(readings) {
  /** @type {Map<string, Reading>} */
  const alike = new Map();
  for (const reading of readings) {
    const key = JSON.stringify(reading.args.length === 1 ? { ...reading, args: null } : reading);
    const earlier = reading.args.length === 1 ? (alike.get(key)?.args ?? []) : [];
    alike.set(key, { ...reading, args: [...earlier, ...reading.args] });
  }
  return [...alike.values()];
}

/** @param {Calculator} calc @param {TraceStep} step */
function drawStep(calc, step) {
  const values = Object.entries(step.kind === "event" ? {} : step.values).map(([name, each]) => [
    value(labelOf(calc, name), each),
    " ",
  ]);
  const readings = step.readings.slice(0, MOST_READINGS).map((reading) => drawReading(calc, reading));
  return h(
    "li.rp-step",
    {
      class: `rp-step--${step.kind}${step.held === false ? " rp-step--skipped" : ""}`,
      style: `--depth:${step.depth}`,
    },
    h("span.rp-step__what", null, what(calc, step)),
    " ",
    step.rule && [ruleLink(calc, step.rule, "rp-step__rule"), " "],
    step.dice.length > 0 && rolled(step),
    values.length > 0 && h("span.rp-values", null, values),
    readings.length > 0 &&
      h(
        "ul.rp-readings",
        null,
        readings,
        step.readings.length > MOST_READINGS && h("li", null, andMore(step.readings.length - MOST_READINGS)),
      ),
  );
}

/** @param {number} count */
const andMore = (count) => count > 0 && ` and ${count} more`;

/** @param {string} name @param {Json} held */
const value = (name, held) => h("span.rp-value", null, `${name} `, h("b", null, shortened(displayValue(held), 120)));

/** @param {Calculator} calc @param {string} name */
function labelOf(calc, name) {
  return calc.description.outputs.find((output) => output.name === name)?.label ?? humanize(name);
}

/** @param {Calculator} calc @param {TraceStep} step @returns {Child} */
function what(calc, { kind, title, held, by, name, dice, offers }) {
  switch (kind) {
    case "roll":
      return `Roll ${dice.length} ${dieName(title)}`;
    case "test":
      return held ? `Yes: ${spoken(title)}` : `No: ${spoken(title)}?`;
    case "trigger":
      if (by.length > 0) return ["Cancelled by ", ruleLinks(calc, by)];
      return held
        ? `Takes effect${title && `: ${spoken(title)}`}`
        : `Does not apply: only if ${spoken(title)}`;
    case "choose":
      return [title, " ", h("b", null, offers.find((offer) => offer.name === name)?.label)];
    case "loop":
      return `Repeat: ${spoken(title)}`;
    case "round":
      return `Round ${title}`;
    case "stop":
      return title === "loop" ? "Stop repeating" : "Stop here";
    default:
      return { move: "Move", outputs: "Result", open: "The rules do not say" }[kind] ?? (title || name);
  }
}

/** @param {Calculator} calc @param {Reading} reading */
function drawReading(calc, reading) {
  const name =
    labelOf(calc, reading.value) + (reading.args.length > 0 ? ` (${shortened(displayValue(reading.args))})` : "");
  const changes = reading.changes.filter(matters).map((change) =>
    h(
      "li",
      { class: `rp-considered--${change.outcome}` },
      ruleLink(calc, change.rule),
      " ",
      outcome(calc, change),
    ),
  );
  const from =
    reading.changes.some((change) => change.outcome === "applied") &&
    h("span.rp-base", null, `from ${shortened(displayValue(reading.base))} `);
  return h(
    "li",
    null,
    value(name, reading.result),
    " ",
    from,
    ruleLink(calc, reading.rule, "rp-step__rule"),
    changes.length > 0 && h("ul.rp-considered", null, changes),
  );
}

/** @param {Calculator} calc @param {Reading["changes"][number]} change @returns {Child} */
function outcome(calc, { outcome: came, verb, operand, when, by }) {
  if (came === "not-met") return when ? `does not apply: only if ${spoken(when)}` : "does not apply";
  if (came !== "applied") return [`is ${came === "cancelled" ? came : "overruled"} by `, ruleLinks(calc, by)];
  const amount = shortened(displayValue(operand));
  return {
    to: `makes it ${amount}`,
    allow: "allows it",
    forbid: "forbids it",
    multiply: `multiplies it by ${amount}`,
    add: amount.startsWith("-") ? `takes off ${amount.slice(1)}` : `adds ${amount}`,
    round: operand ? "rounds it up" : "rounds it down",
    at_least: `raises it to ${amount}`,
    at_most: `caps it at ${amount}`,
  }[verb];
}
