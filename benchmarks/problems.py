"""The questions that are timed, about the games in content/."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

CONTENT = Path(__file__).parent / "content"


@dataclass(frozen=True)
class Problem:
    game: str
    procedure: str
    of: str
    given: Mapping[str, int]

    def __str__(self) -> str:
        return (
            f"{self.procedure}: {', '.join(f'{value} {name}' for name, value in self.given.items())}".replace(
                "_", " "
            )
        )


USUAL = (
    Problem("bench", "locks", "[locks, criticals]", {"dice": 60}),
    Problem("bench", "damage", "damage", {"attacks": 120}),
    Problem("bench", "slain", "slain", {"attacks": 40, "models": 10}),
    Problem("bench", "keep", "total", {"dice": 10}),
    Problem("bench", "battle", "won", {"attackers": 10, "defenders": 10}),
)
LARGE = (
    Problem("bench", "locks", "[locks, criticals]", {"dice": 200}),
    Problem("bench", "damage", "damage", {"attacks": 400}),
    Problem("bench", "slain", "slain", {"attacks": 200, "models": 40}),
    Problem("bench", "keep", "total", {"dice": 100}),
    Problem("bench", "battle", "won", {"attackers": 50, "defenders": 50}),
)
OPPOSED = (
    Problem("opposed", "face-off", "margin", {"dice": 3, "their_dice": 2}),
    Problem("opposed", "face-off", "margin", {"dice": 5, "their_dice": 3}),
)
ENDLESS = (
    Problem("endless", "roll-and-keep", "passed", {"rolled": 7, "kept": 4, "target": 35}),
    Problem("endless", "open-ended", "passed", {"dice": 10, "target": 50}),
    Problem("endless", "tug-of-war", "won", {"length": 10}),
    Problem("endless", "duel", "won", {"wounds": 6}),
)
LARGE_ENDLESS = (
    Problem("endless", "roll-and-keep", "passed", {"rolled": 10, "kept": 8, "target": 80}),
    Problem("endless", "open-ended", "passed", {"dice": 30, "target": 150}),
    Problem("endless", "tug-of-war", "won", {"length": 40}),
    Problem("endless", "duel", "won", {"wounds": 20}),
)
DECKS = (
    Problem("cards", "opening-hand", "[lands, cheap]", {"size": 60, "hand": 7}),
    Problem("cards", "poker", "alike", {"hand": 5}),
    Problem("cards", "modifiers", "misses", {"draws": 60}),
)
LARGE_DECKS = (
    Problem("cards", "opening-hand", "[lands, cheap]", {"size": 200, "hand": 40}),
    Problem("cards", "poker", "alike", {"hand": 7}),
    Problem("cards", "modifiers", "misses", {"draws": 150}),
)
PROBLEMS = (*USUAL, *LARGE, *OPPOSED, *ENDLESS, *LARGE_ENDLESS, *DECKS, *LARGE_DECKS)
