/** The search box of every page. Nothing of the index is fetched until it is opened. */

import { _, ngettext } from "../../../engine/browser/js/messages.js";
import { Index } from "./index.js";

const DEBOUNCE_MS = 90;

const page = document.documentElement.dataset;
const { root = "" } = page;

/** @param {HTMLDialogElement} dialog */
function offerSearch(dialog) {
  const input = /** @type {HTMLInputElement} */ (dialog.querySelector("[role=combobox]"));
  const [games, status, list] = ["radiogroup", "status", "listbox"].map(
    (role) => /** @type {HTMLElement} */ (dialog.querySelector(`[role=${role}]`)),
  );
  const hint = status.textContent;

  /** @type {Promise<Index> | null} */
  let opened = null;
  /** One search runs at a time, so a poor signal is not spent on what has been typed over. */
  let running = Promise.resolve();
  let lastRequest = "";
  let only = "";
  let pages = 1;
  let active = 0;
  let timer = 0;

  function currentRequest() {
    return { query: input.value, reading: page.game, edition: page.edition, only, pages };
  }

  /** @param {number} at */
  function activate(at) {
    const options = [...list.children];
    active = (at + options.length) % options.length || 0;
    options.forEach((option, place) => option.setAttribute("aria-selected", `${place === active}`));
    if (options.length) input.setAttribute("aria-activedescendant", options[active].id);
    else input.removeAttribute("aria-activedescendant");
    options[active]?.scrollIntoView({ block: "nearest" });
  }

  /** @param {HTMLElement[]} options @param {string | null} words @param {boolean} [unseen] whether the words are only read out */
  function show(options, words, unseen = false) {
    options.forEach((option, at) => Object.assign(option, { id: `_found-${at}`, role: "option", tabIndex: -1 }));
    list.replaceChildren(...options);
    list.hidden = !options.length;
    input.setAttribute("aria-expanded", `${options.length > 0}`);
    status.textContent = words;
    status.classList.toggle("rp-sr", unseen);
    activate(active);
  }

  /** @param {ReturnType<typeof currentRequest>} request */
  async function runSearch({ query, ...wishes }) {
    const index = await (opened ??= Index.open(page.home ?? root));
    // Only once the index has come, which shows that there is a signal: a browser may not ask twice for a script.
    const { search, gameChoices, moreOption, resultLinks } = await import("./finding.js");
    if (!games.children.length && index.header.games.length > 1) games.append(...gameChoices(index, page.game, only));
    games.hidden = !games.children.length;
    if (!query.trim()) return show([], hint);
    const found = await search(index, query, wishes);
    const links = resultLinks(index, found, root, wishes);
    const options = found.more ? [...links, moreOption()] : links;
    if (!found.close) show(options, _("Nothing matches “{query}” well. These are the nearest.", { query: query.trim() }));
    else if (found.more) show(options, ngettext("The best {n} result", "The best {n} results", links.length), true);
    else show(options, ngettext("{n} result", "{n} results", links.length), true);
  }

  async function searchIfChanged() {
    const request = currentRequest();
    if (lastRequest !== JSON.stringify(request)) {
      lastRequest = JSON.stringify(request);
      if (list.hidden && request.query.trim()) status.textContent = _("Searching…");
      // A new publication may have replaced the index, so a failure starts afresh, once.
      const retry = () => ((opened = null), runSearch(request));
      await runSearch(request)
        .catch(retry)
        .catch(() => {
          [opened, lastRequest] = [null, ""];
          show([], _("Search could not be reached. Check your signal, then press Enter."));
        });
    }
    list.setAttribute("aria-busy", `${JSON.stringify(request) !== JSON.stringify(currentRequest())}`);
  }

  function refresh() {
    clearTimeout(timer);
    list.setAttribute("aria-busy", "true");
    return (running = running.then(searchIfChanged));
  }

  function open() {
    if (!dialog.open) dialog.showModal();
    input.select();
    refresh();
  }

  /** @param {{query: string, only: string, pages: number, active: number} | null} search where Back to this page should lead */
  function remember(search) {
    history.replaceState({ ...history.state, search }, "");
  }

  /** Back from a result returns to the query and its results, with no keyboard over them. */
  function resume() {
    const left = history.state?.search;
    if (!left) return;
    remember(null);
    ({ query: input.value, only, pages, active } = left);
    dialog.showModal();
    if (matchMedia("(pointer: coarse)").matches) input.blur();
    refresh();
  }

  /** @param {KeyboardEvent} event */
  async function onKeyDown(event) {
    if (event.isComposing) return;
    if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      event.preventDefault();
      activate(active + (event.key === "ArrowDown" ? 1 : -1));
    } else if (event.key === "Enter") {
      // Enter means what is typed now, even if its results have yet to come.
      await refresh();
      const option = list.children[active];
      if (dialog.open && option instanceof HTMLElement) option.click();
    }
  }

  input.addEventListener("keydown", onKeyDown);
  dialog.addEventListener("input", ({ target }) => {
    if (target instanceof HTMLInputElement && target !== input) only = target.value;
    [active, pages] = [0, 1];
    list.setAttribute("aria-busy", "true");
    clearTimeout(timer);
    timer = setTimeout(refresh, DEBOUNCE_MS);
  });
  dialog.addEventListener("click", ({ target, ctrlKey, metaKey }) => {
    if (!(target instanceof Element)) return;
    if (target.matches(".rp-found--more")) {
      [active, pages] = [list.children.length - 1, pages + 1];
      refresh();
    } else if (target === dialog || (target.closest("a, button") && !ctrlKey && !metaKey)) {
      const followed = target.closest("a");
      dialog.close();
      if (followed) remember({ query: input.value, only, pages, active: [...list.children].indexOf(followed) });
    }
  });
  addEventListener("pageshow", ({ persisted }) => persisted && resume());
  document.addEventListener("keydown", (event) => {
    const field = event.target instanceof Element && event.target.closest("textarea, select, input:not([type=radio], [type=checkbox])");
    // The box keeps the focus for a moment after it closes.
    const writing = field && (field !== input || dialog.open);
    const commanded = event.ctrlKey || event.metaKey;
    if (commanded ? event.key !== "k" : event.key !== "/" || writing) return;
    event.preventDefault();
    open();
  });

  const opener = /** @type {HTMLElement} */ (document.querySelector(".rp-search-opener")?.cloneNode(true));
  opener.querySelector("span")?.replaceChildren(_("Search a rule, a term or a question"));
  document.querySelector("[data-search-here]")?.append(opener);
  document.querySelectorAll(".rp-search-opener").forEach((button) => button.addEventListener("click", open));
  resume();
}

// An owner's template may leave the box out.
const box = document.querySelector("dialog.rp-search");
if (box instanceof HTMLDialogElement) offerSearch(box);
