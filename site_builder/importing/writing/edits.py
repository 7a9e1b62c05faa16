"""A plan's changes as the new bytes of each file that they touch."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from engine import entries
from site_builder.importing.matching.import_plan import Change, Plan
from site_builder.importing.reading.drafts import Page
from site_builder.importing.reading.markdown_words import as_title
from site_builder.importing.writing.game_files import GameFiles
from site_builder.importing.writing.yaml_text import topic_file


class _InsertionPoint(NamedTuple):
    """Where in an existing topic an addition goes: by another entry, or else at the end of its list."""

    topic: str
    beside: str | None = None
    before: bool = False


def edited_files(plan: Plan, changes: Sequence[Change], folder: Path) -> dict[str, bytes]:
    """By path within the game's `folder`."""
    editor = _Editor(plan, GameFiles(plan.into, folder))
    for change in changes:
        editor.alter(change)
    by_page: defaultdict[Page, list[Change]] = defaultdict(list)
    for change in changes:
        if change.draft:
            by_page[change.draft.page].append(change)
    is_new_book = all(each.action == "added" for each in changes if each.kind != "faq")
    last = max((Page(path, "").number for path in plan.into.game.topics), default="") if is_new_book else ""
    for page, its_changes in by_page.items():
        editor.add(_after(last, page) if last and page.number else page, its_changes)
    if editor.files.changed or plan.into.new_editions:
        sources = [{"id": id_, "title": title} for id_, title in plan.sources.added.items()]
        editor.files.describe_game(plan.title, {"sources": sources})
    return editor.files.result()


def _after(last: str, page: Page) -> Page:
    """Topics go in the order of their names, so a number with a digit more starts with nines."""
    number = f"{int(last) + int(page.number):0{len(last)}}"
    return page.numbered(
        number if len(number) == len(last) else "9" * len(last) + number.zfill(len(last) + 2)
    )


@dataclass
class _Editor:
    plan: Plan
    files: GameFiles

    def alter(self, change: Change) -> None:
        if change.action not in ("revised", "corrected", "removed"):
            return
        topic, edition = self.plan.into.game.written[change.id][0], self.plan.into.printing
        patch = self.files.topic(topic)
        if change.action == "removed":
            patch.add_field(patch.entry(change.id), "removed", edition)
        elif change.action == "corrected":
            patch.add_field(patch.entry(change.id), "superseded_by", change.fields["id"])
            patch.add_items(patch.root, "faqs", [change.fields], change.id)
            self._copy_pictures(topic, [change])
        else:
            self.files.revise(change.id, change.fields)
            self._copy_pictures(topic, [change])

    def add(self, page: Page, changes: list[Change]) -> None:
        """New entries go beside their neighbours in the source, wherever the editor has put those."""
        homeless: dict[str, list[Change]] = {}
        for kind, key in entries.LIST_KEYS.items():
            for spot, added in self._runs([each for each in changes if each.kind == kind]):
                if spot := spot or self._home(page, changes):
                    patch = self.files.topic(spot.topic)
                    patch.add_items(
                        patch.root, key, [c.fields for c in added], spot.beside, before=spot.before
                    )
                    self._copy_pictures(spot.topic, added)
                else:
                    homeless[key] = added
        if homeless:
            path = self.files.free(page.path)
            lists = {key: [each.fields for each in added] for key, added in homeless.items()}
            self.files.new[f"{path}.yaml"] = topic_file(as_title(page.title), lists).encode()
            self._copy_pictures(path, changes)

    def _runs(self, changes: list[Change]) -> Iterator[tuple[_InsertionPoint | None, list[Change]]]:
        written = self.plan.into.game.written
        groups = [list(group) for _, group in groupby(changes, key=lambda each: each.action == "added")]
        for place, group in enumerate(groups):
            if group[0].action != "added":
                continue
            neighbour = groups[place - 1][-1] if place else groups[1][0] if groups[1:] else None
            yield (
                (_InsertionPoint(written[neighbour.id][0], neighbour.id, place == 0) if neighbour else None),
                group,
            )

    def _home(self, page: Page, changes: list[Change]) -> _InsertionPoint | None:
        """The topic that has others from this page, or a FAQ topic that an earlier import began."""
        game = self.plan.into.game
        if known := next((each for each in changes if each.action != "added"), None):
            return _InsertionPoint(game.written[known.id][0])
        topic = game.topics.get(page.path)
        begun = (
            topic
            and topic.title.casefold() == as_title(page.title).casefold()
            and all(e.kind == "faq" for e in changes)
        )
        return _InsertionPoint(page.path) if begun else None

    def _copy_pictures(self, topic: str, changes: list[Change]) -> None:
        for change in changes:
            text = str(change.fields.get("text") or change.fields.get("answer"))
            for name, data in self.plan.pictures.beside(topic, text).items():
                self.files.add_picture(name, data)
