"""No reader of the five games meets an id, an expression or a file name in the working."""

import html
import re
from pathlib import Path

import pytest

import engine
from engine.browser import RUNTIME
from site_builder import addresses
from tests.site_builder.jargon import jargon
from tests.site_builder.source_modules import source_url

CONTENT = Path(__file__).parents[2] / "content"
GAMES = sorted(path.parent.name for path in CONTENT.glob("*/game.yaml"))
WORKING = re.compile(
    r'<(ol|ul) [^>]*class="(?:rp-why|rp-claims|timeline|rp-trace)".*?</\1>(?!</li>)', re.DOTALL
)


@pytest.fixture(scope="module")
def rulebook():
    return engine.load(CONTENT)


def test_jargon_is_found(rulebook):
    text = "`x` in_cover == 1 (1-shooting.yaml) by cover-penalty: 5 units of work"
    found = jargon(text, rulebook.game("robogear"))
    assert found == ["`", "`", "n_c", "==", "shooting.yaml", "units of work", "cover-penalty"]


@pytest.mark.parametrize("game_id", GAMES)
def test_every_proof_is_in_a_players_words(game_id, rulebook, built_site):
    game, read = rulebook.game(game_id), 0
    for entry in (each for each in game.entries.values() if each.kind in ("faq", "example")):
        page = (built_site / addresses.entry(game_id, entry.id) / "index.html").read_text("utf-8")
        for part in WORKING.finditer(page):
            text = html.unescape(re.sub(r"<[^>]*>", " ", part[0]))
            assert jargon(text, game) == [], (entry.id, text)
            read += 1
    assert read > 20


def test_each_choice_that_is_not_allowed_names_a_fact(rulebook, site_url, visit):
    page = visit(site_url + addresses.entry("warmachine", "activation"), warm=True)
    page.locator(".calc").scroll_into_view_if_needed()
    seen = []
    for choice in ("Stay put", "Ranged attacks"):
        page.locator(".calc-offers").get_by_role("button", name=choice).click()
        fold = page.locator("details", has_text="Not allowed, and why")
        if fold.count():
            fold.evaluate("(details) => (details.open = true)")
            page.locator(".calc-refused").first.wait_for()
            seen += page.locator(".calc-refused > p").all_inner_texts()
    assert any("is making ranged attacks in this activation" in why for why in seen)
    assert jargon(" ".join(seen), rulebook.game("warmachine")) == []


def test_no_refusal_of_the_engines_reaches_a_reader_as_it_is(rulebook, site_url, visit):
    sources = " ".join(path.read_text("utf-8") for path in RUNTIME.rglob("*.js"))
    codes = sorted(set(re.findall(r'new (?:Refusal|EvaluationError)\(\s*"([a-z-]+)"', sources)))
    page = visit(site_url)
    said = page.evaluate(
        """async ([url, codes]) => {
            const { refusalWords } = await import(url);
            const [message, place] = ["In `a_b`: 5 units of work", { file: "rules.yaml", line: 1 }];
            return codes.map((code) => refusalWords({ code, message, place }));
        }""",
        [source_url(page, "site_builder/calculators/js/refusals.js"), codes],
    )
    assert len(said) > 15
    assert "Try fewer dice" in said[codes.index("limit")]
    assert jargon(" ".join(said), rulebook.game("robogear")) == []
