"""Makes a term of one type stand where another is wanted."""

from engine.language.ir import types as t
from engine.language.ir.dice import as_dice
from engine.language.ir.inputs import Input
from engine.language.ir.terms import BOARD_VARIABLE, Const, Each, Local, Op, Term, Var
from engine.language.ir.values import Data, as_int, as_number, as_row, as_text
from engine.language.literals.tables import is_maybe
from engine.problems import suggestion

THE_BOARD = Var(BOARD_VARIABLE, t.BOARD)


class Mismatch(Exception):
    """A type error, which whoever knows the place turns into a problem."""

    def __init__(self, message: str, code: str = "type") -> None:
        self.message = message
        self.code = code


def text(words: str) -> Const:
    return Const(str(words), t.Choice((str(words),), declared=False))


def constant(value: Data) -> Const:
    """An argument that only the operation itself looks at."""
    return Const(value, t.NOTHING if value is None else t.INT if isinstance(value, int) else t.NUMBER)


def field_of(record: Term, position: int) -> Term:
    assert isinstance(record.type, t.Record)
    match record:
        case Op("list", args) if all(isinstance(arg, Const | Var) for arg in args):
            return args[position]
        case _:
            return Op("field", (record, constant(position)), record.type.fields[position][1])


def known(term: Term) -> Term:
    """Reads a cell that may be unknown, which is when a run ends as open."""
    if isinstance(term.type, t.Table) and is_maybe(term.type):
        return Op("cell", (term, text(""), text(term.type.rule)), term.type.cell)
    return term


def each_of(items: Term, item: Local, made: Term) -> Term:
    return items if made is item else Each("list", item.name, items, None, made, t.ListOf(made.type))


def as_list(term: Term) -> tuple[Term, t.Type]:
    """Something to go through, and its items' type. A table gives its keys."""
    match term.type:
        case t.Table(key):
            return Op("keys", (term,), t.ListOf(key)), key
        case t.ListOf(item):
            local = Local("c", item)
            return each_of(term, local, known(local)), known(local).type
        case t.Basic("nothing"):
            return term, t.NOTHING
        case t.Record("", fields):
            return as_list(make_list([known(field_of(term, at)) for at in range(len(fields))]))
        case _:
            raise Mismatch(f"This is {t.describe(term.type)}, but a list is needed.")


def common(terms: list[Term]) -> tuple[list[Term], t.Type]:
    type_: t.Type = t.NOTHING
    for term in terms:
        joined = t.join(type_, term.type)
        if joined is None:
            raise Mismatch(f"This mixes {t.describe(type_)} with {t.describe(term.type)}. Use one kind.")
        type_ = joined
    return [widen(term, type_) for term in terms], type_


def make_list(terms: list[Term]) -> Term:
    items, type_ = common(terms)
    if all(isinstance(item, Const) and not isinstance(item.value, tuple) for item in items):
        return Const(tuple(item.value for item in items if isinstance(item, Const)), t.ListOf(type_))
    return Op("list", tuple(items), t.ListOf(type_))


def widen(term: Term, wanted: t.Type) -> Term:
    """For a wanted type that already holds the term's. Only a yes or no, and dice, have to be converted."""
    match term.type, wanted:
        case t.Basic("int"), t.Basic("dice"):
            return Op("add_to_dice", (Const("0", t.DICE), term), t.DICE)
        case t.Choice(options), t.Basic("dice"):
            spelt = Const(
                tuple((each, str(as_dice(each))) for each in options), t.Table(term.type, t.DICE, "")
            )
            return Op("cell", (spelt, term, text("")), t.DICE)
        case t.Basic("bool"), t.Basic("int" | "number"):
            if isinstance(term, Const):
                return Const(int(as_int(term.value)), t.INT)
            return Op("int", (term,), t.INT)
        case t.ListOf(item), t.ListOf(wanted_item):
            local = Local("c", item)
            return each_of(term, local, widen(local, wanted_item))
        case t.Record(_, fields), t.Record(_, wanted_fields) if fields != wanted_fields:
            parts = [field_of(term, at) for at in range(len(fields))]
            wider = [widen(part, of) for part, (_, of) in zip(parts, wanted_fields, strict=True)]
            if any(a is not b for a, b in zip(parts, wider, strict=True)):
                return Op("list", tuple(wider), wanted)
    return term


