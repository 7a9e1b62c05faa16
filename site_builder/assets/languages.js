/** The switch leads to this page as it stands, with its edition and its calculator's state. */

const { root = "", home = "" } = document.documentElement.dataset;

export function offerLanguages() {
  const menu = document.querySelector(".rp-languages");
  // The page of saved games may stand in for another language's page.
  if (!menu || !location.href.startsWith(home) || location.href === `${home}404/`) return;
  const point = () => {
    for (const link of menu.querySelectorAll("a")) link.href = root + link.dataset.prefix + location.href.slice(home.length);
  };
  point();
  menu.addEventListener("click", point);
}
