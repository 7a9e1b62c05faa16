/**
 * Views describe the page, and `patch` changes only what differs, so focus and gestures survive.
 * Text only ever becomes a text node or an attribute's value: nothing here parses markup.
 */

import { flatten, h } from "../../engine/browser/js/views/markup.js";

export { h } from "../../engine/browser/js/views/markup.js";

/** @import { Child, View } from "../../engine/browser/js/views/types.js" */

const SVG = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Node, View>} */
const drawn = new WeakMap();

/** The field being typed in, whose text must not be tidied under the reader's fingers. @type {EventTarget | null} */
let typing = null;

/**
 * As `h`, but a real element, for a script that keeps it or puts parts of the page inside it.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag | `${Tag}.${string}`} selector
 * @param {Record<string, unknown> | null} [props]
 * @param {(Node | string)[]} children
 */
export function element(selector, props, ...children) {
  const view = h(selector, props);
  const made = document.createElement(/** @type {Tag} */ (view.tag));
  update(made, view);
  made.append(...children);
  return made;
}

/** @param {Element} parent @param {Child[]} children */
export function patch(parent, children) {
  const isolating = document.body.dir === "rtl" && !parent.closest("textarea, pre, code, svg");
  const views = flatten(children).map((view) => (isolating && typeof view === "string" ? signsIsolated(view) : view));
  const nodes = [...parent.childNodes];
  views.forEach((view, at) => {
    const node = fits(nodes[at], view) ? nodes[at] : create(parent, view);
    if (typeof view !== "string") update(/** @type {HTMLElement} */ (node), view);
    else if (node.nodeValue !== view) node.nodeValue = view;
    if (!nodes[at]) parent.append(node);
    else if (node !== nodes[at]) nodes[at].replaceWith(node);
  });
  for (const node of nodes.slice(views.length)) node.remove();
}

/** As in pages/right_to_left.py. @param {string} text */
const signsIsolated = (text) => text.replace(/(^|[\s(“„])([+−-]\d+(?:[.,]\d+)?)|(\b\w*\d\+)(?!\w)/g, "$1\u2066$2$3\u2069");

/** @param {Node | undefined} node @param {View | string} view */
function fits(node, view) {
  if (typeof view === "string") return node instanceof Text;
  const old = node && drawn.get(node);
  return old?.tag === view.tag && old.props.key === view.props.key;
}

/** @param {Element} parent @param {View | string} view */
function create(parent, view) {
  if (typeof view === "string") return new Text(view);
  const graphic = view.tag === "svg" || parent.namespaceURI === SVG;
  return graphic ? document.createElementNS(SVG, view.tag) : document.createElement(view.tag);
}

/** @param {HTMLElement} element @param {View} view */
function update(element, view) {
  const old = drawn.get(element)?.props ?? {};
  drawn.set(element, view);
  patch(element, view.children);
  for (const name of Object.keys({ ...old, ...view.props })) {
    const value = view.props[name];
    if (name.startsWith("on")) {
      if (!old[name]) element.addEventListener(name.slice(2), dispatch, { passive: false });
    } else if (name === "checked" || (name === "value" && view.tag === "select")) {
      Reflect.set(element, name, value);
    } else if (value !== old[name] && name !== "key") {
      assign(element, name, value);
    }
  }
}

/** @param {HTMLElement} element @param {string} name @param {any} value */
function assign(element, name, value) {
  if (name === "value") {
    if (element !== typing) Reflect.set(element, name, value ?? "");
  } else if (value == null || (value === false && !name.startsWith("aria-"))) element.removeAttribute(name);
  else element.setAttribute(name, value);
}

/** @param {Event} event */
function dispatch(event) {
  const element = /** @type {Element} */ (event.currentTarget);
  typing = event.type === "input" ? element : null;
  try {
    drawn.get(element)?.props[`on${event.type}`]?.(event, element);
  } finally {
    typing = null;
  }
}
