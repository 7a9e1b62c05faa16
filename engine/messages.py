"""Every text that a reader sees, looked up in the current language. `browser/js/messages.js` mirrors this.

A message is a whole sentence in English, written as a literal so that Babel finds it. `{name}` is a
placeholder, and `<b>…</b>` marks words that a page sets in an element. Nothing may be looked up at import,
when the language is not yet known: a constant holds a `Message`, from `later`.
"""

import datetime
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, Any, Literal

if TYPE_CHECKING:
    from babel import Locale

PLACEHOLDER = re.compile(r"\{(\w+)\}")
TAG = re.compile(r"<(\w+)>(.*?)</\1>")
_THOUSANDS = re.compile(r"(?<=\d)(?=(?:\d{3})+$)")


@dataclass(frozen=True, eq=False)
class Catalogue:
    """One language, as plain data, so that JavaScript can be handed it as JSON."""

    language: str = "en"
    translations: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """Each message's forms, by gettext's key: its context, U+0004 and its English, or the English alone."""
    plurals: Sequence[int] = ()
    """Which form each count below 200 takes. A greater count goes as 100 plus its last two digits."""
    decimal: str = "."
    group: str = ","

    def javascript(self) -> str:
        """What a page runs before `messages.js`."""
        return "" if self is ENGLISH else f"globalThis.ruleproofWords={json.dumps(vars(self))};\n"


ENGLISH = Catalogue()
_CURRENT = ContextVar("catalogue", default=ENGLISH)
current = _CURRENT.get


@contextmanager
def using(catalogue: Catalogue) -> Iterator[None]:
    token = _CURRENT.set(catalogue)
    try:
        yield
    finally:
        _CURRENT.reset(token)


def catalogue_key(english: str, context: str | None) -> str:
    return f"{context}\x04{english}" if context else english


@dataclass(frozen=True)
class Message:
    """A sentence that `str` prints in whichever language is current then.

    An argument is text, a whole number, another message, or a tuple of them, which prints with commas.
    """

    id: str
    args: tuple[tuple[str, object], ...] = ()
    plural: str | None = None
    context: str | None = None

    def pattern(self) -> str:
        """The translation, with its placeholders still in it."""
        catalogue = current()
        forms = catalogue.translations.get(catalogue_key(self.id, self.context))
        if self.plural is None:
            return forms[0] if forms else self.id
        n = abs(int(str(dict(self.args)["n"])))
        if forms:
            return forms[catalogue.plurals[min(n, 100 + n % 100)]]
        return self.id if n == 1 else self.plural

    def __str__(self) -> str:
        args = dict(self.args)
        return PLACEHOLDER.sub(lambda found: text(args[found[1]]), TAG.sub(r"\2", self.pattern()))

    def to_json(self) -> dict[str, object]:
        args = {name: to_json(value) for name, value in self.args}
        whole = {"id": self.id, "args": args, "plural": self.plural, "context": self.context}
        return {key: value for key, value in whole.items() if value}


def to_json(value: object) -> object:
    """A message, or any argument of one."""
    if isinstance(value, tuple):
        return [to_json(each) for each in value]
    return value.to_json() if isinstance(value, Message) else value


def from_json(data: Any) -> object:
    if isinstance(data, dict):
        args = tuple((name, from_json(value)) for name, value in data.get("args", {}).items())
        return Message(data["id"], args, data.get("plural"), data.get("context"))
    return tuple(map(from_json, data)) if isinstance(data, list) else data


def text(value: object) -> str:
    """A message, or any argument of one, in the current language."""
    if isinstance(value, tuple):
        return pgettext("between the items of a list", ", ").join(map(text, value))
    return number(value) if type(value) is int else str(value)


def later(english: str, /, **args: object) -> Message:
    return Message(english, tuple(args.items()))


def nlater(one: str, many: str, n: int, /, **args: object) -> Message:
    """`{n}` is the count."""
    return Message(one, (("n", n), *args.items()), plural=many)


def plater(context: str, english: str, /, **args: object) -> Message:
    """`context` tells a translator which sense of a short text is meant."""
    return Message(english, tuple(args.items()), context=context)


def _(english: str, /, **args: object) -> str:
    return str(Message(english, tuple(args.items())))


def ngettext(one: str, many: str, n: int, /, **args: object) -> str:
    return str(Message(one, (("n", n), *args.items()), plural=many))


def pgettext(context: str, english: str, /, **args: object) -> str:
    return str(Message(english, tuple(args.items()), context=context))


def listed(items: Sequence[object], word: Literal["and", "or"] = "and") -> Message:
    """`a, b and c`."""
    if len(items) < 2:
        return Message("{items}", (("items", tuple(items)),))
    if word == "or":
        return later("{items} or {last}", items=tuple(items[:-1]), last=items[-1])
    return later("{items} and {last}", items=tuple(items[:-1]), last=items[-1])


def number(value: int | str, grouped: bool = True) -> str:
    """A whole number, or a decimal such as `"1234.5"`, with the language's marks."""
    catalogue = current()
    whole, point, rest = str(value).partition(".")
    return _THOUSANDS.sub(catalogue.group if grouped else "", whole) + (point and catalogue.decimal) + rest


def date(day: datetime.date) -> str:
    from babel.dates import format_date

    language = current().language
    return format_date(day, "long", locale_of("en-GB" if language == "en" else language))


@cache
def locale_of(language: str) -> "Locale":
    """A region that has no conventions of its own takes its language's."""
    from babel import Locale, UnknownLocaleError

    try:
        return Locale.parse(language, sep="-")
    except UnknownLocaleError:
        return Locale.parse(language.partition("-")[0])
