"""The judge of exact odds: follows a program's steps as written, through every sequence of dice.

It shares nothing with the plan. It forgets no variable, and merges two runs only if they agree on all.
"""

from collections import Counter
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import partial
from itertools import permutations, product
from math import perm

from engine import RuleproofError, limits
from engine.language.ir import program as p
from engine.language.ir.dice import as_dice
from engine.runtime.operations import counted, exact
from engine.runtime.python_codegen import function
from engine.runtime.replay.interpreter import no_legal_choice
from engine.runtime.replay.runner import opening_state
from engine.runtime.run_state import EvaluationError, OpenRuling, Run


class TooMany(Exception):
    """There are too many runs to go through."""


def highest_first(roll, faces):
    if roll.ranking and not roll.explode:
        return sorted(faces, key=roll.ranking.index)
    return sorted(faces, reverse=True)


@dataclass
class Path:
    """Runs that have reached one state, with the dice and choices of one of them."""

    state: dict
    share: Fraction = Fraction(1)
    dice: tuple = ()
    choices: tuple = ()

    def then(self, changes=(), share=1, dice=(), choices=()):
        return Path(self.state | dict(changes), self.share * share, self.dice + dice, self.choices + choices)


@dataclass
class Enumeration:
    every_choice: bool = False
    patience: int = 200_000
    explosions: int = 3
    ended: list = field(default_factory=list)
    open_at: Counter = field(default_factory=Counter)
    unresolved: Fraction = Fraction()
    problems: set = field(default_factory=set)
    """Every refusal that some run meets."""

    def value(self, formula, state, *die):
        locals_ = (p.DIE,) if die else ()
        return function(formula, locals_)(Run(), *die, *[state[name] for name in formula.reads])

    def each(self, paths, place, follow):
        """Follows every path a little further, noting those that end badly."""
        merged = {}
        for path in paths:
            for later in self.attempt(path, place, lambda path=path: list(follow(path))):
                known = merged.setdefault(frozenset(later.state.items()), later)
                if known is not later:
                    known.share += later.share
        return list(merged.values())

    def attempt(self, path, place, work):
        self.patience -= 1
        if self.patience < 0:
            raise TooMany
        try:
            return work()
        except OpenRuling as opened:
            self.open_at[opened.rule] += path.share
        except (EvaluationError, RuleproofError) as error:
            self.problems.update((error.at(place) if isinstance(error, EvaluationError) else error).problems)
        return []

    def block(self, steps, paths, stopped):
        for step in steps:
            follow = getattr(self, f"_{type(step).__name__.lower()}")
            paths = self.each(paths, step.place, lambda path, step=step, f=follow: f(step, path, stopped))
        return paths

    def procedure(self, program, paths):
        stopped = {"procedure": []}
        if program.goals and not self.every_choice:
            paths = [end for path in paths for end in Foresight(self, program).play(program.body, path, {})]
        else:
            paths = self.block(program.body, paths, stopped) + stopped["procedure"]
        return self.block([program.finish], paths, {})

    def assigned(self, assignments, path):
        for each in assignments:
            path = path.then({each.variable: self.value(each.formula, path.state)})
        return path

    def _set(self, step, path, _):
        return [self.assigned(step.assignments, path)]

    def _roll(self, roll, path, _):
        count = counted(self.value(roll.count, path.state), "The number of dice", limits.POOL_DICE)
        again, keep = (
            counted(self.value(formula, path.state), what, limits.POOL_DICE) if formula else count
            for formula, what in ((roll.reroll_limit, "`reroll_limit`"), (roll.keep, "The number to keep"))
        )
        source = roll.source and self.value(roll.source, path.state)
        for first, rolled in self.thrown(roll, source, count, path):
            yield from self.attempt(
                rolled,
                roll.place,
                lambda: self.again(roll, source, rolled, first, again, keep),  # noqa: B023 - called at once
            )

    def thrown(self, roll, source, count, path):
        """Every sequence of so many faces or cards, each with its path."""
        if roll.deck:
            for taken in permutations(range(len(source)), count):
                cards = tuple(source[at] for at in taken)
                yield cards, path.then(share=Fraction(1, perm(len(source), count)), dice=cards)
            return
        number, faces, bonus = 1, roll.faces, 0
        if roll.source:
            number, sides, bonus = as_dice(source)
            faces = range(1, sides + 1)
        for dice in product(faces, repeat=count * number):
            totals = (sum(dice[at * number : (at + 1) * number]) + bonus for at in range(count))
            share = Fraction(1, len(faces) ** len(dice))
            yield tuple(totals) if roll.source else dice, path.then(share=share, dice=dice)

    def again(self, roll, source, path, first, again, keep):
        wanted = [
            at for at, face in enumerate(first) if roll.reroll and self.value(roll.reroll, path.state, face)
        ]
        wanted, paths = wanted[:again], []
        for second, rolled in self.thrown(roll, source, len(wanted), path) if wanted else [((), path)]:
            faces = list((dict(enumerate(first)) | dict(zip(wanted, second, strict=True))).values())
            paths += self.attempt(
                rolled,
                roll.place,
                lambda: self.exploded(roll, rolled, faces, dict(enumerate(faces)), keep),  # noqa: B023 - called at once
            )
        return paths

    def exploded(self, roll, path, totals, newest, keep, rounds=0):
        """Runs that would explode for more than `explosions` rounds are left unresolved."""
        live = [
            at for at, face in newest.items() if roll.explode and self.value(roll.explode, path.state, face)
        ]
        if not live:
            return [self.tallied(roll, path, totals, keep)]
        if rounds == self.explosions:
            self.unresolved += path.share
            return []
        paths = []
        for faces, rolled in self.thrown(roll, None, len(live), path):
            more = dict(zip(live, faces, strict=True))
            later = [exact(total + more.get(at, 0)) for at, total in enumerate(totals)]
            paths += self.attempt(
                rolled,
                roll.place,
                lambda: self.exploded(roll, rolled, later, more, keep, rounds + 1),  # noqa: B023 - called at once
            )
        return paths

    def tallied(self, roll, path, faces, keep):
        order = highest_first(roll, faces)
        best = sorted(range(len(faces)), key=lambda at: order.index(faces[at]), reverse=roll.keep_lowest)
        kept = [faces[at] for at in sorted(best[:keep])]
        results = {
            each.variable: exact(sum(self.value(each.formula, path.state, face) for face in kept))
            for each in roll.tallies
        }
        if roll.listed:
            results[roll.listed] = tuple(highest_first(roll, kept))
        if roll.deck:
            left = Counter(path.state[roll.deck]) - Counter(faces)
            results[roll.deck] = tuple(highest_first(roll, left.elements()))
        return path.then(results)

    def _branch(self, step, path, stopped):
        return self.block(step.then if self.value(step.test, path.state) else step.otherwise, [path], stopped)

    def rounds(self, loop, path, stopped, changes):
        stopped, paths = {**stopped, "loop": []}, [path]
        for change in changes:
            paths = self.block(loop.body, [each.then(change) for each in paths], stopped)
        return paths + stopped["loop"]

    def _repeat(self, loop, path, stopped):
        count = counted(self.value(loop.count, path.state), "The number of rounds", limits.LOOP_ROUNDS)
        return self.rounds(loop, path, stopped, [{}] * count)

    def _for(self, loop, path, stopped):
        return self.rounds(
            loop, path, stopped, [{loop.variable: x} for x in self.value(loop.items, path.state)]
        )

    def _while(self, loop, path, stopped):
        stopped, paths = {**stopped, "loop": []}, [path]

        def tested(path):
            if self.value(loop.test, path.state):
                return [path]
            stopped["loop"].append(path)
            return []

        for _ in range(loop.limit):
            paths = self.block(loop.body, self.each(paths, loop.place, tested), stopped)
        self.unresolved += sum(each.share for each in self.each(paths, loop.place, tested))
        return stopped["loop"]

    def _call(self, call, path, _):
        paths = self.procedure(call.procedure, [self.assigned(call.enter, path)])
        return self.each(paths, call.place, lambda path: [self.assigned(call.leave, path)])

    def is_cancelled(self, cancels, state):
        in_force = [
            not self.is_cancelled(each.cancels, state) and (not each.when or self.value(each.when, state))
            for each in cancels
        ]
        return any(in_force)

    def _window(self, window, path, stopped):
        paths = [path]
        for trigger in window.triggers:

            def run(path, trigger=trigger):
                off = self.is_cancelled(trigger.cancels, path.state)
                fires = not off and (not trigger.when or self.value(trigger.when, path.state))
                return self.block(trigger.body if fires else (), [path], stopped)

            paths = self.each(paths, trigger.place, run)
        return paths

    def _open(self, step, path, _):
        raise OpenRuling(step.at)

    def _stop(self, step, path, stopped):
        stopped[step.what].append(path)
        return []

    def _event(self, step, path, _):
        return [path]

    def combinations(self, over, path):
        if not over:
            yield path
            return
        for item in self.value(over[0][1], path.state):
            yield from self.combinations(over[1:], path.then({over[0][0]: item}))

    def legal(self, step, path):
        legal = [
            (option, chosen)
            for option in step.options
            for chosen in self.combinations(option.over, path)
            if all(self.value(need, chosen.state) for need in option.needs)
        ]
        if not legal:
            raise no_legal_choice(step)
        return legal

    def _choose(self, step, path, stopped):
        legal = self.legal(step, path)
        taken = legal if self.every_choice else legal[:1]
        for option, chosen in taken:
            made = chosen.then(
                share=Fraction(1, len(taken)), choices=(self.value(option.name, chosen.state),)
            )
            yield from self.block(option.body, [made], stopped)

    def answers(self, question):
        """The odds of a question, the open shares, and the refusals that some run meets."""
        asking = Enumeration(open_at=self.open_at.copy(), problems=set(self.problems))
        chances = Counter()
        for path in self.ended:
            for value in asking.attempt(path, question.place, lambda: [self.value(question, path.state)]):  # noqa: B023 - called at once
                chances[value] += path.share
        return dict(chances), dict(asking.open_at), asking.problems


