/** A page holds every edition's text. `?edition=` says which to show. */

import { _ } from "../../engine/browser/js/messages.js";
import { element } from "./dom.js";

/** @typedef {[id: string, title: string, date: string]} Edition */

const root = document.documentElement;

/** @param {string} segment the part of an address that names a game or an entry */
export function idOf(segment) {
  return decodeURIComponent(segment).replace(/~$/, "").replaceAll("~", ".");
}

/**
 * Makes part of a page read as in one edition.
 * @param {ParentNode} part
 * @param {string} edition
 */
export function swapEdition(part, edition) {
  const wanted = `[data-editions~="${CSS.escape(edition)}"]`;
  for (const template of part.querySelectorAll(`template${wanted}`)) {
    if (template instanceof HTMLTemplateElement) template.parentElement?.replaceChildren(template.content);
  }
  for (const each of part.querySelectorAll("[data-editions]")) each.toggleAttribute("hidden", !each.matches(wanted));
}

/**
 * This page in another edition. A calculator's state goes along.
 * @param {string} edition
 * @param {string} current
 */
function addressIn(edition, current) {
  const address = new URL(location.href);
  if (edition === current) address.searchParams.delete("edition");
  else address.searchParams.set("edition", edition);
  address.hash = address.hash.replace(/(&edition=)[^&]*/, `$1${encodeURIComponent(edition)}`);
  return address.href;
}

/**
 * Keeps a reader in their edition for as long as they stay within the game.
 * @param {Element} link
 * @param {string} game
 * @param {string} edition
 */
function carryEdition(link, game, edition) {
  if (!(link instanceof HTMLAnchorElement) || link.dataset.edition) return;
  if (!link.href.startsWith(root.dataset.home ?? "") || link.getAttribute("href")?.startsWith("#")) return;
  const [folder, name] = link.href.slice(root.dataset.home?.length).split("/");
  if (["games", "topics", "cards", "print"].includes(folder) && idOf(name) === game) {
    link.search = `?edition=${encodeURIComponent(edition)}`;
  }
}

/**
 * @param {string} game
 * @param {string} edition
 */
function stayInEdition(game, edition) {
  document.querySelectorAll("a[href]").forEach((link) => carryEdition(link, game, edition));
  // Search, previews and calculators add links later.
  const carry = (/** @type {Event} */ { target }) => {
    const link = target instanceof Element && target.closest("a[href]");
    if (link) carryEdition(link, game, edition);
  };
  for (const type of ["pointerover", "focusin", "click"]) document.addEventListener(type, carry, true);
}

/**
 * Makes a link lead to this page in an edition, as the page stands when the link is followed.
 * @param {HTMLAnchorElement} link
 * @param {string} edition
 * @param {string} current
 */
function linkToEdition(link, edition, current) {
  link.dataset.edition = edition;
  link.href = addressIn(edition, current);
  link.addEventListener("click", () => (link.href = addressIn(edition, current)));
}

/**
 * @param {Edition[]} editions
 * @param {string} selected
 * @param {string} current
 */
function fillSwitch(editions, selected, current) {
  const list = document.querySelector(".rp-editions ul");
  for (const [id, title, date] of editions) {
    const note = [id === current && _("Current"), date].filter(Boolean).join(" · ");
    const link = element("a", { "aria-current": id === selected }, element("b", null, title), element("span", null, note));
    linkToEdition(link, id, current);
    list?.append(element("li", null, link));
  }
}

/**
 * @param {HTMLElement} banner
 * @param {string} words
 * @param {string} current
 */
function warn(banner, words, current) {
  const [text, link] = banner.children;
  text.textContent = words;
  if (link instanceof HTMLAnchorElement) linkToEdition(link, current, current);
  banner.hidden = false;
  const makeRoom = () => root.style.setProperty("--rp-banner", `${banner.offsetHeight}px`);
  makeRoom();
  addEventListener("resize", makeRoom);
}

/** @param {HTMLElement} banner */
function applyRequestedEdition(banner) {
  const { game = "", current = "" } = banner.dataset;
  /** @type {Edition[]} */
  const editions = JSON.parse(root.dataset.editionList ?? "[]");
  const asked = new URLSearchParams(location.search).get("edition") || current;
  const [edition, title] = editions.find(([id]) => id === asked) ?? [current, ""];
  Object.assign(root.dataset, { game, edition });
  fillSwitch(editions, edition, current);
  if (asked === current) return;
  if (asked !== edition)
    return warn(banner, _("There is no edition “{asked}”, so this is the current one.", { asked }), current);

  warn(banner, _("You are reading an earlier edition: {title}.", { title }), current);
  document.querySelectorAll("[data-edition-name]").forEach((label) => (label.textContent = title));
  swapEdition(document, edition);
  stayInEdition(game, edition);
}

export function showEdition() {
  const banner = document.querySelector(".rp-old");
  if (banner instanceof HTMLElement) applyRequestedEdition(banner);
  root.classList.remove("rp-waiting");
}
