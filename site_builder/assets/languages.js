/** The switch leads to this page as it stands, with its edition and its calculator's state. */

const { root = "", home = "" } = document.documentElement.dataset;
/** An address holds only the calculator that was used last, so the others are handed over under this key. */
const KEY = "ruleproof-calculators";

/** @param {() => void} use */
function withStorage(use) {
  try {
    use();
  } catch {
    // The reader has switched storage off.
  }
}

export function offerLanguages() {
  const menu = document.querySelector(".rp-languages");
  // The page of saved games may stand in for another language's page.
  if (!menu || !location.href.startsWith(home) || location.href === `${home}404/`) return;
  const point = () => {
    for (const link of menu.querySelectorAll("a")) link.href = root + link.dataset.prefix + location.href.slice(home.length);
  };
  point();
  menu.addEventListener("click", point);
  menu.querySelector("ul")?.addEventListener("click", () =>
    withStorage(() => sessionStorage.setItem(KEY, JSON.stringify([location.href.slice(home.length), history.state?.calculators]))),
  );
  withStorage(() => {
    const [page, calculators] = JSON.parse(sessionStorage.getItem(KEY) ?? "[]");
    sessionStorage.removeItem(KEY);
    if (home + page === location.href) history.replaceState({ ...history.state, calculators }, "");
  });
}
