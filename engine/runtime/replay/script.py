"""Where a replay's dice and choices come from: a script, or else chance and the default order."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from engine.language.ir.json_values import format_value, spelling
from engine.language.ir.program import Choose, Roll
from engine.language.ir.values import Data
from engine.problems import Place, refusal, suggestion
from engine.runtime.replay.trace import Offer


@dataclass(frozen=True)
class MustRefuse:
    """A choice to try first, which the rule `by` must forbid."""

    choice: str
    by: str


def _place(token: object, otherwise: Place) -> Place:
    return getattr(token, "place", otherwise)


def _folded(name: str) -> str:
    return " ".join(name.lower().split())


def token(face: Data) -> int | str:
    """A face as JSON that a script can take."""
    return face if isinstance(face, int | str) else spelling(face) if isinstance(face, tuple) else str(face)


def _spells(word: str, face: Data) -> bool:
    return word in (spelling(face), str(token(face)))


def _has_symbols(word: str, face: Data) -> bool:
    """In any order."""
    symbols = sorted(each.strip() for each in word.split("+"))
    return isinstance(face, tuple) and symbols == sorted(map(spelling, face))


class Script:
    """`dice` or `choices` left as None are not scripted. `place` is the script's own, if it has one."""

    def __init__(
        self,
        dice: Sequence[Data] | None = None,
        choices: Sequence[str | MustRefuse] | None = None,
        seed: int | None = None,
        place: Place | None = None,
    ) -> None:
        self._dice = dice
        self._choices = None if choices is None else list(reversed(choices))
        self._chance = random.Random(seed) if dice is None else None
        self._place = place
        self._drew_last = False
        self.rolled: list[Data] = []
        self.chosen: list[str] = []
        self.assumed: dict[str, None] = {}
        """The decisions at which the first of several legal choices was taken."""
        self.state: Mapping[str, Data] = {}
        """The variables of the run that follows it."""

    def face(self, roll: Roll) -> Data:
        self._drew_last = bool(roll.deck)
        self.rolled.append(self._chance.choice(roll.faces) if self._chance else self._scripted_face(roll))
        return self.rolled[-1]

    def _scripted_face(self, roll: Roll) -> Data:
        dice, used = self._dice or (), len(self.rolled)
        purpose = f" for rule `{roll.rule}`" if roll.rule else ""
        if used == len(dice):
            lack = (
                f"Too few cards: {used} given, but card {used + 1} (from `{roll.die}`)"
                if roll.deck
                else f"Too few dice: {used} given, but die {used + 1} (a {roll.die})"
            )
            message = f"{lack} is needed{purpose}. Add it."
            raise refusal("too-few-dice", message, self._place or roll.place)
        written = dice[used]
        if not isinstance(written, str) and written in roll.ranking:
            return roll.ranking[roll.ranking.index(written)]
        word = spelling(tuple(written)) if isinstance(written, list | tuple) else str(written).strip()
        for matches in (_spells, _has_symbols):
            for face in roll.ranking:
                if matches(word, face):
                    return face
        faces = list(dict.fromkeys(map(spelling, roll.ranking if roll.deck else roll.faces)))
        fault = (
            f"Card {used + 1} is {word}, but `{roll.die}` has no such card left."
            if roll.deck
            else f"Die {used + 1} is {word}, but the {roll.die}{purpose} has no such face."
        )
        message = f"{fault} Write one of {', '.join(faces[:20])}{', ...' if len(faces) > 20 else '.'}"
        raise refusal("no-such-face", message, _place(written, roll.place))

    def choice(self, decision: Choose, offers: Sequence[Offer]) -> int:
        """The position of the choice made. At least one offer is legal."""
        legal = [offer.name for offer in offers if offer.legal]
        wanted: str | MustRefuse = self.unscripted(decision, offers) if self._choices is None else ""
        while self._choices is not None:
            if not self._choices:
                raise refusal(
                    "too-few-choices",
                    f"Too few choices: the decision `{decision.name}` needs one.{suggestion('', legal)}",
                    self._place or decision.place,
                )
            wanted = self._choices.pop()
            if isinstance(wanted, str):
                break
            _check_refusal(wanted, offers[_find(wanted.choice, decision, offers)], decision)
        at = _find(str(wanted) if isinstance(wanted, MustRefuse) else wanted, decision, offers)
        if not offers[at].legal:
            message = f"`{wanted}` is refused{_why(offers[at])}.{suggestion('', legal)}"
            raise refusal("choice-refused", message, _place(wanted, decision.place))
        self.chosen.append(offers[at].name)
        return at

    def unscripted(self, decision: Choose, offers: Sequence[Offer]) -> str:
        first, *others = (offer.name for offer in offers if offer.legal)
        if others:
            self.assumed[decision.name] = None
        return first

    def finish(self, place: Place) -> None:
        """A script must be used up, or it does not describe the run."""
        if spare := (self._dice or ())[len(self.rolled) :]:
            raise refusal(
                "too-many-dice",
                f"Too many {'cards' if self._drew_last else 'dice'}: the run used {len(self.rolled)} of the "
                f"{len(self.rolled) + len(spare)} given. Take away the last: {format_value(tuple(spare))}.",
                _place(spare[0], place),
            )
        if self._choices:
            unused = self._choices[-1]
            name = unused if isinstance(unused, str) else unused.choice
            message = f"Too many choices: the run ended before `{name}`. Take it away."
            raise refusal("too-many-choices", message, _place(name, place))


def _find(name: str, decision: Choose, offers: Sequence[Offer]) -> int:
    """Two like things give two offers of one name, of which a legal one is meant."""
    found = [at for at, offer in enumerate(offers) if _folded(offer.name) == _folded(name)]
    if not found:
        hint = suggestion(name, (offer.name for offer in offers))
        message = f"The decision `{decision.name}` has no choice `{name}`.{hint}"
        raise refusal("no-such-choice", message, _place(name, decision.place))
    return next((at for at in found if offers[at].legal), found[0])


def _why(offer: Offer) -> str:
    rules = " and ".join(f"`{rule}`" for rule in offer.by)
    return f"{f' by {rules}' if rules else ''}: `{offer.unmet}` does not hold"


def _check_refusal(wanted: MustRefuse, offer: Offer, decision: Choose) -> None:
    if offer.legal or wanted.by not in offer.by:
        actual = "allowed" if offer.legal else f"refused{_why(offer)}"
        message = f"Expected `{wanted.choice}` to be refused by `{wanted.by}`, but it is {actual}."
        raise refusal("not-refused", message, _place(wanted.choice, decision.place))
