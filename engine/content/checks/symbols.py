"""Whether each symbol can be told from the words around it, and from the others."""

from collections.abc import Iterator

from engine import limits
from engine.content.models.game_info import GameInfo
from engine.problems import Problem


def symbol_problems(info: GameInfo) -> Iterator[Problem]:
    if len(info.symbols) > limits.SYMBOLS:
        message = f"This game is past the limit of {limits.SYMBOLS} symbols. Take some out."
        yield Problem("limit", message, list(info.symbols)[limits.SYMBOLS].place)
    for key, symbol in info.symbols.items():
        for each in (key, *symbol.write, symbol.glyph):
            if each and len(each) > limits.SYMBOL_LENGTH:
                message = f"This is over the limit of {limits.SYMBOL_LENGTH} characters. Shorten it."
                yield Problem("limit", message, each.place)
        for spelling in symbol.write:
            if all(each.isalnum() or each.isspace() for each in spelling) or spelling.startswith("[["):
                message = (
                    f"`{spelling}` could not be told from an ordinary word or link. Give it brackets, "
                    f'inside quotes: `write: "[{spelling.strip("[] ") or key}]"`.'
                )
                yield Problem("bad-value", message, spelling.place)
            elif (other := info.spellings[spelling]) != key:
                message = f"`{spelling}` also stands for the symbol `{other}`. Write one of them another way."
                yield Problem("duplicate-id", message, spelling.place)
