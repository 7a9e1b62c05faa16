"""The order of a game: its topics, and the entries on each with sub-rules under their rules."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine import entries
from engine.language.wording import humanize
from site_builder import addresses
from site_builder.pages.entry_summary import heading

SECTION_ORDER = ("rule", "card", "procedure", "faq", "example", "term", "preset")


class Placed(NamedTuple):
    id: str
    depth: int = 0


class _Top(NamedTuple):
    """A rule that is under no other of its topic."""

    number: str | None
    title: str

    def heads(self, name: str) -> bool:
        return bool(self.number) and addresses.slug(self.title) == addresses.slug(name)


@dataclass(frozen=True, eq=False)
class Chapter:
    """A topic as its page shows it. `sections` has the entries of each kind that it holds."""

    title: str
    number: str | None
    """That of the top rule that has its title, or else of the rule that all of its others are under."""
    intro: str | None
    group: str
    """The folder that its file is in, as words; or the number and title of the rule that it is named for."""
    url: str
    sections: Mapping[str, Sequence[Placed]]

    @property
    def placed(self) -> list[Placed]:
        return [each for section in self.sections.values() for each in section]

    @property
    def printed(self) -> dict[str, Sequence[Placed]]:
        """A printed rulebook has its FAQ and its glossary at the back, and no presets."""
        return {kind: each for kind, each in self.sections.items() if kind not in ("faq", "term", "preset")}

    @property
    def explains(self) -> bool:
        """Whether a printed rulebook has a chapter for it, apart from its FAQ and its glossary."""
        return bool(self.printed) or "faq" not in self.sections


def chapters(
    game: str, topics: Mapping[str, entries.Topic], latest: Mapping[str, entries.Entry]
) -> list[Chapter]:
    """`latest` has each entry of any edition, as it last stood."""
    found: list[Chapter] = []
    taken: set[str] = set()
    folder_names: dict[tuple[str, ...], str] = {}
    for path in sorted(topics, key=_natural):
        topic = topics[path]
        kinds = (getattr(topic, entries.LIST_KEYS[kind]) for kind in SECTION_ORDER)
        kept = ([latest[entry.id] for entry in written if entry.id in latest] for written in kinds)
        *folders, name = (re.sub(r"^\d+[-_. ]+(?=.)", "", part) for part in path.split("/"))
        slug = addresses.slug(" ".join([*folders, name])) or "topic"
        while slug in taken:
            slug = f"{slug}-{len(found) + 1}"
        taken.add(slug)
        sections = {section[0].kind: list(_nested(section)) for section in kept if section}
        rules = [latest[id_] for id_, depth in sections.get("rule", ()) if not depth]
        tops = [_Top(getattr(rule, "number", None), heading(rule.heading or "", latest)) for rule in rules]
        title, url = heading(topic.title, latest), addresses.topic(game, slug)
        # A long chapter is a folder, and its heading is the first rule of the folder's first topic.
        places = [tuple(path.split("/")[: depth + 1]) for depth in range(len(folders))]
        for place, folder in zip(places, folders, strict=True):
            if place not in folder_names:
                heads = [f"{top.number} {top.title}" for top in tops[:1] if top.heads(folder)]
                folder_names[place] = heads[0] if heads else humanize(folder).capitalize()
        group = " / ".join(folder_names[place] for place in places)
        own = tops if len(tops) == 1 else [top for top in tops if top.heads(title)]
        number = own[-1].number if own else None
        found.append(Chapter(title, number, topic.intro, group, url, sections))
    return found


def parent(entry: entries.Entry) -> str | None:
    return entry.under if isinstance(entry, entries.Rule) else None


def _natural(path: str) -> tuple[list[str], str]:
    """Sorts `2-moving` before `10-fighting`."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(9), path.lower()).split("/"), path


def _nested(section: Sequence[entries.Entry]) -> Iterator[Placed]:
    here: set[str] = {entry.id for entry in section}
    children: defaultdict[str | None, list[str]] = defaultdict(list)
    for entry in section:
        children[parent(entry) if parent(entry) in here else None].append(entry.id)
    # Rules that swap places between editions can end up under each other, and so under no top rule.
    for top in (*children[None], *(entry.id for entry in section)):
        waiting = [Placed(top)]
        while waiting:
            placed = waiting.pop()
            if placed.id in here:
                here.remove(placed.id)
                yield placed
                waiting += (Placed(child, placed.depth + 1) for child in reversed(children[placed.id]))
