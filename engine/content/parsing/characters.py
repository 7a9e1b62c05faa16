"""Characters that an editor cannot see, or cannot tell from others."""

import re
import unicodedata

UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff\U0010ff00-\U0010ffff]")
"""What YAML forbids, and the stand-ins that `masks` keeps for itself."""
SOFT_BREAK = re.compile("[\x85\u2028\u2029\ufeff]")
"""Word processors leave these in pasted text, and the two parsers count lines differently at them."""

_SPACES = "\xa0\u2000-\u200b\u202f\u3000"
ODD_SPACE = re.compile(f"(?:^ *|(?<=[:-]))([{_SPACES}])[ {_SPACES}]*", re.MULTILINE)
"""A space that is none to YAML, where it needs one."""
LOOKALIKE = re.compile(f"[\t{_SPACES}“”‘’„：，–—]")

_NAMES = {"\t": "a tab", "\xa0": "a no-break space"}


def named(character: str) -> str:
    if character in _NAMES:
        return _NAMES[character]
    name = unicodedata.name(character, "control character").lower()
    return f"the {name} (U+{ord(character):04X})"
