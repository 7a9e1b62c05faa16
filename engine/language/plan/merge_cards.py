"""Finds what a plan can tell of a deck's cards, so that a draw may treat the others as one kind.

Cards are followed from the deck through every list and variable that they are copied to. Whatever else
is done with a card is a *view* of it, such as `card.rank >= 10`. Two cards that agree in every view lead
to the same answer, so a deck of 52 may come down to two kinds, and its states to their counts.
"""

from collections import Counter
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple, TypeAlias

from engine.language.ir import types as t
from engine.language.ir.program import DIE
from engine.language.ir.terms import (
    Const,
    Each,
    Formula,
    If,
    Local,
    Op,
    Read,
    Term,
    Var,
    parts,
    subterms,
    variables,
    with_parts,
)
from engine.language.plan import steps as s
from engine.language.plan.effects import effect
from engine.language.plan.inlining import unlocated
from engine.language.plan.terms import free_locals
from engine.language.plan.walk import every_step, map_blocks

Depth: TypeAlias = int
"""Of a value that holds cards: 0 for a card, 1 for a list of them, and so on."""
Locals: TypeAlias = dict[str, Depth]

_IN_ORDER = {"sorted": 0, "reversed": 0, "slice": 0, "index": 1, "least": 1, "greatest": 1}
"""Operations that go by a list's order or its items' size, and how much less deep their result is."""
_IN_ANY_ORDER = ("len", "sorted", "least", "greatest")


class _View(NamedTuple):
    """`term` has the local `die` in place of `card`."""

    card: Term
    term: Term


class _Exposed(Exception):
    """The answer may depend on exactly which card it is."""


def merge_cards(block: s.Block) -> s.Block:
    steps = list(every_step(block))
    draws = [step for step in steps if isinstance(step, s.Pool) and step.deck and _passes_cards_on(step)]
    if not draws:
        return block
    written = s.use_of(block).writes
    for policy in dict.fromkeys(step.policy for step in steps if isinstance(step, s.Decide) and step.policy):
        steps += every_step(policy.whole)  # Best play looks at cards too.
        written |= s.use_of(policy.whole).writes
    merged: dict[s.Step, s.Step] = {draw: _Flow(steps, written, draw).merged() for draw in draws}

    def marked(block: s.Block) -> s.Block:
        return tuple(merged.get(step) or map_blocks(step, marked) for step in block)

    return marked(block)


def _passes_cards_on(draw: s.Pool) -> bool:
    """A draw that only gives sums needs no help: it merges the cards that score alike."""
    return bool(draw.rest) or any(tally.fold != "sum" for tally in draw.tallies)


