"""Each example of content/ reads the same on its page, from Python's run, as in its calculator's own run.

"Try this" must lose nothing on the way, and reach the example's verdict.
"""

import re
from collections import defaultdict
from pathlib import Path

import pytest

import engine
from site_builder import addresses
from tests.site_builder.jargon import jargon

CONTENT = Path(__file__).parents[3] / "content"

READ_BOTH = """async (examples) => {
    const all = (within, selector) => [...within.querySelectorAll(selector)];
    const frame = () => new Promise(requestAnimationFrame);
    const line = (item) => {
        const copy = item.cloneNode(true);
        for (const badge of all(copy, ".rp-badge")) badge.parentNode.replaceWith(badge.parentNode.firstChild);
        const links = all(copy, "a").map((a) => a.getAttribute("href").split("/").at(-2));
        return [item.className, copy.textContent.replace(/\\s+/g, " ").trim(), ...links].join(" | ");
    };
    const views = (within, pieces) => ({
        timeline: all(within, ".timeline > li:not(.timeline__refused)").map(line),
        reasons: all(within, ".rp-reason").filter((each) => each.closest(".rp-why")).map(line),
        steps: all(within, ".rp-trace > li").slice(0, 300).map(line),
        idle: all(within, ".rp-trace ~ .rp-line:has(b)").map(line),
        lines: all(within, ".board-line").map((each) => each.getAttribute("class")).sort(),
        pieces: pieces.sort(),
    });
    // Odds take most of the time, and are no part of this.
    Worker.prototype.postMessage = () => {};
    const found = [];
    for (const [url, index] of examples) {
        const page = new DOMParser().parseFromString(await (await fetch(url)).text(), "text/html");
        const proof = all(page, ".rp-proof")[index];
        document.activeElement.blur();
        history.replaceState(null, "", "#");
        location.hash = proof.querySelector(".rp-try").getAttribute("href").split("#")[1];
        while (!document.activeElement.matches(".calc-frame")) await frame();
        const calc = document.querySelector(".calc");
        const text = (part) => calc.querySelector(part)?.textContent ?? "";
        const arrival = { answer: text(".calc-answer"), trouble: text(".calc-lost") + text(".calc-fault") };
        calc.querySelector("[role=tab][id$=-play]")?.click();
        const fold = all(calc, "details:not([open])").find((each) => each.textContent === "Every step");
        if (fold) fold.open = true;
        while (fold && !fold.querySelector(".rp-trace")) await frame();
        calc.querySelector(".rp-trace + button")?.click();
        const listed = all(proof, ".board-figure li").map((item) => item.textContent);
        const placed = all(calc, ".board [data-piece]").map((piece) => piece.ariaLabel);
        const isPiece = (words) => / mm base at |: terrain/.test(words);
        arrival.working = all(calc, ".rp-why, .timeline, .rp-trace").map((each) => each.innerText).join(" ");
        found.push([views(proof, listed.filter(isPiece)), views(calc, placed), arrival]);
    }
    return found;
}"""


@pytest.mark.parametrize("game_id", sorted(path.parent.name for path in CONTENT.glob("*/game.yaml")))
def test_page_and_calculator_draw_every_example_alike(game_id, site_url, visit):
    game = engine.load(CONTENT).game(game_id)
    examples = defaultdict(dict)
    for entry in game.entries.values():
        for index, proof in enumerate(game.proofs(entry.id) if entry.kind in ("faq", "example") else ()):
            if game.entries[proof.example.run].calculator:
                examples[proof.example.run][site_url + addresses.entry(game_id, entry.id), index] = proof
    assert examples
    for procedure, proofs in examples.items():
        page = visit(site_url + addresses.entry(game_id, procedure), warm=True)
        found = page.evaluate(READ_BOTH, list(proofs))
        for (where, proof), (printed, live, arrival) in zip(proofs.items(), found, strict=True):
            assert arrival["trouble"] == "", where
            if proof.replay and (proof.replay.open or proof.replay.verdict):
                verdict = proof.replay.verdict or "The rules do not say"
                assert arrival["answer"].replace("-", " ").startswith(verdict.replace("-", " ")), where
            ids = re.findall(r"'id': '(\w+-[\w-]+)'", str(proof.given.get("board")))
            assert [id_ for id_ in ids if id_ in f"{arrival}{printed}{live}".lower()] == [], where
            assert jargon(arrival["working"], game) == [], where
            printed_reasons, live_reasons = printed.pop("reasons"), live.pop("reasons")
            if proof.replay and not proof.replay.choices:
                # A page adds the reasons for what its example asserts.
                assert set(live_reasons) <= set(printed_reasons), where
            if proof.replay:
                assert printed["steps"], where
                assert printed == live, where
            else:
                # A claim about every roll has no one run to draw: only its board as it was set up.
                assert set_up(printed) == set_up(live), where


def set_up(views):
    return [piece.split(")")[:2] for piece in views["pieces"]]
