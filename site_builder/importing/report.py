"""What an import did, or would do, for a person and for a program."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass

from engine import Problem
from site_builder.importing.matching.import_plan import Change, UncertainMatch
from site_builder.importing.reading.drafts import Note

OF_WORDS = ("wrong-answer", "wrong-number", "unbound-answer", "unbound-number", "stale-binding")
"""These errors do not stop an import, since an erratum's words arrive before its logic is updated."""

_ACTIONS = ("added", "revised", "removed", "kept", "unchanged")
_NOUNS = {"rule": "rule", "term": "term", "faq": "FAQ"}


@dataclass(frozen=True)
class Report:
    file: str
    dry_run: bool
    changes: Sequence[Change]
    files: Mapping[str, bool]
    """Each file to write, and whether it was there before."""
    doubts: Sequence[UncertainMatch]
    notes: Sequence[Note]
    problems: Sequence[Problem]
    """The warnings, and the errors in words, that `check` gives now and did not before."""

    def as_json(self) -> dict[str, object]:
        return {
            "ok": True,
            "dry_run": self.dry_run,
            **{action: [each.id for each in self.changes if each.action == action] for action in _ACTIONS},
            "files": list(self.files),
            "doubtful": [asdict(doubt) for doubt in self.doubts],
            "unplaced": [asdict(note) for note in self.notes],
            "problems": [problem.as_json() for problem in self.problems],
        }

    def lines(self) -> Iterator[str]:
        for name, existed in self.files.items():
            yield f"{'update' if existed else 'create'}  {name}"
        listed = ("added", "revised", "removed") if self.dry_run or any(self.files.values()) else ()
        yield from _section("Entries", [_entry(each) for each in self.changes if each.action in listed])
        doubts = [f"{self._place(each.line)}`{each.id}`: {each.reason}" for each in self.doubts]
        yield from _section("Doubtful matches", doubts)
        yield from _section("Not placed, or to look at", list(self._notes()))
        for severity, title in (
            ("warning", "New warnings from check"),
            ("error", "To mend before check passes"),
        ):
            yield from _section(title, [str(each) for each in self.problems if each.severity == severity])
        yield ""
        yield self._count()

    def _place(self, line: int) -> str:
        return f"{self.file}:{line}: " if line else ""

    def _notes(self) -> Iterator[str]:
        by_reason: defaultdict[str, list[Note]] = defaultdict(list)
        for note in self.notes:
            by_reason[note.reason].append(note)
        for reason, (first, *others) in by_reason.items():
            yield self._place(first.line) + reason
            yield from (f"    {line}" for line in first.text.splitlines())
            yield from (
                f"    line {note.line}: {' '.join(note.text.split())}".rstrip(": ") for note in others
            )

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


def _section(heading: str, lines: list[str]) -> list[str]:
    return ["", f"{heading}:", *(f"  {line}" for line in lines)] if lines else []


def _entry(change: Change) -> str:
    number = change.draft.number if change.draft else None
    what = f"  ({', '.join(change.fields)})" if change.action == "revised" else ""
    return f"{change.action:8}{change.kind:5}{change.id}{f'  {number}' if number else ''}{what}"
