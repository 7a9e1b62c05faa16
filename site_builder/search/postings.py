"""For each word, the entries that use it, and how much it matters to each."""

import math
import string
from collections import Counter, defaultdict
from collections.abc import Sequence

from site_builder.search.documents import Document
from site_builder.search.word_forms import WordForms
from site_builder.search.words import keys, words

LONGEST_RUN = 3
"""A name of up to this many words is also found written as one: `free strike`, `freestrike`."""

_WEIGHTS = string.ascii_uppercase + string.ascii_lowercase
_SHARES, _USES = 12, 3
_PHRASED = ("", "!", "#", "$")


def postings(documents: Sequence[Document], forms: WordForms) -> dict[str, str]:
    """Each entry is its distance from the one before (left out if 1), then a letter.

    The letter says what share of one of the entry's names the word is, from 0 to 12, and how much
    its text uses the word, from 0 to 3. A mark may follow, for one, two or more of its phrasings that
    have the word. js/index.js reads this.
    """

    def listed(text: str) -> list[str]:
        found = keys(text)
        return found + forms.within(found)

    texts = [Counter([*listed(document.text), *_id_words(document)]) for document in documents]
    spread = Counter(word for text in texts for word in text)
    rarity = defaultdict(
        lambda: math.log(2 + len(documents)),
        {word: math.log(1 + len(documents) / count) for word, count in spread.items()},
    )
    written: dict[str, list[str]] = defaultdict(list)
    last: dict[str, int] = {}
    for number, (document, text) in enumerate(zip(documents, texts, strict=True)):
        shares = _shares(document, rarity, forms)
        phrased = Counter(word for phrasing in document.phrasings for word in set(listed(phrasing)))
        for word in text.keys() | shares.keys() | phrased.keys():
            gap = number - last.get(word, -1)
            weight = _WEIGHTS[shares.get(word, 0) * (_USES + 1) + min(text.get(word, 0), _USES)]
            weight += _PHRASED[min(phrased.get(word, 0), _USES)]
            written[word].append(f"{gap}{weight}" if gap > 1 else weight)
            last[word] = number
    return {word: "".join(parts) for word, parts in written.items()}


def _id_words(document: Document) -> list[str]:
    """An id is often the editor's own summary, in words that the text lacks."""
    return [word for word in words(document.id) if word.isalpha()]


def _shares(document: Document, rarity: dict[str, float], forms: WordForms) -> dict[str, int]:
    """A rare word is more of a name than a common one."""
    shares: dict[str, int] = {}
    for name in filter(None, (document.title, document.number, *document.aliases)):
        parts = words(name)
        whole = sum(rarity[word] for word in parts)
        own = {word: math.ceil(_SHARES * min(1, rarity[word] / whole) - 0.01) for word in keys(name)}
        own = {part: own[word] // 2 for word in parts for part in forms.within([word])} | own
        if 0 < len(parts) <= LONGEST_RUN:
            own["".join(parts)] = _SHARES
        for word, share in own.items():
            shares[word] = max(share, shares.get(word, 1))
    return shares
