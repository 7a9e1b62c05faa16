"""Stand-ins for YAML's punctuation.

To read on past a character that YAML trips over, the reader swaps it for one that YAML takes as a
letter, and swaps it back in the scalar. Lines and columns do not move. The stand-ins are
private-use characters at the very end of the last plane, which no text holds.
"""

import re

from engine.content.parsing.nodes import Scalar

_PUNCTUATION = "-?:,[]{}#&*!|>'\"%@`"
_FAULTY = "".join(chr(0x10FF00 + index) for index in range(len(_PUNCTUATION)))
_VALID = {"?": "\U0010ff80", ":": "\U0010ff81"}
_MASK = str.maketrans(_PUNCTUATION, _FAULTY)
_UNMASK = str.maketrans(_FAULTY + "".join(_VALID.values()), _PUNCTUATION + "".join(_VALID))
_ANY = re.compile("[\U0010ff00-\U0010ff81]")
_ANY_FAULTY = re.compile(f"[{_FAULTY}]")
_WITHIN_A_WORD = re.compile(r"(?<=[^\s\[{,\\])\?|(?<=\w):(?=[^\s,\[\]{}])")


def mask(fault: str) -> str:
    """Makes plain text of a value that should have been quoted."""
    return fault.translate(_MASK)


def mask_valid(text: str) -> str:
    """Hides the `?` of `{q: why?}` and the `:` of `{at: 12:30}`, which only the C parser refuses."""
    return _WITHIN_A_WORD.sub(lambda match: _VALID[match[0]], text)


def unmask(text: str) -> str:
    return text.translate(_UNMASK) if _ANY.search(text) else text


def unmasked(value: str) -> Scalar:
    """A scalar with its own characters back, which knows if it needed mending."""
    scalar = Scalar(unmask(value))
    if _ANY_FAULTY.search(value):
        scalar.mended = True
    return scalar