class _Flow:
    def __init__(self, steps: list[s.Step], written: frozenset[str], draw: s.Pool) -> None:
        self.steps, self.written, self.draw = steps, written, draw
        self.holders: dict[str, Depth] = {}
        self.views: dict[Term, None] = {}
        self.followed: dict[s.Step, int] = {}
        """How many holders a step read when it was last looked at. It tells nothing new until they grow."""
        self.ordered = False
        self.only_matched = True
        """Whether cards are only ever asked if they agree with each other, and no others join them."""

    @cached_property
    def singles(self) -> set[str]:
        return _single_cards(self.steps)

    def merged(self) -> s.Pool:
        """The draw, with what tells its cards apart, unless everything may."""
        draw, known = self.draw, -1
        if not draw.deck or not isinstance(deck := draw.deck.term.type, t.ListOf):
            return draw
        try:
            while known < len(self.holders):
                known = len(self.holders)
                for step in self.steps:
                    self._step(step)
            views = self._leading_fields(deck.item) if self.ordered else list(self.views)
        except _Exposed:
            return draw
        is_one_hand = len(self.holders) == len(draw.gives) == 1 and not (draw.rest or self.ordered)
        writers = [step for step in self.steps if not step.blocks() and step.use.writes & self.holders.keys()]
        matched = (
            self.only_matched and is_one_hand and len(views) == len(writers) == 1 and not effect(views[0])
        )
        alike = tuple(Formula(view, draw.deck.text, draw.place) for view in views)
        return replace(draw, alike=alike, matched=matched)

    def _leading_fields(self, card: t.Type) -> list[Term]:
        """Records sort by their first fields, so merging on those alone keeps their order."""
        uses = [each for view in self.views for each in subterms(view) if _is_card(each)]
        fields = [
            each.args[1].value
            for view in self.views
            for each in subterms(view)
            if isinstance(each, Op) and each.name == "field" and _is_card(each.args[0])
            if isinstance(each.args[1], Const) and isinstance(each.args[1].value, int)
        ]
        if len(fields) < len(uses) or not isinstance(card, t.Record):
            raise _Exposed
        leading = enumerate(card.fields[: max(fields, default=-1) + 1])
        return [Op("field", (Local(DIE, card), Const(at, t.INT)), type_) for at, (_, type_) in leading]

    def _hold(self, variable: str, depth: Depth | None) -> None:
        if depth is not None and (variable == s.ANSWER or self.holders.setdefault(variable, depth) != depth):
            raise _Exposed

    def _step(self, step: s.Step) -> None:
        if isinstance(step, s.Assign | s.Pool) and step is not self.draw:
            held = len(self.holders.keys() & step.use.reads)
            if held == self.followed.get(step, 0):
                return
            self.followed[step] = held
        match step:
            case s.Assign():
                self._hold(step.variable, self._depth(step.formula.term, {}))
            case s.Pool(deck=Formula(deck)):
                self._draw(step, self._depth(deck, {}))
            case s.For() if step.items in self.holders:
                self.ordered = True
                self._hold(step.variable, self.holders[step.items] - 1)
            case s.Decide():
                for option in step.options:
                    for variable, items in option.over:
                        if (depth := self._depth(items.term, {})) is not None:
                            self.ordered = True
                            self._hold(variable, depth - 1)
                    for need in option.needs:
                        self._look(need.term, {})
                if step.knows and step.policy and step.written.goal:
                    names = step.policy.turns[step.written.goal.number].knows
                    for name, term in zip(names, parts(step.knows.term)[1:], strict=True):
                        self._hold(name, self._depth(term, {}))
            case _:
                for formula in step.formulas():
                    self._look(formula.term, {})

    def _draw(self, draw: s.Pool, depth: Depth | None) -> None:
        if depth == 0 or (draw is self.draw and depth not in (None, 1)):
            raise _Exposed
        self.only_matched &= depth is None
        depth = 1 if draw is self.draw else depth
        card = {DIE: depth - 1} if depth else {}
        self.ordered |= bool(depth and draw.kept)
        if draw.rest:
            self._hold(draw.rest, depth)
        for tally in draw.tallies:
            if tally.fold == "join":
                self._hold(tally.variable, self._depth(tally.formula.term, card))
            else:
                self._look(tally.formula.term, card)

    def _look(self, term: Term, locals_: Locals) -> None:
        """For a term whose value is used up, and not passed on."""
        if self._depth(term, locals_) is not None:
            raise _Exposed

    def _depth(self, term: Term, locals_: Locals, any_order: bool = False) -> Depth | None:
        found = self._visit(term, locals_, any_order)
        return self._note(found) if isinstance(found, _View) else found

    def _note(self, view: _View) -> Depth | None:
        if _is_card(view.term):
            raise _Exposed
        self.views[view.term], self.only_matched = None, False
        return None

    def _is_fixed(self, term: Term, bound: str = "") -> bool:
        return self.written.isdisjoint(reads := variables(term)) and not (
            reads & self.holders.keys() or free_locals(term) - {bound}
        )

    def _visit(self, term: Term, locals_: Locals, any_order: bool = False) -> Depth | _View | None:
        term = unlocated(term)
        match term:
            case Var(name):
                return self.holders.get(name)
            case Local(name):
                return locals_.get(name)
            case Each():
                return self._each(term, locals_, any_order)
            case Read(value) if not self.holders.keys().isdisjoint(value.reads):
                for formula in value.formulas():
                    self._look(formula.term, {})
                for arg in term.args:
                    self._look(arg, locals_)
                return None
            case _:
                unordered = isinstance(term, Op) and term.name in _IN_ANY_ORDER
                return self._operation(term, [self._visit(part, locals_, unordered) for part in parts(term)])

    def _each(self, each: Each, locals_: Locals, any_order: bool) -> Depth | _View | None:
        source = self._visit(each.source, locals_, each.fold in ("sum", "any", "all") and not effect(each))
        inner = {name: depth for name, depth in locals_.items() if name != each.local}
        if isinstance(source, _View) or source == 0:
            rest = [self._visit(part, inner) for part in parts(each)[1:]]
            return self._viewed(each, [source, *rest], each.local)
        if source is not None:
            inner[each.local] = source - 1
            self.ordered |= bool(effect(each))  # The first card to end the run says how it ends.
        if each.where:
            self._look(each.where, inner)
        item = self._depth(each.item, inner)
        if each.fold not in ("list", "concat"):
            if item is not None:
                raise _Exposed
            return None
        if item is None:
            self.ordered |= source is not None and not any_order
            return None
        if each.fold == "concat" and not item:
            raise _Exposed
        return item + (each.fold == "list")

    def _operation(self, term: Term, found: list[Depth | _View | None]) -> Depth | _View | None:
        depths = {each for each in found if isinstance(each, int)}
        depth, first = max(depths, default=0), next(iter(found), None)
        result: Depth | None
        match term, found:
            case Op("==" | "!="), [_View(_, ours), _View(_, theirs)] if ours == theirs:
                self.views[ours] = None
                return None
            case Op("list" | "join") | If(), _ if depths:
                self.only_matched &= all(map(_is_card, parts(term)))  # As in the draw's own `list`.
            case _:
                pass
        match term:
            case _ if len(depths) != 1:
                return self._viewed(term, found)
            case Op("list") if isinstance(term.type, t.ListOf):
                result = depth + 1
            case If() if not isinstance(first, int):
                result = depth
            case _ if not depth:
                return self._viewed(term, found)
            case Op("join"):
                result = depth
            case Op("len") | Op("==" | "!=", (_, Const(()))):
                result = None
            case Op("in", (item, _)) if depth == 1 and self._is_fixed(item):
                result = self._note(_View(item, Op("==", (Local(DIE, item.type), item), t.BOOL)))
            case Op(name, (items, *_)) if name in _IN_ORDER and isinstance(first, int):
                self.ordered |= not (isinstance(items, Var) and items.name in self.singles)
                result = depth - _IN_ORDER[name]
            case _:
                raise _Exposed
        for each in found:
            if isinstance(each, _View):
                self._note(each)
        return result

    def _viewed(self, term: Term, found: list[Depth | _View | None], bound: str = "") -> _View | None:
        """One view, if the term depends on one card alone. Else those of its parts are noted."""
        if any(isinstance(each, int) and each for each in found):
            raise _Exposed
        pairs = [
            (part, _View(part, Local(DIE, part.type)) if isinstance(each, int) else each)
            for part, each in zip(parts(term), found, strict=True)
        ]
        views = [view for _, view in pairs if view]
        fixed = bool(views) and all(view or self._is_fixed(part, bound) for part, view in pairs)
        if isinstance(term, Read):
            fixed &= self.written.isdisjoint(term.value.reads)
        if fixed and all(view.card == views[0].card for view in views):
            return _View(
                views[0].card, with_parts(term, [view.term if view else part for part, view in pairs])
            )
        for view in views:
            self._note(view)
        return None


def _is_card(term: Term) -> bool:
    return isinstance(term, Local) and term.name == DIE


def _single_cards(steps: list[s.Step]) -> set[str]:
    """The lists that only ever hold one drawn card, and so have no order to tell."""
    ones = set()
    for step in steps:
        match step:
            case s.Assign(formula=Formula(Op("within", (Const(1), *_)))) if step.counts == "dice":
                ones.add(step.variable)
            case _:
                pass
    draws = [step for step in steps if isinstance(step, s.Pool) and step.deck and step.count in ones]
    singly = Counter(name for draw in draws for name in draw.gives if name != draw.rest)
    in_all = Counter(name for step in steps for name in (step.binds if step.blocks() else step.use.writes))
    return {name for name, times in singly.items() if times == in_all[name]}
