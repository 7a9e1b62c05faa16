"""The one walk over a game's texts, which both lists them and puts others in their place."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeVar

from engine.content.editions import GameFolder
from engine.content.models.base import Model, Role
from engine.content.models.entries import LIST_KEYS, BaseEntry, Revision, Topic
from engine.content.models.field_roles import fields_with
from engine.content.models.game_info import GameInfo
from engine.content.parsing.nodes import Scalar

M = TypeVar("M", bound=Model)

GAME, NAME = "game.yaml", "name"
"""The contexts of what is in no entry: the texts of `game.yaml`, and the names that logic shows."""
_SEARCH_ONLY = ("phrasings", "synonyms")


class Original(NamedTuple):
    """A text to translate. `context` is its entry's id, and `path` leads to it from there."""

    text: Scalar
    context: str
    path: tuple[str, ...] = ()
    is_linked: bool = False
    """True if `[[id]]` is a link in it."""

    @property
    def field(self) -> str:
        return " ".join(self.path)

    @property
    def is_for_search(self) -> bool:
        return any(each in _SEARCH_ONLY for each in self.path)


class Rewriter:
    """Copies models with each text replaced. What was one object stays one, so editions still share work."""

    def __init__(self, info: GameInfo, replace: Callable[[Original], Scalar]) -> None:
        self._sources = {each.id for each in info.sources}
        self._replace = replace
        self._done: dict[int, Any] = {}

    def __call__(self, model: M, context: str = GAME) -> M:
        copy: M = self._part(model, Original(Scalar(), context))
        return copy

    def _part(self, part: Any, at: Original) -> Any:
        if isinstance(part, Scalar):
            return self._replace(at._replace(text=part)) if part.strip() else part
        if isinstance(part, tuple):
            return tuple(self._part(each, _within(at, str(n))) for n, each in enumerate(part, 1))
        if isinstance(part, dict):
            return {key: self._part(each, _within(at, key)) for key, each in part.items()}
        if not isinstance(part, BaseEntry) or not part.id:
            return self._model(part, at) if isinstance(part, Model) else part
        if id(part) not in self._done:
            self._done[id(part)] = self._model(part, Original(at.text, str(part.id)))
        return self._done[id(part)]

    def _model(self, model: Model, at: Original) -> Model:
        update = self._fields(type(model), vars(model), at)
        if revisions := vars(model).get("revisions"):
            update["revisions"] = tuple(self._revision(type(model), each, at) for each in revisions)
        if isinstance(model, GameInfo):
            synonyms: dict[Scalar, tuple[Scalar, ...]] = {}
            for word, others in update["synonyms"].items():
                meant = self._part(word, _within(at, "synonyms"))
                synonyms[meant] = tuple(dict.fromkeys((*synonyms.get(meant, ()), *others)))
            update["synonyms"] = synonyms
        return model.model_copy(update=update) if update else model

    def _revision(self, of: type[Model], revision: Revision, at: Original) -> Revision:
        note = self._fields(Revision, vars(revision), _within(at, revision.edition))
        replaces = revision.replaces | self._fields(of, revision.replaces, at)
        return revision.model_copy(update={**note, "replaces": replaces})

    def _fields(self, of: type[Model], values: dict[str, Any], at: Original) -> dict[str, Any]:
        names, linked = fields_with(of, Role.TEXT), fields_with(of, Role.LINKS)
        if values.get("source") not in (None, *self._sources):
            names = (*names, "source")  # A citation in words.
        return {
            name: self._part(values[name], _within(at, name)._replace(is_linked=name in linked))
            for name in names
            if name != "revisions" and values.get(name) is not None
        }


def _within(at: Original, key: str) -> Original:
    return at._replace(path=(*at.path, str(key)))


def topic_context(path: str) -> str:
    return f"{path}.yaml"


def originals(folder: GameFolder) -> list[Original]:
    """Of every edition, in the order written."""
    topics = {topic_context(path): topic for path, topic in folder.topics.items()}
    return _texts({GAME: folder.info, **topics}, folder.info)


def visible_texts(part: Model, info: GameInfo) -> list[Original]:
    """The texts that a page shows of one version of an entry, of a topic's head, or of `info`."""
    elsewhere = LIST_KEYS.values() if isinstance(part, Topic) else ["revisions"]
    own = part.model_copy(update=dict.fromkeys(elsewhere, ()))
    return [each for each in _texts({GAME: own}, info) if not each.is_for_search]


def _texts(by_context: Mapping[str, Model], info: GameInfo) -> list[Original]:
    found: list[Original] = []

    def noted(original: Original) -> Scalar:
        found.append(original)
        return original.text

    rewrite = Rewriter(info, noted)
    for context, model in by_context.items():
        rewrite(model, context)
    return found
