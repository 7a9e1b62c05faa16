"""The game and edition that a file is imported into."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from engine import GameFolder, Place, RuleproofError, ids, read_folder, refusal
from site_builder.importing.matching.entry_matcher import Fingerprint, entry_fingerprints
from site_builder.importing.matching.existing_game import ExistingGame
from site_builder.importing.reading.drafts import Draft


@dataclass(frozen=True)
class Destination:
    """`printing` is the edition that revisions are written for, if the game has one before it."""

    game: ExistingGame
    printing: str | None = None
    new_editions: tuple[str, ...] = ()


def existing_game(content: Path, game: str, edition: str | None) -> GameFolder | None:
    """The game as it is, if there is one. What cannot be read cannot be added to safely."""
    for flag, id_ in (("--game", game), ("--edition", edition)):
        if id_ is not None and (fault := ids.id_fault(id_)):
            raise refusal("bad-id", f"{flag}: {fault}")
    folder = content / game
    if folder.is_symlink():
        message = (
            f"`{folder}` is a link, and nothing is written through one. Replace it with the folder itself."
        )
        raise refusal("outside-content", message, Place(str(content)))
    if not content.is_dir():
        return None
    games, problems = read_folder(content)
    errors = [each for each in problems if each.severity == "error"]
    if own := [
        e
        for e in errors
        if Path(e.place.file).is_relative_to(folder) or (content / "game.yaml") == Path(e.place.file)
    ]:
        raise RuleproofError(*own)
    found = next((each for each in games if ids.folded(each.id) == ids.folded(game)), None)
    if found and found.id != game:
        raise refusal(
            "bad-id", f"--game: there is already a game `{found.id}`. Write its id in the same case."
        )
    return found


def destination(
    folder: GameFolder | None, edition: str | None, fingerprints: Mapping[Draft, Fingerprint]
) -> Destination:
    if folder is None:
        return Destination(ExistingGame(), new_editions=(edition,) if edition else ())
    declared = [str(each.id) for each in folder.info.editions]
    if edition is None:
        return Destination(_most_alike(folder, fingerprints))
    if edition in declared:
        return Destination(ExistingGame(folder, edition), edition if edition != declared[0] else None)
    first = () if declared else ("original" if edition != "original" else "first",)
    return Destination(ExistingGame(folder, list(folder.editions)[-1]), edition, (*first, edition))


def _most_alike(folder: GameFolder, fingerprints: Mapping[Draft, Fingerprint]) -> ExistingGame:
    """So that importing an old printing again finds it all there, and does not add back what has gone."""
    newest_first = [ExistingGame(folder, edition) for edition in reversed(list(folder.editions))]
    if len(newest_first) == 1:
        return newest_first[0]
    wanted = {(each.key, each.number) for each in fingerprints.values()}
    return max(
        newest_first, key=lambda game: len(wanted & {(e.key, e.number) for e in entry_fingerprints(game)})
    )
