"""The templates, and the Markdown file that carries one page to MkDocs."""

import json
import re
from collections.abc import Callable, Mapping
from functools import cache
from html import escape
from itertools import groupby
from operator import attrgetter

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from engine.language import wording
from engine.messages import current
from site_builder import addresses
from site_builder.languages import direction, language_name, states_language
from site_builder.pages import badges, entry_summary, html_messages, prose, tables
from site_builder.pages.right_to_left import signs_isolated

_LINE_END = re.compile(r"[\n\r]\s*")
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")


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
    environment.globals |= html_messages.GLOBALS | {
        "addresses": addresses,
        "language_name": language_name,
        "states_language": states_language,
        "CHANGES": entry_summary.CHANGES,
        "KINDS": entry_summary.KINDS,
        "PROOFS": badges.PROOFS,
        "STATUSES": entry_summary.STATUSES,
    }
    environment.filters |= html_messages.FILTERS | {
        "humanize": wording.humanize,
        "phrase": wording.print_expression,
        "plain": prose.plain,
        "runs": lambda items, name: [(key, list(run)) for key, run in groupby(items, attrgetter(name))],
        "shortened": shortened,
        "localize": wording.localize,
        "table": tables.table,
        "words": wording.display_value,
    }
    return environment


@cache
def macro(template: str, name: str) -> Callable[..., Markup]:
    found: Callable[..., Markup] = getattr(_environment().get_template(template).module, name)
    return found


def render(template: str, **context: object) -> str:
    return _UNPRINTABLE.sub("", _environment().get_template(template).render(context))


def evaluated(expression: str, context: Mapping[str, object]) -> object:
    return _compiled(expression)(context)


@cache
def _compiled(expression: str) -> Callable[..., object]:
    return _environment().compile_expression(expression, undefined_to_none=False)


def page(
    template: str,
    url: str,
    front: dict[str, str],
    finish: Callable[[str, str], str] | None = None,
    /,
    **context: object,
) -> bytes:
    """A page's Markdown. `finish` is given its HTML and its way to the root, and may change the first.

    The body is one line of HTML, which Markdown passes on untouched whatever extensions are on. The
    theme prints `front` as it is, so that is escaped here, once, for every generator.
    """
    title, game = front["title"], front.get("game_title", "")
    front = {**front, "tab_title": title if game in title else f"{title} · {game}"}
    escaped = {
        key: escape(_UNPRINTABLE.sub("", " ".join(words.split())))
        .encode("ascii", "xmlcharrefreplace")
        .decode()
        for key, words in front.items()
    }
    body = _LINE_END.sub(" ", render(template, url=url, root=addresses.to_root(url), **context))
    body = finish(body, addresses.to_root(url)) if finish else body
    return page_source(escaped, signs_isolated(body) if direction(current().language) == "rtl" else body)


def page_source(front: dict[str, str], body: str) -> bytes:
    return render(
        "page.md", front={key: json.dumps(words) for key, words in front.items()}, body=body
    ).encode()


def read_page(source: bytes) -> tuple[dict[str, str], str]:
    """What `page_source` was given, but for empty keys."""
    head, _, body = source.decode().removeprefix("---\n").partition("\n---\n")
    lines = (line.split(": ", 1) for line in head.split("\n"))
    body = body.strip().removeprefix('<div class="rp-body">').removesuffix("</div>")
    return {key: json.loads(words) for key, words in lines}, body
