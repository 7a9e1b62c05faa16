"""What steps do with variables, summed up so that no pass has to look inside them."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import NamedTuple, TypeAlias

Names: TypeAlias = frozenset[str]
NO_NAMES: Names = frozenset()


class Use(NamedTuple):
    """`reads` may be read before they are set, and `writes` may be set.

    `sets` are sure to be set by a run that `goes_on` to the next step. `stops` says the same of a
    run that leaves by each kind of stop, `loop` or `procedure`. `rolls` counts pools, and `loops`
    is how deep they nest.
    """

    reads: Names = NO_NAMES
    writes: Names = NO_NAMES
    sets: Names = NO_NAMES
    stops: Mapping[str, Names] = MappingProxyType({})
    goes_on: bool = True
    rolls: int = 0
    loops: int = 0

    def catching(self, what: str) -> "Use":
        """The same, where one kind of stop leads to the next step."""
        if what not in self.stops:
            return self
        stops = dict(self.stops)
        sets = stops.pop(what)
        return self._replace(sets=sets & self.sets if self.goes_on else sets, stops=stops, goes_on=True)


def setting(names: Iterable[str], reads: Iterable[str] = (), rolls: int = 0) -> Use:
    written = frozenset(names)
    return Use(frozenset(reads), written, written, rolls=rolls)


def in_turn(uses: Iterable[Use]) -> Use:
    reads: set[str] = set()
    writes: set[str] = set()
    sets: set[str] = set()
    stops: dict[str, Names] = {}
    goes_on, rolls, loops = True, 0, 0
    for use in uses:
        reads |= use.reads - sets
        writes |= use.writes
        for what, names in use.stops.items():
            _meet(stops, what, names | sets)
        sets |= use.sets
        goes_on, rolls, loops = goes_on and use.goes_on, rolls + use.rolls, max(loops, use.loops)
    return Use(frozenset(reads), frozenset(writes), frozenset(sets), stops, goes_on, rolls, loops)


def one_of(reads: Iterable[str], uses: list[Use]) -> Use:
    """Reads some variables, and then does one of several things."""
    going_on = [use.sets for use in uses if use.goes_on]
    stops: dict[str, Names] = {}
    for use in uses:
        for what, names in use.stops.items():
            _meet(stops, what, names)
    return Use(
        NO_NAMES.union(reads, *[use.reads for use in uses]),
        NO_NAMES.union(*[use.writes for use in uses]),
        frozenset.intersection(*going_on) if going_on else NO_NAMES,
        stops,
        bool(going_on),
        sum([use.rolls for use in uses]),
        max([0, *[use.loops for use in uses]]),
    )


def _meet(stops: dict[str, Names], what: str, names: Names) -> None:
    stops[what] = stops[what] & names if what in stops else names
