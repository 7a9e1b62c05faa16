/** The one script that pages name. It fetches a calculator when it nears the screen or a link calls for it. */

import { _ } from "../../../engine/browser/js/messages.js";

/** @import { Calculator } from "./types.js" */

const NEAR_PX = 600;

const page = document.documentElement.dataset;
const places = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".calc:not([hidden] *)")]);

/** @type {Map<HTMLElement, Promise<Calculator | null>>} */
const mounted = new Map();

/** @type {Promise<unknown> | undefined} */
let styles;

function loadStyles() {
  const link = Object.assign(document.createElement("link"), {
    rel: "stylesheet",
    href: new URL("calculator.css", import.meta.url).href,
  });
  return new Promise((onload, onerror) => document.head.append(Object.assign(link, { onload, onerror })));
}

/** @param {HTMLElement} place */
async function fetchCalculator(place) {
  const [program, sheet] = [place.dataset.program, place.dataset.sheet].map(
    (path) => new URL(path ?? "", location.href).href,
  );
  try {
    const [{ Calculator }, facts] = await Promise.all([
      import("./calculator.js"),
      fetch(sheet).then((response) => response.json()),
      import(program),
      (styles ??= loadStyles()),
    ]);
    return await Calculator.mount(place, program, facts);
  } catch (error) {
    const words = _("The calculator could not be loaded. Check your signal and reload the page. ({error})", {
      error: String(error),
    });
    place.replaceChildren(warning(words));
    return null;
  }
}

/** @param {HTMLElement} place */
function mount(place) {
  if (!mounted.has(place)) mounted.set(place, fetchCalculator(place));
  return mounted.get(place);
}

/** Those just above come first: they would otherwise load once it is in view, and push it away. @param {HTMLElement} place */
async function mountInPlace(place) {
  const reach = place.getBoundingClientRect().top - NEAR_PX - innerHeight;
  const above = places.slice(0, places.indexOf(place)).filter((each) => each.getBoundingClientRect().bottom > reach);
  const [calculator] = await Promise.all([place, ...above].map(mount));
  return calculator;
}

/** @param {string} hash */
function linked(hash) {
  const fragment = new URLSearchParams(hash.startsWith("#calc=") ? hash.slice(1) : "");
  return { fragment, place: places.find((each) => each.dataset.run === fragment.get("run")) };
}

async function follow() {
  const { fragment, place } = linked(location.hash);
  const [run, edition] = [fragment.get("run"), fragment.get("edition")];
  const permalink = run && permalinkOf(run);
  if (!permalink) return;
  const atAnEntry = location.pathname.startsWith(new URL("..", permalink).pathname);
  // A link copied from a topic outlives its procedure's move to another, by way of the permalink.
  if (!place && !atAnEntry) return location.replace(permalink + location.search + location.hash);

  const address = new URL(location.href);
  if (edition && edition !== page.edition && edition !== address.searchParams.get("edition")) {
    address.searchParams.set("edition", edition);
    return location.replace(address);
  }
  // A renamed procedure's old address leads to a page whose one calculator has the new name.
  const found = place ?? places[0];
  if (found) await (await mountInPlace(found))?.open(fragment);
  else
    document
      .querySelector("h1")
      ?.after(warning(_("This link is to a calculator, “{run}”, that this edition does not have.", { run })));
}

/** As addresses.py has it. @param {string} run */
function permalinkOf(run) {
  const names = run.split("/").map((name) => encodeURIComponent(name.replaceAll(".", "~")));
  return names.length === 2 && names.every(Boolean) ? new URL(`games/${names.join("/")}/`, page.root) : null;
}

/** @param {string} textContent */
function warning(textContent) {
  return Object.assign(document.createElement("p"), { className: "rp-notice rp-notice--warn", textContent });
}

/** "Try this" stays on the page if its calculator is here, and Back returns to the example. @param {MouseEvent} event */
function tryHere(event) {
  const link = event.target instanceof Element && event.target.closest("a.rp-try");
  if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (!linked(link.hash).place) return;
  event.preventDefault();
  history.pushState(null, "", link.hash);
  follow();
}

const watcher = new IntersectionObserver(
  (entries) =>
    entries
      .filter((entry) => entry.isIntersecting)
      .forEach((entry) => mount(/** @type {HTMLElement} */ (entry.target))),
  { rootMargin: `${NEAR_PX}px` },
);
for (const place of places) watcher.observe(place);
document.addEventListener("click", tryHere);
addEventListener("hashchange", follow);
follow();
