/** The save button, the list of saved games, and the notice of a new publication. */

import { _, date, later, number } from "../../../engine/browser/js/messages.js";
import { element } from "../../assets/dom.js";

/**
 * @typedef {import("./cache-store.js").Status} Status
 * @typedef {import("./saving.js").Ask} Ask
 */

const REASONS = {
  signal: later("The site did not answer."),
  space: later("This device is out of space."),
  changed: later("The site’s files were not the ones expected, as happens during an update."),
  refused: later("This browser does not allow it."),
};

/** @param {number} bytes */
function size(bytes) {
  return _("{size} MB", { size: number(Math.max(0.1, bytes / 1e6).toFixed(1)) });
}

/** @param {string} words @param {() => void} onclick @param {string} [label] */
function button(words, onclick, label) {
  return element("button.rp-button", { onclick, "aria-label": label }, words);
}

/** @param {string} words @param {string} href */
function link(words, href) {
  return element("a", { href }, words);
}

/**
 * The button is one element throughout, so that it keeps the focus.
 * @param {HTMLElement} slot
 * @param {Status} status
 * @param {import("./cache-store.js").Games | null} published
 * @param {Ask} ask
 */
export function drawButton(slot, { contents, saving, trouble }, published, ask) {
  const game = slot.dataset.offline ?? "";
  if (!slot.children.length) slot.append(element("button"), element("span", { role: "status" }));
  const [control, note] = /** @type {HTMLElement[]} */ ([...slot.children]);
  const saved = Object.hasOwn(contents?.games ?? {}, game);
  const offered = published && Object.hasOwn(published, game) ? published[game] : null;
  const percent = saved ? undefined : saving.get(game);
  const busy = percent !== undefined;
  slot.hidden = !saved && published !== null && !offered;

  const offer = offered ? _("Save for offline ({size})", { size: size(offered.bytes) }) : _("Save for offline");
  control.textContent = busy ? _("Saving… {percent}%", { percent }) : saved ? _("Remove saved copy") : offer;
  control.className = saved ? "rp-button" : "rp-button rp-button--primary";
  control.ariaDisabled = `${busy}`;
  control.onclick = () => busy || ask(saved ? "remove" : "save", game);

  const reason = !busy && trouble?.game === game && REASONS[trouble.reason];
  const begun = Object.hasOwn(contents?.unfinished ?? {}, game);
  const failure = !reason ? ""
    : begun ? _("Not saved. {reason} Saving will carry on from where it stopped.", { reason })
    : _("Not saved. {reason} Try again.", { reason });
  const words = saved ? _("Saved. It works with no signal.") : failure;
  if (note.textContent !== words) note.textContent = words;
  note.className = saved ? "rp-saved__yes" : "rp-saved__no";
}

/** @param {boolean} persistent whether the browser has promised to keep the site's data */
function evictionWarning(persistent) {
  // Every browser on an iPhone is Safari inside, and gives this vendor. An installed site has storage of its own.
  if (navigator.vendor.startsWith("Apple") && !matchMedia("(display-mode: standalone)").matches) {
    return _("This browser deletes a saved copy after a week without a visit. To keep one, add this site to your Home Screen or Dock, and save it there.");
  }
  return persistent ? "" : _("This browser may delete a saved copy if the device runs short of space.");
}

/** On a game's page once it is saved, and beside the list of saved games. @param {Status} status @param {boolean} persistent */
export function drawEviction({ contents }, persistent) {
  const note = document.querySelector("[data-eviction]");
  if (!(note instanceof HTMLElement)) return;
  const saved = Object.keys(contents?.games ?? {}).filter((id) => [id, ""].includes(note.dataset.eviction ?? ""));
  note.textContent = saved.length ? evictionWarning(persistent) : "";
}

/** @param {Status} status @param {string} root @param {Ask} ask */
export function drawList({ contents }, root, ask) {
  const list = document.querySelector("[data-saved-games]");
  const games = Object.entries({ ...contents?.unfinished, ...contents?.games }).map(([id, { title, url, bytes }]) => {
    return { id, title, url, state: contents && Object.hasOwn(contents.games, id) ? size(bytes) : _("Not finished") };
  });
  if (!(list instanceof HTMLElement) || list.dataset.shows === JSON.stringify(games)) return;
  list.dataset.shows = JSON.stringify(games);
  const items = games.map(({ id, title, url, state }) => {
    const remove = button(_("Remove"), () => ask("remove", id), _("Remove {name}", { name: title }));
    return element("li", null, link(title, root + url), element("span.rp-muted", null, state), remove);
  });
  list.replaceChildren(...(items.length ? items : [element("li.rp-muted", null, _("None is saved on this device."))]));
}

/** A game's own page says this beside its button. @param {Status} status */
function stoppedSaveText({ contents, trouble }) {
  const title = trouble && !contents?.warned && contents?.unfinished?.[trouble.game]?.title;
  if (!title || document.querySelector(`[data-offline="${CSS.escape(trouble.game)}"]`)) return "";
  return _("{game} is not saved yet. {reason} Saving will carry on from where it stopped.", { game: title, reason: REASONS[trouble.reason] });
}

/** @param {Status} status */
function noticeTextOf(status) {
  const { contents, trouble } = status;
  if (!contents) return "";
  const outdated = Object.keys(contents.unfinished ?? {}).some((id) => Object.hasOwn(contents.games, id));
  if (trouble && (outdated || !trouble.game)) {
    const args = { reason: REASONS[trouble.reason], day: date(new Date(contents.savedAt)) };
    return _("There is a newer publication, but it could not be saved. {reason} Your copy is from {day}.", args);
  }
  const [stale, games] = [isStale(contents), contents.news?.dropped ?? []];
  const sentences = [
    (stale || contents.news) && _("Your saved rules were updated."),
    stale && _("Reload to see this page as it now stands."),
    games.length && _("No longer published: {games}.", { games }),
    stoppedSaveText(status),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** @param {import("./cache-store.js").Contents} contents */
function isStale({ replacedAt }) {
  return replacedAt > performance.timeOrigin;
}

const notice = element("div.rp-update.rp-noprint", { role: "status" });
let noticeText = "";

/** @param {Status} status @param {string} home @param {Ask} ask */
export function drawNotice(status, home, ask) {
  if (status.contents && !notice.isConnected) document.body.append(notice);
  const words = noticeTextOf(status);
  if (words === noticeText) return;
  noticeText = words;
  if (!words || !status.contents) return notice.replaceChildren();
  const stale = isStale(status.contents);
  const close = button(stale ? _("Later") : _("OK"), () => {
    notice.replaceChildren();
    if (!stale) ask("told");
  });
  const more = stoppedSaveText(status) ? link(_("Saved games"), `${home}offline/`) : link(_("What’s new"), `${home}new/`);
  const action = stale ? button(_("Reload"), () => location.reload()) : more;
  notice.replaceChildren(element("p", null, words), action, close);
}

// The service worker gives this page a base when it stands in for another.
if (document.querySelector("base")) {
  document.querySelector("[data-not-saved]")?.removeAttribute("hidden");
  document.querySelector("[data-reload]")?.addEventListener("click", () => location.reload());
}
