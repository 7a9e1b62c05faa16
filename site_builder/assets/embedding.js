/** With `?embed`, an entry's page is a bare view for another site's iframe. */

import { _ } from "../../engine/browser/js/messages.js";
import { element } from "./dom.js";

/** @param {string} link To an entry's own page. @param {string} title @param {number} height */
export function embedCode(link, title, height) {
  const address = new URL(link);
  address.searchParams.set("embed", "1");
  const frame = { src: address.href, title, width: "100%", height, loading: "lazy", allow: "clipboard-write" };
  const escape = (/** @type {unknown} */ text) => `${text}`.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  const attributes = Object.entries(frame).map(([name, value]) => ` ${name}="${escape(value)}"`);
  return `<iframe${attributes.join("")} style="border:0"></iframe>`;
}

/** This page as it is outside a frame, with its calculator as it stands. */
export function ownAddress() {
  const address = new URL(location.href);
  address.searchParams.delete("embed");
  return address.href;
}

/** In a frame, a link to any other page opens in a tab of its own, and one line says whose words these are. */
export function keepFrameBare() {
  if (!document.documentElement.classList.contains("rp-embedded")) return;
  const site = document.querySelector(".rp-header__name")?.textContent ?? "";
  const source = element("a", { href: ownAddress(), target: "_blank" }, _("Open in {site}", { site }));
  source.addEventListener("click", () => (source.href = ownAddress()));
  document.querySelector(".rp-page")?.append(element("p.rp-line", null, source));
  const leave = (/** @type {Event} */ { target }) => {
    const link = target instanceof Element && target.closest("a[href]");
    if (link instanceof HTMLAnchorElement && link.pathname !== location.pathname) link.target = "_blank";
  };
  document.addEventListener("click", leave, true);
}
