/** Plain data as YAML, laid out as an editor would write it. */

/** @import { Json } from "../types.js" */

const WIDTH = 100;

/** Quoted, unless YAML could not take it for anything but itself. @param {Json} value */
function scalar(value) {
  const text = String(value);
  if (/^-?\w([\w ./%=-]*[\w%])?$/.test(text) && !/^null$/i.test(text)) return text;
  return JSON.stringify(text).replace(
    /[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** @param {Json} value @returns {string} */
function flow(value) {
  if (Array.isArray(value)) return `[${value.map(flow).join(", ")}]`;
  if (typeof value !== "object") return scalar(value);
  return `{${Object.entries(value)
    .map(([key, part]) => `${scalar(key)}: ${flow(part)}`)
    .join(", ")}}`;
}

/** @param {Json} value A list or a mapping. @param {string} indent @returns {string} */
export function block(value, indent) {
  /** @param {Json} part */
  const fits = (part) =>
    typeof part !== "object" ||
    Object.values(part).every((each) => typeof each !== "object") ||
    indent.length + flow(part).length < WIDTH - 20;
  const deeper = `${indent}  `;
  if (Array.isArray(value)) {
    return value
      .map(
        (item) =>
          `${indent}- ${indent.length > 2 && fits(item) ? flow(item) : block(item, deeper).trimStart()}`,
      )
      .join("\n");
  }
  return Object.entries(value)
    .map(
      ([key, part]) =>
        `${indent}${scalar(key)}:${fits(part) ? ` ${flow(part)}` : `\n${block(part, deeper)}`}`,
    )
    .join("\n");
}
