/** Results and filters as elements. */

import { _ } from "../../../engine/browser/js/messages.js";
import { element } from "../../assets/element.js";

/** @typedef {import("./index.js").Index} Index */

/** @param {Index} index @param {Set<string>} matched @param {string} text */
function marked(index, matched, text) {
  return text.split(/([\s,;:?!()]+|\.(?!\d))/).map((piece) => {
    const words = index.words(piece);
    return matched.has(words.join("")) ? element("mark", "", piece) : piece;
  });
}

/**
 * @param {Index} index
 * @param {import("./ranking.js").Found} found
 * @param {string} root the site's address
 */
export function resultLinks(index, { results, matched }, root) {
  const { labels } = index.header;
  return results.map(({ card, game }) => {
    const { kind, number, title, status, ended, aliases = [] } = card;
    const heading = number && number !== title ? `${number} ${title}` : title;
    const alias = aliases.find((each) => matched.has(index.words(each).join("")));
    const state = ended ?? status;
    const link = element(
      "a",
      "rp-found",
      element("b", "", ...marked(index, matched, alias ? `${heading} (${alias})` : heading)),
      element("span", "rp-found__start", ...marked(index, matched, card.start)),
      element(
        "span",
        "rp-found__about",
        ...(state ? [element("span", `rp-badge rp-badge--${state}`, labels[state])] : []),
        element("span", "", kind === "game" ? labels[kind] : `${labels[kind]} · ${game.title}`),
      ),
    );
    link.setAttribute("href", root + card.url);
    return link;
  });
}

/** A last option, which asks for more. */
export function moreOption() {
  return element("div", "rp-found rp-found--more", _("More results"));
}

/** One choice for each game, that being read first. @param {Index} index @param {string | undefined} reading */
export function gameChoices(index, reading) {
  const games = index.header.games.toSorted((a, b) => Number(b.id === reading) - Number(a.id === reading));
  return [{ id: "", title: _("All games") }, ...games].map(({ id, title }) => {
    const choice = Object.assign(document.createElement("input"), { type: "radio", name: "game", value: id });
    choice.checked = !id;
    return element("label", "", choice, title);
  });
}
