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
PROBLEMS = (*USUAL, *LARGE, *OPPOSED)
