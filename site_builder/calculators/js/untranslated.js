/** Gives a label that has no translation its own language, as pages/untranslated.py does on a page. */

import { h } from "../../assets/dom.js";

/** @import { Sheet } from "./types.js" */
/** @import { View } from "../../../engine/browser/js/views/types.js" */

const TEXT_ONLY = ["option", "svg", "textarea"];

/** @param {NonNullable<Sheet["untranslated"]>} untranslated @returns {(view: View) => View} */
export function marker({ texts, ...language }) {
  const known = new Set(texts);
  /** @param {View} view @returns {View} */
  function marked(view) {
    if (TEXT_ONLY.includes(view.tag))
      return known.has(String(view.children[0])) ? { ...view, props: { ...view.props, lang: language.lang } } : view;
    const children = view.children.map((child) =>
      typeof child !== "string" ? marked(child) : known.has(child) ? h("bdi", language, child) : child,
    );
    return { ...view, children };
  }
  return marked;
}
