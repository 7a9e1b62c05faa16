/** Fetches a calculator when it nears the screen or a link calls for it. */

import { _ } from "../../../engine/browser/js/messages.js";
import { element } from "../../assets/dom.js";
import { leavePlace, returnToPlace } from "./reading-place.js";

/** @import { Calculator } from "./types.js" */

const NEAR_PX = 600;

const page = document.documentElement.dataset;
const places = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".calc:not([hidden] *)")]);

/** @type {Map<HTMLElement, Promise<Calculator | null>>} */
const mounted = new Map();

/** @type {Promise<unknown> | undefined} */
let styles;

function loadStyles() {
  const { href } = new URL("calculator.css", import.meta.url);
  return new Promise((onload, onerror) => {
    document.head.append(element("link", { rel: "stylesheet", href, onload, onerror }));
  });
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
    place.replaceChildren(failure(sheet, error));
    return null;
  }
}

/**
 * A browser remembers a script that it failed to fetch, so only a reload mends it. That would lose the page
 * too, unless the site can be reached again.
 * @param {string} probe @param {unknown} error
 */
function failure(probe, error) {
  const notice = warning(_("The calculator could not be loaded. Check your signal, and try again."));
  const again = element("button.rp-button", null, _("Try again"));
  again.onclick = () =>
    fetch(probe).then(
      () => location.reload(),
      () => (notice.textContent = _("There is still no signal. Save a game to use its calculators without one.")),
    );
  notice.setAttribute("role", "alert");
  return element("div", { title: String(error) }, notice, again);
}

/** @param {HTMLElement} place */
function mount(place) {
  if (!mounted.has(place)) mounted.set(place, fetchCalculator(place));
  return mounted.get(place);
}

/** Those just above an element would otherwise load once it is in view, and push it away. @param {HTMLElement} element */
function mountAbove(element) {
  const { top } = element.getBoundingClientRect();
  const near = places.filter((each) => {
    const box = each.getBoundingClientRect();
    return box.top <= top && box.bottom > top - NEAR_PX - innerHeight;
  });
  return Promise.all(near.map(mount));
}

/** The reader is taken there at once, to see that it is loading or why it cannot. @param {HTMLElement} place @param {URLSearchParams} fragment */
async function visit(place, fragment) {
  const show = () => place.scrollIntoView({ block: "start", behavior: "instant" });
  show();
  await mountAbove(place);
  await (await mount(place))?.open(fragment);
  show();
  place.querySelector("section")?.focus({ preventScroll: true });
}

/** @param {string} hash */
function linked(hash) {
  const fragment = new URLSearchParams(hash.startsWith("#calc=") ? hash.slice(1) : "");
  return { fragment, place: places.find((each) => each.dataset.run === fragment.get("run")) };
}

async function follow() {
  const { fragment, place } = linked(location.hash);
  if (history.state?.place) {
    if (place) await (await mount(place))?.open(fragment);
    return returnToPlace(mountAbove);
  }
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
  if (found) await visit(found, fragment);
  else
    document
      .querySelector("h1")
      ?.after(warning(_("This link is to a calculator, “{run}”, that this edition does not have.", { run })));
}

/** As addresses.py has it. @param {string} run */
function permalinkOf(run) {
  const names = run.split("/").map((name) => encodeURIComponent(name.replaceAll(".", "~")));
  const path = `games/${names.join("/")}${/\/(con|prn|aux|nul|(com|lpt)[\d¹²³])$/i.test(run) ? "~" : ""}/`;
  return names.length === 2 && names.every(Boolean) ? new URL(path, page.home) : null;
}

/** @param {string} words */
function warning(words) {
  return element("p.rp-notice.rp-notice--warn", null, words);
}

/** Leaving would only lose this page too. @param {HTMLElement} link */
function sayNoSignal(link) {
  const notice = warning(_("There is no signal. Save a game to use its calculators without one."));
  notice.setAttribute("role", "alert");
  link.parentElement?.after(notice);
  notice.scrollIntoView({ block: "nearest" });
  link.addEventListener("click", () => notice.remove(), { once: true });
}

/** "Try this" stays on the page if its calculator is here, and Back returns to the example. @param {MouseEvent} event */
function tryHere(event) {
  const link = event.target instanceof Element && event.target.closest("a.rp-try");
  if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const here = linked(link.hash).place;
  if (!here && !navigator.onLine && !navigator.serviceWorker?.controller) {
    event.preventDefault();
    return sayNoSignal(link);
  }
  leavePlace(link);
  if (!here) return;
  event.preventDefault();
  history.pushState({ calculators: history.state.calculators }, "", link.hash);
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
addEventListener("pageshow", (event) => event.persisted && history.state?.place && follow());
follow();
