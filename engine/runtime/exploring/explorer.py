"""Takes each step from every distinct state at once."""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple, TypeAlias, TypeVar

from engine import limits
from engine.language.ir import program as p
from engine.language.ir.json_values import spelling
from engine.language.ir.values import Data, as_int, as_row
from engine.problems import Place, RuleproofError
from engine.runtime.exploring.draws import hands
from engine.runtime.exploring.pools import Handful, Pool, scripted
from engine.runtime.replay.interpreter import Interpreter
from engine.runtime.replay.runner import opening_state
from engine.runtime.replay.script import Script
from engine.runtime.run_state import EvaluationError, OpenRuling, Run

Result = TypeVar("Result")
Needed: TypeAlias = frozenset[str]

_STATE_UNITS = 8


@dataclass(frozen=True)
class Watch:
    """What to tell runs apart by, beside their variables. `fold_log` folds the log into a number."""

    rules: frozenset[str] = frozenset()
    fold_log: Callable[[int, tuple[str, ...]], int] = lambda so_far, _: so_far
    empty_log: int = 0


class Ending(NamedTuple):
    """One run so far. It `failed` if it was refused or met a loop's limit; its replay says which."""

    state: Mapping[str, Data]
    log: int
    applied: frozenset[str] = frozenset()
    handfuls: tuple[Handful, ...] = ()
    choices: tuple[str, ...] = ()
    effort: int = 0
    open: str | None = None
    failed: bool = False
    fault: Place | None = None
    """Where it was refused. Runs that fail in different places are kept apart."""

    @property
    def dice(self) -> list[Data]:
        faces = (face for handful in self.handfuls for face in scripted(handful))
        return [spelling(face) if isinstance(face, tuple) else face for face in faces]


@dataclass
class _Exits:
    """Where a `stop` leaves its runs, and the variables that are needed there."""

    needed: Needed
    procedure: list[Ending]
    loop: list[Ending] = field(default_factory=list)


