"""Keeps a sign on its own side of a number, where text that runs from the right would turn `4+` into `+4`.

`assets/dom.js` does the same for what scripts draw.
"""

import re

_TEXT = re.compile(r"(?s)<(script|pre|code|svg)\b.*?</\1>|(?<=>)[^<]+")
_SIGNED = re.compile(r"(?<![^\s(“„])[+−-]\d+(?:[.,]\d+)?|\b\w*\d\+(?!\w)", re.ASCII)


def signs_isolated(html: str) -> str:
    return _TEXT.sub(lambda text: text[0] if text[1] else _SIGNED.sub("\u2066\\g<0>\u2069", text[0]), html)
