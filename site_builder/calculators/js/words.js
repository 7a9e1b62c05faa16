/** Values and chances as a player reads them. */

import { toFloat } from "../../../engine/browser/js/index.js";

/** @import { Input, Json } from "./types.js" */

/** A fraction as a decimal where that loses nothing; anything else as it is. @param {Json} value */
export function decimal(value) {
  const [, over, under] = /^(-?\d{1,9})\/(\d{1,7})$/.exec(value) ?? [];
  return String(under && 1e6 % Number(under) === 0 ? Number(over) / Number(under) : value);
}

/** A number that may still be half typed, near enough to draw or step from. @param {Json} value */
export function approximate(value) {
  const number = /^-?\d+\/[1-9]\d*$/.test(value) ? toFloat(value) : parseFloat(value);
  return Number.isFinite(number) ? number : 0;
}

/** @param {Json} value @param {Input} [input] @returns {string} */
export function displayValue(value, input) {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (value == null) return "unknown";
  if (Array.isArray(value))
    return value.map((item) => nested(item, input?.items ?? input)).join(", ") || "none";
  if (typeof value === "object") {
    return Object.entries(value)
      .map(([name, part]) => `${humanize(name)} ${nested(part)}`)
      .join(", ");
  }
  if (input && Object.hasOwn(input.labels, value)) return input.labels[value];
  return input?.type === "text" || input?.type === "choice" ? String(value) : decimal(value) + unitOf(input);
}

/** @param {Json} value @param {Input} [input] */
function nested(value, input) {
  return value && typeof value === "object" ? `(${displayValue(value, input)})` : displayValue(value, input);
}

/** @param {Input} [input] */
function unitOf(input) {
  return { inches: "″", mm: " mm" }[input?.unit ?? ""] ?? "";
}

/** @param {string} name */
export function humanize(name) {
  return name.replaceAll("_", " ");
}

/** `D6`, or a game's own die by its name. @param {string} die */
export function dieName(die) {
  return /^d\d+$/.test(die) ? die.toUpperCase() : humanize(die);
}

/** @param {string} text */
export function shortened(text, length = 40) {
  return text.length > length ? `${text.slice(0, length - 1)}…` : text;
}

/** @param {number} number */
export function rounded(number, places = 2) {
  return String(Number(number.toFixed(places)));
}

/** @param {Json} length */
export function inches(length) {
  return `${rounded(Math.abs(toFloat(length)), 3)}″`;
}

/** Only what cannot happen is 0%, and only what must is 100%. @param {number} p */
export function percent(p) {
  if (p > 0 && p < 0.0005) return "<0.1%";
  if (p < 1 && p >= 0.9995) return ">99.9%";
  return `${rounded(p * 100 + 1e-9, 1)}%`;
}
