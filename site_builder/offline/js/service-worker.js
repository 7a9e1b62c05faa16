/** Saves, updates and removes games at a page's request, and tells every page how things stand. */

import { respond } from "./fetch-handler.js";
import { fetchCatalogue, download, DigestMismatch } from "./download.js";
import { CacheStore } from "./cache-store.js";

/** @typedef {import("./cache-store.js").Contents} Contents */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const root = worker.registration.scope;
const store = new CacheStore(root);
const channel = new BroadcastChannel(store.name);

/** The percent done of each game that has been asked for. @type {Map<string, number>} */
const saving = new Map();
/** @type {import("./cache-store.js").Status["trouble"]} */
let trouble = null;
let stop = new AbortController();
let checking = false;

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

function forgetFailedUpdate() {
  if (!trouble?.game) trouble = null;
}

/**
 * Brings every saved game, and `added`, to the publication that is on the site now.
 * @param {Contents} old
 * @param {string} [added]
 */
async function update(old, added) {
  stop = new AbortController();
  const published = await fetchCatalogue(root, stop.signal);
  const wanted = Object.entries(published).filter(([id]) => id === added || Object.hasOwn(old.games, id));
  const games = Object.fromEntries(wanted);
  const replaced = Object.entries(old.games).some(([id, { list }]) => games[id]?.list !== list);
  if (!replaced && !added) return forgetFailedUpdate();
  if (added && !Object.hasOwn(games, added)) throw new DigestMismatch(added);

  try {
    await download(root, store, games, stop.signal, (percent) => {
      if (!added || saving.get(added) === percent) return;
      saving.set(added, percent);
      report();
    });
  } catch (error) {
    if (!added && !stop.signal.aborted) trouble = { game: "", reason: reasonOf(error) };
    throw error;
  }
  const dropped = Object.entries(old.games).flatMap(([id, { title }]) => (Object.hasOwn(games, id) ? [] : [title]));
  const earlier = [...old.earlier, { games: old.games, tabs: await openTabs() }];
  const change = replaced && { replacedAt: Date.now(), news: { dropped }, earlier };
  await store.write({ ...old, games, savedAt: Date.now(), ...change });
  forgetFailedUpdate();
}

/** Lets go of the publications that no tab shows any longer. @param {Contents} old */
async function pruneEarlier(old) {
  const open = await openTabs();
  const earlier = old.earlier.filter(({ tabs }) => tabs.some((tab) => open.includes(tab)));
  if (earlier.length === old.earlier.length) return;
  await store.write({ ...old, earlier });
}

/** @type {Record<string, (game: string) => Promise<void>>} */
const REQUESTS = {
  async check() {
    await report();
    if (checking) return;
    checking = true;
    await withLock(pruneEarlier).catch(() => {});
    // With no signal the saved copy simply stands.
    await withLock(async (old) => (Object.keys(old.games).length ? update(old) : undefined)).catch(() => {});
    checking = false;
  },

  async save(game) {
    if (saving.has(game)) return;
    saving.set(game, 0);
    trouble = null;
    // This download does all that an update would, so it need not wait for one.
    if (saving.size === 1) stop.abort();
    await report();
    await withLock((old) => update(old, game)).catch((error) => (trouble = { game, reason: reasonOf(error) }));
    saving.delete(game);
  },

  async remove(game) {
    if (!saving.size) stop.abort();
    await withLock(async (old) => {
      const games = Object.fromEntries(Object.entries(old.games).filter(([id]) => id !== game));
      await store.write({ ...old, games, earlier: Object.keys(games).length ? old.earlier : [] });
      trouble = null;
    });
  },

  async told() {
    await withLock((old) => store.write({ ...old, news: null }));
  },
};

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(REQUESTS[event.data.request]?.(event.data.game).finally(report)));
worker.addEventListener("fetch", (event) => {
  const { request, clientId } = event;
  if (request.method === "GET" && request.url.startsWith(root)) event.respondWith(respond(root, store, request, clientId));
});
