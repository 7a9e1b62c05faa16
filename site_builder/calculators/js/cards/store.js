/** Fetches the files that card_files.py publishes, each once, and only when a view asks for it. */

import { _ } from "../../../../engine/browser/js/messages.js";
import { h } from "../../../assets/dom.js";
import { folded, holdsAll } from "../../../assets/folding.js";
import { button } from "../controls.js";
import { conform, inputAt, nameAt } from "../inputs/schema.js";

/** @import { Calculator, CardFiles, Input, Json, Preset } from "../types.js" */
/** @typedef {{id: string, title: string, words: string}} Name */

/** @type {Map<string, Promise<Json>>} */
const requests = new Map();
/** @type {Map<string, Json>} */
const arrived = new Map();
/** @type {Set<string>} */
const failed = new Set();
/** What each calculator is waiting for. @type {WeakMap<Calculator, Set<string>>} */
const awaited = new WeakMap();

/** Gives undefined if it fails. @param {string} url From the site's root. */
export function fetched(url) {
  const request =
    requests.get(url) ??
    fetch(new URL(url, document.documentElement.dataset.root))
      .then((response) => response.json())
      .then(
        (data) => arrived.set(url, data).get(url),
        () => void failed.add(url),
      );
  requests.set(url, request);
  return request;
}

/** The file if it is here. If not, the calculator is drawn again once all that it lacks has come. @param {Calculator} calc @param {string} url */
export function need(calc, url) {
  const own = awaited.get(calc) ?? new Set();
  awaited.set(calc, own);
  if (!arrived.has(url) && !failed.has(url) && !own.has(url)) {
    own.add(url);
    fetched(url).then(() => own.delete(url) && own.size === 0 && calc.draw());
  }
  return arrived.get(url);
}

/** Offers to try again, if any file has failed. @param {Calculator} calc */
export function failure(calc) {
  function retry() {
    for (const url of failed) requests.delete(url);
    failed.clear();
    calc.draw();
  }
  const words = _("The cards could not be loaded. Check your signal.");
  return failed.size > 0 && h("p.calc-note", { role: "alert" }, words, " ", button(_("Try again"), retry));
}

/** @param {CardFiles} files @param {string} id */
export function shardOf({ shards }, id) {
  return shards[[...id].reduce((total, letter) => (total * 31 + (letter.codePointAt(0) ?? 0)) % 1_000_003, 0) % shards.length];
}

/** The card, or words to show for it: its id, if this edition lacks it. @param {Calculator} calc @param {CardFiles} files @param {Json} id */
export function cardOr(calc, files, id) {
  const url = shardOf(files, String(id));
  const shard = need(calc, url);
  return shard && Object.hasOwn(shard, id) ? shard[id] : shard || failed.has(url) ? String(id) : "…";
}

/** @type {WeakMap<object, Name[]>} */
const indexes = new WeakMap();

/**
 * The cards whose names hold what was typed, those that start with it first. Null until the names are here.
 * @param {Calculator} calc @param {CardFiles} files @param {string} typed @returns {Name[] | null}
 */
export function named(calc, files, typed) {
  /** @type {string[][] | undefined} */
  const index = need(calc, files.index);
  if (!index) return null;
  const names = indexes.get(index) ?? index.map(([id, ...all]) => ({ id, title: all[0], words: folded(all.join(" ")) }));
  indexes.set(index, names);
  const [matches, start] = [holdsAll(typed), folded(typed.trim())];
  const found = names.filter(({ words }) => matches(words));
  return [...found.filter(({ words }) => words.startsWith(start)), ...found.filter(({ words }) => !words.startsWith(start))];
}

/** A card as a value of an input, and the fields that neither it nor a default gives. @param {Input} input @param {Preset["given"]} given */
export function filled(input, given) {
  /** @type {string[]} */
  const lacking = [];
  const value = conform(input, given, (kind, path) => {
    if (kind === "missing" && inputAt(input, path)?.default === null) lacking.push(nameAt(input, given, path));
  });
  return { value, lacking };
}
