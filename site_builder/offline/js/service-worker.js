/** Saves, updates and removes games at a page's request, and tells every page how things stand. */

import { respond } from "./fetch-handler.js";
import { Download, DigestMismatch } from "./download.js";
import { fetchCatalogue } from "./requests.js";
import { CacheStore } from "./cache-store.js";

/**
 * @typedef {import("./cache-store.js").Contents} Contents
 * @typedef {import("./cache-store.js").Games} Games
 */

/** Chromium kills a worker whose event lasts five minutes. A longer download lives on its page's later messages. */
const EVENT_MS = 240_000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const root = worker.registration.scope;
const store = new CacheStore(root);
const channel = new BroadcastChannel(store.name);

/** The percent done of each game that has been asked for. @type {Map<string, number>} */
const saving = new Map();
/** @type {import("./cache-store.js").Status["trouble"]} */
let trouble = null;
let stop = new AbortController();
/** @type {Promise<void> | null} */
let checking = null;

async function report() {
  channel.postMessage({ contents: await store.read(), saving, trouble });
}

async function openTabs() {
  return (await worker.clients.matchAll()).map(({ id }) => id);
}

/** One job at a time, even while an old worker hands over to a new. @param {(contents: Contents) => Promise<void>} job */
function withLock(job) {
  return navigator.locks.request(store.name, async () => job(await store.read()));
}

/** @param {unknown} error */
function reasonOf(error) {
  if (error instanceof DigestMismatch) return "changed";
  return error instanceof Error && error.name === "QuotaExceededError" ? "space" : "signal";
}

/** The id under which a saved game is now published. @param {string} id @param {Games} saved @param {Games} published */
function successor(id, saved, published) {
  const { lasting } = saved[id];
  return Object.keys(published).find((other) => lasting && published[other].lasting === lasting) ?? id;
}

/**
 * Brings every saved game, and those that are `asked` for, to the publication that is on the site now.
 * @param {Contents} old
 * @param {string[]} asked
 * @param {Games} published
 * @param {Download} download
 */
async function replace(old, asked, published, download) {
  const kept = new Map(Object.entries(old.games).map(([id, { title }]) => [successor(id, old.games, published), title]));
  const wanted = Object.entries(published).filter(([id]) => asked.includes(id) || kept.has(id));
  const games = Object.fromEntries(wanted);
  const replaced = Object.entries(old.games).some(([id, { list }]) => games[id]?.list !== list);
  if (!replaced && !asked.length && !Object.keys(old.unfinished).length) return;

  const lacking = wanted.filter(([id, { list }]) => old.games[id]?.list !== list);
  // The manifests come first, since they say which of an earlier try's files are still of use.
  for (const [, game] of lacking) await download.manifest(game);
  await store.write({ ...old, unfinished: Object.fromEntries(lacking) });
  await report();
  for (const [id, game] of lacking) {
    await download.game(game, (percent) => {
      if (!saving.has(id) || saving.get(id) === percent) return;
      saving.set(id, percent);
      report();
    });
  }
  const dropped = [...kept].flatMap(([id, title]) => (Object.hasOwn(games, id) ? [] : [title]));
  const earlier = [...old.earlier, { games: old.games, tabs: await openTabs() }];
  const change = replaced && { replacedAt: Date.now(), news: { dropped }, earlier };
  await store.write({ ...old, games, unfinished: {}, savedAt: Date.now(), ...change });
  if (asked.some((id) => !Object.hasOwn(games, id))) throw new DigestMismatch();
}

/** Also carries on with any save that was cut short. @param {Contents} old @param {string[]} added */
async function update(old, ...added) {
  const asked = [...added, ...Object.keys(old.unfinished)].filter((id) => !Object.hasOwn(old.games, id));
  if (!asked.length && !Object.keys(old.games).length) return;
  const { signal } = (stop = new AbortController());
  let published;
  try {
    published = await fetchCatalogue(root, signal);
    asked.forEach((id) => saving.set(id, 0));
    await replace(old, asked, published, new Download(store, signal));
    if (asked.length || !trouble?.game) trouble = null;
  } catch (error) {
    // With no signal a saved copy simply stands.
    if (signal.aborted || !(published || asked.length)) return;
    trouble = { game: asked[0] ?? "", reason: reasonOf(error) };
    if (trouble.reason === "space") await store.write({ ...old, unfinished: {} });
  } finally {
    asked.forEach((id) => saving.delete(id));
  }
}

/** Lets go of the publications that no tab shows any longer. @param {Contents} old */
async function pruneEarlier(old) {
  const open = await openTabs();
  const earlier = old.earlier.filter(({ tabs }) => tabs.some((tab) => open.includes(tab)));
  if (earlier.length === old.earlier.length) return;
  await store.write({ ...old, earlier });
}

/** @param {Games} games @param {string} game */
function without(games, game) {
  return Object.fromEntries(Object.entries(games).filter(([id]) => id !== game));
}

/** @type {Record<string, (game: string) => Promise<void>>} */
const REQUESTS = {
  async check() {
    await report();
    checking ??= withLock(pruneEarlier)
      .then(() => withLock(update))
      .catch(() => {})
      .finally(() => (checking = null));
    await checking;
  },

  async save(game) {
    if (saving.has(game)) return;
    saving.set(game, 0);
    trouble = null;
    // This download does all that an update would, so it need not wait for one.
    if (saving.size === 1) stop.abort();
    await report();
    await withLock((old) => update({ ...old, warned: false }, game)).catch(() => (trouble = { game, reason: "refused" }));
    saving.delete(game);
  },

  async remove(game) {
    if (!saving.size || saving.has(game)) stop.abort();
    await withLock(async (old) => {
      const [games, unfinished] = [without(old.games, game), without(old.unfinished, game)];
      await store.write({ ...old, games, unfinished, earlier: Object.keys(games).length ? old.earlier : [] });
      trouble = null;
    });
  },

  async told() {
    await withLock((old) => store.write({ ...old, news: null, warned: true }));
  },
};

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => {
  event.waitUntil(worker.clients.claim());
  // An earlier release's worker may have been unable to read the catalogue.
  REQUESTS.check("").finally(report);
});
worker.addEventListener("message", (event) => {
  const done = REQUESTS[event.data.request]?.(event.data.game).finally(report);
  event.waitUntil(Promise.race([done, new Promise((resolve) => setTimeout(resolve, EVENT_MS))]));
});
worker.addEventListener("fetch", (event) => {
  const { request, clientId } = event;
  if (request.method === "GET" && request.url.startsWith(root)) event.respondWith(respond(root, store, request, clientId));
});
