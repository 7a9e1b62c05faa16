"""What an import will do to each entry. Nothing here touches a file."""

from collections import Counter
from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass, field, replace
from itertools import groupby
from pathlib import Path
from typing import Literal

from engine import entries, markup
from site_builder.importing.matching.citations import Linker
from site_builder.importing.matching.destination import Destination
from site_builder.importing.matching.entry_matcher import Fingerprint, Match, entry_fingerprints, match
from site_builder.importing.matching.field_changes import differences
from site_builder.importing.matching.id_generation import new_ids
from site_builder.importing.matching.source_credit import UNTITLED, Sources
from site_builder.importing.reading.drafts import Document, Draft, Note
from site_builder.importing.reading.images import Pictures
from site_builder.importing.reading.markdown_words import as_title
from site_builder.importing.writing.yaml_text import Fields, Value

_SMALL_BOOK = 20


@dataclass(frozen=True)
class Change:
    """`fields` is the whole entry if it is added, its successor if it is corrected, or else what differs."""

    action: Literal["added", "revised", "corrected", "removed", "unchanged", "kept"]
    kind: str
    id: str
    draft: Draft | None = None
    fields: Fields = field(default_factory=dict)

    @property
    def names(self) -> list[str]:
        """Those of its `fields`, with a card's own fields each by itself."""
        return [
            name
            for key, value in self.fields.items()
            for name in (value if isinstance(value, dict) else [key])
        ]


@dataclass(frozen=True)
class UncertainMatch:
    line: int
    id: str
    reason: str
    file: str


