"""Works out what OLD and NEW stand for, and compares them."""

import os
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import engine
from engine import Problem, Progress, RuleproofError
from site_builder.changes.attached_files import file_changes
from site_builder.changes.git import Revision, revision


class UnknownSide(Exception):
    """A name on the command line stands for nothing that can be compared."""


@dataclass(frozen=True)
class Side:
    """If it is an `edition`, `games` are those that have it. `doubt` says how an ambiguous name was taken."""

    name: str
    source: Path | Revision
    edition: str | None = None
    games: frozenset[str] | None = None
    doubt: str | None = None


def side(name: str, content: Path) -> Side:
    """A folder if there is one of that name, else an edition, else a git revision."""
    game, at, edition = name.rpartition("@")
    editions = {each.id: each.editions for each in engine.read_folder(content)[0]}
    games = frozenset(id_ for id_ in editions if edition in editions[id_] and (not at or id_ == game))
    commit = revision(name, content)
    meanings = [
        (Side(name, Path(name)), "a folder", f"./{name}") if name and os.path.isdir(name) else None,  # noqa: PTH112 - it never raises
        (Side(name, content, edition, games), "an edition", f"{min(games)}@{edition}") if games else None,
        (Side(name, commit), "a git revision", f"{name}~0") if commit else None,
    ]
    if found := [each for each in meanings if each]:
        (taken, what, _), *others = found
        hints = "".join(f" For {kind}, write `{form}`." for _, kind, form in others)
        return replace(taken, doubt=f"`{name}` is taken as {what}.{hints}" if others else None)
    if not editions and content.is_dir():
        engine.load(content)  # It may be an edition of content that cannot be read, and this says why.
    known = [f"{id_}@{each}" if at else each for id_ in editions for each in editions[id_]]
    hint = engine.suggestion(name, known)
    raise UnknownSide(f"`{name}` is no folder, and no edition or git revision of `{content}`.{hint}")


def impact_of(old: Side, new: Side, progress: Progress) -> "engine.Impact":
    """Raises if either does not load. A place in a revision reads as git writes it: `HEAD:content/...`."""
    limits = [each.games for each in (old, new) if each.games]
    if limits and not frozenset.intersection(*limits):
        raise UnknownSide(f"`{old.name}` and `{new.name}` are editions of different games.")
    with TemporaryDirectory() as scratch:
        copies: dict[str, str] = {}

        def unmap(text: str) -> str:
            for copy, name in copies.items():
                text = text.replace(copy, name)
            return text

        def placed(problem: Problem) -> Problem:
            place = problem.place._replace(file=unmap(problem.place.file))
            return replace(problem, message=unmap(problem.message), place=place)

        @cache
        def loaded(source: Path | Revision) -> engine.Rulebook | None:
            if isinstance(source, Path):
                return engine.load(source)
            name = (old if source == old.source else new).name
            copy = Path(scratch, str(len(copies)))
            copies[str(copy)] = f"{name}:{source.inside}"
            return engine.load(copy) if source.copy_to(copy) else None

        try:
            rulebooks = loaded(old.source), loaded(new.source)
        except RuleproofError as error:
            raise RuleproofError(*map(placed, error.problems)) from None
        if not any(rulebooks):
            message = f"There is no content at `{unmap(str(Path(scratch, '0')))}`. Name it with `--content`."
            raise engine.refusal("no-content", message)
        before, after = (
            {
                id_: game
                for id_, game in (each.provers if each else {}).items()
                if all(id_ in those for those in limits)
            }
            for each in rulebooks
        )
        impact = engine.compare(before, after, (old.edition, new.edition), progress)
        if rulebooks[0] and rulebooks[1] and old.source != new.source:
            impact.amendments += ((each, []) for each in file_changes(rulebooks[0], rulebooks[1]))
        flips = [
            (replace(each, reasons=tuple(map(unmap, each.reasons))), those) for each, those in impact.flips
        ]
        return replace(impact, problems=list(map(placed, impact.problems)), flips=flips)
