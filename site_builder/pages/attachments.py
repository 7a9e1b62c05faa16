"""The images and documents that editors keep beside their YAML."""

import base64
import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

from engine import Place, Problem
from site_builder import addresses
from site_builder.file_contents import digest

IMAGES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif", ".svg")
DOCUMENTS = (*IMAGES, ".pdf")

_MAY_RUN = re.compile(rb"script|foreignObject|xhtml|stylesheet|<!ENTITY|&#|\x00|\bon\w+\s*=", re.IGNORECASE)


class Attachments:
    """Collects the files that a game's text names. Only files inside the content folder are read."""

    def __init__(self, content: Path) -> None:
        self._content = content.resolve()
        self._found: dict[Path, str] = {}
        self.files: dict[str, bytes] = {}
        self.problems: dict[Problem, None] = {}

    def address(self, target: str, place: Place, endings: tuple[str, ...]) -> str | None:
        """What a page links to for `target`. If it cannot be published there is a warning instead."""
        name = unquote(urlsplit(target).path)
        path = self._inside(Path(place.file).parent / name) if name else None
        if path is None or path.suffix.lower() not in endings:
            self.warn(
                f"`{unquote(target)}` is no {', '.join(endings)} file in the content folder, so only its "
                "words are shown. Give a file's path from this YAML file, `[[id]]` for an entry, or an "
                "address that starts with https://.",
                place,
            )
            return None
        if path not in self._found:
            self._found[path] = self._publish(path)
        return self._found[path]

    def warn(self, message: str, place: Place) -> None:
        self.problems[Problem("unpublished-file", message, place, "warning")] = None

    def _inside(self, path: Path) -> Path | None:
        try:
            path = path.resolve()
            return path if path.is_relative_to(self._content) and path.is_file() else None
        except (OSError, ValueError, RuntimeError):  # A name that no file can have, or a loop of links.
            return None

    def _publish(self, path: Path) -> str:
        data, ending = path.read_bytes(), path.suffix.lower()
        if ending == ".svg" and _MAY_RUN.search(data):
            # At an address of its own, a drawing's scripts would run as the site's. Inline, none runs.
            return f"data:image/svg+xml;base64,{base64.b64encode(data).decode()}"
        address = addresses.attachment(digest(data), path.stem, ending)
        self.files[addresses.file(address)] = data
        return address
