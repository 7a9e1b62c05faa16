"""What "Copy as example" gives must pass when an editor pastes it, and must prove something."""

import shutil

import pytest
from playwright.sync_api import expect

import engine

SHOOT = "#calc=1&run=ridgeline/shoot&given.range=far&given.in_cover=true&given.traits=[]"
AWKWARD = "%22a: [b] %23c \\%22 ' {d} \\u2028 é%22"

SITUATIONS = {
    "odds in the current edition": (
        "ridgeline/shoot",
        f"{SHOOT}&given.shots=3",
        "odds: {hits == 0: 125/216}",
    ),
    "an earlier edition": (
        "ridgeline/shoot",
        f"{SHOOT}&given.shots=3&edition=launch",
        "removed: spring-errata",
    ),
    "a roll": (
        "ridgeline/shoot",
        f"{SHOOT}&given.shots=2&dice=[6,1]",
        "expect: {needed: 6, hits: 1, wounds: 1}",
    ),
    "odds, with a roll left on another tab": (
        "ridgeline/shoot",
        f"{SHOOT}&given.shots=3&dice=[6,1,1]&view=odds",
        "odds: {hits == 0: 125/216}",
    ),
    "a fraction too long to write": ("proving/heap", "#calc=1&run=proving/heap&given.dice=200", "%"),
    "words for faces": ("ridgeline/read-omens", "", "sign == 'crow'"),
    "a list as the result": ("proving/hand", "", "expect: {faces: ["),
    "an open ending": ("proving/gamble", "#calc=1&run=proving/gamble&given.stake=1&dice=[1]", "open: ones"),
    "an open share": ("proving/gamble", "", "dice: ["),
    "records and awkward text": ("proving/pack", f"#calc=1&run=proving/pack&given.motto={AWKWARD}", "load: "),
    "a board": ("proving/hail", "", "expect: {can_hail: true, health: 1}"),
    "a sequence left half played": ("proving/brawl", "", "choices: [punch near"),
}


@pytest.mark.parametrize("situation", SITUATIONS)
def test_a_copied_example_passes_when_pasted(situation, calculator, copy, invented, tmp_path):
    run, fragment, wanted = SITUATIONS[situation]
    page = calculator(run, fragment)
    if fragment:
        expect(page.locator(".calc-frame")).to_be_focused()
    expect(page.locator(".calc-progress")).to_have_count(0)
    text = copy(page, "Copy as example")
    assert wanted in text
    is_made_up = "dice=[" not in fragment and ("dice: [" in text or "choices:" in text)
    assert ("# The calculator made up" in text) == is_made_up

    game = run.split("/")[0]
    shutil.copytree(invented / game, tmp_path / game)
    before = len(engine.check(tmp_path).checks)
    (tmp_path / game / "sent.yaml").write_text(f"title: Sent in\nexamples:\n{text}", encoding="utf-8")
    report = engine.check(tmp_path)
    assert list(report.problems) == [], text
    assert len(report.checks) == before + 1


def test_the_note_of_a_copy_comes_into_view(calculator):
    page = calculator("ridgeline/shoot")
    button = page.locator(".calc").get_by_role("button", name="Copy embed code")
    button.evaluate("button => button.scrollIntoView({block: 'end', behavior: 'instant'})")
    button.dispatch_event("click")
    expect(page.locator(".calc-actions [role=status]", has_text="Cop")).to_be_in_viewport(ratio=0.9)
