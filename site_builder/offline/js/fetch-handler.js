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

/** A page that was not saved: from the site if it answers, else one that says so. @param {string} root @param {CacheStore} store @param {Request} request */
async function unsavedPage(root, store, request) {
  const fallback = await store.find((await store.read()).games, `${SAVED_GAMES}index.html`);
  if (!fallback) return fetch(request);
  // A reader who reloads has chosen to wait.
  const waits = ["reload", "no-cache"].includes(request.cache);
  const late = new Promise((_, reject) => waits || setTimeout(reject, PAGE_TIMEOUT_MS));
  return Promise.race([fetch(request), late]).catch(async () => {
    const html = (await fallback.text()).replace("<head>", () => `<head><base href="${root}${SAVED_GAMES}">`);
    return new Response(html, { headers: fallback.headers });
  });
}

/** @param {string} root @param {CacheStore} store @param {Request} request @param {string} tab @returns {Promise<Response>} */
export async function respond(root, store, request, tab) {
  const saved = await fromCache(root, store, request, tab).catch(() => undefined);
  if (saved) return saved;
  // Any other folder may be another site's.
  const ours = /^(games|topics|new|proof|print)\//.test(request.url.slice(root.length));
  return request.mode === "navigate" && ours ? unsavedPage(root, store, request) : fetch(request);
}
