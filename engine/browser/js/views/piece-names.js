/** A reader meets `first-prince` as "first prince". Traces and verdicts keep the id, as examples assert them. */

import { humanize, translated } from "../names.js";

/** @import { Json, View } from "./types.js" */

const WORD = /[\p{L}\p{N}]+(?:[-_][\p{L}\p{N}]+)*/gu;
const AS_WRITTEN = ["textarea", "pre"];

/** @param {Json} part A board, or a piece of one. @returns {string[]} */
function idsIn(part) {
  const within = ["units", "models", "terrain"].flatMap((key) => (Array.isArray(part?.[key]) ? part[key] : []));
  return [String(part?.id ?? ""), ...within.flatMap(idsIn)];
}

/** @param {Json} board @returns {<T extends View | string | false | null>(view: T) => T} */
export function pieceNamer(board) {
  // A sentence may have made a capital of the first letter.
  const ids = new Set(idsIn(board).map((id) => id.toLowerCase()).filter((id) => humanize(id) !== id));
  /** @param {string} text */
  const worded = (text) =>
    text.replace(WORD, (word) => (ids.has(word.toLowerCase()) ? (translated(word.toLowerCase()) ?? humanize(word)) : word));

  /** @param {any} view @returns {any} */
  function named(view) {
    if (typeof view === "string") return worded(view);
    if (!view || AS_WRITTEN.includes(view.tag)) return view;
    const label = view.props["aria-label"];
    const props = label ? { ...view.props, "aria-label": worded(String(label)) } : view.props;
    return { ...view, props, children: view.children.map(named) };
  }
  return ids.size > 0 ? named : (view) => view;
}
