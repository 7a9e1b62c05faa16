"""A game is saved as a few packs, from which every page comes back as it was published."""

import random
import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

import engine
from site_builder.docs_folder import docs_folder
from site_builder.offline.packs import MOST_PACKS, Item, packs
from site_builder.settings import read_settings

AWKWARD = """\
rules:
  - id: größe.1
    title: "Size $& <b> “$1”"
    text: "Costs $& and $` at ../up. ![A map](map.png) See [[größe.1]]."
title: Größe
"""
PNG = b"\x89PNG\r\n\x1a\n\xff\xfe"
READ = """(urls) => Promise.all(urls.map(async (url) => {
  const page = new DOMParser().parseFromString(await (await fetch(url)).text(), "text/html");
  const links = ["href", "src"].flatMap((name) => [...page.querySelectorAll(`[${name}]`)].map((each) => {
    each.setAttribute(name, new URL(each.getAttribute(name), url));
    return decodeURI(each.getAttribute(name));
  }));
  return [page.title, page.querySelector("#_content").innerHTML, links];
}))"""


@pytest.mark.parametrize("generator", ["mkdocs", "zensical"])
def test_every_saved_page_is_the_published_one_whichever_generator_built_it(
    phone, host, sample, tmp_path, generator
):
    (sample / "ridgeline" / "awkward.yaml").write_text(AWKWARD, encoding="utf-8")
    (sample / "ridgeline" / "map.png").write_bytes(PNG)
    (tmp_path / "mkdocs.yml").write_text(f"site_name: Club\nsite_url: {phone.root}\n")
    docs = docs_folder(engine.load(sample), read_settings(sample))
    docs.write(tmp_path / "project")
    command = [sys.executable, "-m", generator, "build"]
    subprocess.run(command, cwd=tmp_path / "project", check=True, capture_output=True, timeout=120)
    host.sites["/rules/"] = tmp_path / "project" / "site"
    game = next(each for each in docs.games if each.id == "ridgeline")
    pages = [url for url in (*docs.trees[0].shared_pages, *game.pages) if url not in game.redirects]
    urls = [phone.root + url for url in pages if not url.endswith((".xml", ".json"))]

    published = phone.open("").evaluate(READ, urls)
    phone.save("ridgeline")
    phone.lose_signal(host)
    failed = []
    phone.page.on("requestfailed", lambda request: failed.append(request.url))
    page = phone.open("games/ridgeline/größe~1/")
    assert page.evaluate(READ, urls) == published
    image = "async (image) => [...await (await fetch(image.src)).bytes()]"
    assert bytes(page.locator("article img").evaluate(image)) == PNG
    page.keyboard.type("/cover")
    expect(page.get_by_role("option").first).to_contain_text("over")
    assert failed == []


def book(topics, erratum=""):
    """Each rule stands on its own page and on its topic's."""
    words = random.Random(1).choices(re.findall(r"\w+", __doc__), k=60)
    for topic in range(topics):
        rules = [f"<p>{topic}.{n} {' '.join(words)}{erratum * (topic == n == 7)}</p>" for n in range(30)]
        yield Item(f"{topic}/", "".join(rules), f"{topic}")
        yield from (Item(f"{topic}/{n}/", rule, f"{topic}") for n, rule in enumerate(rules))


def test_a_book_of_any_length_is_a_few_packs_that_hold_each_rule_once():
    made = packs(list(book(1000)))
    assert len(made) == MOST_PACKS
    assert b"".join(made).count(b"<p>7.7 ") == 1


def test_an_erratum_changes_one_pack():
    before, after = (set(packs(list(book(200, erratum)))) for erratum in ("", " Not in cover."))
    assert len(before) > 8 and len(after - before) == 1
