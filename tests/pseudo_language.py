"""A language with no Latin letter in it, so that any English left on a page stands out.

`fixtures/wordless` is a game to show in it: each of its own words and ids starts with a z.
"""

import io
import re
import shutil
import string
from dataclasses import replace
from functools import cache
from html import unescape
from pathlib import Path

from babel.messages.pofile import read_po, write_po

from engine import updated_po
from site_builder.site_words.extraction import site_messages
from tests.translating import ruleproof

WORDLESS = Path(__file__).parent / "fixtures" / "wordless"
_KINDS = "records: {zard: {zize: {type: number}, zlag: {type: bool}}}\nkinds: {zard: {plural: Zards}}\n"
_CARDS = """\
title: Zards
cards: [{id: zace, kind: zard, title: Zace, fields: {zize: 2.5, zlag: true}}]
rules: [{id: zable, title: Zable, text: Zo., tables: {zruths: {za: true, zb: false, zc: 1.5}}}]
presets: [{id: zinus, title: "-1", for: zoot, given: {zots: 1}}]
"""
_FIXED = r"\[\[[^\]|]*|\[\w+\](?!\()|\{[^{}]*\}|\]\([^)]*\)|https?://\S+|(?<![A-Za-z])[dD]\d+"
_SPOKEN = r'\b(?:aria-label|title|alt|placeholder|(?:description|og:title|og:site_name)" content)="([^"]*)"'
WORDS_IN = """element => [element, ...element.querySelectorAll(":not(textarea)")].flatMap((each) => [
  ...["aria-label", "title", "placeholder"].map((name) => each.getAttribute(name)),
  ...["::before", "::after"].map((part) => /^"(.*?)"/.exec(getComputedStyle(each, part).content)?.[1]),
  ...[...each.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
]).join(" ")"""
"""What a reader sees or hears of an element."""
_CYRILLIC = "абцдефгхийклмнопщрстувшжыз"
_LETTERS = str.maketrans(string.ascii_letters, _CYRILLIC + _CYRILLIC.upper())


def pseudo(english):
    """The same words in other letters and a third longer, with placeholders and tags as they were."""
    return re.sub(
        r"(\{\w+\}|</?\w+>)|[A-Za-z]+",
        lambda word: word[1] or (word[0][: round(len(word[0]) / 3)] + word[0]).translate(_LETTERS),
        english,
    )


@cache
def pseudo_words():
    """As an owner's PO file. It has Russian plurals, numbers and months."""
    messages = [
        replace(each, string=pseudo(each.plural or each.id), plural_strings=(pseudo(each.plural),) * 2)
        for each in site_messages().values()
    ]
    return updated_po(messages, messages, "ru", "Pseudo").encode()


def give_pseudo_words(folder):
    (folder / "translations").mkdir()
    (folder / "translations/ru.po").write_bytes(pseudo_words())


def pseudo_site(folder):
    """The wordless game and a card: at `ru/` in the pseudo-language, and at `he/` from right to left."""
    give_pseudo_words(folder)
    game = shutil.copytree(WORDLESS, folder / "content") / "zed"
    with (game / "game.yaml").open("a", encoding="utf-8") as file:
        file.write(_KINDS)
    (game / "zards.yaml").write_text(_CARDS)
    (game / "translations").mkdir()
    for code in ("ru", "he"):
        (game / f"translations/{code}.po").write_text('msgid ""\nmsgstr "X-Translated-By: model\\n"\n')
    return game.parent


def pseudo_translate(content, game):
    """Gives a game a whole translation into the pseudo-language."""
    ruleproof("translate", "ru", "--game", game, "--content", content)
    file = content / game / "translations/ru.po"
    catalog = read_po(io.BytesIO(file.read_bytes()))
    for each in filter(lambda each: each.id, catalog):
        answered = re.sub(r"\A(Yes|No)\b[.,]?", lambda word: "Да." if word[1] == "Yes" else "Нет.", each.id)
        each.string = re.sub(f"({_FIXED})|[A-Za-z]+", lambda word: word[1] or pseudo(word[0]), answered)
        each.string = re.sub(r"(?<=\d)\.(?=\d)", ",", each.string) if "[[" not in each.id else each.string
        each.user_comments = ["unchecked"]
    with file.open("wb") as out:
        write_po(out, catalog)


def words_on(file):
    """What a reader sees or hears of a page or a feed."""
    html = re.sub(r"(?s)<(script|style|id|updated)\b.*?</\1>", "", file.read_text("utf-8"))
    html = re.sub(r'translate="no">ru<|lang="en"[^>]*>English<', "><", html)  # The switch.
    return unescape(" ".join([re.sub(r"<[^>]*>", " ", html), *re.findall(_SPOKEN, html)]))


def english_words(text):
    """Those that come neither from the catalogue nor from the wordless game."""
    return {word for word in re.findall(r"[A-Za-z]{2,}", text) if word[0] not in "zZ"}
