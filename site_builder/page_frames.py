"""MkDocs need only frame a page. Its body is finished HTML, which Markdown is slow to pass on."""

import re

from site_builder import addresses
from site_builder.settings import Settings

_BODY = re.compile(rb'^<div class="rp-body">.*</div>$', re.MULTILINE)
_EMPTY = b'<div class="rp-body"></div>'


def split(url: str, source: bytes, settings: Settings) -> tuple[bytes, bytes]:
    """A page's source with an empty body, and the body. Where the owner's code takes part, it stays whole."""
    found = addresses.file(url).endswith(".html") and not settings.extends_mkdocs and _BODY.search(source)
    return (source[: found.start()] + _EMPTY + source[found.end() :], found[0]) if found else (source, b"")


def filled(frame: bytes, body: bytes) -> bytes:
    return frame.replace(_EMPTY, body, 1) if body else frame
