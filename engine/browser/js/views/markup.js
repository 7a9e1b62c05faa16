/** A view is a tree of plain objects, which a calculator patches into its page and a build prints. */

/** @import { Child, View } from "./types.js" */

/** @type {Record<string, string>} */
const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&#34;" };

/**
 * An absent child keeps its place, so that its later siblings stay the same elements.
 * @param {string} selector A tag and its classes: `p.note`.
 * @param {Record<string, any> | null} [props] Attributes, `on…` handlers, and a `key` that forces a new element.
 * @param {...Child} children
 * @returns {View}
 */
export function h(selector, props, ...children) {
  const classes = selector.split(".");
  const tag = classes.splice(0, 1)[0];
  if (props?.class) classes.push(props.class);
  return { tag, props: { ...props, class: classes.join(" ") || null }, children: flatten(children) };
}

/** @param {Child[]} children @param {(View | string)[]} flat */
export function flatten(children, flat = []) {
  for (let at = 0; at < children.length; at++) {
    const child = children[at];
    if (Array.isArray(child)) flatten(child, flat);
    else flat.push(typeof child === "number" ? String(child) : child || "");
  }
  return flat;
}

/** Each text is escaped only once, since a regular expression is slow in the build's engine. @param {Child} root */
export function toHtml(root) {
  /** @type {Map<string, string>} */
  const known = new Map();
  /** @param {string} text */
  const escaped = (text) =>
    known.get(text) ?? known.set(text, text.replace(/[&<>"]/g, (sign) => ENTITIES[sign])).get(text);
  let html = "";
  /** @param {(View | string)[]} views */
  function print(views) {
    for (const view of views) {
      if (typeof view === "string") {
        if (view) html += escaped(view);
        continue;
      }
      html += `<${view.tag}`;
      for (const name in view.props) {
        const value = view.props[name];
        if (value != null && value !== false) html += ` ${name}="${escaped(String(value))}"`;
      }
      html += ">";
      print(view.children);
      html += `</${view.tag}>`;
    }
  }
  print(flatten([root]));
  return html;
}

/** @param {Child} view @returns {string} */
export function toText(view) {
  if (Array.isArray(view)) return view.map(toText).join("");
  if (typeof view === "number") return String(view);
  return view && typeof view === "object" ? toText(view.children) : view || "";
}
