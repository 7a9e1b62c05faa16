/** What every page does with JavaScript. It runs before any calculator, which so finds its edition in place. */

import { _ } from "../../engine/browser/js/messages.js";
import { contactLinks } from "./contact.js";
import { element } from "./dom.js";
import { idOf, showEdition } from "./editions.js";
import { embedCode, keepFrameBare, ownAddress } from "./embedding.js";
import { offerLanguages } from "./languages.js";
import { offerPageNumbers } from "./page-numbers.js";
import { offerPreviews } from "./previews.js";

const root = document.documentElement;

/** @param {string} words */
function showToast(words) {
  const toast = document.querySelector(".rp-toast") ?? document.body.appendChild(element("p.rp-toast", { role: "status" }));
  toast.textContent = words;
  toast.getAnimations().forEach((animation) => animation.cancel());
  toast.animate({ opacity: [1, 1, 0], offset: [0, 0.85, 1] }, 2200);
}

/**
 * Where the clipboard is refused, the link is followed, and the address bar has it.
 * @param {HTMLAnchorElement} link
 */
async function copyLink(link) {
  try {
    await navigator.clipboard.writeText(link.href);
    showToast(_("Link copied"));
  } catch {
    location.assign(link.href);
  }
}

/** Below an entry on its own page. A calculator has these among its buttons, where they know its state. */
function offerReuse() {
  const entry = document.querySelector(".rp-entry--alone");
  if (!entry || entry.querySelector(".calc")) return;
  const title = entry.querySelector("h1")?.textContent?.trim() ?? "";
  const links = contactLinks(`${root.dataset.game}/${entry.id}`, title).map(({ words, href }) =>
    element("a.rp-button", { href, target: "_blank" }, words),
  );
  const embed = element("button.rp-button", null, _("Copy embed code"));
  embed.addEventListener("click", async () => {
    const code = embedCode(ownAddress(), title, 360);
    try {
      await navigator.clipboard.writeText(code);
      showToast(_("Embed code copied"));
    } catch {
      prompt(_("Copy this:"), code);
    }
  });
  entry.closest(".rp-page")?.append(element("p.rp-reuse.rp-noprint", null, ...links, embed));
}

function switchColours() {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const wanted = (root.dataset.scheme || system) === "dark" ? "light" : "dark";
  root.dataset.scheme = wanted === system ? "" : wanted;
  try {
    localStorage.setItem("ruleproof-colours", root.dataset.scheme);
  } catch {
    // Without storage the choice lasts for this page.
  }
}

/** In the whole rulebook, a link leads to its place on the page, and so within the PDF. */
function linkWithinBook() {
  for (const link of document.querySelectorAll(".rp-book a[data-preview]")) {
    if (!(link instanceof HTMLAnchorElement)) continue;
    const [game, id] = link.pathname.split("/").slice(-3, -1).map(idOf);
    if (game !== root.dataset.game || !document.getElementById(id)) continue;
    link.href = `#${id}`;
    delete link.dataset.preview;
  }
}

/** Paper cannot be unfolded, so a single entry prints with its proof. */
function unfoldForPrint() {
  const folded = [...document.querySelectorAll(".rp-entry--alone details.rp-fold:not([open])")];
  folded.forEach((fold) => fold.toggleAttribute("open", true));
  addEventListener("afterprint", () => folded.forEach((fold) => fold.removeAttribute("open")), { once: true });
}

/** A calculator that loads above the entry linked to would push it away. It is held until the reader moves. */
function keepTargetInView() {
  const holding = new ResizeObserver(() => document.querySelector("article:target")?.scrollIntoView());
  const hold = () => holding.observe(document.body);
  for (const type of ["pointerdown", "wheel", "keydown"]) {
    addEventListener(type, () => holding.disconnect(), { passive: true });
  }
  // Back from "Try this" has a place of its own.
  addEventListener("hashchange", () => (history.state?.place ? holding.disconnect() : hold()));
  const [arrival] = performance.getEntriesByType("navigation");
  if (arrival instanceof PerformanceNavigationTiming && arrival.type === "navigate") hold();
}

document.addEventListener("click", (event) => {
  if (!(event.target instanceof Element) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const permalink = event.target.closest("a[data-copy]");
  if (permalink instanceof HTMLAnchorElement) {
    event.preventDefault();
    copyLink(permalink);
  }
  if (event.target.closest("[data-colours]")) switchColours();
  if (event.target.closest("[data-print]")) print();
  for (const menu of document.querySelectorAll(".rp-editions, .rp-languages")) {
    if (!menu.contains(event.target)) menu.removeAttribute("open");
  }
});
addEventListener("beforeprint", unfoldForPrint);

showEdition();
keepTargetInView();
linkWithinBook();
offerLanguages();
offerPageNumbers();
offerPreviews();
offerReuse();
if (document.querySelector(".rp-cards")) {
  // The plain table is the fallback.
  import("./card-table.js").catch(() => document.querySelector(".rp-cards")?.classList.add("rp-cards--ready"));
}
keepFrameBare();
