/** A page holds every edition's text. `?edition=` says which to show. */

const root = document.documentElement;

/** @param {string} segment the part of an address that names a game or an entry */
export function idOf(segment) {
  return decodeURIComponent(segment).replaceAll("~", ".");
}

/**
 * Makes part of a page read as in one edition.
 * @param {ParentNode} part
 * @param {string} edition
 */
export function swapEdition(part, edition) {
  const wanted = `[data-editions~="${CSS.escape(edition)}"]`;
  for (const template of part.querySelectorAll(`template${wanted}`)) {
    if (template instanceof HTMLTemplateElement) template.parentElement?.replaceChildren(template.content);
  }
  for (const element of part.querySelectorAll("[data-editions]")) {
    element.toggleAttribute("hidden", !element.matches(wanted));
  }
}

/**
 * This page in another edition. A calculator's state goes along.
 * @param {string} edition
 * @param {string} current
 */
function addressIn(edition, current) {
  const address = new URL(location.href);
  if (edition === current) address.searchParams.delete("edition");
  else address.searchParams.set("edition", edition);
  address.hash = address.hash.replace(/(&edition=)[^&]*/, `$1${encodeURIComponent(edition)}`);
  return address.href;
}

/**
 * Keeps a reader in their edition for as long as they stay within the game.
 * @param {Element} link
 * @param {string} game
 * @param {string} edition
 */
function carryEdition(link, game, edition) {
  if (!(link instanceof HTMLAnchorElement) || link.dataset.edition) return;
  if (!link.href.startsWith(root.dataset.root ?? "") || link.getAttribute("href")?.startsWith("#")) return;
  const [folder, name] = link.href.slice(root.dataset.root?.length).split("/");
  if (["games", "topics", "print"].includes(folder) && idOf(name) === game) {
    link.search = `?edition=${encodeURIComponent(edition)}`;
  }
}

/**
 * @param {string} game
 * @param {string} edition
 */
function stayInEdition(game, edition) {
  document.querySelectorAll("a[href]").forEach((link) => carryEdition(link, game, edition));
  // Search, previews and calculators add links later.
  for (const type of ["pointerover", "focusin", "click"]) {
    document.addEventListener(
      type,
      ({ target }) => {
        const link = target instanceof Element && target.closest("a[href]");
        if (link) carryEdition(link, game, edition);
      },
      true,
    );
  }
}

/** @param {HTMLElement} banner */
function readAsked(banner) {
  const { game = "", current = "" } = banner.dataset;
  const asked = new URLSearchParams(location.search).get("edition") || current;
  const choices = [...document.querySelectorAll(".rp-editions a")];
  const chosen = choices.find((choice) => choice.getAttribute("data-edition") === asked);
  const edition = chosen ? asked : current;
  Object.assign(root.dataset, { game, edition });
  chosen?.setAttribute("aria-current", "true");
  if (asked === current) return;

  const name = chosen?.querySelector("b")?.textContent ?? "";
  banner.hidden = false;
  banner.children[0].textContent = chosen
    ? `You are reading an earlier edition: ${name}.`
    : `This page has no edition “${asked}”, so it shows the current one.`;
  const makeRoom = () => root.style.setProperty("--rp-banner", `${banner.offsetHeight}px`);
  makeRoom();
  addEventListener("resize", makeRoom);
  if (!chosen) return;
  document.querySelectorAll("[data-edition-name]").forEach((label) => (label.textContent = name));
  swapEdition(document, edition);
  stayInEdition(game, edition);
  document.querySelector(":target")?.scrollIntoView();
}

export function showEdition() {
  const banner = document.querySelector(".rp-old");
  if (banner instanceof HTMLElement) {
    readAsked(banner);
    for (const link of document.querySelectorAll("a[data-edition]")) {
      if (!(link instanceof HTMLAnchorElement)) continue;
      link.addEventListener("click", () => {
        link.href = addressIn(link.dataset.edition ?? "", banner.dataset.current ?? "");
      });
    }
  }
  root.classList.remove("rp-waiting");
}
