"""Every way in which one piece of a rule's or a procedure's logic is altered."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise
from typing import Any, TypeVar, assert_never

from engine.content.models.base import Holds, Model
from engine.content.models.entries import Entry, Example, Faq, Preset, Procedure, Rule, Term
from engine.content.models.field_roles import held_in
from engine.content.models.logic import GOALS, Change, Keep, Option, State, Step, Stops, Trigger
from engine.content.parsing.nodes import Fields, Items, Node, Scalar, words_in
from engine.language.index import defined_name
from engine.problems import Place
from engine.verify.coverage.expressions import OPPOSITES, mutations, neighbours
from engine.verify.coverage.reach import Location

Part = TypeVar("Part")

_DROPPABLE_KEYS = ("reroll", "reroll_limit", "explode", "reverse", "cost", "at_most")
_ACTIONS = ("roll", "draw", "call", "window", "move", "choose", "resolve")


@dataclass(frozen=True)
class Alteration:
    """`result` is what the altered part becomes. Only a run that gets to `location` can notice.

    `windows` are those that it drops or moves.
    """

    place: Place
    words: str
    result: Any
    location: Location | None = None
    windows: frozenset[str] = frozenset()


def alterations(entry: Entry, entries: Mapping[str, Entry]) -> Iterator[Alteration]:
    """Each `result` is the altered entries: this one and, for a swap of two triggers, the other's rule."""
    for each in _entry(entry, entries):
        # A window at which nothing triggers is only a label.
        if all(_is_triggered(window, entries) for window in each.windows):
            yield each


def _is_triggered(window: str, entries: Mapping[str, Entry]) -> bool:
    return any(
        each.at == window for rule in entries.values() if isinstance(rule, Rule) for each in rule.triggers
    )


def _windows(*steps: Step) -> frozenset[str]:
    return frozenset(each.window for each in steps if each.window)


def _entry(entry: Entry, entries: Mapping[str, Entry]) -> Iterator[Alteration]:
    match entry:
        case Procedure():
            yield from _wrapped(_steps(entry, "steps"), lambda altered: (altered,))
            sayings = _each(entry, "verdict", lambda saying: _expression(saying, "when"))
            yield from _wrapped(sayings, lambda altered: (altered,), ("procedure", entry.id))
            starts = _named(entry, "state", _starts)
            yield from _wrapped(starts, lambda altered: (altered,), ("step", entry.place))
        case Rule() if entry.in_force:
            yield from _wrapped(_rule(entry), lambda altered: (altered,))
            yield from _trigger_swaps(entry, entries)
        case Rule() | Term() | Preset() | Example() | Faq():
            pass
        case _:
            assert_never(entry)


def _wrapped(
    found: Iterable[Alteration], wrap: Callable[[Any], object], location: Location | None = None
) -> Iterator[Alteration]:
    return (replace(each, result=wrap(each.result), location=each.location or location) for each in found)


def _at(found: Iterable[Alteration], location: Location) -> Iterator[Alteration]:
    return _wrapped(found, lambda same: same, location)


def _with(model: Model, key: str, value: object) -> Any:
    return model.model_copy(update={key: value})


def _put(items: tuple[Part, ...], at: int, item: Part) -> tuple[Part, ...]:
    return (*items[:at], item, *items[at + 1 :])


def _each(model: Model, key: str, alter: Callable[[Any], Iterable[Alteration]]) -> Iterator[Alteration]:
    items = getattr(model, key) or ()
    for at, item in enumerate(items):
        for each in alter(item):
            yield replace(each, result=_with(model, key, _put(items, at, each.result)))


def _expression(model: Model, *keys: str) -> Iterator[Alteration]:
    for key in keys:
        if source := getattr(model, key):
            for place, words, altered in mutations(source):
                yield Alteration(place, words, _with(model, key, altered))


@cache
def _expression_keys(model: type[Model]) -> list[str]:
    """The fields that hold one expression, so that a new one is altered too. `_guarded` sees to `when`."""
    optional = (name for name, field in model.model_fields.items() if field.default is None)
    return [name for name in optional if name != "when" and held_in(model, name) == (Holds.EXPRESSION,)]


def _expressions(model: Model) -> Iterator[Alteration]:
    return _expression(model, *_expression_keys(type(model)))