def number(term: Term) -> Term:
    if not (t.is_numeric(term.type) or term.type == t.NOTHING):
        message = f"This is {t.describe(term.type)}, but a number is needed."
        if isinstance(term.type, t.Choice):
            message += " Options are always text: look a number up in a table."
        if term.type == t.DICE:
            message += " Roll them first, in a `roll` step with `into`."
        raise Mismatch(message)
    return widen(term, t.NUMBER)


def truth(term: Term, like: str = "hits > 0") -> Term:
    if term.type not in (t.BOOL, t.NOTHING):
        like = "len(items) > 0" if isinstance(term.type, t.ListOf) else like
        raise Mismatch(f"This is {t.describe(term.type)}, but a yes or no is needed. Compare it: `{like}`.")
    return term


def fit(term: Term, wanted: t.Type, what: str, bounds: Input | None = None) -> Term:
    """For a declared type. What cannot be known on loading is tested when it runs."""
    match term.type, wanted:
        case t.Basic("nothing"), _:
            return term
        case t.Basic("bool" | "int" | "number"), t.Basic("int" | "number"):
            least, most = (bounds.min, bounds.max) if bounds else (None, None)
            whole = wanted == t.INT and term.type == t.NUMBER
            term = number(term)
            if isinstance(term, Const):
                least = least if least is not None and as_number(term.value) < least else None
                most = most if most is not None and as_number(term.value) > most else None
            if least is None and most is None and not whole:
                return term
            args = (term, constant(least), constant(most), Const(whole, t.BOOL), text(what))
            return Op("within", args, t.INT if whole else term.type)
        case t.Choice(options), t.Choice(allowed) if set(options) <= set(allowed):
            return term
        case t.Choice(options), t.Choice(allowed) if not set(options) & set(allowed):
            hint = suggestion(options[0], allowed)
            raise Mismatch(f"`{options[0]}` is not an option of {what}.{hint}", "not-an-option")
        case t.Choice() | t.Basic("text"), t.Choice(allowed):
            return Op("among", (term, Const(allowed, t.ListOf(wanted)), text(what)), wanted)
        case t.Choice() | t.Basic("text"), t.Piece(kind):
            return Op("piece", (THE_BOARD, text(kind), term), wanted)
        case t.ListOf(), t.ListOf(t.Choice(options) as choice, True) if term.type != wanted:
            # A set holds each option once, in the order declared.
            option, listed = Local("option", choice), fit(term, t.ListOf(choice), what)
            held = Op("in", (option, listed), t.BOOL)
            return Each("list", option.name, Const(options, wanted), held, option, wanted)
        case t.ListOf(item), t.ListOf(wanted_item):
            if isinstance(term, Const) and isinstance(item, t.Choice):
                for word in as_row(term.value):
                    fit(text(as_text(word)), wanted_item, what)
            local = Local("c", item)
            return each_of(term, local, fit(local, wanted_item, what, bounds and bounds.items))
        case _:
            pass
    if t.join(term.type, wanted) != wanted:
        raise Mismatch(f"{what} must be {t.describe(wanted)}, but this is {t.describe(term.type)}.")
    return widen(term, wanted)


def in_words(term: Term) -> Term:
    """A record is spoken of by its first field."""
    match term.type:
        case t.Record(name, fields) if name and fields and term.type != t.POINT:
            return in_words(known(field_of(term, 0)))
        case t.ListOf(item):
            local = Local("c", item)
            return each_of(term, local, in_words(known(local)))
        case _:
            return term
