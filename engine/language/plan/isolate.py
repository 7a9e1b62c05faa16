"""Parts what depends on the dice alone from what depends on the rest of the state."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from engine.language.ir.terms import Formula, Term, Var, parts, variables, with_parts
from engine.language.plan import steps as s
from engine.language.plan.effects import effect
from engine.language.plan.pass_context import Peephole, Rewrite, can_overtake
from engine.language.plan.terms import free_locals, with_term


def hoist(peephole: Peephole) -> Rewrite | None:
    """Works out what depends on one list alone right after its roll, before the next multiplies states."""
    first = peephole.steps[0]
    if not isinstance(first, s.Pool) or all(tally.fold != "join" for tally in first.tallies):
        return None
    partition = _Partition(peephole, first, "early")
    for step in partition.following():
        if isinstance(step, s.Assign) and any(each.use.rolls for each in partition.rest):
            partition.take(step)
        elif not (isinstance(step, s.Assign) and partition.take_whole(step)):
            partition.rest.append(step)
    if len(partition.random) == 1 or not any(each.use.rolls for each in partition.rest):
        return None
    return Rewrite((*partition.random, *partition.rest), partition.seen)


def isolate(peephole: Peephole) -> Rewrite | None:
    """Puts some rolls, and what follows from them alone, in a `Memo` that hides the dice themselves."""
    first = peephole.steps[0]
    if not isinstance(first, s.Pool) or peephole.lives[0] <= peephole.uniform:
        return None  # One state has nothing to share.
    partition = _Partition(peephole, first, "alone")
    before: list[s.Step] = []
    for step in partition.following():
        if isinstance(step, s.Assign):
            if can_overtake(step, partition.random + partition.rest):
                before.append(step)
            else:
                partition.take(step)
        elif partition.rest:
            partition.seen -= 1  # Its dice would multiply states that the steps left behind are to merge.
            break
        else:
            partition.random.append(step)
    rest = s.use_of(partition.rest)
    written = s.use_of(partition.random).writes
    gives = written & (rest.reads | (peephole.lives[partition.seen] - rest.sets))
    if len(partition.random) == 1 or gives == written:
        return None
    memo = s.Memo(first.place, tuple(partition.random), tuple(sorted(gives)))
    return Rewrite((*before, memo, *partition.rest), partition.seen)


@dataclass
class _Partition:
    """Sorts steps into the `random` part, which comes first, and the `rest`."""

    peephole: Peephole
    first: s.Pool
    label: str
    seen: int = 1
    random: list[s.Step] = field(default_factory=list)
    rest: list[s.Step] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.random.append(self.first)

    def following(self) -> Iterator[s.Step]:
        for step in self.peephole.steps[1:]:
            if not isinstance(step, s.Assign | s.Pool):
                return
            self.seen += 1
            yield step

    def _sources(self) -> tuple[set[str], set[str]]:
        """What the dice have decided, and all that the random part may read."""
        changed = {name for step in self.rest for name in step.use.writes}
        own = {name for step in self.random for name in step.use.writes} - changed
        return own, own | (self.peephole.uniform - changed)

    def take_whole(self, step: s.Assign) -> bool:
        own, known = self._sources()
        reads = step.use.reads
        if not (reads <= known and reads & own and can_overtake(step, self.rest)):
            return False
        self.random.append(step)
        return True

    def take(self, step: s.Assign) -> None:
        """Takes the step into the random part if it can, and else the largest parts of it that it can."""
        if self.take_whole(step):
            return
        own, known = self._sources()

        def parted(term: Term) -> Term:
            if not parts(term) or own.isdisjoint(reads := variables(term)):
                return term
            if reads <= known and not effect(term) and not free_locals(term):
                return self._name(term, step.formula)
            return with_parts(term, [parted(part) for part in parts(term)])

        term = parted(step.formula.term)
        self.rest.append(
            step if term is step.formula.term else replace(step, formula=with_term(step.formula, term))
        )

    def _name(self, term: Term, formula: Formula) -> Var:
        name = f"{self.first.count}.{self.label}{len(self.random)}"
        self.random.append(s.Assign(formula.place, name, with_term(formula, term)))
        return Var(name, term.type)
