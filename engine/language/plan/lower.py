"""Rewrites a program's steps to a plan's: calls and triggers in line, and nothing that only a trace needs."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import count

from engine import limits
from engine.language.ir import program as p
from engine.language.ir.terms import Change, Const, Formula, Local, Op, Read, Term, Value, Var
from engine.language.ir.types import BOOL, INT, ListOf
from engine.language.ir.values import copies_in
from engine.language.plan import steps as s
from engine.language.plan.effects import effect
from engine.language.plan.policy import with_policy

_FEW = 64


@lru_cache(maxsize=256)
def lower(program: p.Program) -> s.Block:
    lowering = _Lowering(program.id)
    body = lowering.block(program.body)
    if program.goals:
        body = with_policy(program, body)
    if lowering.stops:
        body = (s.Procedure(program.place, body),)
    return (*body, *lowering.step(program.finish))


class _Lowering:
    """A procedure cannot call itself, so its id and a number name a variable of the planner's."""

    def __init__(self, procedure: str) -> None:
        self.names = (f"#{procedure}.{number}" for number in count())
        self.stops = False

    def block(self, steps: p.Steps) -> s.Block:
        return tuple(_without_needless_checks(lowered for step in steps for lowered in self.step(step)))

    def step(self, step: p.Step) -> Iterator[s.Step]:
        place = step.place
        match step:
            case p.Set():
                yield from _assigns(step, step.assignments)
            case p.Roll():
                yield from self._roll(step)
            case p.Branch():
                yield s.Fork(place, step.test, self.block(step.then), self.block(step.otherwise))
            case p.Repeat(left=str(left)):
                yield from _counting_down(step, left, self.block(step.body))
            case p.Repeat():
                yield s.Assign(place, rounds := next(self.names), step.count, "rounds")
                yield s.Repeat(place, self.block(step.body), rounds)
            case p.While():
                yield s.While(place, self.block(step.body), step.test, step.limit, step.endless)
            case p.For():
                yield s.Assign(place, items := step.left or next(self.names), step.items)
                yield s.For(place, self.block(step.body), step.variable, items)
            case p.Call():
                yield from _assigns(step, step.enter)
                yield from lower(step.procedure)
                yield from _assigns(step, step.leave)
            case p.Window():
                for trigger in step.triggers:
                    test, body = _fires(trigger), self.block(trigger.body)
                    yield from (s.Fork(trigger.place, test, body, ()),) if test else body
            case p.Open():
                yield s.Open(place, step.at)
            case p.Stop():
                self.stops |= step.what == "procedure"
                yield s.Stop(place, step.what)
            case p.Choose():
                options = (s.Option(each.over, each.needs, self.block(each.body)) for each in step.options)
                yield s.Decide(place, step, tuple(options))
            case p.Event():
                pass

    def _roll(self, roll: p.Roll) -> Iterator[s.Step]:
        asked: dict[s.Counted, Formula | None]
        asked = {"dice": roll.count, "rerolls": roll.reroll_limit, "kept": roll.keep}
        sizes = {}
        for what, formula in asked.items():
            if formula:
                sizes[what] = next(self.names)
                yield s.Assign(roll.place, sizes[what], formula, what)
        tallies = [s.Tally(each.variable, each.formula) for each in roll.tallies]
        if roll.listed:
            face = Op("list", (Local(p.DIE, roll.face_type),), ListOf(roll.face_type))
            tallies.append(s.Tally(roll.listed, Formula(face, p.DIE, roll.place), "join"))
        weights, source = copies_in(roll.faces), roll.source
        if source and effect(source.term):
            yield s.Assign(roll.place, held := next(self.names), source)
            source = Formula(Var(held, source.term.type), source.text, source.place)
        yield s.Pool(
            roll.place,
            tuple((face, weights[face]) for face in roll.ranking if face in weights),
            sizes["dice"],
            sizes.get("rerolls"),
            sizes.get("kept"),
            roll.keep_lowest,
            roll.reroll,
            tuple(tallies),
            explode=roll.explode,
            dice=None if roll.deck else source,
            deck=source if roll.deck else None,
            rest=roll.deck,
            ranking=roll.ranking if roll.deck else (),
        )


def _counting_down(loop: p.Repeat, left: str, body: s.Block) -> s.Block:
    """A `repeat` whose states hold how many rounds are left."""
    place, rounds = loop.place, Var(left, INT)
    some = Formula(Op(">", (rounds, Const(0, INT)), BOOL), loop.count.text, place)
    fewer = s.Assign(place, left, Formula(Op("-", (rounds, Const(1, INT)), INT), loop.count.text, place))
    counted = s.Assign(place, left, loop.count, "rounds")
    return counted, s.While(place, (fewer, *body), some, limits.LOOP_ROUNDS, sure=True)


def _without_needless_checks(steps: Iterable[s.Step]) -> Iterator[s.Step]:
    """Leaves out the check on a count that is sure to pass it, which would keep an unwanted roll alive."""
    counts: set[str] = set()
    for step in steps:
        if isinstance(step, s.Assign) and step.counts and _is_count(step.formula.term, counts):
            step = s.Assign(step.place, step.variable, step.formula)
        counts = counts_after(step, counts if len(counts) < _FEW else set())
        yield step


def counts_after(step: s.Step, counts: set[str]) -> set[str]:
    """Which variables are sure to be a number of dice after a step, if `counts` were before it."""
    if isinstance(step, s.Assign):
        return counts | {step.variable} if _is_count(step.formula.term, counts) else counts - {step.variable}
    tallies = step.tallies if isinstance(step, s.Pool) else ()
    return (counts - step.use.writes) | {
        each.variable for each in tallies if _is_yes_or_no(each.formula.term)
    }


def _is_count(term: Term, counts: set[str]) -> bool:
    if isinstance(term, Const):
        return type(term.value) is int and 0 <= term.value <= min(limits.POOL_DICE, limits.LOOP_ROUNDS)
    return isinstance(term, Var) and term.name in counts


def _is_yes_or_no(term: Term) -> bool:
    return isinstance(term, Op) and term.name == "int"


def _assigns(step: p.Step, assignments: Iterable[p.Assignment]) -> Iterator[s.Step]:
    return (s.Assign(step.place, each.variable, each.formula) for each in assignments)


def _fires(trigger: p.Trigger) -> Formula | None:
    """A trigger is in play exactly when a change with the same conditions would be."""
    if not trigger.cancels:
        return trigger.when
    no, yes = (Formula(Const(answer, BOOL), trigger.rule, trigger.place) for answer in (False, True))
    change = Change(trigger.rule, "allow", yes, trigger.when, (), trigger.cancels)
    value = Value(trigger.rule, trigger.rule, (), no, (change,), BOOL)
    return Formula(Read(value, (), BOOL), trigger.rule, trigger.place)
