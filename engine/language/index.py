"""Finds an edition's entries by what they do, and remembers work that another edition can reuse."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from copy import copy
from dataclasses import dataclass, field, replace
from functools import cached_property
from operator import attrgetter, is_
from typing import Any, TypeAlias, TypeVar

from engine.content.checks.rule_equality import has_logic
from engine.content.editions import Edition
from engine.content.models.entries import BaseEntry, Entry, Rule
from engine.content.parsing.nodes import Scalar
from engine.problems import Place, RuleproofError, refusal, suggestion

Result = TypeVar("Result")
Kind = TypeVar("Kind", bound=Entry)
_Key: TypeAlias = tuple[str, str]
_ID = attrgetter("id")


@dataclass(eq=False)
class _Work:
    """A result, with what was looked up to get it and the other results that it used."""

    result: Any = None
    looked_up: dict[_Key, tuple[object, ...]] = field(default_factory=dict)
    used: set["_Work"] = field(default_factory=set)

    @cached_property
    def keys(self) -> set[_Key]:
        """All that it rests on."""
        return set(self.looked_up).union(*(each.keys for each in self.used))


Memory: TypeAlias = dict[Hashable, list[_Work]]
"""One game's editions share one."""


class Same:
    """Lets a key of a `Memory` stand for these very objects."""

    __slots__ = ("held", "ids")

    def __init__(self, *held: object) -> None:
        self.held, self.ids = held, tuple(map(id, held))

    def __hash__(self) -> int:
        return hash(self.ids)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Same) and other.ids == self.ids


def defined_name(key: str) -> str:
    return key.partition("(")[0].strip()


def _keys(rule: Rule) -> Iterator[_Key]:
    yield from (("defines", defined_name(key)) for key in (*rule.defines, *rule.tables))
    yield from (("changes", change.value) for change in rule.changes)
    yield from (("cancels", cancel.rule) for cancel in rule.cancels)
    yield from (("triggers", trigger.at) for trigger in rule.triggers)


class Index:
    """Rules that are withdrawn or superseded have no logic here."""

    def __init__(self, edition: Edition, memory: Memory) -> None:
        self.edition = edition
        self._memory = memory
        self._using: list[_Work] = []
        self._holds: dict[_Work, bool] = {}
        self.logic = sorted(
            (
                entry
                for entry in edition.entries.values()
                if isinstance(entry, Rule) and has_logic(entry) and entry.in_force
            ),
            key=_ID,
        )
        found: dict[_Key, dict[str, Rule]] = defaultdict(dict)
        for rule in self.logic:
            for key in _keys(rule):
                found[key][rule.id] = rule
        self._rules = {key: tuple(rules.values()) for key, rules in found.items()}
        self._original: Index | None = None
        self._altered: set[_Key] = set()

    def altered(self, entries: Iterable[Entry]) -> "Index":
        """With these in place of the entries of their ids, at a cost that follows what differs.

        Each must name the same values, rules and windows as before. New work is kept apart.
        """
        index, new = copy(self), {str(each.id): each for each in entries}
        index.edition = replace(self.edition, entries={**self.edition.entries, **new})
        index._memory, index._using, index._holds, index._original = {}, [], {}, self
        index._altered = {("entry", id_) for id_ in new}
        index._rules, index.logic = dict(self._rules), list(self.logic)
        for rule in (each for each in new.values() if isinstance(each, Rule)):
            index.logic[bisect_left(self.logic, rule.id, key=_ID)] = rule
            for key in _keys(rule):
                rules = index._rules[key]
                at = bisect_left(rules, rule.id, key=_ID)
                index._rules[key] = (*rules[:at], rule, *rules[at + 1 :])
                index._altered.add(key)
        return index

    def _look_up(self, key: _Key) -> tuple[Any, ...]:
        if key[0] == "entry":
            return (self.edition.entries.get(key[1]),)
        if key[0] == "rule":
            entry = self.edition.entries.get(key[1])
            return (isinstance(entry, Rule) and entry.in_force,)
        return self._rules.get(key, ())

    def _use(self, how: str, name: str) -> tuple[Any, ...]:
        found = self._look_up((how, name))
        if self._using:
            self._using[-1].looked_up[how, name] = found
        return found

    def rules_that(self, how: str, name: str) -> tuple[Rule, ...]:
        """By id, the rules whose `defines`, `changes`, `cancels` or `triggers` name this."""
        return self._use(how, name)

    def names(self, how: str) -> list[str]:
        return [name for verb, name in self._rules if verb == how]

    def unknown(self, code: str, name: str, message: str, place: Place) -> RuleproofError:
        """Has no problem in it if the name may be in a part that could not be read."""
        return RuleproofError() if name in self.edition.lost else refusal(code, message, place)

    def find(self, id_: str, kind: type[Kind]) -> Kind | None:
        (entry,) = self._use("entry", id_)
        return entry if isinstance(entry, kind) else None

    def entry(self, id_: Scalar, kind: type[Kind]) -> Kind:
        entry = self.find(id_, kind)
        if entry is None:
            raise self.missing(id_, kind)
        return entry

    def rule_id(self, id_: Scalar) -> str:
        if not self._use("rule", id_)[0]:
            raise self.missing(id_, Rule)
        return str(id_)

    def missing(self, id_: Scalar, kind: type[BaseEntry], *more: type[BaseEntry]) -> RuleproofError:
        others = [key for key, entry in self.edition.entries.items() if isinstance(entry, (kind, *more))]
        where = f" in edition `{self.edition.id}`" if self.edition.info.editions else ""
        renamed = [key for key in others if id_ in self.edition.entries[key].formerly]
        if renamed:
            message = f"`{id_}` is now called `{renamed[0]}`. Write that."
        elif id_ in others:
            message = f"Rule `{id_}` is no longer in force{where}. Name the rule that replaced it."
        else:
            wanted = " or ".join(each.kind for each in (*more, kind))
            message = f"There is no {wanted} `{id_}`{where}.{suggestion(id_, others)}"
        return self.unknown(f"unknown-{kind.kind}", id_, message, id_.place)

    def remember(
        self, key: Hashable, make: Callable[[], Result], stands: Callable[[Result], bool] = lambda _: True
    ) -> Result:
        """What `make` gives, reused from any edition in which all that it looked up is the same."""
        known = [*(self._original._memory.get(key, ()) if self._original else ()), *self._memory.get(key, ())]
        work = next((each for each in known[::-1] if self._holds_here(each) and stands(each.result)), None)
        is_new, work = work is None, work or _Work()
        if self._using:
            self._using[-1].used.add(work)  # Even if it fails, since the failure is part of the outer result.
        if is_new:
            self._using.append(work)
            try:
                work.result = make()
            finally:
                self._using.pop()
            self._holds[work] = True
            self._memory.setdefault(key, []).append(work)
        result: Result = work.result
        return result

    def _holds_here(self, work: _Work) -> bool:
        if work not in self._holds:
            if self._original and self._altered.isdisjoint(work.keys):
                self._holds[work] = self._original._holds_here(work)
            else:
                same = all(_identical(self._look_up(key), found) for key, found in work.looked_up.items())
                self._holds[work] = same and all(map(self._holds_here, work.used))
        return self._holds[work]


def _identical(a: tuple[object, ...], b: tuple[object, ...]) -> bool:
    return len(a) == len(b) and all(map(is_, a, b))
