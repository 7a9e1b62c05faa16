"""What an unknown key was meant to be."""

from collections.abc import Collection
from difflib import get_close_matches

from engine.content.models import entries, game_info, logic
from engine.content.models.base import Model
from engine.content.parsing.characters import named
from engine.content.parsing.nodes import Scalar
from engine.content.problem_log import ProblemLog

UNREVISED = frozenset({"id", "since", "removed", "formerly", "revisions"})
"""These describe an entry's whole life, so no revision replaces them."""

_NOUNS: dict[type[Model], str] = {
    game_info.GameInfo: "a `game.yaml`",
    entries.Topic: "a topic file",
    game_info.EditionInfo: "an edition",
    game_info.CardKind: "a kind of card",
    entries.Faq: "a FAQ",
    entries.Refused: "a refused choice",
    entries.Best: "a best choice",
    logic.Keep: "a `keep`",
    logic.Stops: "a `stops_at`",
    logic.State: "a part of `state`",
    logic.Saying: "a verdict or cell",
}
_OTHER_WORDS = {
    "name": ("title", "label", "id"),
    "description": ("text", "summary", "intro", "help"),
    "body": ("text",),
    "definition": ("text",),
    "glossary": ("terms",),
    "q": ("question",),
    "a": ("answer",),
    "if": ("when",),
    "condition": ("when",),
    "then": ("steps",),
    "else": ("otherwise",),
    "options": ("of",),
    "choices": ("of", "options"),
    "procedure": ("run",),
    "inputs": ("given",),
    "parent": ("under",),
    "synonyms": ("aliases", "phrasings"),
    "aliases": ("phrasings", "synonyms"),
    "keywords": ("phrasings", "synonyms"),
    "link": ("url",),
    "default": ("start",),
    "variables": ("state",),
    "stats": ("fields",),
    "given": ("fields",),
    "icon": ("image",),
}
_OTHER_VERBS = {
    "subtract": "`add: -1`",
    "divide": "`multiply: 1/2`",
    "min": "`at_least`",
    "max": "`at_most`",
    "set": "`to`",
}
SAMPLES: dict[type[Model], str] = {
    logic.Step: "{roll: d6, into: result}` or `{stop: loop}",
    game_info.CardKind: "{plural: Weapons}",
    game_info.Symbol: "{image: icons/hit.svg}",
    logic.State: "{type: int, start: 0}",
    logic.Stops: "{models: true, terrain: piece.solid}",
    logic.Cancel: "{rule: cover, when: flying}",
    logic.Change: "{value: needed, add: 1}",
    logic.Saying: '{say: "{needed} or more"}',
}


def noun(model: type[Model]) -> str:
    name = model.__name__.lower()
    return _NOUNS.get(model) or f"{'an' if name[0] in 'aeiou' else 'a'} {name}"


def meant_key(
    key: Scalar, model: type[Model], known: Collection[str], taken: Collection[str], log: ProblemLog
) -> str | None:
    """Reports an unknown key. Gives the key to read it as, if one is near and still free."""
    word = key[:100].strip().lower()
    near = [each for each in _OTHER_WORDS.get(word, ()) if each in known]
    if log.may_search(known):
        near += get_close_matches(word, known, cutoff=0.7)
    meant = next((each for each in near if each not in taken), None)
    if model is entries.Revision and key in UNREVISED:
        meant, advice = None, "It holds for the entry's whole life, so write it on the entry itself."
    elif odd := next((character for character in key if not character.isprintable()), None):
        advice = f"It holds {named(odd)}. Retype it, and indent with plain spaces."
    elif ":" in key:
        meant, advice = None, "Put a space after the colon."
    elif model is entries.Topic and key in game_info.GameInfo.model_fields.keys() - {"place"}:
        meant, advice = None, "It belongs in the game's `game.yaml`."
    elif model is entries.Card and not near:
        advice = "If it is one of the card's values, put it under `fields`."
    elif model is logic.Change and word in _OTHER_VERBS:
        meant, advice = None, f"Write it with {_OTHER_VERBS[word]}."
    elif key in entries.LIST_KEYS.values() and not near:
        advice = "It belongs at the start of a line, in a topic file."
    elif near:
        advice = f"Did you mean `{meant or near[0]}`?"
    else:
        advice = f"Check its indentation, or write one of {', '.join(f'`{each}`' for each in known)}."
    log.error("unknown-key", f"Unknown key `{key[:100]}` in {noun(model)}. {advice}", key.place)
    return meant
