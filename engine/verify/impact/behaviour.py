"""How one procedure's answers differ between two versions of the rules."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from engine.language import types as t
from engine.language.inputs import Input
from engine.language.plain import shown
from engine.language.program import Program
from engine.verify.impact.blame import owed_to, undone
from engine.verify.situations.comparison import Comparison, Difference
from engine.verify.situations.outline import Fingerprints
from engine.verify.situations.situation import written
from engine.verify.situations.versions import Version

_WORK = 3_000_000
_CAUSES = 12


@dataclass(frozen=True)
class Behaviour:
    """`procedure` is `game/id`. `notes` tell of its inputs and outputs.

    The search was `whole` if it went through every situation in order of size, and `exact` if it left
    nothing to seeded dice. Nothing is `tried` if the logic is the same.
    """

    procedure: str
    notes: tuple[str, ...]
    differences: tuple[Difference, ...] = ()
    whole: bool = True
    exact: bool = True
    tried: int = 0

    @property
    def method(self) -> str:
        if not self.tried:
            return "Its logic is the same." if self.whole else "The two versions take no situation in common."
        counted = f"{self.tried:,} situation{'' if self.tried == 1 else 's'}"
        if not self.whole:
            how = f"Sampled {counted}, from examples, boundaries and seeded chance."
        else:
            how = (
                "Searched every situation, smallest first."
                if self.differences
                else f"Searched all {counted}."
            )
        return how if self.exact else f"{how} Some were compared on seeded dice and choices, not exact odds."


def _accepts(wanted: Input) -> str:
    type_ = wanted.type.item if isinstance(wanted.type, t.ListOf) else wanted.type
    words = t.describe(wanted.type) + (
        f" of {', '.join(type_.options)}" if isinstance(type_, t.Choice) else ""
    )
    ends = (
        f" {word} {shown(end)}"
        for word, end in (("from", wanted.min), ("up to", wanted.max))
        if end is not None
    )
    return words + "".join(ends)


def _default(wanted: Input) -> str:
    return "none" if wanted.default is None else written(wanted.default, wanted)


def _input_notes(old: Mapping[str, Input], new: Mapping[str, Input]) -> Iterator[str]:
    yield from (f"The input `{name}` is gone, and is held at its default." for name in old if name not in new)
    for name, wanted in new.items():
        if name not in old:
            yield f"The input `{name}` is new."
            continue
        if (was := _accepts(old[name])) != (now := _accepts(wanted)):
            yield f"The input `{name}` took {was}, and now takes {now}."
        if (was := _default(old[name])) != (now := _default(wanted)):
            yield f"The default of `{name}` " + (
                "has changed." if wanted.type == t.BOARD else f"was {was}, and is now {now}."
            )


def _notes(old: Program, new: Program) -> Iterator[str]:
    yield from _input_notes(old.inputs, new.inputs)
    ours, theirs = ([each.name for each in program.outputs] for program in (old, new))
    yield from (f"The output `{name}` is gone." for name in ours if name not in theirs)
    yield from (f"The output `{name}` is new." for name in theirs if name not in ours)


def behaviour(old: Version, new: Version, changed: Sequence[str]) -> Behaviour | None:
    """None if only words differ. Each of the `changed` entries that matters is shown by some difference."""
    name, mark = f"{new.compiler.edition.game}/{new.program.id}", Fingerprints()
    notes = tuple(_notes(old.program, new.program))
    if mark(old.program) == mark(new.program):
        return Behaviour(name, notes) if notes else None
    real = Comparison(old, new, _WORK)
    first = real.search(real.known(), changed)
    if first.found is None:
        return Behaviour(
            name, notes, (), first.whole and real.compared > 0, real.exact, min(first.tried, real.compared)
        )
    found, exact = [first.found], real.exact
    for id_ in changed[:_CAUSES] if len(changed) > 1 else ():
        alone = undone(real, id_)
        if alone and alone is not real and not any(alone.difference(each.situation) for each in found):
            found += filter(None, [owed_to(real, alone, id_)])
    return Behaviour(name, notes, tuple(found), first.whole, exact, first.tried)
