"""Cuts a procedure at its decisions with goals, so that best play can be worked out backwards."""

from collections.abc import Iterator
from dataclasses import replace

from engine.language.ir import types as t
from engine.language.ir.program import Program
from engine.language.ir.terms import Const, Formula, Op, Term, Var
from engine.language.plan import steps as s
from engine.language.plan.liveness import Liveness
from engine.language.plan.merge_cards import merge_cards
from engine.language.plan.prune import prune
from engine.language.plan.totals import only_adds
from engine.language.plan.variable_use import NO_NAMES, Names
from engine.language.plan.walk import every_step, map_blocks
from engine.problems import Place

_ONCE = "#once"
_WANTED = Liveness(frozenset((s.ANSWER,)))


def with_policy(program: Program, body: s.Block) -> s.Block:
    """The procedure's body, with a policy on each of its own decisions that has a goal."""
    aims = list(dict.fromkeys(program.goals))
    names = [f"#{program.id}.aim{at}" for at in range(len(aims))]
    ending: s.Block = (
        *(s.Assign(aim.place, name, aim) for name, aim in zip(names, aims, strict=True)),
        s.Assign(program.place, s.ANSWER, _position(s.END, names, program.place)),
    )
    whole = merge_cards(prune((s.Procedure(program.place, body), *ending), _WANTED))
    own = whole[0].body if isinstance(whole[0], s.Procedure) else ()
    found = {_number(decision): (decision, rest) for decision, rest in _decisions(own)}
    knows: dict[int, Names] = dict.fromkeys(found, NO_NAMES)
    legs: dict[int, tuple[s.Block, ...]] = {}
    settled = False
    while not settled:  # A decision must know all that the decisions after it do.
        settled = True
        for number, (decision, rest) in reversed(found.items()):
            legs[number] = tuple(_leg(_resumed(each.body, rest), knows, ending) for each in decision.options)
            reads = (
                s.use_of(leg).reads - option.variables
                for leg, option in zip(legs[number], decision.options, strict=True)
            )
            needed = knows[number].union(decision.key, *reads)
            settled &= needed == knows[number]
            knows[number] = needed

    played = [step for each in legs.values() for leg in each for step in every_step(leg)]
    deciding = [decision for decision, _ in found.values()]
    counters = _counters([*played, *deciding], {s.ANSWER, *names})

    def turn(number: int, decision: s.Decide) -> s.Turn:
        assert decision.written.goal
        bare = decision.with_blocks(((),) * len(decision.options))
        aim, least = aims.index(program.goals[number]), decision.written.goal.least
        return s.Turn(bare, tuple(sorted(knows[number])), legs[number], aim, least, counters)

    policy = s.Policy({number: turn(number, decision) for number, (decision, _) in found.items()}, whole)

    def marked(block: s.Block) -> s.Block:
        steps = []
        for step in block:
            step = map_blocks(step, marked)
            if isinstance(step, s.Decide) and _is_own(step):
                position = _position(_number(step), sorted(knows[_number(step)]), step.place)
                step = replace(step, policy=policy, knows=position)
            steps.append(step)
        return tuple(steps)

    return marked(body)


def _counters(steps: list[s.Step], results: set[str]) -> Names:
    """The variables that these steps add to, and use for nothing else but to set the `results`."""
    steps = [step for step in steps if not (isinstance(step, s.Assign) and step.variable in results)]
    added = {step.variable for step in steps if isinstance(step, s.Assign)}
    added -= {step.count for step in steps if isinstance(step, s.Repeat)}
    return frozenset(name for name in added if all(only_adds(step, frozenset((name,))) for step in steps))


def _is_own(decision: s.Decide) -> bool:
    """Those of a called procedure already have its policy."""
    return bool(decision.written.goal) and not decision.policy


def _number(decision: s.Decide) -> int:
    assert decision.written.goal
    return decision.written.goal.number


def _position(number: int, names: list[str], place: Place) -> Formula:
    parts: list[Term] = [Const(number, t.INT), *(Var(name, t.NOTHING) for name in names)]
    return Formula(Op("list", tuple(parts), t.row(*(part.type for part in parts))), "best play", place)


def _decisions(block: s.Block) -> Iterator[tuple[s.Decide, list[s.Block]]]:
    """Each of the procedure's decisions, with what follows it in each loop around it, and last in the block.

    What follows in a loop is the rest of the round, and then the loop again.
    """
    for at, step in enumerate(block):
        rest = block[at + 1 :]
        if isinstance(step, s.Decide) and _is_own(step):
            yield step, [rest]
        for inner in step.blocks():
            for decision, (*inside, last) in _decisions(inner):
                if isinstance(step, s.Loop):
                    yield decision, [*inside, (*last, step), rest]
                else:
                    yield decision, [*inside, (*last, *rest)]


def _resumed(body: s.Block, following: list[s.Block]) -> s.Block:
    """An option's body and all that follows. Each loop of one round gives a `stop: loop` its way out."""
    *in_loops, last = following
    for rest in in_loops:
        body = (*body, *rest)
        if "loop" in s.use_of(body).stops:
            place = rest[-1].place
            once = s.Assign(place, _ONCE, Formula(Const(1, t.INT), "1", place))
            body = once, s.Repeat(place, body, _ONCE)
    return *body, *last


def _leg(block: s.Block, knows: dict[int, Names], ending: s.Block) -> s.Block:
    place = ending[-1].place
    leave = s.Stop(place, "procedure")

    def cut(block: s.Block) -> s.Block:
        steps: list[s.Step] = []
        for step in block:
            if isinstance(step, s.Decide) and _is_own(step):
                position = _position(_number(step), sorted(knows[_number(step)]), step.place)
                return *steps, s.Assign(step.place, s.ANSWER, position), leave
            if isinstance(step, s.Stop) and step.what == "procedure":
                return *steps, *ending, leave
            steps.append(step if isinstance(step, s.Procedure) else map_blocks(step, cut))
            if not steps[-1].use.goes_on:
                break
        return tuple(steps)

    return prune((s.Procedure(place, cut((*block, leave))),), _WANTED)
