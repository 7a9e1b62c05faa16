"""Text without the characters that no reader sees."""

import re

_BREAKS = re.compile("\r\n?|[\v\f\x85\u2028\u2029]")
_UNPRINTABLE = re.compile(
    "\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\ud800-\udfff\ufeff\ufffe\uffff]"
)
_SPACES = re.compile("[\xa0\u2000-\u200a\u202f]")


def printable(text: str) -> str:
    return _SPACES.sub(" ", _UNPRINTABLE.sub("", _BREAKS.sub("\n", text)))
