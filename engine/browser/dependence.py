"""What depends on what: a calculator learns from it which output to lead with and which inputs to offer."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import fields, is_dataclass
from typing import TypeAlias

from engine.language.ir import program as p
from engine.language.ir import terms as t
from engine.language.ir.types import BOOL, Choice

Guard: TypeAlias = tuple[t.Term, bool]
"""A test that only switches and menus decide, and the way that it must go."""
Guards: TypeAlias = tuple[Guard, ...]

_ALWAYS: list[Guards] = [()]
_MOST_WAYS = 8
"""An input that is read under more sets of guards than this is always offered."""


def left_to_chance(program: p.Program) -> set[str]:
    """The variables whose value a roll could affect, in any situation."""
    found: set[str] = set()

    def follow(steps: p.Steps, by_chance: bool) -> bool:
        """Gives whether chance could stop the steps early."""
        stops = False
        for step in steps:
            stops |= isinstance(step, p.Stop) and by_chance
            for access in step.accesses():
                reads = (name for formula in access.formulas if formula for name in formula.reads)
                affected = by_chance or stops or isinstance(step, p.Roll) or not found.isdisjoint(reads)
                if affected:
                    found.update(access.sets, access.binds)
                inner = [follow(block, affected) for block in access.blocks]
                stops |= any(inner) and not isinstance(step, p.Call)
        return stops

    known = -1
    while known < len(found):
        known = len(found)
        follow(program.body, False)
        follow((program.finish,), False)
    return found


def conditional_inputs(program: p.Program) -> Mapping[str, list[Guards]]:
    """Each input that some runs cannot read. A run can read it only if all of one set of guards hold."""
    ways = _Reads(program).within([(program, ())])
    return {
        name: ways.get(variable, [])
        for name, variable in program.variables.items()
        if ways.get(variable) != _ALWAYS and variable != t.BOARD_VARIABLE
    }


class _Reads:
    def __init__(self, program: p.Program) -> None:
        written = frozenset[str]().union(*(step.writes for step in program.body))
        self._inputs = set(program.variables.values())
        self._switches = {
            program.variables[name]
            for name, each in program.inputs.items()
            if each.type == BOOL or isinstance(each.type, Choice)
        } - written
        self._known: dict[t.Value | p.Program, Mapping[str, list[Guards]]] = {}

    def within(self, parts: Iterable[tuple[object, Guards]]) -> Mapping[str, list[Guards]]:
        """For each input's variable, the sets of guards under which these parts read it."""
        ways: dict[str, list[Guards]] = defaultdict(list)
        waiting = list(parts)
        while waiting:
            part, guards = waiting.pop()
            if isinstance(part, t.Var) and part.name in self._inputs:
                ways[part.name] = _with_way(ways[part.name], guards)
            elif isinstance(part, t.Value | p.Program):
                if part not in self._known:
                    self._known[part] = self.within(self._parts(part))
                for name, inner in self._known[part].items():
                    for more in inner:
                        ways[name] = _with_way(ways[name], guards + more)
            else:
                waiting += [(each, guards + more) for each, more in self._parts(part)]
        return ways

    def _parts(self, part: object) -> Iterator[tuple[object, Guards]]:
        """What it holds, each with the guards on reaching it. A kind with no case here guards nothing."""
        guarded: dict[str, Guards] = {}
        match part:
            case tuple():
                yield from ((each, ()) for each in part)
            case t.Formula():
                if not self._inputs.isdisjoint(part.reads):
                    yield part.term, ()
                return
            case t.If(test) | p.Branch(t.Formula(test)):
                guarded = {"then": self._guards(test, True), "otherwise": self._guards(test, False)}
            case t.Change(when=t.Formula(test)) | p.Trigger(when=t.Formula(test)):
                guarded = dict.fromkeys(("operand", "body"), self._guards(test, True))
            case t.Value(changes=changes):
                replacing = (each.when for each in changes if each.verb == "to" and not each.cancels)
                guarded = {"base": sum((self._guards(when.term, False) for when in replacing if when), ())}
            case _:
                pass
        for field in fields(part) if is_dataclass(part) else ():
            if field.name not in ("type", "place"):
                yield getattr(part, field.name), guarded.get(field.name, ())

    def _guards(self, test: t.Term, truth: bool) -> Guards:
        """What is known of the switches once a test has gone one way."""
        has_locals = any(isinstance(each, t.Local) for each in t.subterms(test))
        if not has_locals and t.variables(test) <= self._switches:
            return ((test, truth),)
        if isinstance(test, t.If):
            # As `a and b` when it is true, or `a or b` when it is false.
            for taken, way, other in ((test.then, True, test.otherwise), (test.otherwise, False, test.then)):
                if other == t.Const(not truth, BOOL):
                    return self._guards(test.test, way) + self._guards(taken, truth)
        return ()


def _with_way(ways: list[Guards], new: Guards) -> list[Guards]:
    """A set of guards that holds whenever another does makes that other needless."""
    if any(set(way) <= set(new) for way in ways):
        return ways
    kept = [way for way in ways if not set(new) <= set(way)]
    return [*kept, tuple(dict.fromkeys(new))] if len(kept) < _MOST_WAYS else _ALWAYS
