"""A language with no Latin letter in it, so that any English left on a page stands out.

`fixtures/wordless` is a game to show in it: each of its own words and ids starts with a z.
"""

import io
import re
import shutil
import string
from functools import cache
from pathlib import Path

from babel.messages.pofile import write_po

from site_builder.message_extraction import extract, source_files

WORDLESS = Path(__file__).parent / "fixtures" / "wordless"
_CYRILLIC = "абцдефгхийклмнопщрстувшжыз"
_LETTERS = str.maketrans(string.ascii_letters, _CYRILLIC + _CYRILLIC.upper())


def pseudo(english):
    """The same words in other letters, with placeholders and tags as they were."""
    return re.sub(
        r"(\{\w+\}|</?\w+>)|[A-Za-z]+", lambda word: word[1] or word[0].translate(_LETTERS), english
    )


@cache
def pseudo_words():
    """As an owner's PO file. It has Russian plurals, numbers and months."""
    catalog = extract(source_files(), "ru")
    for each in filter(lambda each: each.id, catalog):
        each.string = tuple(pseudo(each.id[n]) for n in (0, 1, 1)) if each.pluralizable else pseudo(each.id)
    file = io.BytesIO()
    write_po(file, catalog)
    return file.getvalue()


def pseudo_site(folder):
    """The wordless game's content, on a site whose own words are in the pseudo-language."""
    (folder / "mkdocs.yml").write_text("theme: {language: ru}")
    (folder / "translations").mkdir()
    (folder / "translations/ru.po").write_bytes(pseudo_words())
    return shutil.copytree(WORDLESS, folder / "content")


def english_words(text):
    """Those that come neither from the catalogue nor from the wordless game."""
    return {word for word in re.findall(r"[A-Za-z]{2,}", text) if word[0] not in "zZ"}