class Explorer:
    """After `endings`, `applied` has every rule that any run applied."""

    def __init__(self, run: Run, watch: Watch | None = None) -> None:
        self._run = run
        self._watch = watch or Watch()
        self._ended: dict[Hashable, Ending] = {}
        self.applied: set[str] = set()

    def endings(
        self, program: p.Program, given: Mapping[str, Data], needed: Iterable[str] = ()
    ) -> list[Ending]:
        """Shortest first. Finished runs keep the `needed` variables."""
        start = Ending(opening_state(program, given), self._watch.empty_log)
        try:
            finished = self._procedure(program, [start], frozenset(needed))
        except EvaluationError as error:
            raise error.at(program.place) from None
        finally:
            self._run.applied = None
        return sorted([*finished, *self._ended.values()], key=lambda each: each.effort)

    def _end(self, ending: Ending) -> None:
        self._ended.setdefault((ending.open, ending.failed, ending.fault, ending.applied, ending.log), ending)

    def _noted(self, run: Ending, rules: Collection[str | None]) -> Ending:
        self.applied.update(filter(None, rules))
        gained = self._watch.rules and self._watch.rules.intersection(rules) - run.applied
        return run._replace(applied=run.applied | gained) if gained else run

    def _play(
        self, runs: Iterable[Ending], act: Callable[[Interpreter], Result], dice: Iterable[Data] = ()
    ) -> Iterator[tuple[Ending, Result]]:
        """Does one thing in each run, and gives those that go on, with what it gave."""
        for run in runs:
            self._run.spend(_STATE_UNITS)
            interpreter = Interpreter(self._run, dict(run.state), Script(tuple(dice)))
            try:
                result = act(interpreter)
            except OpenRuling as opened:
                self._end(self._noted(run, [*interpreter.applied, opened.rule])._replace(open=opened.rule))
            except (RuleproofError, EvaluationError) as error:
                self._run.spend(0)  # Running out of work is no ending.
                fault = error.problems[0].place if isinstance(error, RuleproofError) else None
                self._end(run._replace(failed=True, fault=fault))
            else:
                log = run.log
                for event in interpreter.events:
                    log = self._watch.fold_log(log, event)
                yield self._noted(run, interpreter.applied)._replace(state=interpreter.state, log=log), result

    def _merged(self, runs: Iterable[Ending], needed: Needed) -> list[Ending]:
        names, distinct = tuple(needed), dict[Hashable, Ending]()
        for run in runs:
            self._run.spend(2)
            key = tuple(map(run.state.get, names)), run.applied, run.log
            if key not in distinct or run.effort < distinct[key].effort:
                distinct[key] = run
        return list(distinct.values())

    def _procedure(self, program: p.Program, runs: list[Ending], after: Needed) -> list[Ending]:
        exits = _Exits(p.live_before_steps((program.finish,), after), [])
        runs = self._block(program.body, runs, exits.needed, exits)
        return self._block((program.finish,), runs + exits.procedure, after, _Exits(after, []))

    def _block(self, steps: p.Steps, runs: list[Ending], after: Needed, exits: _Exits) -> list[Ending]:
        needs = [after]
        for step in reversed(steps[1:]):
            needs.append(p.live_before_steps((step,), needs[-1]))
        for step in steps:
            needed = needs.pop() | exits.needed
            if step.rule and not isinstance(step, p.Branch):
                runs = [self._noted(run, [step.rule]) for run in runs]
            runs = self._merged(self._step(step, runs, needed, exits), needed) if runs else []
        return runs

    def _step(self, step: p.Step, runs: list[Ending], after: Needed, exits: _Exits) -> Iterable[Ending]:
        match step:
            case p.Roll():
                return (rolled for run in runs for rolled in self._roll(step, run, after))
            case p.Branch():
                sides = list(self._play(runs, lambda each: each.side(step)))
                taken = {id(side): side for _, side in sides}.values()
                return [
                    each
                    for side in taken
                    for each in self._block(side, [run for run, took in sides if took is side], after, exits)
                ]
            case p.Repeat() | p.While() | p.For():
                return self._loop(step, runs, after, exits)
            case p.Call(procedure, enter, leave):
                entered = [run for run, _ in self._play(runs, lambda each: each.assign(enter))]
                done = self._procedure(procedure, entered, p.live_before(p.assigning(leave), after))
                return (run for run, _ in self._play(done, lambda each: each.assign(leave)))
            case p.Window():
                return self._window(step, runs, after | step.reads, exits)
            case p.Choose():
                return self._choose(step, runs, after, exits)
            case p.Stop(what):
                (exits.loop if what == "loop" else exits.procedure).extend(runs)
                return ()
            case p.Set() | p.Open() | p.Event():
                return (run for run, _ in self._play(runs, lambda each: each.steps((step,))))

    def _roll(self, roll: p.Roll, start: Ending, after: Needed) -> Iterator[Ending]:
        def rolled(run: Ending, handful: Handful) -> Ending:
            dice = sum(len(throw.first + throw.again + throw.explosions) * times for throw, times in handful)
            return run._replace(handfuls=(*run.handfuls, handful), effort=run.effort + dice)

        def begin(each: Interpreter) -> tuple[int, int, int, Data]:
            return *each.sizes(roll), each.value(roll.source) if roll.source else None

        for run, (count, again, keep, source) in self._play([start], begin):
            pool = Pool(roll, Interpreter(self._run, dict(run.state), Script(())), self._watch.rules, source)
            only_tallied = again == keep == count and not roll.listed
            if count and not roll.deck and pool.exploding:  # No list of its totals is whole.
                self._end(run._replace(failed=True, effort=run.effort + limits.EXPLOSIONS))
            try:
                sums = list(pool.sums(count)) if only_tallied and not roll.deck else None
            except (OpenRuling, RuleproofError):
                self._run.spend(0)
                sums = None  # Some faces end the run, so each handful has to be played.
            if sums is None:
                drawn = hands(pool, count, only_tallied and roll.deck not in after)
                for handful in drawn if roll.deck else pool.handfuls(count, again, keep):
                    played = self._play(
                        [rolled(run, handful)], lambda each: each.steps((roll,)), scripted(handful)
                    )
                    yield from (each for each, _ in played)
                continue
            self.applied |= pool.interpreter.applied
            for handful, tallies, rules in sums:
                self._run.spend(_STATE_UNITS)
                stored = {each.variable: tally for each, tally in zip(roll.tallies, tallies, strict=True)}
                yield rolled(run, handful)._replace(
                    state={**run.state, **stored}, applied=run.applied | rules
                )

    def _loop(
        self, loop: p.Repeat | p.While | p.For, runs: list[Ending], after: Needed, outer: _Exits
    ) -> list[Ending]:
        """What is left of a counted loop is held in the state, under a name that no editor can write."""
        left = f"left:{id(loop)}"
        exits = _Exits(after, outer.procedure)
        needed = after | loop.reads | {left}

        def begin(interpreter: Interpreter) -> None:
            if isinstance(loop, p.Repeat):
                interpreter.state[left] = interpreter.rounds(loop)
            elif isinstance(loop, p.For):
                interpreter.state[left] = interpreter.value(loop.items)

        def goes_on(interpreter: Interpreter) -> bool:
            if isinstance(loop, p.While):
                return bool(interpreter.value(loop.test))
            items = interpreter.state[left]
            if isinstance(loop, p.Repeat):
                interpreter.state[left] = max(as_int(items) - 1, 0)
            elif items := as_row(items):
                interpreter.state[loop.variable], interpreter.state[left] = items[0], items[1:]
            return bool(items)

        runs, rounds = [run for run, _ in self._play(runs, begin)], 0
        while runs:
            tested = list(self._play(runs, goes_on))
            exits.loop[:] = self._merged([*exits.loop, *(run for run, held in tested if not held)], after)
            runs, rounds = [run for run, held in tested if held], rounds + 1
            if runs and isinstance(loop, p.While) and rounds > loop.limit:
                self._end(runs[0]._replace(failed=True))
                break
            runs = self._block(loop.body, runs, needed, exits)
        return exits.loop

    def _window(self, window: p.Window, runs: list[Ending], needed: Needed, exits: _Exits) -> list[Ending]:
        for trigger in window.triggers:
            tested = list(self._play(runs, partial(Interpreter.fires, trigger=trigger)))
            fired = self._block(trigger.body, [run for run, held in tested if held], needed, exits)
            runs = [run for run, held in tested if not held] + fired
        return runs

    def _choose(
        self, decision: p.Choose, runs: list[Ending], after: Needed, exits: _Exits
    ) -> Iterator[Ending]:
        chosen: dict[p.Option, list[Ending]] = {option: [] for option in decision.options}
        for run, offers in self._play(runs, lambda each: each.offers(decision)):
            for offer, option, items in offers:
                if offer.legal:
                    made = run._replace(
                        state={**run.state, **items},
                        choices=(*run.choices, offer.name),
                        effort=run.effort + 1,
                    )
                    chosen[option].append(self._noted(made, [option.rule]))
        for option, those in chosen.items():
            yield from self._block(option.body, those, after, exits)
