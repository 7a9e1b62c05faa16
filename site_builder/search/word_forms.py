"""The stem of each word of the index, and the parts of its compounds. js/forms.js is the browser's half."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from itertools import groupby

from site_builder.search.snowball import stemmer_class
from site_builder.search.words import folded, primary_language

_COMPOUNDING = ("af", "da", "de", "et", "fi", "fo", "hu", "is", "lb", "nb", "nl", "nn", "no", "sv")
_SHORTEST_PART, _LONGEST_WORD = 4, 60
_SHARED_START = 3
"""The browser looks for a word's forms among those that begin with as many of its letters."""


class WordForms:
    def __init__(self, texts: Iterable[tuple[str, str]], small: frozenset[str]) -> None:
        """`texts` each come with their language. Words are stemmed before they lose their accents."""
        self.compounding = primary_language() in _COMPOUNDING
        self.stems: dict[str, set[str]] = defaultdict(set)
        runs = {(run, language) for text, language in texts for run in text.split()}
        stemmers = {language: stemmer_class(language)() for language in {each for _, each in runs}}
        for word, language in {(word, language) for run, language in runs for word in _spelt(run)}:
            self.stems[folded(word)].add(folded(stemmers[language].stemWord(word)) or folded(word))
        self._known = {
            each for word, stems in self.stems.items() if word not in small for each in (word, *stems)
        }
        self._known |= {
            f"{word}{link}" for word in self._known for link in ("s", "n", "en") if self.compounding
        }
        self._small = small
        self._within = {word: self._parts(word) for word in self.stems}

    def within(self, words: Iterable[str]) -> list[str]:
        """The further words under which these are listed."""
        return [part for word in words for part in self._within.get(word, ())]

    def _parts(self, word: str) -> list[str]:
        """A stem that has lost its beginning, and a compound's parts.

        Those are both halves, if the rules use both. Otherwise it is the longest ending that they use.
        """
        parts = [stem for stem in sorted(self.stems[word]) if not word.startswith(stem[:_SHARED_START])]
        cuts = range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1) if self.compounding else ()
        splits = [(word[:at], word[at:]) for at in cuts if word[at:] in self.stems]
        splits = [(start, end) for start, end in splits if end not in self._small]
        both = [[start, end] for start, end in splits if start in self._known]
        last = [[end] for _, end in splits if len(end) > _SHORTEST_PART]
        return parts + [*both, *last, []][0]


def _spelt(text: str) -> Iterable[str]:
    lower = unicodedata.normalize("NFC", text).lower()
    runs = ("".join(run) for is_word, run in groupby(lower, _is_letter) if is_word)
    return (run for run in runs if len(run) <= _LONGEST_WORD)


def _is_letter(sign: str) -> bool:
    return unicodedata.category(sign)[0] in "LM"
