"""Parts what depends on the dice alone from what depends on the rest of the state."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from engine.language.ir.terms import Formula, Term, Var, parts, variables
from engine.language.plan import steps as s
from engine.language.plan.effects import effect
from engine.language.plan.pass_context import Rewrite, Site, can_overtake
from engine.language.plan.terms import free_locals, rebuilt, with_term


def hoist(site: Site) -> Rewrite | None:
    """Works out what depends on one list alone right after its roll, before the next multiplies states."""
    first = site.steps[0]
    if not isinstance(first, s.Pool) or all(tally.fold != "join" for tally in first.tallies):
        return None
    parting = _Parting(site, first, "early")
    for step in parting.following():
        if not isinstance(step, s.Assign):
            parting.leave(step)
        elif any(each.use.rolls for each in parting.rest):
            parting.take(step)
        elif not parting.take_whole(step):
            parting.leave(step)
    if len(parting.random) == 1 or not any(each.use.rolls for each in parting.rest):
        return None
    return Rewrite((*parting.random, *parting.rest), parting.seen)


def isolate(site: Site) -> Rewrite | None:
    """Puts some rolls, and what follows from them alone, in a `Memo` that hides the dice themselves."""
    first = site.steps[0]
    if not isinstance(first, s.Pool) or site.lives[0] <= site.steady:  # One state has nothing to share.
        return None
    parting = _Parting(site, first, "alone")
    before: list[s.Step] = []
    for step in parting.following():
        if isinstance(step, s.Assign):
            if can_overtake(step, parting.random + parting.rest):
                before.append(step)
            else:
                parting.take(step)
        elif parting.rest:
            parting.seen -= 1  # Its dice would multiply states that the steps left behind are to merge.
            break
        else:
            parting.random.append(step)
    rest = s.use_of(parting.rest)
    written = s.use_of(parting.random).writes
    gives = written & (rest.reads | (site.lives[parting.seen] - rest.sets))
    if len(parting.random) == 1 or gives == written:
        return None
    memo = s.Memo(first.place, tuple(parting.random), tuple(sorted(gives)))
    return Rewrite((*before, memo, *parting.rest), parting.seen)


@dataclass
class _Parting:
    """Sorts steps into the `random` part, which comes first, and the `rest`."""

    site: Site
    first: s.Pool
    label: str
    seen: int = 1
    random: list[s.Step] = field(default_factory=list)
    rest: list[s.Step] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.random.append(self.first)

    def following(self) -> Iterator[s.Step]:
        for step in self.site.steps[1:]:
            if not isinstance(step, s.Assign | s.Pool):
                return
            self.seen += 1
            yield step

    def leave(self, step: s.Step) -> None:
        self.rest.append(step)

    def _sources(self) -> tuple[set[str], set[str]]:
        """What the dice have decided, and all that the random part may read."""
        changed = {name for step in self.rest for name in step.use.writes}
        own = {name for step in self.random for name in step.use.writes} - changed
        return own, own | (self.site.steady - changed)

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
            return rebuilt(term, [parted(part) for part in parts(term)])

        term = parted(step.formula.term)
        self.leave(
            step if term is step.formula.term else replace(step, formula=with_term(step.formula, term))
        )

    def _name(self, term: Term, formula: Formula) -> Var:
        name = f"{self.first.count}.{self.label}{len(self.random)}"
        self.random.append(s.Assign(formula.place, name, with_term(formula, term)))
        return Var(name, term.type)
