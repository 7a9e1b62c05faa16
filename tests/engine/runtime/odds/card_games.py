"""Seeded random games that also draw cards, roll dice values and symbols, and play for goals."""

from tests.engine.runtime.odds.generator import GAME, WHOLE, Generator

CARD_GAME = GAME.replace("dice:\n", "dice:\n  sign: [[hit, hit], [surge, hit], [], [hit, surge]]\n")


class CardGames(Generator):
    """The cards of `pile` are pairs, which a question may read in part, and those of `bag` are words."""

    game = CARD_GAME

    def of_card(self, card):
        return self.pick(
            f"{card}.left",
            f"{card}.left",
            f"{card}.right",
            f"({card}.right > k)",
            f"({card}.left == 1)",
            f"({card}.left > a)",
            f"({card}.left + {card}.right) % 2",
            self.reads_values and f"bonus({card}.left)",
            self.vague and f"gaps[{card}.right]",
            self.risky and f"2 // {card}.right",
        )

    def of_cards(self, cards):
        x, y = self.fresh(), self.fresh()
        return self.pick(
            f"len({cards})",
            lambda: f"sum({self.of_card(x)} for {x} in {cards})",
            lambda: f"max([{self.of_card(x)} + 0 for {x} in {cards}], default=0)",
            f"sum({x}.right == {y}.right for {x} in {cards} for {y} in {cards})",
            lambda: f"sum({self.of_card(x)} == {self.of_card(y)} for {x} in {cards} for {y} in {cards})",
            lambda: f"({self.of_card(f'{cards}[{self.pick(0, -1)}]')} + 0 if {cards} != [] else 0)",
            lambda: f"sum([{self.of_card(x)} + 0 for {x} in {cards}][:1])",
            f"(pair(left=1, right=1) in {cards}) + 0",
        )

    def size(self, deck):
        count = self.pick("1", "2", "n")
        return count if self.risky else f"min({count}, len({deck}))"

    def draw(self):
        target, other, _ = self.random.sample(WHOLE, 3)
        keep = self.pick({}, {}, {}, {"keep": {self.pick("highest", "lowest"): self.pick("1", "n")}})
        step = {"draw": "pile", "count": self.size("pile"), **keep}
        x = self.fresh()
        return self.pick(
            lambda: [step | {"tally": {target: self.of_card("card")}}],
            lambda: [step | {"list": "hand"}, {"set": {target: self.of_cards("hand")}}],
            lambda: [step | {"list": "hand"}, {"set": {"pile": "pile + hand", other: self.of_cards("hand")}}],
            lambda: [step, {"set": {target: self.of_cards("pile")}}],
            lambda: [
                step | {"list": "hand"},
                {"for": x, "in": "hand", "steps": [{"set": {target: f"{target} * 2 + {self.of_card(x)}"}}]},
            ],
            lambda: [
                {
                    "when": "len(pile) > 0",
                    "steps": [
                        {"draw": "pile", "into": x},
                        {"when": f"{self.of_card(x)} > 0", "set": {"pile": f"pile + [{x}]", target: "2"}},
                    ],
                }
            ],
            lambda: [{"draw": "bag", "count": self.size("bag"), **keep, "tally": {target: "card == 'sun'"}}],
            lambda: [{"draw": "xs", "count": self.size("xs"), **keep, "into": target, "list": "ys"}],
        )

    def roll(self):
        (plain,) = super().roll()
        value = self.pick("D2+1", "harm", "harm + n", "harm if flag else 2")
        symbols = {self.pick(*WHOLE): "sum(s == 'hit' for s in die)", "part": "'surge' in die"}
        keep = self.pick({}, {"keep": {"highest": "1"}}, {"reroll": "die == []"})
        return self.pick(
            *[self.draw] * 4,
            [plain],
            [plain | {"roll": value}],
            [{"roll": "sign", "count": self.count(), "tally": symbols, **keep}],
        )

    def chain(self):
        return self.pick(super().chain, self.draw, lambda: self.decision(self.roll))

    def opposed(self):
        return self.pick(self.draw, lambda: self.decision(self.roll))

    def aimed(self, steps):
        """Gives goals to decisions. Best play does not look ahead to a `limit`, so none is in a `while`."""
        for step in steps:
            if "choose" in step and self.chance(0.8):
                step[self.pick("maximise", "minimize")] = self.pick(
                    *WHOLE, "a - b", "part", "c > 1", "len(pile)"
                )
            for holder in () if "while" in step else (step, *step.get("options", ())):
                self.aimed([*holder.get("steps", ()), *holder.get("otherwise", ())])

    def procedure(self, id_, steps):
        self.aimed(steps)
        start = {"pile": "[pair(left=x % 2, right=x // 2) for x in range(5)]", "hand": "pile[:0]"}
        procedure = super().procedure(id_, [{"set": start}, *steps])
        procedure["inputs"] |= {
            "harm": {"type": "dice", "default": self.pick("2d2 - 1", "D3", "2"), "label": "Harm"},
            "bag": {"type": "deck", "default": {"crow": 1, "sun": 2, "moon": 1}, "label": "Bag"},
        }
        return procedure
