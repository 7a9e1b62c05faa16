"""A site with a game in English and German, beside one in English alone."""

import json
import re
import shutil
from html import unescape
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from tests.translating import RULES, copy, edit, ruleproof

BASE = "https://example.org/rules/"
OVERRIDE = '<meta name="ours" content="{{ _("Our club") }}">'
WORDS = 'msgid "Close"\nmsgstr "Zu damit"\n\nmsgid "Our club"\nmsgstr "Unser Verein"\n'


def content_in(folder, settings=""):
    """`hitting` was reworded after it was translated."""
    content = copy(folder / "content")
    edit(content / RULES, "A blow hits on 5+.", "A blow lands on 5+.")
    (content / "plain").mkdir()
    (content / "plain/game.yaml").write_text("format: 1\ntitle: Plain\n")
    (content / "plain/rules.yaml").write_text("title: All\nrules: [{id: move, title: Moving, text: Go.}]\n")
    (folder / "mkdocs.yml").write_text(f"site_name: Club\n{settings}")
    return content


def read(site, address):
    return (site / address / "index.html").read_text("utf-8")


@pytest.fixture(scope="module", params=["mkdocs", "zensical"])
def site(request, shared_site, tmp_path_factory):
    folder = tmp_path_factory.mktemp("translated")
    settings = f"site_url: {BASE}\ntheme: {{custom_dir: own}}\nextra: {{build_with: {request.param}}}\n"
    content = content_in(folder, settings)
    for path, text in {"own/partials/head.html": OVERRIDE, "translations/de.po": WORDS}.items():
        (folder / path).parent.mkdir(parents=True)
        (folder / path).write_text(text)
    return shared_site(f"translated-{request.param}", content, "rules")


@pytest.fixture(scope="module")
def root(shared_site, serve_folder, tmp_path_factory):
    return serve_folder(shared_site("translated", content_in(tmp_path_factory.mktemp("translated"))))


def test_each_language_has_its_pages_and_names_its_twins(site):
    english, german = read(site, "games/duel/six"), read(site, "de/games/duel/six")
    assert '<html lang="en"' in english and "Does a 6 hit?" in english
    assert '<html lang="de"' in german and "Trifft eine 6?" in german
    twins = {"en": "games/duel/six/", "x-default": "games/duel/six/", "de": "de/games/duel/six/"}
    for html in (english, german):
        found = re.findall(r'<link rel="alternate" hreflang="(.*?)" href="(.*?)"', unescape(html))
        assert dict(found) == {code: BASE + address for code, address in twins.items()}
    assert "hreflang" not in read(site, "games/plain/move")
    sitemap = (site / "sitemap.xml").read_text()
    assert f"{BASE}de/games/duel/six/<" in sitemap and "404" not in sitemap
    feed = (site / "de/feeds/duel.xml").read_text("utf-8")
    assert 'xml:lang="de"' in feed and f"{BASE}de/games/duel/hitting/" in feed


def test_a_language_holds_only_its_games_and_no_script(site):
    assert [each.name for each in (site / "de/games").iterdir()] == ["duel"]
    assert not (site / "de/assets").exists()
    assert len(list((site / "assets/scripts").iterdir())) == 1
    assert '<a href="../games/plain/" lang="en">Plain</a>' in read(site, "de")


def test_the_theme_and_an_owners_override_follow_each_page(site):
    assert re.findall("Zu damit|Close|Unser Verein|Our club", read(site, "de")) == [
        "Unser Verein",
        "Zu damit",
    ]
    assert re.findall("Zu damit|Close|Unser Verein|Our club", read(site, "")) == ["Our club", "Close"]


def test_a_stale_text_is_the_marked_original_and_an_earlier_edition_keeps_its_translation(visit, root):
    page = visit(f"{root}de/games/duel/hitting/")
    expect(page.locator(".rp-text p[lang=en]")).to_contain_text("A blow lands on 5+.")
    expect(page.locator(".rp-untranslated")).to_be_visible()
    page.goto(f"{page.url}?edition=first")
    expect(page.locator(".rp-text")).to_contain_text("Ein Hieb trifft auf 4+.")
    expect(page.locator(".rp-untranslated, .rp-text [lang]")).to_have_count(0)
    page.goto(f"{root}proof/duel/")
    expect(page.locator("#translations")).to_contain_text(
        re.compile(r"Deutsch.*\(9\d%\) · 1 out of date", re.S)
    )


def test_the_switch_keeps_the_edition_and_the_calculator_whose_numbers_follow_the_language(visit, root):
    page = visit(f"{root}games/duel/strike/?edition=first")
    reach = page.locator(".calc-stepper input[id$='reach']")

    def switch(name):
        page.locator(".rp-languages summary").click()
        page.get_by_role("link", name=name).click()
        open_the_record()

    def open_the_record():
        page.locator(".calc-frame").wait_for()
        while not reach.is_visible():
            page.locator(".calc details:not([open]) > summary").first.click()

    open_the_record()
    reach.fill("3.25")
    page.wait_for_url(re.compile("13/4"))
    switch("Deutsch")
    assert "/de/games/duel/strike/?edition=first#" in page.url
    expect(reach).to_have_value("3,25")
    for typed, meant in (("1.000", "1000"), ("1.5", "3/2"), ("1,125", "9/8")):
        reach.fill(typed)
        page.wait_for_url(re.compile(rf"reach%22:(%22)?{meant}\b"))
    switch("English")
    expect(reach).to_have_value("1.125")


