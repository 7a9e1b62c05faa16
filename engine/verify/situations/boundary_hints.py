"""What a program's logic says about where its answers may change."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import chain
from random import Random
from typing import TypeVar

from engine.language.ir import program as p
from engine.language.ir.terms import Const, Formula, Op, Value, subterms
from engine.language.ir.values import Data, Number
from engine.language.ir.walk import find_all
from engine.language.steps.trigger_effects import used
from engine.verify.situations.fingerprints import Fingerprints

Part = TypeVar("Part", Formula, Value)


@dataclass(frozen=True)
class Hints:
    """`constants` are the numbers and words in the logic.

    `suspects` are those in the part that is in question, and `names` the inputs and fields that it reads.
    It `counts` if it asks how many there are of something.
    """

    constants: tuple[Number | str, ...] = ()
    suspects: tuple[Number | str, ...] = ()
    names: frozenset[str] = frozenset()
    counts: bool = False

    def numbers(self, chance: Random) -> list[int | Fraction]:
        """More often than not, only the suspects."""
        suspects = [each for each in self.suspects if not isinstance(each, str)]
        if suspects and chance.random() < 0.6:
            return suspects
        return [each for each in self.constants if not isinstance(each, str)]

    def pick(self, names: Sequence[str], chance: Random) -> str:
        """More often than not, one of `names` that is in question."""
        likely = [each for each in names if each in self.names]
        return chance.choice(likely if likely and chance.random() < 0.6 else names)


def _scalars(value: Data) -> Iterator[Number | str]:
    if isinstance(value, tuple):
        for each in value:
            yield from _scalars(each)
    elif isinstance(value, int | Fraction | str) and not isinstance(value, bool):
        yield value


@lru_cache(maxsize=20_000)
def _constants_in(formula: Formula) -> list[Number | str]:
    terms = list(subterms(formula.term))
    # These arguments name a field, and are nothing that an editor wrote.
    inner = {id(arg) for op in terms if isinstance(op, Op) and op.name in ("get", "field") for arg in op.args}
    written = (term for term in terms if isinstance(term, Const) and id(term) not in inner)
    return [each for term in written for each in _scalars(term.value)]


def _constants(formulas: Iterable[Formula]) -> tuple[Number | str, ...]:
    return tuple(dict.fromkeys(chain.from_iterable(map(_constants_in, formulas))))


def hints_for(programs: Iterable[p.Program], in_question: Sequence[Formula]) -> Hints:
    names = {name.replace(".", " ").split()[-1] for each in in_question for name in used(each.term)}
    terms = (term for each in in_question for term in subterms(each.term))
    counts = any(isinstance(term, Op) and term.name == "len" for term in terms)
    return Hints(_constants(find_all(programs, Formula)), _constants(in_question), frozenset(names), counts)


def differing(old: p.Program, new: p.Program) -> list[Formula]:
    """The formulas that only one of two programs has; failing those, all of any value that differs."""
    shallow, deep = Fingerprints(shallow=True), Fingerprints()

    def unshared(kind: type[Part], mark: Fingerprints) -> list[Part]:
        parts: list[list[Part]] = [find_all([program], kind) for program in (old, new)]
        shared = {*parts[0]} & {*parts[1]}
        ours, theirs = ({mark(each): each for each in side if each not in shared} for side in parts)
        return [each for key, each in (ours | theirs).items() if (key in ours) != (key in theirs)]

    return unshared(Formula, shallow) or [
        each for value in unshared(Value, deep) for each in value.formulas()
    ]
