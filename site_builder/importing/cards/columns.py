"""What each column of some cards is: the name, the id, text, a picture or a field of the record."""

import keyword
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from anyascii import anyascii

from engine import limits, logic, refusal, suggestion
from site_builder.importing.cards.field_types import FieldType, inferred, outliers
from site_builder.importing.cards.json_files import TEXT_KEYS
from site_builder.importing.cards.rows import CardRow
from site_builder.importing.reading.drafts import Note
from site_builder.importing.reading.images import PICTURE_ENDINGS

ROLES = {
    "name": ("name", "title", "card_name", "{kind}_name", "card", "{kind}", "nom", "nombre"),
    "id": ("id", "card_id", "slug", "code", "pk", "key"),
    "text": (*TEXT_KEYS, "abilities", "rules", "rules_text", "card_text", "oracle_text", "special_rules"),
    "image": ("image", "picture", "img"),
}
_RESERVED = ("card_id", "like", "before", "true", "false")
_LONGEST_FIELD = 200


@dataclass
class Columns:
    """Headings, by what they are taken for."""

    name: str
    id: str | None = None
    image: str | None = None
    texts: dict[str, str] = field(default_factory=dict)
    """Each with the Markdown that heads it in the card's text. The main one has none."""
    fields: dict[str, tuple[str, FieldType]] = field(default_factory=dict)
    """Each with its field's name and type."""
    report: dict[str, str] = field(default_factory=dict)


def field_name(heading: str) -> str:
    words = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", anyascii(heading[:100]))
    name = "_".join(re.findall(r"[a-z0-9]+", words.lower())) or "field"
    return f"field_{name}" if name[0].isdigit() else name


def columns_of(
    rows: Sequence[CardRow],
    kind: str,
    named: Mapping[str, str],
    record: Mapping[str, logic.Input],
    written: str,
    notes: list[Note],
) -> Columns:
    """`named` has the editor's own choices. A field of the game's `record` keeps its type, and a
    column that heads a part of the cards' `written` text stays text.
    """
    headings = list(dict.fromkeys(heading for row in rows for heading in row.values))
    if len(headings) >= limits.TYPE_PARTS:
        message = f"These cards are over the limit of {limits.TYPE_PARTS - 1} columns. Leave some out."
        raise refusal("limit", message, rows[0].place)
    cells = {heading: [row.values.get(heading, "") for row in rows] for heading in headings}
    chosen = {role: _heading(own, headings, rows[0]) for role, own in named.items() if own}
    by_name = {
        field_name(heading): heading for heading in reversed(headings) if heading not in chosen.values()
    }
    known = {field_name(each.label): name for name, each in record.items() if each.label}
    known |= {field_name(name): name for name in record}

    def usual(role: str) -> list[str]:
        names = [each.format(kind=kind) for each in ROLES[role] if role not in named]
        found = [by_name[each] for each in names if each in by_name and (each not in known or role == "name")]
        return [chosen[role]] if role in chosen else found

    def is_id(heading: str) -> bool:
        return heading == chosen.get("id") or len(set(map(str, cells[heading])) - {""}) == len(rows)

    def is_picture(heading: str) -> bool:
        return any(str(e).lower().endswith(PICTURE_ENDINGS) and "://" not in e for e in cells[heading])

    if not (names := usual("name") or (headings[:1] if rows[0].line else [])):
        message = (
            f"No key holds the cards' names. Say which does, as in --column name={''.join(headings[:1])}."
        )
        raise refusal("import-columns", message, rows[0].place)
    if not usual("name"):
        reason = f"the first column, {names[0]}, is taken for the cards' names (see --column)"
        notes.append(Note(0, reason, file=rows[0].file))
    found = Columns(
        names[0], next(filter(is_id, usual("id")), None), next(filter(is_picture, usual("image")), None)
    )
    roles, texts = (
        {found.image: "the picture", found.id: "the id", found.name: "the name"},
        [each for each in usual("text") if each != found.name],
    )
    for heading, column in cells.items():
        name = field_name(heading)
        name += "_value" * (name in _RESERVED or keyword.iskeyword(name))
        filled = [each for each in column if each]
        label = f"**{field_name(heading.removesuffix('.text')).replace('_', ' ').capitalize()}**"
        if heading in roles:
            found.report[heading] = roles[heading]
        elif heading in texts or (
            name not in known and (f"{label}\n" in written or _is_prose(heading, filled))
        ):
            found.texts[heading] = label
            found.report[heading] = "text of the card"
        elif name not in known and all(re.fullmatch(r"https?://\S+", str(each)) for each in filled):
            found.report[heading] = "left out, since it " + ("holds web addresses" if filled else "is empty")
        else:
            while any(known.get(name, name) == other for other, _ in found.fields.values()):
                name += "_2"
            type_ = FieldType.declared(record[known[name]]) if name in known else inferred(name, column)
            found.fields[heading] = str(known.get(name, name)), type_
            found.report[heading] = f"the field `{known.get(name, name)}`, {type_}"
            if name not in known and type_.type in ("text", "choice"):
                reason = f"not a number, so all of {heading} is taken for words"
                notes += [rows[at].note(reason, str(column[at])) for at in outliers(column)]
    if main := texts or [each for each in found.texts if each.endswith(".ability")]:
        del found.texts[main[0]]
        found.texts = {main[0]: "", **found.texts}
    return found


def _is_prose(heading: str, cells: Sequence[object]) -> bool:
    nested = "." in heading and heading.rpartition(".")[2].lower() in TEXT_KEYS
    return nested or any(isinstance(each, str) and len(each) > _LONGEST_FIELD for each in cells)


def _heading(wanted: str, headings: list[str], row: CardRow) -> str:
    if found := next((each for each in headings if field_name(each) == field_name(wanted)), None):
        return found
    raise refusal(
        "import-columns", f"No column is headed `{wanted}`.{suggestion(wanted, headings)}", row.place
    )
