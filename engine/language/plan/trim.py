"""Keeps only the highest dice of a list that is read from the top and never to its end."""

from collections.abc import Iterator
from dataclasses import replace

from engine.language.ir.terms import Const, Formula, Local, Op, Read, Term, Var, parts
from engine.language.ir.types import INT
from engine.language.ir.values import as_number
from engine.language.plan import steps as s
from engine.language.plan.inlining import unlocated
from engine.language.plan.pass_context import Peephole, Rewrite, can_overtake


def trim(peephole: Peephole) -> Rewrite | None:
    pool = peephole.steps[0]
    if not isinstance(pool, s.Pool) or pool.kept or not (listed := _only_list(pool)):
        return None
    before: list[s.Step] = []
    after: list[s.Step] = []
    # Of another list that it is zipped with, only the length matters, and that is known before its roll.
    lengths: dict[str, Term] = {}
    reaches: list[Term | None] = []
    for at, step in enumerate(peephole.steps[1:], start=1):
        if listed not in peephole.lives[at]:
            break
        if not isinstance(step, s.Assign | s.Pool) or listed in step.use.writes:
            return None
        if (
            isinstance(step, s.Assign)
            and step.variable.startswith("#")
            and can_overtake(step, [pool, *after])
        ):
            before.append(step)
            continue
        reaches += [reach for each in step.formulas() for reach in _reaches(each.term, listed, lengths)]
        lengths = {name: length for name, length in lengths.items() if name not in step.use.writes}
        if (
            isinstance(step, s.Pool)
            and (other := _only_list(step))
            and step.count not in s.use_of(after).writes
        ):
            lengths[other] = Var(step.count, INT)
        after.append(step)
    seen = 1 + len(before) + len(after)
    known = tuple(dict.fromkeys(reach for reach in reaches if reach))
    if listed in peephole.lives[seen] or not known or None in reaches:
        return None
    if len(known) == 1 and isinstance(known[0], Var):
        return Rewrite((*before, replace(pool, kept=known[0].name, keep_lowest=False), *after), seen)
    most = Formula(Op("max", known, INT) if len(known) > 1 else known[0], "keep", pool.place)
    kept = s.Assign(pool.place, f"{pool.count}.kept", most)
    return Rewrite((*before, kept, replace(pool, kept=kept.variable, keep_lowest=False), *after), seen)


def _only_list(pool: s.Pool) -> str | None:
    """The variable of a pool that does nothing but list its faces."""
    match pool.tallies:
        case [s.Tally(variable, Formula(Op("list", (Local(),))), "join")]:
            return variable
        case _:
            return None


def _reaches(term: Term, listed: str, lengths: dict[str, Term]) -> Iterator[Term | None]:
    """For each use of the list, how many items it can read; None if there is no telling."""
    match unlocated(term):
        case Op("slice", (Var(name), Const(start), Const(int(stop)), Const(None))) if name == listed:
            yield Const(stop, INT) if as_number(stop) >= 0 and as_number(start or 0) >= 0 else None
        case Op("index", (Var(name), Const(int(at)))) if name == listed:
            yield Const(at + 1, INT) if at >= 0 else None
        case Op("zip", lists) if all(isinstance(each, Var) for each in lists):
            names = [each.name for each in lists if isinstance(each, Var)]
            if listed in names:
                yield next((lengths[name] for name in names if name in lengths), None)
        case Var(name) if name == listed:
            yield None
        case Read(value) if listed in value.reads:
            yield None
        case _:
            for part in parts(term):
                yield from _reaches(part, listed, lengths)
