"""A game's translations, each read once."""

from pathlib import Path

from engine.content.editions import GameFolder
from engine.content.files import TRANSLATIONS
from engine.content.translations.originals import Original, originals
from engine.content.translations.po_file import read_po
from engine.content.translations.translation import Translation, template
from engine.content.translations.updating import updated_po
from engine.language.wording.names import names
from engine.problems import Problem, RuleproofError, refusal
from engine.verify.game_prover import Prover


def texts_of(folder: GameFolder) -> list[Original]:
    return [*originals(folder), *names(folder)]


def translations(prover: Prover) -> dict[str, Translation]:
    """By language. The same objects for all who ask."""
    folder = prover.folder

    def read() -> dict[str, Translation]:
        texts = texts_of(folder) if folder.translations else []
        return {language: Translation(folder, texts, language) for language in folder.translations}

    return prover.compiler(next(iter(folder.editions))).index.remember(("translations", prover), read)


def translation_problems(prover: Prover) -> list[Problem]:
    """There are none until the original can be read, since what it lacks would pass for stale."""
    if any(each.lost for each in prover.folder.editions.values()):
        return []
    return [problem for each in translations(prover).values() for problem in each.problems]


def updated_translation(prover: Prover, language: str) -> tuple[Path, str]:
    """The PO file and what to write in it. Raises if that would lose any of what it holds."""
    folder, info = prover.folder, prover.folder.info
    if language == info.language:
        message = (
            f"`{folder.id}` is written in `{language}`. If it is not, correct `language` in `game.yaml`."
        )
        raise refusal("bad-language", message, info.place)
    saved, file = [], Path(info.place.file).parent / TRANSLATIONS / f"{language}.po"
    if language in folder.translations:
        if faults := [each for each in translations(prover)[language].problems if each.code == "po-syntax"]:
            raise RuleproofError(*faults)
        saved = read_po(file := folder.translations[language])
    return file, updated_po(saved, template(texts_of(folder), info), language, info.title)
