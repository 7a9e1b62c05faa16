"""Runs that two programs can share: the same seed gives both the same dice and the same choices."""

from collections.abc import Sequence
from random import Random

from engine.language.ir.json_values import spelling
from engine.language.ir.program import Choose, Roll
from engine.language.ir.values import Data
from engine.runtime.replay.script import Script
from engine.runtime.replay.trace import Offer
from engine.verify.situations.situation import Situation


class SeededScript(Script):
    """Seed 0 follows the situation's own script as far as it fits. Other seeds leave it sooner."""

    def __init__(self, situation: Situation, seed: int) -> None:
        super().__init__((), None)
        self._roller, self._chooser = Random(seed), Random(f"choices {seed}")
        kept = Random(seed).random() if seed else 1
        self._faces = situation.dice[: round(kept * len(situation.dice))]
        self._names = situation.choices[: round(kept * len(situation.choices))]
        self._lean = seed % 4
        self.legal: list[tuple[str, ...]] = []
        """The choices that were open at each decision."""
        self.decisions: list[str] = []
        """The name of each."""
        self.rolled_before: list[int] = []
        """How many dice had been rolled before each."""

    @property
    def is_only_run(self) -> bool:
        return not self.rolled and all(len(each) == 1 for each in self.legal)

    def face(self, roll: Roll) -> Data:
        wanted = self._faces[len(self.rolled) : len(self.rolled) + 1]
        drawn = [self._roller.choice(roll.faces) for _ in range(2)]
        # Some runs roll high and some low, since rules tend to lie at the ends.
        face = {2: min, 3: max}[self._lean](drawn, key=roll.ranking.index) if self._lean > 1 else drawn[0]
        self.rolled.append(
            next((each for each in roll.ranking if spelling(each) in wanted), face) if wanted else face
        )
        return self.rolled[-1]

    def choice(self, decision: Choose, offers: Sequence[Offer]) -> int:
        legal = {offer.name: at for at, offer in enumerate(offers) if offer.legal}
        wanted = [each.lower().split() for each in self._names[len(self.chosen) : len(self.chosen) + 1]]
        drawn = sorted(legal)[int(self._chooser.random() * len(legal))]
        self.legal.append(tuple(sorted(legal)))
        self.decisions.append(decision.name)
        self.rolled_before.append(len(self.rolled))
        self.chosen.append(next((name for name in legal if name.lower().split() in wanted), drawn))
        return legal[self.chosen[-1]]
