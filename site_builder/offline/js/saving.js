/** A page's side of offline reading. No service worker exists until the reader saves a game. */

import { fetchCatalogue } from "./requests.js";
import { drawButton, drawEviction, drawList, drawNotice } from "./views.js";

/**
 * @typedef {import("./cache-store.js").Status} Status
 * @typedef {(request: "check" | "save" | "remove" | "told", game?: string) => Promise<void>} Ask
 *   `told` dismisses the notice of an update. A page and a worker of different releases must agree on these words.
 */

const KEEP_ALIVE_MS = 20_000;

const { root = "", home = "" } = document.documentElement.dataset;
const slot = /** @type {HTMLElement | null} */ (document.querySelector("[data-offline]"));

/** @type {Status} */
let status = { contents: null, saving: new Map(), trouble: null };
/** @type {import("./cache-store.js").Games | null} */
let published = null;
let persistent = false;

/** @param {Partial<Status>} change */
function draw(change) {
  status = { ...status, ...change };
  if (slot) drawButton(slot, status, published, ask);
  drawEviction(status, persistent);
  drawList(status, root, ask);
  drawNotice(status, home, ask);
}

/** @param {boolean} granted */
function notePersistence(granted) {
  persistent = granted;
  draw({});
}

/** Whether a download is under way, or waits only for a signal. */
function unfinished() {
  const waiting = Object.keys(status.contents?.unfinished ?? {}).length;
  return status.saving.size || (waiting && (status.trouble?.reason ?? "signal") === "signal");
}

/** The worker of a site further up the same host also covers this page, but is not ours. */
async function ownWorker() {
  const registration = await navigator.serviceWorker.getRegistration(root);
  return registration?.scope === root ? registration.active : null;
}

/** @returns {Promise<ServiceWorker>} */
async function newWorker() {
  const registration = await navigator.serviceWorker.register(`${root}sw.js`, { updateViaCache: "none" });
  const worker = /** @type {ServiceWorker} */ (registration.active ?? registration.waiting ?? registration.installing);
  while (worker.state !== "activated") {
    if (worker.state === "redundant") throw new TypeError("The service worker did not start");
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  return worker;
}

/** @type {Ask} */
async function ask(request, game = "") {
  if (request !== "save") return (await ownWorker().catch(() => null))?.postMessage({ request, game });
  draw({ saving: new Map([[game, 0]]), trouble: null });
  // Otherwise a browser that is short of space may delete the copy unasked.
  navigator.storage?.persist?.().then(notePersistence, () => {});
  try {
    ((await ownWorker()) ?? (await newWorker())).postMessage({ request, game });
  } catch (error) {
    draw({ saving: new Map(), trouble: { game, reason: error instanceof TypeError ? "signal" : "refused" } });
  }
}

if ("serviceWorker" in navigator) {
  new BroadcastChannel(`ruleproof ${root}`).onmessage = ({ data }) => draw(data);
  addEventListener("online", () => ask("check"));
  document.addEventListener("visibilitychange", () => document.hidden || ask("check"));
  // A browser stops a worker that no page speaks to, even in the middle of a long download.
  // If it was stopped all the same, this starts it again, and it carries on.
  setInterval(() => unfinished() && ask("check"), KEEP_ALIVE_MS);
  draw({});
  navigator.storage?.persisted?.().then(notePersistence, () => {});
  ask("check");
  // With no signal the button goes without its size.
  if (slot) fetchCatalogue(root).then((games) => ((published = games), draw({})), () => {});
}