def test_a_wrong_address_is_answered_in_its_language(browser, root):
    with browser.new_context() as context:
        page = context.new_page()
        missing = urlopen(f"{root}404.html").read()
        page.route(
            "**/nowhere/", lambda route: route.fulfill(status=404, body=missing, content_type="text/html")
        )
        for prefix, language in (("", "en"), ("de/", "de")):
            page.goto(f"{root}{prefix}games/nowhere/", wait_until="commit")
            expect(page.locator("html")).to_have_attribute("lang", language)


def test_a_saved_game_holds_one_language_and_works_with_no_signal(visit, root):
    page = visit(f"{root}de/games/duel/")
    page.locator("[data-offline] button").click()
    page.locator(".rp-saved__yes").wait_for()
    saved = page.evaluate("""async () => {
      const kept = (key) => caches.match(`/offline/kept/${key}`).then((response) => response.json());
      return Object.keys(await kept((await kept("contents")).games["de/duel"].list));
    }""")
    assert {path.split("/")[0] for path in saved if path.endswith(".html") or "search/i" in path} == {"de"}
    page.context.route("**/*", lambda route: route.abort())
    page.context.set_offline(True)
    page.goto(f"{root}de/games/duel/strike/")
    expect(page.locator(".calc-frame")).to_contain_text("Haltung")
    page.keyboard.type("/treffen")
    expect(page.get_by_role("option").first).to_have_attribute("href", re.compile("/de/games/duel/"))
    page.goto(f"{root}games/duel/six/")
    expect(page.locator("html[lang=de] [data-not-saved]")).to_be_visible()


def test_theme_language_gives_that_language_the_plain_addresses(build, tmp_path):
    site = build(content_in(tmp_path, "theme: {language: de}"))
    assert "Trifft eine 6?" in read(site, "games/duel/six")
    assert "Does a 6 hit?" in read(site, "en/games/duel/six")
    assert 'location.replace("../../../../games/duel/six/"' in read(site, "de/games/duel/six")
    untranslated = read(site, "games/plain/move")
    assert '<html lang="de"' in untranslated and '<p lang="en" dir="ltr">Go.</p>' in untranslated
    assert '<bdi lang="en" dir="ltr">Moving</bdi></h1>' in untranslated


def test_a_german_game_keeps_its_addresses_when_it_gains_english(build, tmp_path):
    game = tmp_path / "content/turnier"
    (game / "translations").mkdir(parents=True)
    (game / "game.yaml").write_text("format: 1\ntitle: Turnier\nlanguage: de\n")
    (game / "regeln.yaml").write_text(
        "title: Regeln\nrules:\n"
        "- {id: zug, title: Ziehen, text: Geh vor., date: 2025-03-01, tables: {weiten: [1.5]}}\n"
        "- {id: halt, title: Halten, text: Bleib stehen.}\n"
        "faqs: [{id: wann, question: 'Wann?', answer: Zuerst.}]\n"
    )
    (game / "translations/en.po").write_text('msgctxt "zug"\nmsgid "Geh vor."\nmsgstr "Go ahead."\n')
    site = build(game.parent)
    for prefix, language, shown in (
        ("", "de", ("<p>Geh vor.", ">1,5<", "1. März 2025", "2\xa0Regeln", "1\xa0Frage<")),
        ("en/", "en", ("<p>Go ahead.", ">1.5<", "1 March 2025", "2\xa0rules", "1\xa0question<")),
    ):
        html = read(site, f"{prefix}games/turnier/zug") + read(site, f"{prefix}games/turnier")
        assert f'<html lang="{language}"' in html
        assert [each for each in shown if each not in html] == []
    assert '<p lang="de" dir="ltr">Bleib stehen.' in read(site, "en/games/turnier/halt")


def test_a_site_whose_only_game_is_german_is_german(build, tmp_path):
    content = content_in(tmp_path)
    shutil.rmtree(content / "duel")
    edit(content / "plain/game.yaml", "title:", "language: de\ntitle:")
    site = build(content)
    html = read(site, "games/plain/move")
    assert re.findall(r' lang="(\w+)"|rp-languages', html) == ["de"]
    assert json.loads((site / "manifest.webmanifest").read_bytes())["lang"] == "de"
    assert not (site / "de").exists()


@pytest.mark.parametrize(
    ("settings", "advice"),
    [("{language: German}", "Write `de`"), ("{custom_dir: own}", "cannot be filled in")],
)
def test_a_wrong_language_or_call_is_refused(tmp_path, settings, advice):
    (tmp_path / "own").mkdir()
    (tmp_path / "own/extra.html").write_text('{{ _("Hello, {name}") }}')
    content = content_in(tmp_path, f"theme: {settings}")
    result = ruleproof("build", "--content", content, "--out", tmp_path / "site")
    assert result.exit_code and advice in " ".join(result.output.split())


def test_serve_shows_each_language(serve, tmp_path):
    root = serve(content_in(tmp_path))
    assert "Trifft eine 6?" in urlopen(f"{root}de/games/duel/six/").read().decode()
    assert json.load(urlopen(f"{root}de/search/index.json"))["games"][0]["title"] == "Duell"


def test_calculators_work_where_an_owner_has_left_the_search_box_out(tmp_path, build, serve_folder, visit):
    (tmp_path / "own/partials").mkdir(parents=True)
    (tmp_path / "own/partials/search.html").write_text("")
    site = build(content_in(tmp_path, "theme: {custom_dir: own}"))
    page = visit(f"{serve_folder(site)}games/duel/strike/")
    expect(page.locator(".calc-headline")).to_be_visible()
    expect(page.locator(".rp-search")).to_have_count(0)
