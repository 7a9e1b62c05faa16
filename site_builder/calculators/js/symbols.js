/** Puts a game's icons into what a calculator draws, as pages/symbols.py does for a page. Other games never load it. */

import { h } from "../../assets/dom.js";
import { humanize } from "./words.js";

/** @import { Icon, Input } from "./types.js" */
/** @import { View } from "../../../engine/browser/js/views/types.js" */

const WORDS_ONLY = ["svg", "option"];
const AS_WRITTEN = ["code", "textarea", "pre"];

/** @param {Icon} icon */
function drawn({ name, glyph, image, tint }) {
  const src = image && new URL(image, document.documentElement.dataset.root).href;
  if (!glyph && !src) return name;
  const tinted = src && tint ? { class: "rp-symbol--tint", style: `mask-image:url('${src}')` } : {};
  const props = { role: "img", "aria-label": name, title: name, "data-glyph": glyph, ...tinted };
  return h("span.rp-symbol", props, src && h("img", { src, alt: "" }), h("span.rp-sr", null, name));
}

/** An option that is a symbol's key is shown as that symbol. @param {Input} input @param {Icon[]} icons */
function labelOptions(input, icons) {
  for (const { key, write } of icons) if (input.of.includes(key)) input.labels[key] = write[0];
  for (const part of [...input.fields, input.items]) if (part) labelOptions(part, icons);
}

/** @param {Icon[]} icons @param {Input} shape @returns {(view: View) => View} */
export function decorator(icons, shape) {
  labelOptions(shape, icons);
  const written = new Map(icons.flatMap((icon) => icon.write.map((spelling) => [spelling, icon])));
  const longestFirst = [...written.keys()].sort((a, b) => b.length - a.length);
  const any = new RegExp(`(${longestFirst.map((each) => each.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|")})`);
  const words = (/** @type {string} */ key) => key.replace(/[-_]/g, " ");
  const faces = new Map(icons.map(({ key, write }) => [words(humanize(key)), write[0]]));

  /** @param {string} text @param {(icon: Icon) => View | string} show */
  const split = (text, show) => text.split(any).map((part, at) => (at % 2 ? show(/** @type {Icon} */ (written.get(part))) : part));

  /** @param {View} view @param {boolean} wordsOnly @returns {View} */
  function decorated(view, wordsOnly = false) {
    if (AS_WRITTEN.includes(view.tag)) return view;
    wordsOnly ||= WORDS_ONLY.includes(view.tag);
    const isDie = /\brp-die( |$)/.test(view.props.class ?? "");
    const children = view.children.map((child) => {
      if (typeof child !== "string") return decorated(child, wordsOnly);
      const symbols = isDie ? child.split(", ").map((face) => faces.get(words(face))) : [undefined];
      const text = symbols.every(Boolean) ? symbols.join("") : child;
      if (!any.test(text)) return text;
      return wordsOnly ? split(text, ({ name }) => name).join("") : h("span", null, split(text, drawn));
    });
    const label = view.props["aria-label"];
    const spoken = label ? { "aria-label": split(String(label), ({ name }) => name).join("") } : {};
    return { ...view, props: { ...view.props, ...spoken }, children };
  }
  return (view) => decorated(view);
}
