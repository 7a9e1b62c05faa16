import gzip
import re
from html import unescape
from urllib.parse import unquote, urljoin, urlsplit

import pytest
from playwright.sync_api import expect

ODD = '"><img src=x onerror=alert(1)></title></script> {{ 7*7 }} {% raw %} &amp;'
OVERFLOW = "document.documentElement.scrollWidth - 360"
UNFOLD = "document.querySelectorAll('details.rp-fold').forEach((fold) => (fold.open = true))"
KINDS_OF_PAGE = [
    "",
    "games/api/",
    "topics/api/index/",
    "topics/ridgeline/shooting/?edition=launch",
    "games/api/against-the-wind/",
    "games/assets/rule/",
    "print/ridgeline/rulebook/",
    "proof/api/",
    "new/",
    "404.html",
]


def pages(site, pattern="**/index.html"):
    return sorted(path.relative_to(site).as_posix().removesuffix("index.html") for path in site.glob(pattern))


@pytest.mark.parametrize("colours", ["light", "dark"])
def test_no_kind_of_page_has_a_serious_accessibility_fault(club_site, serve_folder, visit, axe, colours):
    root = serve_folder(club_site)  # With no `site_url`, the page for a wrong address expects the root.
    page = visit(root, phone=colours == "light", color_scheme=colours)
    for address in KINDS_OF_PAGE:
        page.goto(root + address)
        page.evaluate(UNFOLD)
        assert (address, axe(page)) == (address, [])


def test_odd_text_in_any_field_appears_as_text(club_site, club, visit):
    page = visit(club)
    page.on("dialog", lambda dialog: pytest.fail(f"A script ran: {dialog.message}"))
    for address in ["", "new/", *pages(club_site, "*/assets/**/index.html")]:
        for edition in ("", "?edition=one"):
            page.goto(club + address + edition)
            page.evaluate(UNFOLD)
            assert ODD in page.inner_text("body"), address
            assert page.locator("[onerror], [onclick], [href^=javascript], main script").count() == 0, address
            assert page.evaluate(OVERFLOW) <= 0, address
    page.goto(club + "games/assets/faq/")
    assert page.get_attribute("[property='og:title']", "content") == ODD


def test_markdown_extensions_of_the_site_never_see_an_editors_text(club, visit):
    text = visit(club + "games/assets/rule/").locator(".rp-text")
    for literal in ("<script>alert(1)</script>", '{: onclick="alert(1)"}', '--8<-- "mkdocs.yml"', "[TOC]"):
        expect(text).to_contain_text(literal)
    assert text.locator("pre").inner_text() == "```\n</div>\n\ntwo lines\n"
    expect(text.get_by_role("img")).to_have_js_property("naturalWidth", 900)


def test_no_link_is_dead(built_site, club_site):
    for site in (built_site, club_site):
        html = {address: (site / address / "index.html").read_text() for address in pages(site)}
        for address, text in html.items():
            for link in set(re.findall(r'<[a-z][^<>]* (?:href|src)="([^"]*)"', text)):
                target = urlsplit(urljoin(f"/root/{address}", unescape(link)))
                if target.scheme:
                    continue
                assert target.path.startswith("/root/"), (address, link)
                path = unquote(target.path.removeprefix("/root/"))
                assert path in html or (site / path).is_file(), (address, link)
                if target.fragment and "=" not in target.fragment:
                    assert f'id="{unquote(target.fragment)}"' in html[path], (address, link)


def test_our_games_fit_a_phone_with_every_fold_open(built_site, site_url, visit):
    page = visit(site_url)
    for address in [
        "",
        *pages(built_site, "games/*/index.html"),
        *pages(built_site, "topics/*/*/index.html"),
    ]:
        page.goto(site_url + address)
        page.evaluate(UNFOLD)
        assert page.evaluate(OVERFLOW) <= 0, address


def test_a_topic_with_its_calculator_is_under_200_kb_on_a_first_visit(built_site, site_url, visit):
    def heaviness(address):
        html = (built_site / address / "index.html").read_text()
        programs = re.findall(r'data-program="([^"]*)"', html)[:1]
        return sum(
            len(gzip.compress(html.encode() + (built_site / address / each).read_bytes()))
            for each in programs
        )

    for address in sorted(pages(built_site, "topics/*/*/index.html"), key=heaviness)[-3:]:
        page, asked = visit(site_url + "new/"), set()
        page.context.on("request", lambda request, asked=asked: asked.add(request.url))
        page.goto(site_url + address)
        page.locator("[data-program]").first.scroll_into_view_if_needed()
        page.locator("[data-program] :is(input, button)").first.wait_for(state="attached")
        page.wait_for_load_state("networkidle")
        files = (built_site / url.removeprefix(site_url) for url in asked if url.startswith(site_url))
        sent = (file / "index.html" if file.is_dir() else file for file in files)
        assert sum(len(gzip.compress(file.read_bytes())) for file in sent) < 200_000, address
