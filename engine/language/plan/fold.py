"""Turns what is asked of a rolled list into tallies, so that its rolls are never listed.

A roll is put off until what its tallies read is known. So with opposed pools, one side's best die is
found first, and the other side's dice are only counted against it.
"""

from dataclasses import replace

from engine.language.ir.terms import (
    ZERO,
    Const,
    Each,
    Formula,
    Local,
    Op,
    Read,
    Term,
    Var,
    parts,
    variables,
    with_parts,
)
from engine.language.ir.types import BOOL, INT, ListOf, Type, is_numeric
from engine.language.plan import steps as s
from engine.language.plan.effects import Effect, effect
from engine.language.plan.inlining import unlocated
from engine.language.plan.liveness import Liveness
from engine.language.plan.pass_context import Peephole, Rewrite, can_overtake
from engine.language.plan.prune import prune
from engine.language.plan.quantifiers import all_of, as_any, conditions
from engine.language.plan.terms import depth, free_locals, with_term
from engine.language.plan.walk import map_blocks, map_formulas

_DEEPEST = 24
_EXTREME: dict[str, s.Fold] = {">": "greatest", ">=": "greatest", "<": "least", "<=": "least"}
_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<="}


def fold(peephole: Peephole) -> Rewrite | None:
    pool = peephole.steps[0]
    if not isinstance(pool, s.Pool) or not (listed := next(filter(_is_listed, pool.tallies), None)):
        return None
    folding = _Folding(pool, listed)
    before: list[s.Step] = []
    seen = 1
    for step in peephole.steps[1:]:
        if peephole.lives[seen].isdisjoint(folding.lists) or step.use.stops:
            break
        seen += 1
        if not step.blocks() and can_overtake(step, [folding.pool, *folding.after]):
            before.append(step)
        else:
            folding.follow(step)
    if folding.pool is pool:
        return None
    steps = prune((folding.pool, *folding.after), Liveness(peephole.lives[seen]))
    still_listed = steps and isinstance(steps[0], s.Pool) and listed in steps[0].tallies
    if still_listed and not folding.frees_a_pool:
        return None
    return Rewrite((*before, *steps), seen)


def _is_listed(tally: s.Tally) -> bool:
    return tally.fold == "join" and not tally.variable.startswith("#")


