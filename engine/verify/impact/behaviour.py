"""How one procedure's answers differ between two versions of the rules."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from engine.verify.impact.blame import difference_caused_by, with_entry_reverted
from engine.verify.impact.card_changes import CardSearch
from engine.verify.impact.signature_changes import has_new_default, notes
from engine.verify.situations.comparison import Comparison, Difference
from engine.verify.situations.fingerprints import Fingerprints
from engine.verify.situations.versions import Version

_WORK, _DEFAULTS_WORK = 3_000_000, 1_000_000
_CAUSES, _CARDS = 12, 100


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
    def outcome(self) -> str:
        """It claims no more than the search has shown."""
        if self.differences:
            return "answers differently"
        if not self.tried:
            return "its inputs or outputs have changed"
        return "no answer differs" if self.whole and self.exact else "no difference found"

    @property
    def method(self) -> str:
        if not self.tried:
            return "Its logic is the same." if self.whole else "The two versions take no situation in common."
        counted = f"{self.tried:,} situation{'' if self.tried == 1 else 's'}"
        how = "Searched every situation, smallest first." if self.differences else f"Searched all {counted}."
        if not self.whole:
            how = f"Sampled {counted}, from examples, boundaries and seeded chance."
        return how if self.exact else f"{how} Some were compared on seeded dice and choices, not exact odds."


def _not_among(found: Iterable[Difference], listed: Iterable[Difference]) -> list[Difference]:
    """Two that give the same answers, before and after, count as one."""
    known = {(each.before.words, each.after.words) for each in listed}
    return [each for each in found if (each.before.words, each.after.words) not in known]


def _of_logic(result: Behaviour, real: Comparison, changed: Sequence[str]) -> Behaviour:
    first = real.search(real.known(), changed)
    if first.found is None:
        whole, tried = first.whole and real.compared > 0, min(first.tried, real.compared)
        return replace(result, whole=whole, exact=real.exact, tried=tried)
    found, exact = [first.found], real.exact
    for id_ in changed[:_CAUSES] if len(changed) > 1 else ():
        alone = with_entry_reverted(real, id_)
        if alone and alone is not real and not any(alone.difference(each.situation) for each in found):
            found += filter(None, [difference_caused_by(real, alone, id_)])
    return replace(result, differences=tuple(found), whole=first.whole, exact=exact, tried=first.tried)


def _of_defaults(result: Behaviour, old: Version, new: Version) -> Behaviour:
    """Adds a difference that comes of leaving out the inputs whose defaults have changed."""
    ours, theirs = old.program.inputs, new.program.inputs
    names = [
        name
        for name, wanted in theirs.items()
        if name in ours
        and None not in (ours[name].default, wanted.default)
        and has_new_default(ours[name], wanted)
    ]
    if not names:
        return result
    comparison = Comparison(old, new, _DEFAULTS_WORK, left_out=names)
    done = comparison.search(comparison.known(), ())
    more = _not_among([done.found] if done.found else [], result.differences)
    whole, exact = result.whole and done.whole, result.exact and comparison.exact
    differences, tried = (*result.differences, *more), result.tried + done.tried
    return replace(result, differences=differences, whole=whole, exact=exact, tried=tried)


def behaviour(old: Version, new: Version, changed: Sequence[str]) -> Behaviour | None:
    """None if only words differ. Each of the `changed` entries that matters is shown by some difference."""
    name, mark = f"{new.compiler.edition.game}/{new.program.id}", Fingerprints()
    result = Behaviour(name, tuple(notes(old.program, new.program)))
    if mark(old.program) != mark(new.program):
        result = _of_logic(result, Comparison(old, new, _WORK), changed)
    elif not result.notes:
        return None
    return _of_defaults(result, old, new)


def with_new_values(
    found: Behaviour | None, old: Version, new: Version, ids: Sequence[str]
) -> Behaviour | None:
    """Adds a difference for each of these cards or presets that moves an answer of this procedure."""
    if not ids:
        return found
    search = CardSearch(old, new)
    used = [id_ for id_ in ids if search.inputs_for(id_) is not None]
    moved = [each for id_ in used[:_CARDS] if (each := search.of_card(id_))]
    if not moved or len(used) < len(ids):
        moved += _not_among(islice(search.of_examples(), 1), moved)
    if not search.real.compared:
        return found
    found = found or Behaviour(f"{new.compiler.edition.game}/{new.program.id}", ())
    more = _not_among(moved, found.differences)
    left = [f"Only the first {_CARDS} of {len(used):,} changed cards were tried."] if used[_CARDS:] else []
    return replace(
        found,
        notes=(*found.notes, *left),
        differences=(*found.differences, *more),
        whole=False,
        exact=found.exact and search.real.exact,
        tried=found.tried + search.real.compared,
    )
