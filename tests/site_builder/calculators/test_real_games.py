"""The calculators of content/, against the Python runtime."""

from pathlib import Path

import pytest

import engine
from site_builder import addresses
from site_builder.calculators import Calculators, preset_fragment

CONTENT = Path(__file__).parents[3] / "content"

OPEN_EACH = """async (fragments) => {
    const seen = [];
    for (const fragment of fragments) {
        document.activeElement.blur();
        location.hash = fragment;
        while (!document.activeElement.matches(".calc-frame")) await new Promise(requestAnimationFrame);
        const text = (part) => document.querySelector(part)?.textContent ?? "";
        seen.push({ answer: text(".calc-answer"), trouble: text(".calc-lost") + text(".calc-fault") });
    }
    return seen;
}"""


@pytest.mark.parametrize("game_id", sorted(path.parent.name for path in CONTENT.glob("*/game.yaml")))
def test_try_this_loses_nothing_and_reaches_the_examples_verdict(game_id, site_url, visit):
    game = engine.load(CONTENT).game(game_id)
    links = {}
    for entry in game.entries.values():
        for proof in game.proofs(entry.id) if entry.kind in ("faq", "example") else ():
            if fragment := Calculators.try_fragment(game, proof):
                links.setdefault(proof.example.run, {})[fragment] = proof.replay
    assert links
    for procedure, replays in links.items():
        for given in game.presets(procedure).values():
            replays.setdefault(preset_fragment(game, procedure, given), None)
        page = visit(site_url + addresses.entry(game_id, procedure))
        for replay, seen in zip(replays.values(), page.evaluate(OPEN_EACH, list(replays)), strict=True):
            assert seen["trouble"] == ""
            if replay and (replay.open or replay.verdict):
                assert seen["answer"].startswith(replay.verdict or "The rules do not say")