class _Folding:
    """`lists` gives, for each variable that joins something from every die, what one die adds to it."""

    def __init__(self, pool: s.Pool, listed: s.Tally) -> None:
        self.pool = pool
        self.listed = listed.variable
        self.frees_a_pool = False
        """Whether a later pool need no longer be worked out for every list."""
        self.each_die = listed.formula.term
        self.lists = {listed.variable: self.each_die}
        self.after: list[s.Step] = []
        self.formula = listed.formula

    def follow(self, step: s.Step) -> None:
        copied = None
        if isinstance(step, s.Assign):
            ends = max(each.effect for each in (self.pool, *self.after, step)) is Effect.ENDS
            step = replace(step, formula=self._formula(step.formula, Effect.NONE if ends else Effect.REFUSES))
            copied = self._per_die(step.formula.term)
        elif isinstance(step, s.Pool):
            was, step = step, self._throughout(step)
            self.frees_a_pool |= self.listed in was.use.reads - step.use.reads
        self.lists = {name: term for name, term in self.lists.items() if name not in step.use.writes}
        if step.blocks():
            self.after.append(step)  # What it sets is not known before the roll, even within it.
            step = self._throughout(step)
            self.after.pop()
        if copied and isinstance(step, s.Assign):
            self.lists[step.variable] = copied
        self.after.append(step)

    def _throughout(self, step: s.Step) -> s.Step:
        if self.lists.keys().isdisjoint(step.use.reads):
            return step
        step = map_blocks(step, lambda block: tuple(map(self._throughout, block)))
        return map_formulas(step, lambda formula: self._formula(formula, Effect.NONE))

    def _formula(self, formula: Formula, tolerated: Effect) -> Formula:
        if self.lists.keys().isdisjoint(formula.reads):
            return formula
        self.formula = formula
        return with_term(formula, self._folded(formula.term, tolerated))

    def _per_die(self, term: Term) -> Term | None:
        return self.lists.get(term.name) if isinstance(term, Var) else None

    def _is_known(self, term: Term, *locals_: str) -> bool:
        """Whether a term can be worked out before the roll."""
        reads = variables(term)
        later = (step.use.writes for step in (self.pool, *self.after))
        return free_locals(term) <= {*locals_} and all(map(reads.isdisjoint, later))

    def _tally(self, per_die: Term, how: s.Fold, type_: Type, tolerated: Effect) -> Var | None:
        if effect(per_die) > tolerated or depth(per_die) > _DEEPEST:
            return None
        for tally in self.pool.tallies:
            if tally.variable.startswith("#") and (tally.fold, tally.formula.term) == (how, per_die):
                return Var(tally.variable, type_)
        name = f"{self.pool.count}.fold{len(self.pool.tallies)}"
        tally = s.Tally(name, Formula(per_die, self.formula.text, self.formula.place), how)
        self.pool = replace(self.pool, tallies=(*self.pool.tallies, tally))
        if how == "join":
            self.lists[name] = per_die
        return Var(name, type_)

    def _folded(self, term: Term, tolerated: Effect) -> Term:
        """A tally is worked out for every die, so it may refuse only if the term was sure to be as well."""
        lazy = not isinstance(term, Op | Read)
        inner = [
            self._folded(part, Effect.NONE if lazy and at else tolerated)
            for at, part in enumerate(parts(term))
        ]
        term = with_parts(term, inner)
        if isinstance(term, Each):
            return self._each(term, tolerated) or term
        op = unlocated(term)
        if not isinstance(op, Op) or not (folded := self._operation(op)):
            return term
        return folded if op is term else with_parts(term, parts(folded))

    def _each(self, each: Each, tolerated: Effect) -> Term | None:
        if not (items := self._per_die(each.source)):
            return None
        if not all(self._is_known(part, each.local) for part in parts(each)[1:]):
            return None if effect(each) else self._compared(each, items) or self._filtered(each, items)
        per_die = replace(each, source=items)
        if each.fold in ("any", "all"):
            return self._some(per_die, each.fold == "any")
        return self._tally(per_die, "sum" if each.fold == "sum" else "join", each.type, tolerated)

    def _some(self, test: Term, holds: bool) -> Term | None:
        """Whether a test holds of any die, or else of all."""
        counted = Op("int", (test if holds else Op("not", (test,), BOOL),), INT)
        count = self._tally(counted, "sum", INT, Effect.NONE)
        return count and Op(">" if holds else "==", (count, ZERO), BOOL)

    def _compared(self, each: Each, items: Term) -> Term | None:
        """Some die beats a number exactly if the best die does, whenever that number becomes known."""
        if each.fold not in ("any", "all"):
            return None
        tests = conditions(each)
        filters = [test for test in tests if self._is_known(test, each.local)]
        match [test for test in tests if test not in filters]:
            case [Op(sign, (score, rival))] if sign in _MIRRORED:
                if each.local in free_locals(rival):
                    sign, score, rival = _MIRRORED[sign], rival, score
            case _:
                return None
        if each.local in free_locals(rival) or not self._is_known(score, each.local):
            return None
        scores = Each("list", each.local, items, all_of(filters), score, ListOf(score.type))
        if not (best := self._tally(scores, _EXTREME[sign], scores.type, Effect.NONE)):
            return None
        beats = Op(sign, (Local(each.local, score.type), rival), BOOL)
        some = Each("any", each.local, best, None, beats, BOOL)
        return some if each.fold == "any" else Op("not", (some,), BOOL)

    def _filtered(self, each: Each, items: Term) -> Term | None:
        """Dice that could count for nothing need not be listed."""
        where = all_of([test for test in conditions(each) if self._is_known(test, each.local)])
        if not where or not isinstance(listed := each.source.type, ListOf):
            return None
        passing = Each("list", each.local, items, where, Local(each.local, listed.item), listed)
        source = self._tally(passing, "join", listed, Effect.NONE)
        return source and replace(each, source=source)

    def _operation(self, op: Op) -> Term | None:
        match op.name, op.args:
            case "len", (whole,) if items := self._per_die(whole):
                return self._tally(Op("len", (items,), INT), "sum", INT, Effect.NONE)
            case "==" | "!=", (whole, Const(())) if items := self._per_die(whole):
                return self._some(Op(op.name, (items, op.args[1]), BOOL), op.name == "!=")
            case "==" | "!=" | ">", (count, Const(0)) if some := as_any(count):
                found = self._each(some, Effect.NONE)
                return found and (Op("not", (found,), BOOL) if op.name == "==" else found)
            case "in", (item, whole) if (items := self._per_die(whole)) and self._is_known(item):
                return self._some(Op("in", (item, items), BOOL), True)
            case "greatest" | "least" as how, (whole, *default):
                return Op(op.name, (self._extreme(whole, how), *default), op.type)
            case "index", (whole, Const(0 | -1 as at)) if self._per_die(whole) is self.each_die:
                if is_numeric(op.type):  # Words rank as they were declared.
                    return Op(
                        "index", (self._extreme(whole, "least" if at else "greatest"), op.args[1]), op.type
                    )
        return None

    def _extreme(self, whole: Term, how: s.Fold) -> Term:
        """A list with the same greatest or least item."""
        if isinstance(whole, Op) and whole.name in ("join", "sorted", "reversed"):
            return with_parts(whole, [self._extreme(arg, how) for arg in whole.args])
        items = self._per_die(whole)
        return (items and self._tally(items, how, whole.type, Effect.NONE)) or whole
