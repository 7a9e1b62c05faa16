"""What a trigger uses and writes, so that two whose order matters must be given one."""

from dataclasses import dataclass, field
from functools import lru_cache

from engine.language.ir.operations import BOARD_READS, ON_BOARD
from engine.language.ir.terms import (
    BOARD_VARIABLE,
    Const,
    Each,
    Formula,
    If,
    Local,
    Op,
    Read,
    Term,
    Value,
    Var,
    parts,
)
from engine.language.ir.types import is_numeric


def used(term: Term) -> frozenset[str]:
    """Variables, and the board field by field."""
    match term:
        case Var(name) if name != BOARD_VARIABLE:
            return frozenset({name})
        case Read(value):
            found = _used_by(value)
        case Op("get", (_, Const(kind), _, Const(name))):
            found = ON_BOARD if name == "models" else frozenset({f"{kind} field {name}"})
        case Op(name):
            found = BOARD_READS.get(name, frozenset())
        case Const() | Var() | Local() | If() | Each():
            found = frozenset()
    return found.union(*map(used, parts(term)))


@lru_cache(maxsize=5_000)
def _used_by(value: Value) -> frozenset[str]:
    return frozenset().union(*map(_used_in, value.formulas()))


@lru_cache(maxsize=20_000)
def _used_in(formula: Formula) -> frozenset[str]:
    return used(formula.term)


def _stored_in(path: Term) -> tuple[str, list[Term]]:
    """What a write to the path alters, and the terms that say which part of it."""
    match path:
        case Op("get", (_, Const(kind), piece, Const(name))):
            return f"{kind} field {name}", [piece]
        case Op("field" | "index", (owner, at)):
            name, keys = _stored_in(owner)
            return name, [*keys, at]
        case _:
            return (path.name if isinstance(path, Var) else ""), []


def _added(path: Term, value: Term) -> list[Term] | None:
    """The other terms, if the value is the path plus or minus them."""
    if value == path or (isinstance(value, Op) and value.name == "within" and value.args[0] == path):
        return []
    if isinstance(value, Op) and value.name in "+-" and is_numeric(value.type):
        left, right = value.args
        if (rest := _added(path, left)) is not None:
            return [*rest, right]
        if value.name == "+" and (rest := _added(path, right)) is not None:
            return [*rest, left]
    return None


@dataclass
class Effects:
    reads: set[str] = field(default_factory=set)
    writes: set[str] = field(default_factory=set)
    adds: set[str] = field(default_factory=set)
    stops: bool = False

    def store(self, path: Term, value: Term) -> None:
        name, keys = _stored_in(path)
        added = _added(path, value) or None
        (self.adds if added else self.writes).add(name)
        self.reads.update(*map(used, [*keys, *(added or [value])]))

    def include(self, other: "Effects", board_only: bool = False) -> None:
        self.stops |= other.stops and not board_only
        for ours, theirs in ((self.reads, other.reads), (self.writes, other.writes), (self.adds, other.adds)):
            ours.update(name for name in theirs if " " in name or not board_only)

    def conflicts_with(self, other: "Effects") -> set[str]:
        """What this alters that the other depends on. A stop prevents all of the other's work."""
        if self.stops and (other.writes or other.adds):
            return other.writes | other.adds
        return self.writes & (other.reads | other.writes | other.adds) | self.adds & other.reads
