/**
 * Puts page numbers in a printed book's contents. Browsers have no `target-counter()`, so the book is
 * laid out for a moment in columns of a page's size, which break where its pages will.
 */

/** @param {Element} book */
function numberContents(book) {
  const links = [...book.querySelectorAll(".rp-book__contents a")];
  book.classList.add("rp-book--measuring");
  const { left, width } = book.getBoundingClientRect();
  const pages = links.map((link) => {
    const start = document.getElementById(link.getAttribute("href")?.slice(1) ?? "")?.querySelector("h2")?.getClientRects()[0];
    return start ? 1 + Math.round(Math.abs(start.left - left) / width) : "";
  });
  book.classList.remove("rp-book--measuring");
  links.forEach((link, at) => link.setAttribute("data-page", `${pages[at]}`));
}

export function offerPageNumbers() {
  const book = document.querySelector(".rp-book");
  // A browser that cannot print a number at the foot of each page has none to refer to.
  if (!book || !("CSSMarginRule" in window)) return;
  book.querySelectorAll(".rp-book__contents a").forEach((link) => link.setAttribute("data-page", ""));
  // Unlike `beforeprint`, this comes once the styles for paper apply.
  matchMedia("print").addEventListener("change", ({ matches }) => matches && numberContents(book));
}
