"""The images that a Markdown file shows, copied in beside the topics that show them."""

import re
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from engine import limits
from site_builder.file_contents import digest
from site_builder.importing.matching.id_generation import slug
from site_builder.importing.reading.drafts import Note
from site_builder.importing.reading.markdown_words import CODE, LINK, outside_code_blocks

PICTURE_ENDINGS = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")
_IMAGE = re.compile(rf"{CODE}|\\.|{LINK}")


@dataclass
class Pictures:
    notes: list[Note]
    found: dict[str, bytes] = field(default_factory=dict)
    """By the address that the text now gives, which changes when the picture does."""

    def gather(self, text: str, line: int, folder: Path) -> str:
        def replace(image: re.Match[str]) -> str:
            if not image["image"]:
                return image[0]
            url, words = image["url"].strip("<>"), image["words"]
            if re.match(r"(?i)https?://", url):
                self.notes.append(Note(line, "image on another site: made a link", url))
                return image[0][1:] if words else f"<{url}>"
            if address := url if url in self.found else self.read(unquote(url), folder):
                return f"![{words}]({' '.join(filter(None, (address, image['hint'])))})"
            self.notes.append(Note(line, "no such image in this file's folder: left as text", image[0]))
            return words

        return outside_code_blocks(text, lambda part: _IMAGE.sub(replace, part)) if "![" in text else text

    def beside(self, topic: str, text: str) -> dict[str, bytes]:
        """The files that a text needs, by path in the game, when it stands in this topic."""
        linked = re.findall(r"\]\((images/[^\s)]+)", text)
        return {
            str(PurePosixPath(topic).parent / each): self.found[each] for each in linked if each in self.found
        }

    def read(self, written: str, folder: Path) -> str | None:
        """`folder` holds the imported file. Nothing outside it is read."""
        try:
            path = (folder / written.replace("\\", "/")).resolve()
            allowed = path.is_relative_to(folder.resolve()) and path.suffix.lower() in PICTURE_ENDINGS
            if not (allowed and path.is_file() and path.stat().st_size <= limits.FILE_BYTES):
                return None
            data = path.read_bytes()
        except (OSError, ValueError, RuntimeError):
            return None
        self.found[address := address_of(path, data)] = data
        return address


def address_of(path: Path, data: bytes) -> str:
    return f"images/{slug(path.stem)}-{digest(data, 6)}{path.suffix.lower()}"
