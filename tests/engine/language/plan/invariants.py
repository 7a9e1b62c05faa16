"""What must hold of a plan after every pass, by name. Each gives what breaks it, if anything does."""

from contextlib import contextmanager
from importlib import import_module
from unittest.mock import patch

from engine.language.ir.program import DIE
from engine.language.plan import passes
from engine.language.plan import steps as s
from engine.language.plan.effects import Effect
from engine.language.plan.terms import free_locals
from engine.language.plan.walk import every_step

planner = import_module("engine.language.plan")


def reads_only_what_was_live(old, new, liveness):
    return liveness.along(new)[0] - liveness.along(old)[0]


def adds_only_temporaries(old, new, liveness):
    added = s.use_of(new).writes - s.use_of(old).writes
    return {name for name in added if name in liveness.after or not name.startswith("#")}


def leaves_by_the_same_stops(old, new, _):
    return s.use_of(old).stops.keys() ^ s.use_of(new).stops.keys()


def may_still_end_a_run(old, new, _):
    before, after = (any(step.effect is Effect.ENDS for step in block) for block in (old, new))
    return before and not after


def binds_every_local(_, new, __):
    return [
        formula.text
        for step in every_step(new)
        for formula in step.formulas()
        if free_locals(formula.term) - ({DIE} if isinstance(step, s.Pool) else set())
    ]


def no_stop_leaves_a_memo(_, new, __):
    return [step for step in every_step(new) if isinstance(step, s.Memo) and step.use.stops]


def reads_nothing_forgotten(_, new, liveness):
    def broken(block, liveness):
        for step, after in zip(block, liveness.along(block)[1:], strict=True):
            if isinstance(step, s.Forget):
                yield from step.names & after
            elif isinstance(step, s.Pool | s.Memo):
                yield from (step.drops - set(step.gives)) & after
            for inner in step.blocks():
                yield from broken(inner, liveness.then(after).inside(step))

    return set(broken(new, liveness))


INVARIANTS = (
    reads_only_what_was_live,
    adds_only_temporaries,
    leaves_by_the_same_stops,
    may_still_end_a_run,
    binds_every_local,
    no_stop_leaves_a_memo,
    reads_nothing_forgotten,
)


def check(name, old, new, liveness):
    broken = {each.__name__: found for each in INVARIANTS if (found := each(old, new, liveness))}
    assert not broken, f"after `{name}`: {broken}"


@contextmanager
def checking_each_pass():
    sweep = passes._sweep

    def checked_sweep(rewrite, block, lives, liveness, uniform):
        new, lives = sweep(rewrite, block, lives, liveness, uniform)
        if new is not block:
            check(rewrite.__name__, block, new, liveness)
        return new, lives

    def checked(stage, liveness_at):
        def run(*args, **options):
            new = stage(*args, **options)
            check(stage.__name__, args[0], new, args[liveness_at])
            return new

        return run

    stages = {"prune": 1, "normalise": 1, "improve": 1, "forgetting": 2}
    with (
        patch.object(passes, "_sweep", checked_sweep),
        patch.multiple(planner, **{name: checked(getattr(planner, name), at) for name, at in stages.items()}),
    ):
        yield
