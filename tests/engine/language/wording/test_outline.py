import engine
from engine.language.wording import describe_logic

TOPIC = """
    title: Shots
    rules:
      - {id: aim, title: Aim, text: Aim., defines: {needed: 4, may_fire: true}}
      - id: smoke
        title: Smoke
        text: Smoke.
        changes:
          - {value: needed, to: 6, when: misty, beats: [aim]}
          - {value: needed, round: up}
          - {value: may_fire, forbid: true, when: misty}
    procedures:
      - id: shoot
        title: Shoot
        inputs: {misty: {type: bool, default: false}}
        steps:
          - set: {hits: 0, spent: 1}
          - repeat: 1
            steps:
              - when: may_fire
                steps: [{roll: d6, count: 2, keep: {lowest: 1}, into: hits}]
                otherwise: [{stop: loop}]
        outputs: [hits]
"""


def test_logic_is_outlined_in_sentences(write_game):
    entries = engine.load(write_game(TOPIC)).game("game").entries

    def outline(id_):
        return ["  " * line.depth + line.words for line in describe_logic(entries[id_], str.title)]

    assert outline("aim") == ["“Needed” means: 4.", "“May fire” means: yes."]
    assert outline("smoke") == [
        "When misty, needed becomes 6. This wins over Aim.",
        "Needed is rounded up.",
        "When misty, may fire is forbidden.",
    ]
    assert outline("shoot") == [
        "Hits becomes 0; spent becomes 1.",
        "Do this once:",
        "  If may fire:",
        "    Roll 2 × D6; keep the lowest 1; their total is hits.",
        "  Otherwise:",
        "    Stop repeating.",
    ]
