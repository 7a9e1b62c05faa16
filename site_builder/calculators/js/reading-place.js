/** Back from "Try this" returns to the button that was pressed, with its folds open, where it was on the screen. */

const tryLinks = () => /** @type {HTMLElement[]} */ ([...document.querySelectorAll("a.rp-try")]);

/** @param {HTMLElement} link */
export function leavePlace(link) {
  const place = { index: tryLinks().indexOf(link), top: link.getBoundingClientRect().top };
  history.replaceState({ ...history.state, place }, "");
}

/** @param {(link: HTMLElement) => Promise<unknown>} prepare Loads whatever would push the place away. */
export async function returnToPlace(prepare) {
  const { place, ...rest } = history.state;
  const link = tryLinks()[place.index];
  const align = () => link && scrollBy({ top: link.getBoundingClientRect().top - place.top, behavior: "instant" });
  for (let fold = link?.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null) fold.open = true;
  align();
  if (link) await prepare(link);
  // The browser puts back its own idea of the place first.
  await new Promise(requestAnimationFrame);
  if (!history.state?.place) return;
  history.replaceState(rest, "");
  align();
  link?.focus({ preventScroll: true });
}
