"""How the engine reads a rule or a procedure, as an outline in plain words."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, assert_never, get_args

from engine.content.models import entries, logic
from engine.content.models.logic import Verb
from engine.language.ir.dice import dice_in
from engine.language.wording.expressions import Wording, describe_name, fill, joined
from engine.language.wording.expressions import describe_expression as describe
from engine.language.wording.values import dice_words, localize
from engine.messages import Message, later, listed, nlater

Titles = Callable[[str], str]
"""Gives the title of an entry from its id."""


class Line(NamedTuple):
    depth: int
    message: Message

    @property
    def words(self) -> str:
        return re.sub(r"\w", lambda first: first[0].upper(), str(self.message), count=1)


def describe_logic(entry: entries.Entry, title: Titles) -> tuple[Line, ...]:
    if isinstance(entry, entries.Card) and entry.has_effects:
        heading = later("while this card is in play:")
        if entry.in_play:
            heading = later(
                "while this card is in play as {where}:", where=listed([*map(describe, entry.in_play)])
            )
        return Line(0, heading), *(Line(each.depth + 1, each.message) for each in _rule(entry, title))
    if isinstance(entry, entries.Rule):
        return tuple(_rule(entry, title))
    return tuple(_procedure(entry, title)) if isinstance(entry, entries.Procedure) else ()


def _procedure(procedure: entries.Procedure, title: Titles) -> Iterator[Line]:
    started = [(name, each.start) for name, each in procedure.state.items() if each.start]
    if started:
        yield Line(0, later("at the start:"))
    for name, start in started:
        yield Line(1, later("{name} is {value}.", name=describe_name(name), value=_stored(start)))
    yield from _steps(procedure.steps, 0, title)
    for usual, other in procedure.instead.items():
        words = later("where a rule here would carry out “{usual}”, it carries out “{other}” instead.")
        yield Line(0, fill(words, usual=title(usual), other=title(other)))


def _stored(value: str) -> Wording:
    """`black-spot` may be an option or a subtraction. As it is written, it reads as either."""
    return localize(value) if re.fullmatch(r"[^\W_]+(-[^\W_]+)+", value) else describe(value)


def _given(step: logic.Step) -> list[Message]:
    pairs = ((describe(name), _stored(value)) for name, value in step.with_.items())
    return [later("{name} being {value}", name=name, value=value) for name, value in pairs]


def _rule(rule: entries.Rule, title: Titles) -> Iterator[Line]:
    for name, meaning in rule.defines.items():
        yield Line(0, later("“{name}” means: {meaning}.", name=describe(name), meaning=describe(meaning)))
    for change in rule.changes:
        words = _when(change.when, _change(change))
        if change.beats:
            rules = listed(list(map(title, change.beats)))
            words = later("{sentence} This wins over {rules}.", sentence=words, rules=rules)
        yield Line(0, words)
    for cancel in rule.cancels:
        yield Line(0, _when(cancel.when, later("{rule} does not apply.", rule=title(cancel.rule))))
    for trigger in rule.triggers:
        moment = later("at “{window}”", window=describe_name(trigger.at))
        if trigger.after:
            moment = later(
                "{moment}, after {rules}", moment=moment, rules=listed([*map(title, trigger.after)])
            )
        yield Line(0, later("{heading}:", heading=_if(moment, trigger.when)))
        yield from _steps(trigger.steps, 1, title)


def _when(condition: str | None, sentence: Message) -> Message:
    if not condition:
        return sentence
    return later("when {condition}, {sentence}", condition=describe(condition), sentence=sentence)


def _if(clause: Message, condition: str | None) -> Message:
    if not condition:
        return clause
    return later("{clause}, if {condition}", clause=clause, condition=describe(condition))


_VERBS = {
    "to": later("{value} becomes {operand}."),
    "allow": later("{value} is allowed if {operand}."),
    "forbid": later("{value} is forbidden if {operand}."),
    "multiply": later("{value} is multiplied by {operand}."),
    "add": later("add {operand} to {value}."),
    "at_least": later("{value} is at least {operand}."),
    "at_most": later("{value} is at most {operand}."),
    "allow true": later("{value} is allowed."),
    "forbid true": later("{value} is forbidden."),
    "round up": later("{value} is rounded up."),
    "round down": later("{value} is rounded down."),
}


def _change(change: logic.Change) -> Message:
    verb, operand = next((verb, found) for verb in get_args(Verb) if (found := getattr(change, verb)))
    words = _VERBS.get(f"{verb} {operand.lower()}") or _VERBS[verb]
    return fill(words, value=describe_name(change.value), operand=describe(operand))


def _steps(steps: Iterable[logic.Step], depth: int, title: Titles) -> Iterator[Line]:
    for step in steps:
        if action := _action(step, title):
            yield Line(depth, _when(step.when, action))
        elif step.when:
            yield Line(depth, later("if {condition}:", condition=describe(step.when)))
        inner = depth + bool(action or step.when)
        yield from _steps(step.steps or (), inner, title)
        for option in step.options:
            words = describe_name(option.id)
            for name, items in option.for_.items():
                item, of = describe_name(name), describe(items)
                words = later("{option}, for each {item} in {items}", option=words, item=item, items=of)
            words = _if(words, option.when)
            yield Line(inner, later("{heading}:", heading=words) if option.steps else _sentence(words))
            yield from _steps(option.steps, inner + 1, title)
        if step.otherwise:
            yield Line(depth, later("otherwise:"))
            yield from _steps(step.otherwise, depth + 1, title)


def _sentence(first: Message, *rest: Message) -> Message:
    clauses = joined([first, *rest], lambda a, b: later("{clause}; {next}", clause=a, next=b))
    return later("{clauses}.", clauses=clauses)


def _action(step: logic.Step, title: Titles) -> Message | None:
    """None for a branch or a plain group."""
    match kind := step.kind:
        case "steps":
            return None
        case "set":
            pairs = ((describe(name), _stored(value)) for name, value in (step.set or {}).items())
            clauses = [later("{name} becomes {value}", name=name, value=value) for name, value in pairs]
            return _sentence(*clauses) if clauses else None
        case "roll":
            return _sentence(*_roll(step))
        case "draw":
            return _sentence(*_draw(step))
        case "repeat":
            if (count := step.repeat or "").isdecimal():
                return nlater("do this once:", "do this {n} times:", int(count))
            return later("do this {count} times:", count=describe(count))
        case "while":
            return later("as long as {condition}:", condition=describe(step.while_ or ""))
        case "for":
            item, items = describe(step.for_ or ""), describe(step.in_ or "")
            return later("for each {item} in {items}:", item=item, items=items)
        case "call":
            procedure = title(step.call or "")
            if given := _given(step):
                return later(
                    "carry out “{procedure}”, with {given}.", procedure=procedure, given=listed(given)
                )
            return later("carry out “{procedure}”.", procedure=procedure)
        case "window":
            return later("rules that act at “{window}” do so now.", window=describe_name(step.window or ""))
        case "open":
            return later("the rules do not say: see {rule}.", rule=title(step.open or ""))
        case "stop":
            return later("stop repeating.") if step.stop == "loop" else later("stop here.")
        case "choose":
            if not step.goal:
                return later("the player chooses one of these:")
            most = later("the player chooses one of these, aiming for the most of “{aim}”:")
            least = later("the player chooses one of these, aiming for the least of “{aim}”:")
            return fill(least if step.goal[1] else most, aim=describe(step.goal[0]))
        case "event":
            return later("note “{event}”.", event=describe_name(step.event or ""))
        case "move":
            return _sentence(*_move(step))
        case "queue":
            queue = describe_name(step.queue or "")
            if given := _given(step):
                return later("one more joins {queue}, with {given}.", queue=queue, given=listed(given))
            return later("one more joins {queue}.", queue=queue)
        case "resolve":
            oldest = later("take each of {queue} in turn, until none is left:")
            newest = later("take each of {queue} in turn, newest first, until none is left:")
            return fill(newest if step.newest_first else oldest, queue=describe_name(step.resolve or ""))
        case _:
            assert_never(kind)


def _move(step: logic.Step) -> Iterator[Message]:
    towards = later("move {model} straight towards {point}, by {distance}")
    away = later("move {model} straight from {point}, by {distance}")
    parts = {"model": step.move, "point": step.towards or step.away_from, "distance": step.distance}
    yield fill(towards if step.towards else away, **{k: describe(v or "") for k, v in parts.items()})
    if step.reverse:
        yield later("it goes the opposite way if {condition}", condition=describe(step.reverse))
    if stops := step.stops_at:
        if stops.models:
            yield _if(later("it stops against a model"), None if stops.models == "true" else stops.models)
        if stops.terrain:
            yield _if(
                later("it stops against a piece of terrain"),
                None if stops.terrain == "true" else stops.terrain,
            )
        yield later("it cannot end on another base")
    if step.cost:
        yield later("each inch in a piece of terrain uses up {cost}", cost=describe(step.cost))
    if step.at_most:
        yield later("it goes no further than {distance}", distance=describe(step.at_most))


def _roll(step: logic.Step) -> Iterator[Message]:
    name = str(step.roll)
    die: Wording = (
        dice_words(name.upper()) if name[1:].isdigit() else later("{name} die", name=describe_name(name))
    )
    if not re.fullmatch(r"[\w-]+", name):  # It is a value, such as `weapon.damage` or `D6+1`.
        die = dice_words(name.upper()) if dice_in(name) else describe(name)
    if step.count:
        yield later("roll {count} × {die}", count=describe(step.count), die=die)
    else:
        yield later("roll one {die}", die=die)
    if step.reroll and step.reroll_limit:
        test, most = describe(step.reroll), describe(step.reroll_limit)
        yield later(
            "roll each again, once, if {condition}, at most {most} of them", condition=test, most=most
        )
    elif step.reroll:
        yield later("roll each again, once, if {condition}", condition=describe(step.reroll))
    if step.explode:
        yield later("roll each again and add it, as long as {condition}", condition=describe(step.explode))
    yield from _keep(step)
    if step.into:
        yield later("their total is {name}", name=describe_name(step.into))
    for name, each in step.tally.items():
        yield later("{name} counts, for each die: {value}", name=describe_name(name), value=describe(each))
    if step.list:
        yield later("their faces are {name}", name=describe_name(step.list))


def _draw(step: logic.Step) -> Iterator[Message]:
    deck = describe_name(step.draw or "")
    if step.count:
        yield later("draw {count} from {deck}", count=describe(step.count), deck=deck)
    else:
        yield later("draw one card from {deck}", deck=deck)
    yield from _keep(step)
    if step.into and step.count:
        yield later("their total is {name}", name=describe_name(step.into))
    elif step.into:
        yield later("that card is {name}", name=describe_name(step.into))
    for name, each in step.tally.items():
        yield later("{name} counts, for each card: {value}", name=describe_name(name), value=describe(each))
    if step.list:
        yield later("the cards are {name}", name=describe_name(step.list))


def _keep(step: logic.Step) -> Iterator[Message]:
    if step.keep and step.keep.highest:
        yield later("keep the highest {count}", count=describe(step.keep.highest))
    elif step.keep and step.keep.lowest:
        yield later("keep the lowest {count}", count=describe(step.keep.lowest))
