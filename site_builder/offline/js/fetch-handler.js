/** What a request gets. A saved file comes from the cache at once, so a signal that hangs delays nothing. */

import { pathOf } from "./packs.js";

/** @typedef {import("./cache-store.js").CacheStore} CacheStore */

const PAGE_TIMEOUT_MS = 5000;
const SAVED_GAMES = "offline/";

/**
 * @param {string} root
 * @param {CacheStore} store
 * @param {Request} request
 * @param {string} tab the id of the page that asks
 */
async function fromCache(root, store, request, tab) {
  const { games, earlier } = await store.read();
  const path = pathOf(root, request.url);
  if (request.mode === "navigate") {
    if (!(await store.find(games, `${path}/index.html`))) return store.find(games, path, new URL(request.url).search);
    return Response.redirect(request.url.replace(/(?=[?#])|$/, "/"));
  }
  // A tab stays with the publication that it opened. Its workers have ids of their own, but ask only
  // for files that are named by their content, and so find them in whichever publication has them.
  const own = earlier.filter(({ tabs }) => tabs.includes(tab));
  for (const publication of [...own, { games }, ...earlier]) {
    const response = await store.find(publication.games, path);
    if (response) return response;
  }
  return undefined;
}

/** The page of saved games, in the language asked for if that is saved. @param {CacheStore} store @param {string} path */
async function standIn(store, path) {
  const { games } = await store.read();
  const prefixes = Object.values(games).flatMap((game) => game.prefixes ?? []);
  const asked = prefixes.find((prefix) => path.startsWith(prefix)) ?? "";
  // Any other folder may be another site's.
  if (!/^((games|topics|cards|new|proof|print|offline)\/|index\.html$)/.test(path.slice(asked.length))) return null;
  for (const prefix of [asked, "", ...prefixes]) {
    const page = await store.find(games, `${prefix}${SAVED_GAMES}index.html`);
    if (page) return { page, address: prefix + SAVED_GAMES };
  }
  return null;
}

/** A page that was not saved: from the site if it answers, else one that says so. @param {string} root @param {CacheStore} store @param {Request} request */
async function unsavedPage(root, store, request) {
  const found = await standIn(store, request.url.slice(root.length).replace(/(^|\/)([?#].*)?$/, "$1index.html"));
  if (!found) return fetch(request);
  const { page: fallback, address } = found;
  // A reader who reloads has chosen to wait.
  const waits = ["reload", "no-cache"].includes(request.cache);
  const late = new Promise((_, reject) => waits || setTimeout(reject, PAGE_TIMEOUT_MS));
  return Promise.race([fetch(request), late]).catch(async () => {
    const html = (await fallback.text()).replace("<head>", () => `<head><base href="${root}${address}">`);
    return new Response(html, { headers: fallback.headers });
  });
}

/** @param {string} root @param {CacheStore} store @param {Request} request @param {string} tab @returns {Promise<Response>} */
export async function respond(root, store, request, tab) {
  const saved = await fromCache(root, store, request, tab).catch(() => undefined);
  if (saved) return saved;
  return request.mode === "navigate" ? unsavedPage(root, store, request) : fetch(request);
}
