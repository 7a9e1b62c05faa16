"""The words that a page prints around a proof."""

import re

TOPIC = """
    title: Duels
    presets:
      - id: field
        title: Field
        for: board
        given:
          models:
            - {id: first-prince, side: r, x: 1, y: 2, base: 30}
            - {id: guard-2, side: b, x: 5, y: 2, base: 30}
      - {id: turned, title: Turned, for: duel, given: {board: field, active: guard-2}}
    rules:
      - {id: daring, title: Daring, text: So., defines: {bold: active.x > 3}}
    procedures:
      - id: duel
        title: Duel
        inputs:
          board: {type: board, default: field}
          active: {type: model, default: first-prince, label: Challenger}
        steps:
          - {when: bold, event: bow, say: "{active} bows"}
        outputs: [bold]
        verdict: [{say: "{active} wins a half-point"}]
    examples:
      - id: bout
        title: A bout
        run: duel
        given: {active: guard-2}
        expect: {bold: true, active.x: 5, "model('first-prince').y": 2}
        events: [bow]
        verdict: guard-2 wins a half-point
"""


def test_a_proof_and_a_preset_name_pieces_and_places_in_words(write_game, pages_of):
    content = write_game(TOPIC)
    pages = pages_of(content)

    def text(id_):
        [page] = [page for address, page in pages.items() if re.search(rf"games/game/{id_}\b", str(address))]
        return re.sub(r"<[^>]*>", "", page().decode())

    bout = text("bout")
    for words in (
        "Challengerguard 2",
        "active’s position across the board: 5",
        "first prince’s position along the board: 2",
        "Happens: guard 2 bows",
        "guard 2 wins a half-point",
    ):
        assert words in bout
    assert not re.search("guard-2|first-prince", bout + text("turned"))


def test_a_length_at_its_default_is_shown_with_the_examples_that_it_affects(write_game, pages_of):
    content = write_game("""
        title: Shoves
        procedures:
          - id: shove
            title: Shove
            inputs:
              board: {type: board, default: {models: [{id: a, side: r, x: 0, y: 0, base: 30}]}}
              hard: {type: bool, default: true}
              length: {type: number, unit: inches, default: 4, label: How far}
            steps:
              - {when: hard, steps: [{set: {moved: length}}], otherwise: [{set: {moved: 0}}]}
            outputs: [moved]
        examples:
          - {id: firm, run: shove, expect: {moved: 4}}
          - {id: gentle, run: shove, given: {hard: false}, expect: {moved: 0}}
    """)
    shown = {
        found[1]: re.findall(r"<dt>How far</dt><dd>(\d)", page().decode())
        for address, page in pages_of(content).items()
        if (found := re.search(r"games/game/(firm|gentle)\b", str(address)))
    }
    assert shown == {"firm": ["4"], "gentle": []}
