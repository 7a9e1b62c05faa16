"""One import from end to end."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from engine import GameFolder, Place, Problem, RuleproofError, entries, has_logic, refusal
from site_builder.importing.cards.columns import field_name
from site_builder.importing.cards.edits import card_files
from site_builder.importing.cards.plan import CardPlan
from site_builder.importing.cards.rows import read_rows
from site_builder.importing.matching.destination import Destination, destination, existing_game
from site_builder.importing.matching.entry_matcher import draft_fingerprints
from site_builder.importing.matching.import_plan import Change, Plan, UncertainMatch
from site_builder.importing.reading.drafts import Note
from site_builder.importing.reading.file_reader import read_document
from site_builder.importing.reading.markdown_words import as_title
from site_builder.importing.report import Report
from site_builder.importing.writing import staging, transaction
from site_builder.importing.writing.edits import edited_files

_TO_MEND = (
    *("wrong-answer", "wrong-number", "unbound-answer", "unbound-number", "stale-binding"),
    *("example-failed", "too-few-dice", "too-many-dice", "no-such-face"),
)
"""These errors do not stop an import, since an erratum arrives before logic and examples are updated."""


@dataclass(frozen=True)
class Request:
    paths: Sequence[Path]
    content: Path
    game: str
    edition: str | None = None
    columns: Mapping[str, str] = field(default_factory=dict)
    day_first: bool | None = None
    dry_run: bool = False
    title: str | None = None
    corrections: bool = False
    cards: str | None = None
    """The kind of card that the files hold."""


@dataclass(frozen=True)
class _Attempt:
    changes: list[Change]
    files: dict[str, bytes]
    problems: list[Problem]
    """Those that the game did not have before."""

    @property
    def errors(self) -> list[Problem]:
        return [each for each in self.problems if each.severity == "error" and each.code not in _TO_MEND]


def import_files(request: Request) -> Report:
    """Writes everything or, raising RuleproofError, nothing."""
    try:
        with transaction.exclusive(request.content, read_only=request.dry_run):
            game = existing_game(request.content, request.game, request.edition)
            return _import_cards(request, game) if request.cards else _import_book(request, game)
    except OSError as error:
        message = (
            f"Nothing was imported, because a file cannot be read or written: {error.strerror or error}."
        )
        raise refusal("import-write", message, Place(str(request.content))) from None


def _import_book(request: Request, game: GameFolder | None) -> Report:
    folder = request.content / request.game
    document = read_document(request.paths, request.columns, request.day_first)
    document.title = request.title or document.title
    fingerprints = draft_fingerprints(document.drafts)
    plan = Plan(document, fingerprints, destination(game, request.edition, fingerprints), request.corrections)

    def attempted(held: set[str]) -> _Attempt:
        changes = plan.changes(held)
        return _try(plan.into, folder, changes, edited_files(plan, changes, folder))

    attempt = attempted(set())
    if attempt.errors and (held := _held_by_logic(plan, attempt.errors)):
        attempt = attempted(held)
        reason = "is not in this printing, but logic needs it: revise that, then mark it `removed`"
        plan.notes += [Note(0, f"`{id_}` {reason}") for id_ in plan.missing if id_ in held]
    return _finish(request, attempt, plan.notes, plan.doubts)


def _import_cards(request: Request, game: GameFolder | None) -> Report:
    folder, kind = request.content / request.game, request.cards or ""
    kind = kind if game and kind in game.info.kinds else field_name(kind)
    notes: list[Note] = []
    into = destination(game, request.edition, {})
    plan = CardPlan(read_rows(request.paths, kind, notes), kind, request.columns, into, notes)
    files = card_files(plan, folder, request.title and as_title(request.title))
    report = _finish(request, _try(into, folder, plan.changes, files), notes, plan.doubts)
    return replace(report, columns=plan.columns.report)


def _finish(request: Request, attempt: _Attempt, notes: list[Note], doubts: list[UncertainMatch]) -> Report:
    folder = request.content / request.game
    if attempt.errors:
        message = "Nothing was imported, because the game would then fail its check. The faults would be:"
        faults = "".join(f"\n  {each.place}: {each.message}" for each in attempt.errors[:10])
        raise refusal("import-check", message + faults, Place(str(request.paths[0])))
    files = {str(folder / name): (folder / name).exists() for name in sorted(attempt.files)}
    if not request.dry_run:
        transaction.write(folder, attempt.files)
    order = {file: at for at, file in enumerate(dict.fromkeys(note.file for note in notes))}
    notes = sorted(dict.fromkeys(notes), key=lambda note: (order[note.file], note.line))
    return Report(request.dry_run, attempt.changes, files, doubts, notes, attempt.problems)


def _try(into: Destination, folder: Path, changes: list[Change], files: dict[str, bytes]) -> _Attempt:
    _refuse_rewriting_history(into, files)
    staging.refuse_links(folder, files)
    problems = staging.problems_with(folder, files) if files else []
    if problems and into.game.folder:
        before = staging.problems_with(folder, {})
        known = {_identity(each, folder, {}) for each in before}
        problems = [each for each in problems if _identity(each, folder, files) not in known]
    return _Attempt(changes, files, problems)


def _identity(problem: Problem, folder: Path, files: Mapping[str, bytes]) -> tuple[str, str, bytes]:
    """A problem's code, file and the text of its line, which stay the same when lines are added above."""
    path = Path(problem.place.file)
    if not path.is_relative_to(folder):
        return problem.code, problem.message, b""
    data = files.get(path.relative_to(folder).as_posix()) or (path.read_bytes() if path.is_file() else b"")
    return problem.code, str(path), b"".join(data.splitlines()[problem.place.line - 1 : problem.place.line])


def _refuse_rewriting_history(into: Destination, files: Mapping[str, bytes]) -> None:
    game, printing = into.game.folder, into.printing
    if files and game and printing in list(game.editions)[:-1]:
        message = (
            f"This file differs from `{printing}`, which later editions build on. Import it as a new "
            f"edition or as `{list(game.editions)[-1]}`, or edit the entries by hand."
        )
        raise RuleproofError(Problem("import-edition", message, game.info.place))


def _held_by_logic(plan: Plan, errors: list[Problem]) -> set[str]:
    """The missing rules that the game cannot do without: those with logic, and those that errors name."""
    said = " ".join(each.message for each in errors)
    rules = [plan.into.game.prose[id_] for id_ in plan.missing]
    return {
        rule.id
        for rule in rules
        if isinstance(rule, entries.Rule) and (f"`{rule.id}`" in said or has_logic(rule))
    }
