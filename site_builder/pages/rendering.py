"""The templates, and the Markdown file that carries one page to MkDocs."""

import datetime
import json
import re
from collections.abc import Callable
from functools import cache
from html import escape
from itertools import groupby
from operator import attrgetter

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from site_builder import addresses
from site_builder.pages import entry_summary, phrases, prose, tables

_MONTHS = "January February March April May June July August September October November December"
_LINE_END = re.compile(r"[\n\r]\s*")
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")


def day(date: datetime.date) -> str:
    """Not `strftime`, whose words follow the machine's locale."""
    return f"{date.day} {_MONTHS.split()[date.month - 1]} {date.year}"


def _counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def shortened(text: str, length: int = 200) -> str:
    return text if len(text) <= length else text[:length].rsplit(" ", 1)[0].rstrip(",;:.") + "…"


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("site_builder"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals |= {
        "addresses": addresses,
        "KINDS": entry_summary.KINDS,
        "STATUSES": entry_summary.STATUSES,
    }
    environment.filters |= {
        "brief": phrases.brief,
        "counted": _counted,
        "day": day,
        "phrase": phrases.phrase,
        "plain": prose.plain,
        "runs": lambda items, name: [(key, list(run)) for key, run in groupby(items, attrgetter(name))],
        "shortened": shortened,
        "humanize": phrases.humanize,
        "table": tables.table,
        "words": phrases.display_value,
    }
    return environment


@cache
def macro(template: str, name: str) -> Callable[..., Markup]:
    found: Callable[..., Markup] = getattr(_environment().get_template(template).module, name)
    return found


def render(template: str, **context: object) -> str:
    return _UNPRINTABLE.sub("", _environment().get_template(template).render(context))


def page(template: str, url: str, front: dict[str, str], **context: object) -> bytes:
    """A page's Markdown.

    The body is one line of HTML, which Markdown passes on untouched whatever extensions are on. The
    theme prints `front` as it is, so that is escaped here, once, for every generator.
    """
    escaped = {
        key: escape(_UNPRINTABLE.sub("", " ".join(words.split())))
        .encode("ascii", "xmlcharrefreplace")
        .decode()
        for key, words in front.items()
    }
    body = _LINE_END.sub(" ", render(template, url=url, root=addresses.to_root(url), **context))
    text = render("page.md", front={key: json.dumps(words) for key, words in escaped.items()}, body=body)
    return text.encode()
