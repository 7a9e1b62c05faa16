"""What an import will do to each card, and to their record. Nothing here writes a file."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from engine import Problem, RuleproofError, entries, logic, nodes
from site_builder.importing.cards.columns import columns_of
from site_builder.importing.cards.field_types import DASHES, FieldType, is_doubtful
from site_builder.importing.cards.json_files import Written
from site_builder.importing.cards.rows import CardRow
from site_builder.importing.matching.destination import Destination
from site_builder.importing.matching.field_changes import differences
from site_builder.importing.matching.id_generation import new_ids, slug
from site_builder.importing.matching.import_plan import Change, UncertainMatch
from site_builder.importing.reading.drafts import Draft, Note, Page
from site_builder.importing.reading.html_tags import from_html
from site_builder.importing.reading.images import Pictures
from site_builder.importing.reading.markdown_words import as_title, unmarked
from site_builder.importing.reading.prose import cell_prose
from site_builder.importing.writing.yaml_text import Value, flow

_BUILT_IN = ("model", "unit", "terrain", "board", "point", "deck", "dice", "set", "list", "choice", "text")
_NAMED = 5
_HTML = re.compile(r"(?i)</(?:b|i|em|strong|p|ul|ol)>|<br ?/?>")
_SYMBOL = re.compile(r"\\\[(\w[\w +-]{0,38})\\\](?![(:])")


class CardPlan:
    def __init__(
        self,
        rows: Sequence[CardRow],
        kind: str,
        named: Mapping[str, str],
        into: Destination,
        notes: list[Note],
    ) -> None:
        self.into, self.kind, self.notes = into, kind, notes
        self.pictures = Pictures(notes)
        self.doubts: list[UncertainMatch] = []
        info = into.game.folder.info if into.game.folder else None
        self.record = f"{kind}_card" if kind in _BUILT_IN else kind
        if info and kind in info.kinds:
            self.record = info.record_of(nodes.Scalar(kind))
        declared = info.records.get(nodes.Scalar(self.record), {}) if info else {}
        self.declared: dict[str, logic.Input] = {str(name): each for name, each in declared.items()}
        if self.record == "model":
            self.declared["base"] = logic.Input.model_construct(type=nodes.Scalar("text"))
        self._cards = {id_: card for id_, card in into.game.cards.items() if card.kind_ == kind}
        written = "".join(card.text for card in self._cards.values())
        self.columns = columns_of(rows, kind, named, self.declared, written, notes)
        if self._is_used_by_logic():
            self._leave_out_new_fields(rows)
        self._values = self._read(rows)
        self.changes = list(self._changes())
        self._note_gaps()

    def new_options(self) -> Iterator[tuple[str, list[str]]]:
        """The choices and sets of the game's record, each with the options that it lacks."""
        written: list[object] = [
            each.fields.get("fields") for each in self.changes if each.action in ("added", "revised")
        ]
        for name, type_ in self.columns.fields.values():
            values = [each.get(name) or [] for each in written if isinstance(each, Mapping)]
            items = (item for each in values for item in (each if isinstance(each, list) else [each]))
            new = list(dict.fromkeys(str(item) for item in items if item not in type_.of))
            if new and name in self.declared and type_.type in ("choice", "set"):
                yield name, new

    def _note_gaps(self) -> None:
        """A calculator cannot take a card that lacks a field with no default."""
        added = {each.id: each.fields.get("fields") for each in self.changes if each.action == "added"}
        wanted = {name: FieldType.declared(each) for name, each in self.declared.items() if name != "base"}
        for name, type_ in (dict(self.columns.fields.values()) | wanted).items():
            ids = [id_ for id_, given in added.items() if not (isinstance(given, Mapping) and name in given)]
            is_new_list = name not in wanted and "default" in type_.declaration()
            if ids and type_.default is None and not is_new_list:
                more = f" and {len(ids) - _NAMED:,} more" * (len(ids) > _NAMED)
                reason = "no value, so calculators cannot use these cards until the field has a `default`"
                self.notes.append(Note(0, reason, f"`{name}`: {', '.join(ids[:_NAMED])}{more}"))

    def _is_used_by_logic(self) -> bool:
        game = self.into.game
        if not (game.folder and self.declared):
            return False
        inputs = [each.inputs for each in game.present.values() if isinstance(each, entries.Procedure)]
        fields = (each for group in (*inputs, *game.folder.info.records.values()) for each in group.values())
        return self.record in _BUILT_IN or any((each.items or each).type == self.record for each in fields)

    def _leave_out_new_fields(self, rows: Sequence[CardRow]) -> None:
        """Whatever takes the record would need a default for a new field, and only the editor knows it."""
        for heading, (name, type_) in list(self.columns.fields.items()):
            if name not in self.declared and "default" not in type_.declaration():
                del self.columns.fields[heading]
                self.columns.report[heading] = "left out"
                reason = (
                    f"left out: give the record `{self.record}` this field and a default, and import again"
                )
                self.notes.append(Note(0, reason, f"{name}: {flow(type_.declaration())}", rows[0].file))

    def _read(self, rows: Sequence[CardRow]) -> dict[CardRow, dict[str, Written | None]]:
        values: dict[CardRow, dict[str, Written | None]] = {}
        problems, seen = [], set()
        for row in rows:
            whole = repr(row.values)
            if whole in seen or not self._name(row):
                reason = "left out: the same as an earlier row" if whole in seen else "left out: no name"
                self.notes.append(
                    row.note(reason, " | ".join(str(e) for e in row.values.values() if e)[:200])
                )
                continue
            if row.line and self._name(row).casefold().rstrip(":") in ("total", "totals", "grand total"):
                self.notes.append(row.note("left out: a row of totals", self._name(row)))
                continue
            seen.add(whole)
            values[row] = {}
            for heading in (each for each in self.columns.fields if each in row.values):
                (name, type_), cell = self.columns.fields[heading], row.values[heading]
                try:
                    values[row][name] = value = type_.read(cell)
                except ValueError:
                    message = (
                        f"{heading} of {self._name(row)} is `{str(cell)[:100]}`, but the field `{name}` is "
                        f"{type_}. Correct it, or change the record `{self.record}` in game.yaml."
                    )
                    problems.append(Problem("import-cards", message, row.place))
                    continue
                if is_doubtful(cell) and type_.type in ("int", "number"):
                    reason = "a comma here marks thousands, and a point marks decimals"
                    self.notes.append(row.note(reason, f"{heading}: {cell} is taken for {value}"))
                if type_.hides(value):
                    reason = "will show as a dash, which stands for this number: change the field's `none`"
                    self.notes.append(row.note(reason, f"{heading}: {cell}"))
                if cell in DASHES and name in self.declared and value is None and type_.default:
                    self.notes.append(row.note(f"`{name}` has no `none`, so a dash gives its default"))
        if problems:
            raise RuleproofError(*problems[:100])
        return values

    def _name(self, row: CardRow) -> str:
        name = _joined(row.values.get(self.columns.name, ""))
        return " ".join((unmarked(from_html(name)[0]) if _HTML.search(name) else name).split())

    def _changes(self) -> Iterator[Change]:
        page = Page(self.kind, self.kind)
        drafts = {
            row: Draft("card", row.line, page, self._name(row), "", id=self._id(row)) for row in self._values
        }
        matches = self._matches()
        ids = new_ids([draft for row, draft in drafts.items() if row not in matches], self.into.game.ids)
        for row, draft in drafts.items():
            if row in matches:
                yield self._revision(row, matches[row])
                continue
            values = {name: value for name, value in self._values[row].items() if value is not None}
            entry: dict[str, Value] = {"id": ids[draft], "kind": self.kind, "since": self.into.printing}
            entry |= {**self._words(row), "image": self._picture(row), "fields": values}
            yield Change("added", "card", ids[draft], draft, {key: v for key, v in entry.items() if v})
        absent = self._cards.keys() - {card.id for card in matches.values()}
        if self.into.printing and absent:
            reason = "not in these files, and left as they are: mark any that are gone `removed`"
            self.notes.append(Note(0, reason, ", ".join(sorted(absent))))

    def _id(self, row: CardRow) -> str | None:
        return slug(_joined(row.values.get(self.columns.id or "", ""))) or None

    def _matches(self) -> dict[CardRow, entries.Card]:
        """By id, and then by name. Cards of one name are told apart by their fields and text."""
        ids = {str(name): card for card in self._cards.values() for name in (*card.formerly, card.id)}
        matches, taken = {}, set()
        for row in self._values:
            id_ = self._id(row) or ""
            card = next((ids[each] for each in (id_, f"card-{id_}") if each in ids), None)
            if card and card.id not in taken:
                matches[row] = card
                taken.add(card.id)
        by_name = defaultdict(list)
        for card in (card for card in self._cards.values() if card.id not in taken):
            by_name[card.title.casefold()].append(card)
        pairs = [
            (len(Change("kept", "card", card.id, None, self._differences(row, card)).names), row, card)
            for row in self._values
            for card in ([] if row in matches else by_name[as_title(self._name(row)).casefold()])
        ]
        for distance, row, card in sorted(pairs, key=lambda pair: pair[0]):
            if row not in matches and card.id not in taken:
                matches[row] = card
                taken.add(card.id)
                if distance and by_name[card.title.casefold()][1:]:
                    reason = "taken for the same card, but several have this name"
                    self.doubts.append(UncertainMatch(row.line, card.id, reason, row.file))
        return matches

    def _differences(self, row: CardRow, card: entries.Card) -> dict[str, Value]:
        words = {key: text for key, text in self._words(row).items() if text or getattr(card, key)}
        changed = differences(words, card, self.into.game.words_of)
        types, old = dict(self.columns.fields.values()), self._fields_of(card)
        fields = {
            name: value
            for name, value in self._values[row].items()
            if (value is not None or name in card.fields)
            and not types[name].same(old.get(name, types[name].default), value)
        }
        return {**changed, "fields": fields} if fields else changed

    def _fields_of(self, card: entries.Card) -> dict[str, nodes.Node]:
        """With those of the cards that it is `like`."""
        chain = [card]
        while (
            like := self.into.game.cards.get(str(chain[0].fields.get(nodes.Scalar("like"))))
        ) and like not in chain:
            chain.insert(0, like)
        return {str(name): value for each in chain for name, value in each.fields.items()}

    def _revision(self, row: CardRow, card: entries.Card) -> Change:
        changed = self._differences(row, card)
        if (picture := self._picture(row)) and picture != card.image:
            changed["image"] = picture
        if not changed:
            return Change("unchanged", "card", card.id)
        if self.into.game.can_revise(card.id, self.into.printing):
            fields = changed.get("fields")
            if isinstance(fields, dict) and (gone := [name for name in fields if fields[name] is None]):
                reason = "a blank cell takes its field off the card"
                self.notes.append(row.note(reason, f"`{card.id}`: {', '.join(gone)}"))
            return Change("revised", "card", card.id, None, changed)
        advice = "" if self.into.printing else " (for an erratum, give --edition)"
        kept = Change("kept", "card", card.id, None, changed)
        reason = f"already there with other values, and left as it is{advice}"
        self.notes.append(row.note(reason, f"`{card.id}`: {', '.join(kept.names)}"))
        return kept

    def _words(self, row: CardRow) -> dict[str, str]:
        cells = {
            heading: _joined(row.values[heading]) for heading in self.columns.texts if heading in row.values
        }
        parts: list[str] = []
        for heading, cell in cells.items():
            if cell and cell not in DASHES:
                parts += filter(None, (self.columns.texts[heading], self._markdown(cell)))
        return {"title": as_title(self._name(row)), **({"text": "\n\n".join(parts)} if cells else {})}

    def _markdown(self, cell: str) -> str:
        """`[hit]` is left as it is written, so that it shows as a symbol once the game declares one."""
        text = from_html(cell.replace("\n", "<br>"))[0] if _HTML.search(cell) else cell_prose(cell)
        text = re.sub(r"((?:\\\*){2,3})(\w[^*\n]{0,200}?)\1", lambda bold: f"**{bold[2]}**", text)
        return self.into.game.with_symbols(_SYMBOL.sub(lambda found: f"[{found[1]}]", text))

    def _picture(self, row: CardRow) -> str | None:
        written = _joined(row.values.get(self.columns.image or "", ""))
        if not written or written in DASHES:
            return None
        if not (address := self.pictures.read(written, Path(row.file).parent)):
            self.notes.append(row.note("left out: no such image in this file's folder", written))
        return address


def _joined(written: Written) -> str:
    return written if isinstance(written, str) else "\n".join(written)