def _named(
    model: Model, key: str, alter: Callable[[Any], Iterable[tuple[Place, str, object]]] = mutations
) -> Iterator[Alteration]:
    written = getattr(model, key)
    for name, node in written.items():
        location = ("value", defined_name(name)) if isinstance(model, Rule) else None
        for place, words, altered in alter(node):
            yield Alteration(
                place, f"{words} (under `{name}`)", _with(model, key, {**written, name: altered}), location
            )


def _starts(state: State) -> Iterator[tuple[Place, str, State]]:
    if (start := state.start) is None:
        return
    if start not in state.of:
        found = list(mutations(start))
    else:
        others = [each for each in state.of if each != start]
        found = [(start.place, f"`{start}` becomes `{each}`", each) for each in others]
    yield from ((place, words, _with(state, "start", altered)) for place, words, altered in found)


def _guarded(model: Any, what: str) -> Iterator[Alteration]:
    """A part is dropped by making its condition false, so that whatever names it still loads."""
    never = _with(model, "when", Scalar.at("false", model.place))
    yield Alteration(model.place, f"{what} is dropped", never)
    if (when := model.when) and when.strip() not in OPPOSITES:
        words = f"the condition `{' '.join(when.split())}` always holds"
        yield Alteration(when.place, words, _with(model, "when", Scalar.at("true", when.place)))
        yield from _expression(model, "when")


def _rule(rule: Rule) -> Iterator[Alteration]:
    yield from _named(rule, "defines")
    yield from _named(rule, "tables", lambda table: _cells(table, list(_scalars(table))))
    yield from _each(rule, "changes", lambda change: _at(_change(change), ("value", change.value)))
    cancels = _each(rule, "cancels", lambda cancel: _guarded(cancel, f"the cancel of `{cancel.rule}`"))
    yield from _at(cancels, ("rule", rule.id))
    yield from _each(rule, "triggers", _trigger)


def _scalars(node: Node) -> Iterator[Scalar]:
    if isinstance(node, Scalar):
        yield node
    else:
        for each in node.values() if isinstance(node, Fields) else node:
            yield from _scalars(each)


def _other_cell(cell: Scalar, cells: list[Scalar]) -> str | None:
    if numbers := neighbours(cell):
        return numbers[0]
    if cell.lower() in ("true", "false"):
        return OPPOSITES[cell.lower()]
    words = (each for each in cells if each not in (cell, "unknown") and not neighbours(each))
    return None if cell == "unknown" else next(words, None)


def _cells(node: Node, cells: list[Scalar]) -> Iterator[tuple[Place, str, Node]]:
    if isinstance(node, Scalar):
        if other := _other_cell(node, cells):
            yield (
                node.place,
                f"the cell `{node}` becomes `{other}`",
                Scalar.at(other, node.place, node.quoted),
            )
        return
    for key, part in node.items() if isinstance(node, Fields) else enumerate(node):
        for place, words, altered in _cells(part, cells):
            whole: Any = Fields(node) if isinstance(node, Fields) else Items(node)
            whole[key], whole.place = altered, node.place
            yield place, words, whole


def _change(change: Change) -> Iterator[Alteration]:
    yield from _guarded(change, f"the change to `{change.value}`")
    yield from _expressions(change)
    if change.round:
        other = "down" if change.round == "up" else "up"
        yield Alteration(change.place, f"`{change.value}` is rounded {other}", _with(change, "round", other))
    for loser in change.beats:
        rest = tuple(each for each in change.beats if each is not loser)
        yield Alteration(loser.place, f"it no longer beats `{loser}`", _with(change, "beats", rest))


def _trigger(trigger: Trigger) -> Iterator[Alteration]:
    yield from _at(_guarded(trigger, f"the trigger at `{trigger.at}`"), ("window", trigger.at))
    yield from _steps(trigger, "steps")


def _trigger_swaps(rule: Rule, entries: Mapping[str, Entry]) -> Iterator[Alteration]:
    for at, trigger in enumerate(rule.triggers):
        for id_ in trigger.after:
            other = entries.get(id_)
            if isinstance(other, Rule) and any(each.at == trigger.at for each in other.triggers):
                ours = _with(trigger, "after", tuple(each for each in trigger.after if each != id_))
                theirs = tuple(
                    _with(each, "after", (*each.after, rule.id)) if each.at == trigger.at else each
                    for each in other.triggers
                )
                both = (
                    _with(rule, "triggers", _put(rule.triggers, at, ours)),
                    _with(other, "triggers", theirs),
                )
                yield Alteration(
                    id_.place, f"it runs before `{id_}`, not after", both, ("window", trigger.at)
                )


