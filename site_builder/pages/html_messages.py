"""The catalogue, as templates call it. A translation is escaped like any text; an argument may be markup."""

import re
from collections.abc import Mapping

from markupsafe import Markup, escape

from engine import messages
from engine.messages import Message

_DECIMAL = re.compile(r"\d+\.\d+")
_PART = re.compile(r"&lt;(\w+)&gt;(.*?)&lt;/\1&gt;|\{(\w+)\}")


def html(value: object) -> Markup:
    """A message, or any argument of one."""
    if isinstance(value, Message):
        return Markup(_filled(escape(value.pattern()), value))
    if isinstance(value, tuple | list):
        return escape(messages.text(("", ""))).join(map(html, value))
    return value if isinstance(value, Markup) else escape(messages.text(value))


def _filled(pattern: str, message: Message) -> str:
    """Only a tag that the English has becomes an element. The argument of its name gives its attributes."""
    args = dict(message.args)

    def fill(part: re.Match[str]) -> str:
        tag, inner, name = part.groups()
        if name:
            return html(args[name])
        if f"<{tag}>" not in message.id:
            return _filled(inner, message)
        given = args.get(tag)
        attributes = given.items() if isinstance(given, Mapping) else ()
        written = "".join(f' {key}="{escape(value)}"' for key, value in attributes)
        return f"<{tag}{written}>{_filled(inner, message)}</{tag}>"

    return _PART.sub(fill, pattern)


GLOBALS = {
    "_": lambda *texts, **args: html(messages.later(*texts, **args)),
    "ngettext": lambda *texts, **args: html(messages.nlater(*texts, **args)),
    "pgettext": lambda *texts, **args: html(messages.plater(*texts, **args)),
}
FILTERS = {
    "commas": lambda items: html(tuple(items)),
    "day": messages.date,
    "decimals": lambda figure: _DECIMAL.sub(lambda found: messages.number(found[0], grouped=False), figure),
    "number": messages.number,
}