class Plan:
    def __init__(
        self,
        document: Document,
        fingerprints: Mapping[Draft, Fingerprint],
        into: Destination,
        corrections: bool,
    ) -> None:
        """With `corrections`, a FAQ that has another answer is superseded."""
        self._corrections = corrections
        self.into, self.title, self.notes = into, document.title and as_title(document.title), document.notes
        self.sources = Sources(into.game)
        self.pictures = Pictures(self.notes, document.pictures)
        self._drafts = document.drafts
        self._matches = self._match(fingerprints)
        self._book = self._find_book()
        fresh = new_ids([draft for draft in self._drafts if draft not in self._matches], into.game.ids)
        self._ids = {draft: fresh.get(draft) or self._matches[draft].id for draft in self._drafts}
        self._drafts_by_id = {id_: draft for draft, id_ in self._ids.items()}
        self.missing = self._missing()
        """The ids of the book's entries that this printing lacks."""
        self._taken = {*into.game.ids, *self._ids.values()}
        self._changes = list(self._all_changes())
        self.doubts = list(self._doubts())
        if self.title and into.game.folder and self.title != self.sources.title(self._book):
            self.notes.append(Note(1, "title", self.title, self._drafts[0].file))

    def changes(self, held: Set[str]) -> list[Change]:
        """Everything to do, if the missing entries are removed except those that are `held`."""
        game = self.into.game
        removed = {id_: game.prose[id_] for id_ in self.missing if id_ not in held}
        changes = {change.id: change for change in self._changes}
        changes |= {id_: Change("removed", entry.kind, id_) for id_, entry in removed.items()}
        for id_, entry in game.prose.items():
            change = changes.get(id_, Change("unchanged", entry.kind, id_))
            moved = change.action == "revised" and "under" in change.fields
            if getattr(entry, "under", None) in removed and id_ not in removed and not moved:
                fields = change.fields if change.action == "revised" else {}
                changes[id_] = Change("revised", entry.kind, id_, change.draft, {**fields, "under": None})
        return list(changes.values())

    def _match(self, fingerprints: Mapping[Draft, Fingerprint]) -> dict[Draft, Match]:
        """A superseded answer matches only its own words. One question about two cards is two FAQs."""
        game = self.into.game
        wanted = set() if self._corrections else {each.key for each in fingerprints.values()}
        old = [
            each
            for each in entry_fingerprints(game)
            if each.kind != "faq"
            or each.key in wanted
            or not getattr(game.prose[each.id], "superseded_by", None)
        ]
        matches = match(fingerprints, old, reprinted=self.into.printing is not None)
        for draft, found in list(matches.items()):
            now = {id_ for ids in game.cards_named(draft.cards).values() for id_ in ids}
            before = game.cards.keys() & getattr(game.prose[found.id], "rules", ())
            if now and before and now.isdisjoint(before):
                del matches[draft]
        return matches

    def _all_changes(self) -> Iterator[Change]:
        shared = self._new_linker()
        for file, group in groupby(self._drafts, key=lambda draft: draft.file):
            ids = {draft: self._ids[draft] for draft in group}
            self._linker = shared.preferring(ids) if len(ids) < len(self._ids) else shared
            noted = len(self.notes)
            yield from map(self._change, ids)
            self.notes[noted:] = [replace(note, file=file) for note in self.notes[noted:]]

    def _find_book(self) -> str | None:
        """The source that the file's rules have, or will have. Another book's "Movement" is another rule."""
        rules = [draft for draft in self._drafts if draft.kind != "faq"]
        matched = {draft: self._matches[draft] for draft in rules if draft in self._matches}
        used = Counter(self.into.game.prose[each.id].source for each in matched.values())
        source = used.most_common(1)[0][0] if used else None
        title = self.title or UNTITLED
        same_title = self.sources.title(source) == title and 2 * len(matched) >= len(rules)
        same_words = 2 * sum(each.exact for each in matched.values()) >= len(rules)
        if same_title or same_words or (self.into.printing and matched):
            return source
        for draft, each in matched.items():
            if not (each.exact and draft.text):
                del self._matches[draft]
        return self.sources.book(title)

    def _missing(self) -> list[str]:
        kinds = {draft.kind for draft in self._drafts}
        if not self.into.printing or kinds == {"faq"}:
            return []
        game, found = self.into.game, set(self._ids.values())
        own = [
            entry
            for entry in game.prose.values()
            if entry.kind != "faq"
            and entry.source == self._book
            and getattr(entry, "status", "official") == "official"
        ]
        missing = [str(e.id) for e in own if e.id not in found and self._can_revise(e.id) and not e.removed]
        if len(own) >= _SMALL_BOOK and 2 * len(missing) > len(own):
            lacks = f"this file lacks {len(missing)} of the book's {len(own)} entries"
            self.notes.append(Note(0, f"{lacks}, so it is taken for a part, and nothing is removed"))
            return []
        return missing

    def _can_revise(self, id_: str) -> bool:
        return self.into.game.can_revise(id_, self.into.printing)

    def _new_linker(self) -> Linker:
        linker = Linker(self.notes)
        linker.learn_drafts(self._ids)
        renumbered = {*self._ids.values(), *self.missing}
        for entry in self.into.game.prose.values():
            if isinstance(entry, entries.Rule) and entry.id not in renumbered:
                linker.learn_rule(entry)
        return linker

    def _fields(self, draft: Draft) -> dict[str, Value]:
        text = self.pictures.gather(draft.text, draft.line, Path(draft.file).parent)
        text, cited = self._linker.link(text, draft.line)
        text = self.into.game.with_symbols(text)
        title = draft.title and as_title(draft.title)
        fields: dict[str, Value]
        if draft.kind == "faq":
            asked = self._linker.link(draft.title or "", draft.line)[1]
            listed = self._linker.listed(draft.cites, draft.line)
            rules = list(dict.fromkeys([*self._cards(draft), *listed, *asked, *cited]))
            source = draft.source and self.sources.citation(draft.source)
            fields = {"question": title, "answer": text, "rules": rules or None, "status": draft.status}
            fields |= {"source": source, "author": draft.author, "date": draft.date}
        else:
            fields = {
                "number": draft.number,
                "under": self._ids[draft.parent] if draft.parent else None,
                "title": title,
            }
            fields |= {"aliases": list(draft.aliases) or None, "text": text}
        return {key: value for key, value in fields.items() if value is not None}

    def _cards(self, draft: Draft) -> Iterator[str]:
        for name, ids in self.into.game.cards_named(draft.cards).items():
            if len(ids) == 1:
                yield ids[0]
            elif ids:
                reason = "not attached, since several cards have this name: write the id"
                self.notes.append(Note(draft.line, reason, f"{name}: {', '.join(ids)}"))
            else:
                self.notes.append(Note(draft.line, "not attached, since no card has this name or id", name))

    def _correction(self, draft: Draft, old: entries.Faq, fields: dict[str, Value]) -> Change:
        id_ = new_ids([draft], self._taken)[draft]
        self._taken.add(id_)
        if old.examples:
            self.notes.append(
                Note(draft.line, f"`{old.id}` had examples, and its correction `{id_}` has none")
            )
        rules = fields.get("rules") or [str(each) for each in old.rules]
        kept: Fields = {"rules": rules, "status": old.status != "official" and old.status, "since": old.since}
        new = {key: value for key, value in kept.items() if value and key not in fields}
        return Change("corrected", "faq", old.id, draft, {"id": id_, **fields, **new})

    def _change(self, draft: Draft) -> Change:
        id_, fields, game = self._ids[draft], self._fields(draft), self.into.game
        if draft not in self._matches:
            return Change("added", draft.kind, id_, draft, self._new_entry(draft, fields))
        entry = game.prose[id_]
        if draft.number and not draft.parent and self.into.printing:
            fields |= {"under": None} if getattr(entry, "under", None) in self._drafts_by_id else {}
        if not (changed := differences(fields, entry, self._printed)):
            return Change("unchanged", draft.kind, id_, draft)
        if self._can_revise(id_):
            return Change("revised", draft.kind, id_, draft, changed)
        advice = "" if self.into.printing else " (for a later printing, give --edition)"
        if isinstance(entry, entries.Faq) and "answer" in changed and entry.in_force:
            if self._corrections:
                return self._correction(draft, entry, fields)
            advice = " (give --corrections to correct it, or --edition for a later printing)"
        reason = f"`{id_}` is already there with another {', '.join(changed)}, and is left as it is{advice}"
        words = "\n".join(filter(None, (draft.number, draft.title, draft.text, draft.cites)))
        self.notes.append(Note(draft.line, reason, words))
        return Change("kept", draft.kind, id_, draft, changed)

    def _printed(self, link: markup.Link) -> str:
        """A link's words once the import is done, since a printing may rename what it leads to."""
        draft = self._drafts_by_id.get(link.id) if self.into.printing else None
        return link.words or (draft and draft.title) or self.into.game.words_of(link)

    def _new_entry(self, draft: Draft, fields: dict[str, Value]) -> Fields:
        above = draft.parent
        while above and above not in self._matches:
            above = above.parent
        since = self.into.printing or (self.into.game.prose[self._ids[above]].since if above else None)
        text = {"text": fields.pop("text")} if "text" in fields else {}
        marks = {"source": self._book if draft.kind != "faq" else None, "since": since}
        return {
            "id": self._ids[draft],
            **fields,
            **{key: each for key, each in marks.items() if each},
            **text,
        }

    def _doubts(self) -> Iterator[UncertainMatch]:
        vacated = {getattr(self.into.game.prose[id_], "number", None): id_ for id_ in self.missing}
        for change in self._changes:
            assert change.draft
            found = self._matches.get(change.draft, Match("", exact=False))
            if found.doubt and change.action != "unchanged":
                yield UncertainMatch(
                    change.draft.line,
                    change.id,
                    f"taken for the same {change.kind}, but {found.doubt}",
                    change.draft.file,
                )
            elif change.action == "added" and change.draft.number and change.draft.number in vacated:
                gone = vacated[change.draft.number]
                reason = f"taken for a new rule, but it has the number of `{gone}`, which is gone"
                yield UncertainMatch(change.draft.line, change.id, reason, change.draft.file)
