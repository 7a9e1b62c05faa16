"""The site's quality bar, held for each kind of calculator with everything unfolded."""

import pytest
from playwright.sync_api import expect

import engine
from site_builder.calculators import Calculators

KINDS = {
    "ridgeline/shoot": "&pin.given.shots=9",
    "proving/pack": "&given.weight=99&given.spares=[{}]",
    "proving/hail": "",
    "proving/brawl": "&choices=[%22punch%20near%22]&dice=[5]",
}


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("run", KINDS)
def test_each_tab_passes_axe_and_fits_a_phone(calculator, axe, run, scheme):
    page = calculator(run, f"#calc=1&run={run}{KINDS[run]}", color_scheme=scheme)
    page.locator(".calc-lost").wait_for()
    for piece in page.locator(".calc .board-model").all()[:1]:
        piece.focus()
    while page.locator(".calc details:not([open])").count():
        page.locator(".calc details:not([open]) > summary").first.tap()
    for tab in page.get_by_role("tab").all() or [None]:
        if tab:
            tab.tap()
        expect(page.locator(".calc-progress")).to_have_count(0)
        assert axe(page) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_calculator_is_fetched_only_when_it_nears_the_screen(visit, root):
    page = visit(f"{root}games/ridgeline/cover/")
    fetched = page.evaluate("performance.getEntriesByType('resource').map(each => each.name)")
    assert fetched and not [name for name in fetched if "/calculators/" in name]


def test_without_javascript_a_calculator_says_why_it_is_missing(visit, root):
    page = visit(f"{root}games/ridgeline/shoot/", java_script_enabled=False)
    assert page.locator(".calc").inner_text().startswith("The calculator needs JavaScript.")


def published(content):
    calculators = Calculators()
    html = calculators.embed(engine.load(content).game("ridgeline"), "shoot", "../")
    return html, calculators.files("ridgeline")


def test_new_logic_gets_a_new_file_name_and_the_same_logic_the_same_bytes(sample):
    html, files = published(sample)
    assert published(sample) == (html, files)
    topic = sample / "ridgeline/shooting.yaml"
    topic.write_text(topic.read_text().replace("near: 3", "near: 4"))
    new_html, new_files = published(sample)
    assert new_html != html
    assert all(files[name] == new_files[name] for name in files.keys() & new_files.keys())
