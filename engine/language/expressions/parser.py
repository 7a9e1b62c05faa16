"""Reads an expression's text, and explains the slips that editors make in it."""

import ast
import keyword
import re
import unicodedata
import warnings
from functools import lru_cache

from engine import limits
from engine.content.models.markup import place_in
from engine.content.parsing.nodes import Scalar
from engine.problems import Place, refusal

TRUTHS = {"true": True, "false": False}

_QUOTED = re.compile(r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*\"""")
_STRAY = re.compile(r"[^\w\s()\[\],.:+\-*/%<>=!'\"]|[\x00-\x08\x0e-\x1f]")
_INSTEAD = {
    **dict.fromkeys("‘’‚“”„´`", "a straight quote, '"),
    **dict.fromkeys("–—−", "-"),
    **{"×": "*", "÷": "/", "≥": ">=", "≤": "<=", "≠": "!=", "&": "and", "|": "or"},
    **dict.fromkeys("{}", "the name without braces"),
}
_HINTS = (
    (r"(?<![=!<>])=(?!=)", "To compare, write `==`."),
    (r"\b\d+[dD]\d+\b", "Dice are rolled by a `roll` step. As a value, they need quotes: `'2D6'`."),
    (r"\d\s*(\"|mm\b|in$)", "Write a length as a bare number."),
    (r"\d\+\s*$", "For a roll of 4+, write `die >= 4`."),
    (r"!(?!=)", "Write `not`."),
    (r"\bif\b(?!.*\belse\b)", "`a if condition` needs `else b`."),
    (
        r"[=!]=\s*(?:(?!(?:and|or|not|if|else|in|for)\b)[^\W\d_]\w*(?: +|$)){2}",
        "Text needs quotes, as in `card == 'two words'`.",
    ),
)


class _Unreadable(Exception):
    def __init__(self, code: str, message: str, offset: int = 0) -> None:
        self.details = code, message, offset


def parse(source: Scalar) -> ast.expr:
    """The expression's tree, which is shared and must not be altered."""
    try:
        return _tree(str(source))
    except _Unreadable as unreadable:
        code, message, offset = unreadable.details
        raise refusal(code, message, place_in(source, offset)) from None


def try_parse(text: str) -> ast.expr | None:
    try:
        return _tree(text)
    except _Unreadable:
        return None


def _one_line(text: str) -> str:
    return re.sub(r"\s", " ", text)


def _span(source: str, node: ast.expr) -> tuple[int, int]:
    """Python counts columns in bytes, from the first character that is not a space."""
    line = _one_line(source)
    indent = len(line) - len(line.lstrip())
    encoded = line[indent:].encode()
    return indent + len(encoded[: node.col_offset].decode()), indent + len(
        encoded[: node.end_col_offset].decode()
    )


def place_of(source: Scalar, node: ast.expr) -> Place:
    return place_in(source, _span(source, node)[0])


def text_of(source: str, node: ast.expr) -> str:
    return _one_line(source)[slice(*_span(source, node))]


@lru_cache(maxsize=50_000)
def _tree(text: str) -> ast.expr:
    if len(text) > limits.EXPRESSION_LENGTH:
        message = f"This is past the limit of {limits.EXPRESSION_LENGTH:,} characters. Split it into values."
        raise _Unreadable("limit", message)
    line = _one_line(text)
    bare = _QUOTED.sub(lambda quoted: "_" * len(quoted[0]), line)
    if stray := _STRAY.search(bare):
        character = stray[0]
        name = unicodedata.name(character, "control character").lower()
        kind = "a curly quote" if character in "‘’“”" else "a character"
        cure = f"Write {_INSTEAD[character]} instead." if character in _INSTEAD else "Take it out."
        message = f"`{character}` ({name}) is {kind} that expressions cannot hold. {cure}"
        raise _Unreadable("bad-character", message, stray.start())
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # Python's advice is about Python.
            tree = ast.parse(line.strip(), mode="eval").body
    except (RecursionError, MemoryError):
        raise _too_deep() from None
    except (SyntaxError, ValueError) as error:
        if "too many nested" in str(error):
            raise _too_deep() from None
        offset = min(max((getattr(error, "offset", 1) or 1) - 1, 0), len(text))
        raise _Unreadable("syntax", f"Cannot read `{line.strip()}`. {_advice(bare)}", offset) from None
    level: list[ast.AST] = [tree]
    for _ in range(limits.EXPRESSION_DEPTH):
        level = [child for node in level for child in ast.iter_child_nodes(node)]
        if not level:
            return tree
    raise _too_deep()


def _too_deep() -> _Unreadable:
    message = (
        f"This is past the limit of {limits.EXPRESSION_DEPTH} levels, counting each link of a chain as one. "
        "Split it into values, or use a table or `sum([...])`."
    )
    return _Unreadable("limit", message)


def _advice(bare: str) -> str:
    if not bare.strip():
        return "Write an expression here."
    if bare.count("(") > bare.count(")") or bare.count("[") > bare.count("]"):
        return "A bracket is not closed. Inside { }, YAML splits at commas: put the expression in quotes."
    for pattern, hint in _HINTS:
        if re.search(pattern, bare):
            return hint
    if "'" in bare or '"' in bare:
        return "A quote is not closed."
    return "Write it like `range == 'far' and shots > 2`."


def check_name(name: Scalar) -> None:
    """Refuses to declare a name that no expression could then use."""
    if keyword.iskeyword(name) or name in TRUTHS or name == "before":
        raise refusal("bad-name", f"`{name}` has a meaning in expressions. Choose another name.", name.place)
    if not name.isidentifier() or unicodedata.normalize("NFKC", name) != name:
        better = re.sub(r"\W+|^(?=\d)", "_", name)
        message = f"`{name}` cannot be a name. Use letters, digits and `_`, as in `{better}`."
        raise refusal("bad-name", message, name.place)


def signature(key: Scalar) -> tuple[str, tuple[str, ...]]:
    """The name and parameters in a key of `defines`, such as `may_reroll(face)`."""
    name, bracket, rest = key.partition("(")
    inner = rest.strip().removesuffix(")")
    names = [name.strip(), *(part.strip() for part in inner.split(",") if inner.strip())]
    if (bracket and not rest.strip().endswith(")")) or len(set(names)) < len(names):
        message = f"Write `{key}` as a name, or as a name with distinct parameters: `may_reroll(face)`."
        raise refusal("bad-name", message, key.place)
    for each in names:
        check_name(Scalar.at(each, key.place))
    return names[0], tuple(names[1:])


def pieces_of_text(text: Scalar) -> list[str | Scalar]:
    """Splits words at `{expression}`. The expressions are located scalars; the rest is plain."""
    pieces: list[str | Scalar] = []
    for match in re.finditer(r"\\([{}])|\{([^{}]*)\}|(\{)|[^\\{]+|\\", text.strip()):
        if match[3]:
            message = "This `{` is never closed. Write `\\{` for a brace."
            raise refusal("syntax", message, place_in(text, match.start()))
        if match[2] is None:
            pieces.append(match[1] or match[0])
        else:
            pieces.append(Scalar.at(match[2], place_in(text, match.start(2))))
    return pieces
