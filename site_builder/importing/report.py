"""What an import did, or would do, for a person and for a program."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field

from engine import Problem
from site_builder.importing.matching.import_plan import Change, UncertainMatch
from site_builder.importing.reading.drafts import Note

_ACTIONS = ("added", "revised", "corrected", "removed", "kept", "unchanged")
_NOUNS = {"rule": "rule", "term": "term", "faq": "FAQ", "card": "card"}
_LISTED = 20
"""Files, or entries of one action, that are printed. A dry run and the JSON have them all."""


@dataclass(frozen=True)
class Report:
    dry_run: bool
    changes: Sequence[Change]
    files: Mapping[str, bool]
    """Each file to write, and whether it was there before."""
    doubts: Sequence[UncertainMatch]
    notes: Sequence[Note]
    problems: Sequence[Problem]
    """The warnings, and the errors left to mend, that `check` gives now and did not before."""
    columns: Mapping[str, str] = field(default_factory=dict)
    """What each column of a sheet of cards was taken for."""

    def as_json(self) -> dict[str, object]:
        return {
            "ok": True,
            "dry_run": self.dry_run,
            **{action: [each.id for each in self.changes if each.action == action] for action in _ACTIONS},
            "files": list(self.files),
            "doubtful": [asdict(doubt) for doubt in self.doubts],
            "unplaced": [asdict(note) for note in self.notes],
            "problems": [problem.as_json() for problem in self.problems],
            "columns": dict(self.columns),
        }

    def lines(self) -> list[str]:
        """What needs a look comes first."""
        doubts = [f"{_place(each.file, each.line)}`{each.id}`: {each.reason}" for each in self.doubts]
        files = [f"{'update' if existed else 'create'}  {name}" for name, existed in self.files.items()]
        listed = _ACTIONS[:4] if self.dry_run or any(self.files.values()) else ()
        entries = ([_entry(each) for each in self.changes if each.action == action] for action in listed)
        return [
            *_section("Doubtful matches", doubts),
            *_section("Not placed, or to look at", list(self._notes())),
            *_section(
                "To mend before check passes", [str(e) for e in self.problems if e.severity == "error"]
            ),
            *_section("New warnings from check", [str(e) for e in self.problems if e.severity == "warning"]),
            *_section("Columns", [f"{heading}: {taken}" for heading, taken in self.columns.items()]),
            *_section("Entries", [line for lines in entries for line in self._first(lines)]),
            *_section("Files", self._first(files)),
            self._count(),
        ]

    def _first(self, lines: list[str]) -> list[str]:
        if self.dry_run or len(lines) <= _LISTED + 1:
            return lines
        return [*lines[:_LISTED], f"and {len(lines) - _LISTED:,} more"]

    def _notes(self) -> Iterator[str]:
        by_reason: defaultdict[str, list[Note]] = defaultdict(list)
        for note in self.notes:
            by_reason[note.reason].append(note)
        for reason, (first, *others) in by_reason.items():
            yield _place(first.file, first.line) + reason
            yield from (f"    {line}" for line in first.text.splitlines())
            for note in others:
                here = f"line {note.line}: " if note.line else ""
                place = here if note.file == first.file else _place(note.file, note.line)
                yield f"    {place}{' '.join(note.text.split())}".rstrip(": ")

    def _count(self) -> str:
        parts = []
        for action in _ACTIONS:
            kinds = Counter(each.kind for each in self.changes if each.action == action)
            counts = [f"{kinds[k]:,} {noun}{'s' * (kinds[k] > 1)}" for k, noun in _NOUNS.items() if kinds[k]]
            parts += [f"{', '.join(counts)} {action}"] if counts else []
        parts += [f"{len(self.doubts):,} doubtful"] if self.doubts else []
        parts.append(f"{len(self.notes):,} to look at" if self.notes else "everything placed")
        ending = (
            " Dry run: nothing was written." if self.dry_run else "" if self.files else " No file changed."
        )
        return f"{'; '.join(parts)}.{ending}"


def _place(file: str, line: int) -> str:
    return f"{file}:{line}: " if file and line else f"{file}: " if file else ""


def _section(heading: str, lines: list[str]) -> list[str]:
    return [f"{heading}:", *(f"  {line}" for line in lines), ""] if lines else []


def _entry(change: Change) -> str:
    number = change.draft.number if change.draft else None
    what = f"  ({', '.join(change.names)})" if change.action == "revised" else ""
    what = f"  (by {change.fields['id']})" if change.action == "corrected" else what
    return f"{change.action:7} {change.kind:5}{change.id}{f'  {number}' if number else ''}{what}"
