"""The whole rulebook, as Chromium prints it."""

import io

import pytest
from pypdf import PdfReader

TARGETS = """(links) => links.map((link) => [link.hash.slice(1), Number(link.dataset.page)])"""
MARK_BOARDS = """(entries) => entries.map((entry, at) => {
  for (const [part, name] of [[".rp-title", "title"], [".board-figure", "board"]]) {
    const mark = Object.assign(document.createElement("a"), { id: `${name}-${at}`, href: `#${name}-${at}` });
    mark.style = "position: absolute; width: 1px; height: 1px";
    entry.querySelector(part).prepend(mark);
  }
}).length"""


@pytest.mark.parametrize(("game", "paper"), [("warhammer-40k", "A4"), ("warmachine", "Letter")])
def test_the_contents_give_true_page_numbers_and_a_board_stays_with_its_heading(visit, site_url, game, paper):
    page = visit(f"{site_url}print/{game}/rulebook/", phone=False)
    boards = page.locator("article:has(.board-figure):visible").evaluate_all(MARK_BOARDS)
    pdf = PdfReader(io.BytesIO(page.pdf(format=paper)))
    pages = {
        name.lstrip("/"): pdf.get_destination_page_number(place) + 1
        for name, place in pdf.named_destinations.items()
    }
    contents = dict(page.locator(".rp-book__contents a").evaluate_all(TARGETS))
    assert contents == {name: pages[name] for name in contents}
    assert f"{contents['_faq']}" in pdf.pages[0].extract_text().split()
    assert boards > 5
    assert [at for at in range(boards) if pages[f"title-{at}"] != pages[f"board-{at}"]] == []
