"""The ways in which one entry bears on another, so that each can list those that bear on it."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias, assert_never

from engine import Game, entries, markup

Way: TypeAlias = Literal["changes", "cancels", "refers", "replaces", "asks", "shows", "works-out", "holds"]


class Connection(NamedTuple):
    """`other` bears on an entry in this `way`."""

    way: Way
    other: str


def written_connections(entry: entries.Entry) -> tuple[Connection, ...]:
    """What an entry's own fields bear on, in every edition that has it."""
    links = (mark.id for mark in markup.marks(entry.body or "") if isinstance(mark, markup.Link))
    found = [Connection("refers", id_) for id_ in links]
    if isinstance(entry, entries.Rule):
        found += (Connection("cancels", cancel.rule) for cancel in entry.cancels)
    if isinstance(entry, entries.Faq):
        found += (Connection("asks", rule) for rule in entry.rules)
        found += (Connection("holds", example.id) for example in entry.examples if example.id)
    return tuple(found)


def connections(
    game: Game, written: Callable[[entries.Entry], Sequence[Connection]], from_runs: bool
) -> Mapping[str, Sequence[Connection]]:
    """For each entry of an edition, the others that bear on it, each once, in its most telling way."""
    rules = [entry for entry in game.entries.values() if isinstance(entry, entries.Rule)]
    definers = {name.partition("(")[0]: rule.id for rule in rules for name in (*rule.defines, *rule.tables)}
    found: defaultdict[str, list[Connection]] = defaultdict(list)
    for entry in game.entries.values():
        ways: dict[str, Way] = {}
        for way, target in (*written(entry), *_worked_out(game, entry, definers, from_runs)):
            ways[target.removeprefix(f"{game.id}/")] = way
        ways.pop(entry.id, None)
        for target, way in ways.items():
            found[target].append(Connection(way, entry.id))
        if isinstance(entry, entries.Ruling) and entry.superseded_by:
            found[entry.superseded_by].append(Connection("replaces", entry.id))
    return dict(found)


def _worked_out(
    game: Game, entry: entries.Entry, definers: Mapping[str, str], from_runs: bool
) -> Iterator[Connection]:
    match entry:
        case entries.Rule():
            values = (change.value for change in entry.changes if change.value in definers)
            yield from (Connection("changes", definers[value]) for value in values)
        case entries.Procedure(calculator=True):
            yield from (Connection("works-out", rule) for rule in game.rules_used(entry.id))
        case entries.Example() | entries.Faq(rules=()) if from_runs:
            way: Way = "asks" if isinstance(entry, entries.Faq) else "shows"
            yield from (Connection(way, rule) for proof in game.proofs(entry.id) for rule in proof.applied)
        case entries.Term() | entries.Procedure() | entries.Preset() | entries.Faq() | entries.Example():
            pass
        case _:
            assert_never(entry)
