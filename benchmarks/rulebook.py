"""Generates a large rulebook, the same each time."""

import random
from itertools import accumulate
from pathlib import Path

_RULES_IN_TOPIC = 50
_SYLLABLES = [
    start + vowel
    for start in ["", *"bdfgklmnprstv", "st", "tr"]
    for vowel in ["a", "e", "i", "o", "ar", "en"]
]


class _Prose:
    """Invented words, a few common and most rare, as in a real book."""

    def __init__(self) -> None:
        self._chance = random.Random(1)
        self._words = [
            "".join(self._chance.choices(_SYLLABLES, k=self._chance.randint(2, 4))) for _ in range(8000)
        ]
        self._weights = list(accumulate(1 / rank for rank in range(1, len(self._words) + 1)))

    def __call__(self, length: int) -> str:
        return " ".join(self._chance.choices(self._words, cum_weights=self._weights, k=length)).capitalize()


def _topic(topic: int, editions: int, prose: _Prose) -> str:
    """One rule in five changes the topic's value, and has a FAQ that proves it."""
    rules, faqs = [], []
    for n in range(_RULES_IN_TOPIC):
        rule = (
            f"  - id: rule-{topic}-{n}\n    number: {topic + 1}.{n + 1}\n    title: {prose(3)}\n"
            f"    text: {prose(20)}. {prose(10)} [[rule-{topic}-{n // 2}]].\n"
        )
        if n == 0:
            rule += f"    defines:\n      needed_{topic}: 2\n"
        elif n % 5 == 1:
            rule += (
                f"    changes:\n      - {{value: needed_{topic}, when: situation == {n}, add: {1 + n % 4}}}\n"
            )
            faqs.append(
                f"  - id: faq-{topic}-{n}\n    question: {prose(9)}?\n"
                f"    answer: On a {{needed_{topic}}}. {prose(15)}.\n"
                f"    rules: [rule-{topic}-{n}]\n    examples:\n      - run: test-{topic}\n"
                f"        given: {{situation: {n}}}\n        dice: [1, 6, {2 + n % 4}]\n"
                "        expect: {hits: 1}\n"
            )
        elif n == 2 and 0 < topic < editions:
            rule += f"    revisions:\n      - {{edition: printing-{topic}, text: {prose(25)}.}}\n"
        rules.append(rule)
    procedure = (
        f"  - id: test-{topic}\n    title: {prose(2)}\n    inputs:\n"
        "      situation: {type: int, min: 0, max: 50, default: 0, label: Situation}\n    steps:\n"
        f"      - {{rule: rule-{topic}-0, roll: d6, count: 3, tally: {{hits: die >= needed_{topic}}}}}\n"
        f"    outputs: [needed_{topic}, hits]\n"
    )
    return f"title: {prose(2)}\nrules:\n{''.join(rules)}procedures:\n{procedure}faqs:\n{''.join(faqs)}"


def generate_heavy(content: Path, examples: int) -> Path:
    """A small game whose examples each take a while: the mean of some hundreds of dice."""
    game = content / "heavy"
    game.mkdir(parents=True)
    listed = "".join(
        f"  - {{id: sum-{n}, run: add, given: {{dice: {n}}}, mean: {{total: {7 * n}/2}}}}\n"
        for n in range(400, 400 + examples)
    )
    (game / "game.yaml").write_text("format: 1\ntitle: Heavy\n", encoding="utf-8")
    (game / "sums.yaml").write_text(
        "title: Sums\nprocedures:\n  - id: add\n    title: Add\n    inputs: {dice: {type: int}}\n"
        f"    steps: [{{roll: d6, count: dice, into: total}}]\n    outputs: [total]\nexamples:\n{listed}",
        encoding="utf-8",
    )
    return content


def generate(content: Path, rules: int, editions: int = 1) -> Path:
    """A game with one proved FAQ to every five rules. Each later edition rewords one rule."""
    game, prose = content / "large", _Prose()
    game.mkdir(parents=True)
    listed = "".join(f"  - {{id: printing-{n}}}\n" for n in range(editions))
    (game / "game.yaml").write_text(f"format: 1\ntitle: Large\neditions:\n{listed}", encoding="utf-8")
    for topic in range(rules // _RULES_IN_TOPIC):
        (game / f"topic-{topic:04}.yaml").write_text(_topic(topic, editions, prose), encoding="utf-8")
    return content