def _steps(model: Model, key: str) -> Iterator[Alteration]:
    steps = getattr(model, key) or ()
    # To drop the only step of something is to drop that thing, which is tried already.
    droppable = len(steps) > 1 or isinstance(model, Procedure | Option) or key == "otherwise"
    yield from _each(model, key, lambda step: _at(_step(step, droppable), ("step", step.place)))
    for at, (first, second) in enumerate(pairwise(steps)):
        if _order_matters(first, second):
            swapped = _with(model, key, (*steps[:at], second, first, *steps[at + 2 :]))
            words = f"{_called(first)} swaps places with {_called(second)}, which follows it"
            yield Alteration(first.place, words, swapped, ("step", first.place), _windows(first, second))


def _called(step: Step) -> str:
    if step.kind == "steps":
        return "the branch" if step.when else "the group of steps"
    subject = ", ".join(step.set) if step.set else step.for_ or step.while_ or getattr(step, step.kind)
    return f"the step `{step.kind}: {' '.join(subject.split())}`"


def _written(step: Step) -> set[str]:
    paths = [*(step.set or ()), step.into, step.list, step.draw, step.queue, *step.tally, *step.take]
    return {path.rpartition(".")[2] for path in paths if path}


def _mentioned(step: Step) -> set[str]:
    sources = [getattr(step, key) for key in ("when", "roll", "resolve", *_expression_keys(Step))]
    sources += [*(step.set or {}).values(), *step.tally.values(), *step.with_.values()]
    return _written(step).union(*map(words_in, filter(None, sources)))


def _order_matters(first: Step, second: Step) -> bool:
    """Steps that have nothing to do with each other are not swapped: no example could object."""
    if first.kind in _ACTIONS and second.kind in _ACTIONS:
        return True
    return bool(_written(first) & _mentioned(second) or _written(second) & _mentioned(first))


def _step(step: Step, droppable: bool) -> Iterator[Alteration]:
    dropped, *others = _guarded(step, _called(step))
    if droppable or step.otherwise:
        yield replace(dropped, windows=_windows(step))
    yield from others
    yield from _expressions(step)
    for key in ("set", "tally", "with_"):
        if getattr(step, key):
            yield from _named(step, key)
    for key, opposite in GOALS.items():
        if source := getattr(step, key):
            turned = step.model_copy(update={key: None, opposite: source})
            yield Alteration(source.place, f"`{key}` becomes `{opposite}`", turned)
    for key in _DROPPABLE_KEYS:
        if source := getattr(step, key):
            yield Alteration(source.place, f"`{key}` is dropped", _with(step, key, None))
    if step.keep:
        yield from _wrapped(_keep(step.keep), lambda keep: _with(step, "keep", keep))
    if step.stops_at:
        yield from _wrapped(_stops(step.stops_at), lambda stops: _with(step, "stops_at", stops))
    if step.newest_first:
        yield Alteration(step.place, "`newest_first` is dropped", _with(step, "newest_first", False))
    yield from _steps(step, "steps")
    yield from _steps(step, "otherwise")
    yield from _each(step, "options", _option)


def _stops(stops: Stops) -> Iterator[Alteration]:
    for key in _expression_keys(Stops):
        if (source := getattr(stops, key)) and source.strip() not in OPPOSITES:
            for truth, words in (("true", "always"), ("false", "never")):
                fixed = _with(stops, key, Scalar.at(truth, source.place))
                yield Alteration(source.place, f"the move {words} stops at {key}", fixed)
    yield from _expressions(stops)


def _keep(keep: Keep) -> Iterator[Alteration]:
    yield from _expressions(keep)
    turned = keep.model_copy(update={"highest": keep.lowest, "lowest": keep.highest})
    yield Alteration(keep.place, f"the {'lowest' if keep.highest else 'highest'} dice are kept", turned)


def _option(option: Option) -> Iterator[Alteration]:
    yield from _guarded(option, f"the option `{option.id}`")
    yield from _named(option, "for_")
    yield from _steps(option, "steps")
