/** Results and filters as elements. */

import { _ } from "../../../engine/browser/js/messages.js";
import { element } from "../../assets/dom.js";

/** @typedef {import("./index.js").Index} Index */

/** @param {Index} index @param {Set<string>} matched @param {string} text */
function marked(index, matched, text) {
  return text.split(/([\s,;:?!()]+|\.(?!\d))/).map((piece) => {
    const words = index.words(piece);
    return matched.has(words.join("")) ? element("mark", null, piece) : piece;
  });
}

/**
 * @param {Index} index
 * @param {import("./ranking.js").Found} found
 * @param {string} root the site's address
 * @param {{reading?: string, edition?: string}} wishes
 */
export function resultLinks(index, { results, matched }, root, { reading, edition }) {
  const { labels } = index.header;
  return results.map(({ card, game }) => {
    const { kind, number, title, status, ended, aliases = [] } = card;
    const heading = number && number !== title ? `${number} ${title}` : title;
    const alias = aliases.find((each) => matched.has(index.words(each).join("")));
    const state = ended ?? status;
    const earlier = game.id === reading && game.editions.find(([id]) => id === edition)?.[1];
    const about = kind === "game" ? [labels[kind]] : [labels[kind], game.title, earlier];
    const href = root + card.url + (earlier ? `?edition=${encodeURIComponent(edition ?? "")}` : "");
    return element(
      "a.rp-found",
      { href, class: ended && "rp-found--ended" },
      element("b", null, ...marked(index, matched, alias ? `${heading} (${alias})` : heading)),
      element("span.rp-found__start", null, ...marked(index, matched, card.start)),
      element(
        "span.rp-found__about",
        null,
        state ? element("span.rp-badge", { class: `rp-badge--${state}` }, labels[state]) : "",
        element("span", null, about.filter(Boolean).join(" · ")),
      ),
    );
  });
}

/** A last option, which asks for more. */
export function moreOption() {
  return element("div.rp-found.rp-found--more", null, _("More results"));
}

/**
 * One choice for each game, that being read first.
 * @param {Index} index
 * @param {string | undefined} reading
 * @param {string} chosen
 */
export function gameChoices(index, reading, chosen) {
  const games = index.header.games.toSorted((a, b) => Number(b.id === reading) - Number(a.id === reading));
  return [{ id: "", title: _("All games") }, ...games].map(({ id, title }) => {
    const choice = element("input", { type: "radio", name: "game", value: id, checked: id === chosen });
    return element("label", null, choice, title);
  });
}