@dataclass
class Foresight:
    """Best play, by trying each choice all the way to the end of the procedure. It remembers nothing."""

    runs: Enumeration
    program: p.Program

    def play(self, steps, path, exits, then=lambda path: [path]):
        """The runs at the end of the procedure. `then` plays all that follows the steps."""
        if not steps:
            return then(path)
        step = steps[0]

        def rest(path):
            return self.play(steps[1:], path, exits, then)

        if isinstance(step, p.Stop):
            return exits["loop"](path) if step.what == "loop" else [path]
        if isinstance(step, p.Branch | p.Repeat | p.For | p.While | p.Choose | p.Window):
            return self.runs.attempt(path, step.place, lambda: self.nest(step, path, exits, rest))
        return [end for later in self.runs.block([step], [path], {}) for end in rest(later)]

    def nest(self, step, path, exits, rest):
        def value(formula, path=path):
            return self.runs.value(formula, path.state)

        def rounds(path, changes):
            if isinstance(step, p.While):
                tested = self.runs.attempt(path, step.place, lambda: [value(step.test, path)])
                if tested != [True]:
                    return rest(path) if tested else []
                self.runs.unresolved += 0 if changes else path.share
            if not changes:
                return [] if isinstance(step, p.While) else rest(path)
            return self.play(
                step.body, path.then(changes[0]), {"loop": rest}, lambda x: rounds(x, changes[1:])
            )

        match step:
            case p.Branch():
                return self.play(step.then if value(step.test) else step.otherwise, path, exits, rest)
            case p.Repeat():
                return rounds(
                    path, [{}] * counted(value(step.count), "The number of rounds", limits.LOOP_ROUNDS)
                )
            case p.For():
                return rounds(path, [{step.variable: item} for item in value(step.items)])
            case p.While():
                return rounds(path, [{}] * step.limit)
            case p.Window(triggers=()):
                return rest(path)
            case p.Window(triggers=(first, *others)):
                off = self.runs.is_cancelled(first.cancels, path.state)
                body = first.body if not off and (not first.when or value(first.when)) else ()
                return self.play((*body, replace(step, triggers=tuple(others))), path, exits, rest)
        legal = [
            partial(self.play, option.body, made.then(choices=(value(option.name, made),)), exits, rest)
            for option, made in self.runs.legal(step, path)
        ]
        return self.best(step.goal, path, legal) if step.goal and len(legal) > 1 else legal[0]()

    def best(self, goal, path, choices):
        runs, before = self.runs, (self.runs.open_at, self.runs.unresolved)
        runs.open_at, runs.unresolved = Counter(), 0
        tried = [choice() for choice in choices]
        opened, unresolved = runs.open_at, runs.unresolved
        runs.open_at, runs.unresolved = before
        if opened:
            raise OpenRuling(min(opened))
        if unresolved:
            runs.unresolved += path.share
            return []
        aim = self.program.goals[goal.number]
        return (min if goal.least else max)(
            tried, key=lambda ends: sum(runs.value(aim, end.state) * end.share for end in ends)
        )


def enumerate_runs(program, given, **options):
    enumeration = Enumeration(**options)
    enumeration.ended = enumeration.procedure(program, [Path(opening_state(program, given))])
    return enumeration
