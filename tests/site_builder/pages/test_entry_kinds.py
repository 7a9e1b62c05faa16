"""Where the type checker cannot see, these name each place that a new kind of entry must join."""

import re
from pathlib import Path

import pytest

from engine import entries
from site_builder import addresses
from site_builder.pages.entry_summary import KINDS
from site_builder.pages.outline import SECTION_ORDER

ROOT = Path(__file__).parents[3]
SAMPLES = {
    "term": "title: Heading1, text: Body1, aliases: [Alias1]",
    "rule": "title: Heading2, text: Body2",
    "card": "title: Heading7, text: Body7, kind: terrain",
    "procedure": "title: Heading3, text: Body3, inputs: {n: {type: int}}, steps: {set: {m: n}}, outputs: [m]",
    "preset": "title: Heading4, for: a-procedure, given: {n: 1}",
    "example": "title: Heading5, text: Body5, run: a-procedure, given: {n: 1}, expect: {m: 1}",
    "faq": "question: Heading6, answer: Body6",
}


def named_in(file, part, kind):
    """The kinds that one part of a template or script names."""
    source = (ROOT / "site_builder" / file).read_text(encoding="utf-8")
    return set(re.findall(kind, re.search(part, source, re.DOTALL)[0]))


PLACES = {
    "pages/entry_summary.py": lambda file: set(KINDS),
    "pages/outline.py": lambda file: set(SECTION_ORDER),
    "templates/topic.html": lambda file: named_in(file, r"set names.*?\| list", r'"([a-z]+)"[:)]'),
    "templates/parts.html": lambda file: named_in(file, r"macro tally.*?endmacro", r"kinds\.(\w+)"),
    "search/js/ranking.js": lambda file: named_in(file, r"WORTH_OF_KIND = .*?}", r"(\w+):") - {"game"},
}


@pytest.mark.parametrize("file", PLACES)
def test_each_table_of_kinds_has_them_all(file):
    assert PLACES[file](file) == set(entries.LIST_KEYS)


@pytest.fixture(scope="module")
def site(build, tmp_path_factory):
    game = tmp_path_factory.mktemp("kinds") / "content" / "g"
    game.mkdir(parents=True)
    (game / "game.yaml").write_text("format: 1\ntitle: G\nkinds: {terrain: {}}\n")
    lists = (f"{entries.LIST_KEYS[kind]}: [{{id: a-{kind}, {rest}}}]\n" for kind, rest in SAMPLES.items())
    (game / "all.yaml").write_text("title: All\n" + "".join(lists))
    return build(game.parent)


@pytest.mark.parametrize("kind", entries.LIST_KEYS)
def test_each_kind_has_a_page_with_its_words_and_a_place_on_its_topic(kind, site):
    assert kind in SAMPLES
    page = (site / addresses.entry("g", f"a-{kind}") / "index.html").read_text(encoding="utf-8")
    article = re.search(r"<article id=.*</article>", page, re.DOTALL)[0]
    for words in re.findall(r"[A-Z]\w+", SAMPLES[kind]):
        assert words in article
    topic = (site / addresses.topic("g", "all") / "index.html").read_text(encoding="utf-8")
    assert f'id="a-{kind}"' in topic
