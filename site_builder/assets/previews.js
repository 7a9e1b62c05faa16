/** A link to a rule or term shows its text on hover or on a first tap, and a tapped badge says what it means. */

import { element } from "./dom.js";
import { swapEdition } from "./editions.js";

const HOVER_MS = 250;
const MARGIN = 8;

const box = element("div.rp-preview.rp-noprint");
/** @type {HTMLAnchorElement | null} */
let wanted = null;
/** @type {HTMLElement | null} */
let explained = null;
let timer = 0;

/** @param {Event} event */
function previewed({ target }) {
  const link = target instanceof Element && target.closest("a[data-preview]");
  return link instanceof HTMLAnchorElement && !box.contains(link) ? link : null;
}

/**
 * The entry that a link leads to: from this page if it is here, else from its own.
 * @param {HTMLAnchorElement} link
 * @returns {Promise<[Element, Element[]]>} its article, and any notice that it is not in this edition
 */
async function entryOf(link) {
  const permalink = [...document.querySelectorAll("article:not([hidden], .rp-entry--alone) > div > a[data-copy]")].find(
    (each) => each instanceof HTMLAnchorElement && each.pathname === link.pathname,
  );
  const here = permalink?.closest("article");
  if (here) return [here, []];
  const response = await fetch(link.pathname);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const edition = new URLSearchParams(link.search).get("edition");
  if (edition) swapEdition(page, edition);
  const article = page.querySelector(".rp-entry--alone");
  if (!article) throw new Error(`No entry at ${link.href}`);
  for (const name of ["href", "src"]) {
    for (const each of article.querySelectorAll(`[${name}]`)) {
      each.setAttribute(name, new URL(each.getAttribute(name) ?? "", link.href).href);
    }
  }
  return [article, [...page.querySelectorAll(".rp-notice[data-editions]:not([hidden])")]];
}

/** @param {HTMLAnchorElement} link */
async function show(link) {
  wanted = link;
  explained = null;
  const [article, notices] = await entryOf(link);
  if (wanted !== link) return;
  const title = element("a.rp-preview__title", null, article.querySelector(".rp-title, .rp-number")?.textContent ?? "");
  title.href = link.href;
  const parts = [...notices, ...article.querySelectorAll(".rp-text, .rp-credit")];
  box.replaceChildren(title, ...parts.map((part) => part.cloneNode(true)));
  box.querySelectorAll(".rp-proof").forEach((proof) => proof.remove());
  box.setAttribute("aria-label", title.textContent);
  box.hidden = false;
  place(link.getBoundingClientRect());
}

/** @param {HTMLElement} badge */
function explain(badge) {
  const near = badge.getBoundingClientRect();
  hide();
  explained = badge;
  box.replaceChildren(element("p", null, element("b", null, badge.innerText), " ", badge.title));
  box.setAttribute("aria-label", badge.innerText);
  box.hidden = false;
  place(near);
}

/** @param {DOMRect} near */
function place(near) {
  const fitsBelow = near.bottom + box.offsetHeight + MARGIN < innerHeight || near.top < box.offsetHeight + 70;
  const left = Math.min(near.left, document.documentElement.clientWidth - box.offsetWidth - MARGIN);
  box.style.left = `${Math.max(MARGIN, left) + scrollX}px`;
  box.style.top = `${(fitsBelow ? near.bottom + MARGIN : near.top - box.offsetHeight - MARGIN) + scrollY}px`;
}

function hide() {
  clearTimeout(timer);
  wanted = explained = null;
  box.hidden = true;
}

/** @param {HTMLAnchorElement | null} link */
function soon(link) {
  clearTimeout(timer);
  // If the text cannot be had, the link still works.
  timer = setTimeout(() => (link ? show(link).catch(hide) : hide()), HOVER_MS);
}

export function offerPreviews() {
  box.setAttribute("role", "dialog");
  box.hidden = true;
  document.body.append(box);

  let touched = false;
  document.addEventListener("pointerdown", (event) => (touched = event.pointerType !== "mouse"));
  document.addEventListener("pointerover", (event) => {
    if (event.pointerType !== "mouse") return;
    if (event.target instanceof Node && box.contains(event.target)) clearTimeout(timer);
    else if (!explained || previewed(event)) soon(previewed(event));
  });
  document.addEventListener("focusin", (event) => {
    const link = previewed(event);
    if (link?.matches(":focus-visible")) soon(link);
    else if (!link && event.target instanceof Node && !box.contains(event.target)) hide();
  });
  document.addEventListener("keydown", (event) => {
    touched = false;
    if (event.key === "Escape") hide();
  });
  document.addEventListener("click", (event) => {
    const link = previewed(event);
    const badge = event.target instanceof Element && event.target.closest(".rp-badge[title]:not(a *, summary *)");
    if (badge instanceof HTMLElement && badge !== explained) explain(badge);
    else if (link && touched && link !== wanted) {
      event.preventDefault();
      show(link).catch(() => location.assign(link.href));
    } else if (event.target instanceof Node && !box.contains(event.target)) hide();
  });
}
