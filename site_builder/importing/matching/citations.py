"""Links by id, in place of cited numbers and links to headings."""

import re
from collections import ChainMap
from collections.abc import Mapping, MutableMapping
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote

from engine import entries, markup
from site_builder.importing.matching.id_generation import slug
from site_builder.importing.reading.drafts import Draft, Note
from site_builder.importing.reading.markdown_words import CODE, LINK, outside_code_blocks, with_links_as
from site_builder.importing.reading.numbering import NUMBER, rank_of

_NAMING = (
    r"\b(?:(?:(?:sub-?)?(?:rule|section)|chapter|paragraph|article|law|règle|regla)s?|regeln?)\s+|§§?\s?"
)
_UNIT = r"\s?(?:[\"″%+]|(?:inch(?:es)?|mm|cm|points?|pts|times|dice)\b)"
_CITED = rf"(?>{NUMBER})(?!\w|[.,]\d)"
_MORE = rf"(?:,?\s+(?:and|or|to|through|&)\s+|,\s*|\s?[-–—/]\s?){_CITED}(?!{_UNIT})|[-–][a-z]\b"
CITATION = re.compile(
    rf"(?:(?P<naming>(?i:{_NAMING}))"
    rf"|(?P<hinted>(?i:\b(?:see(?: also)?|per|cases?|cf\.|in|under)\s+))|(?<![\w.$£€/-]))"
    rf"(?P<numbers>{_CITED}(?(naming)(?![%+])|(?!{_UNIT}))(?:{_MORE}){{0,50}})"
)
_IN_TEXT = re.compile(rf"{CODE}|\\.|{LINK}|<?https?://\S+|{CITATION.pattern}")
_ONE = re.compile(rf"{NUMBER}|(?<=[-–])[a-z]\b")
_DECIMAL_COMMA = re.compile(r"(?<![\w.,])(\d+),(\d+[a-z]?)(?!\w|[.,]\d)")
_RANGE = re.compile(rf"({NUMBER})\s*(?:[-–—]|to|through)\s*({NUMBER}|[a-z])\.?")


def number_key(number: str) -> str:
    """4.2a, 4.2.a and 4.2(a) are one number; 2.1 and 2.10 are two."""
    return ".".join(re.findall(r"\d+|[^\W\d]+", number))


@dataclass(frozen=True)
class Target:
    id: str
    number: str | None
    title: str | None


@dataclass
class Linker:
    """What can be pointed at: the file's own entries, and then the game's."""

    notes: list[Note]
    by_number: MutableMapping[str, Target] = field(default_factory=dict)
    by_name: MutableMapping[str, Target] = field(default_factory=dict)
    by_anchor: MutableMapping[str, Target] = field(default_factory=dict)
    ids: set[str] = field(default_factory=set)

    def preferring(self, ids: Mapping[Draft, str]) -> "Linker":
        """For one file of several, whose own rule 1.1 or heading comes before another file's."""
        own = Linker(self.notes, ids=self.ids)
        own.learn_drafts(ids)
        own.by_number = ChainMap(own.by_number, self.by_number)
        own.by_name = ChainMap(own.by_name, self.by_name)
        own.by_anchor = ChainMap(own.by_anchor, self.by_anchor)
        return own

    def learn_drafts(self, ids: Mapping[Draft, str]) -> None:
        self.ids.update(ids.values())
        for draft, id_ in ids.items():
            target = Target(id_, draft.number, draft.title)
            file = Path(draft.file).name.casefold()
            self.by_anchor.setdefault(f"{file}#", target)
            for anchor in draft.anchors:
                self.by_anchor.setdefault(f"{file}#{slug(anchor)}", target)
                self.by_anchor.setdefault(anchor.casefold(), target)
                self.by_anchor.setdefault(slug(anchor), target)
            if draft.kind == "rule":
                self._learn(target, (id_,))

    def learn_rule(self, rule: entries.Rule) -> None:
        self.ids.add(rule.id)
        self._learn(Target(rule.id, rule.number, rule.title), (rule.id, *rule.formerly))

    def _learn(self, target: Target, names: tuple[str, ...]) -> None:
        if target.number:
            self.by_number.setdefault(number_key(target.number), target)
        self.by_name.update({name.casefold(): target for name in names})
        if target.title:
            self.by_name.setdefault(target.title.casefold(), target)

    def link(self, text: str, line: int) -> tuple[str, list[str]]:
        """The text with its links, and the rules that it cites by number."""
        cited: list[str] = []

        def replace(found: re.Match[str]) -> str:
            line_start = found.string.rfind("\n", max(0, found.start() - 2000), found.start()) + 1
            bar = r"\|" if found.string.startswith("|", line_start) else "|"
            if found["numbers"]:
                return self._numbers(found, line, bar, cited)
            return self._address(found, line, bar) if found["url"] is not None else found[0]

        linked = outside_code_blocks(_as_words(text, set()), lambda part: _IN_TEXT.sub(replace, part))
        return _as_words(linked, self.ids), cited

    def listed(self, cites: str, line: int) -> list[str]:
        """The rules that a FAQ lists, by number, range, id or title."""

        def dotted(found: re.Match[str]) -> str:
            number = f"{found[1]}.{found[2]}"
            if not self._numbered(number):
                return found[0]
            if self._numbered(found[1]) and self._numbered(found[2]):
                reason = f"{found[0]} is taken for rule {number}. For both, write {found[1]}, {found[2]}"
                self.notes.append(Note(line, reason))
            return number

        cites = _DECIMAL_COMMA.sub(dotted, cites)
        ids: list[str] = []
        for item in filter(None, map(str.strip, re.split(r"[,;\n|]", cites))):
            words = re.sub(rf"(?i){_NAMING}|\b(?:and|see)\b|[&/#*\[\]`]", " ", item)
            words = re.sub(r"\s?([-–—])\s?|\s(?:to|through)\s(?=\d)", "-", " ".join(words.split()))
            whole = self._named(item) or self._named(words)
            parts = [whole] if whole else [self._named(word) for word in words.split()]
            if not all(parts) and not whole:
                # In "4.2 Cover" the number is the citation, even if the word is some rule's id.
                parts = [self._named(word) for word in words.split() if word[0].isdigit()] or [[]]
                self.notes.append(Note(line, "cited, but not wholly a rule's number or id", item))
            ids += [id_ for part in parts for id_ in part]
        return ids

    def _numbered(self, number: str) -> Target | None:
        """Where a book letters the paragraphs of rule 4.2 without numbering them, 4.2b is in that rule."""
        key = number_key(number)
        whole = re.sub(r"\.[a-z]+$", "", key)
        return self.by_number.get(key) or (
            None if f"{whole}.a" in self.by_number else self.by_number.get(whole)
        )

    def _named(self, word: str) -> list[str]:
        word = word.strip(". ")
        numbered = self._numbered(word) if _ONE.fullmatch(word) else None
        if target := numbered or self.by_name.get(word.casefold()):
            return [target.id]
        if not (ends := _RANGE.fullmatch(word)):
            return []
        first, last = ends[1], _range_end(ends[1], ends[2])
        if number_key(first) not in self.by_number or number_key(last) not in self.by_number:
            return []
        low, high = rank_of(first), rank_of(last)
        ranked = ((rank_of(key), target.id) for key, target in self.by_number.items() if _ONE.fullmatch(key))
        return [
            id_ for rank, id_ in sorted(ranked) if low <= rank <= high and len(rank) in (len(low), len(high))
        ]

    def _numbers(self, found: re.Match[str], line: int, bar: str, cited: list[str]) -> str:
        numbers = _ONE.findall(found["numbers"])
        first = numbers[0]
        around = found.string[max(0, found.start() - 1) : found.start()] + found.string[found.end() :][:1]
        # With no word before it, 2.5 may be a length, but 402.1 and 2.5a are nothing but rules.
        unmistakable = len(rank_of(first)) > 2 or around in ("()", "[\\")
        if not (found["naming"] or ("." in first and (found["hinted"] or unmistakable))):
            return found[0]
        last = first

        def replace(one: re.Match[str]) -> str:
            nonlocal last
            last = _range_end(last, one[0])
            target = self._numbered(last)
            if last.isdigit() and not first.isdigit():
                return one[0]
            if target is None:
                if found["naming"] or (found["hinted"] or "").lower().startswith("see"):
                    self.notes.append(Note(line, f"cites rule {last}, which is not there: left as text"))
                return one[0]
            cited.append(target.id)
            prints_itself = target.title is None and target.number == one[0]
            return f"[[{target.id}]]" if prints_itself else f"[[{target.id}{bar}{one[0]}]]"

        return found[0].removesuffix(found["numbers"]) + _ONE.sub(replace, found["numbers"])

    def _address(self, found: re.Match[str], line: int, bar: str) -> str:
        url, words = found["url"].strip("<>"), found["words"]
        if found["image"] or re.match(r"(?i)https?://|mailto:", url):
            return found[0]
        anchor = unquote(url.partition("#")[2]).casefold()
        file = unquote(url.partition("#")[0]).rpartition("/")[2].casefold()
        keys = (f"{file}#{slug(anchor)}", anchor, slug(anchor))
        target = next((self.by_anchor[key] for key in keys if key and key in self.by_anchor), None)
        if target is None or re.search(r"[\[\]]", words):
            self.notes.append(Note(line, "link to no heading in this file: left as text", found[0]))
            return words
        if found["hint"]:
            self.notes.append(Note(line, "a link's hover text", found["hint"]))
        words = " ".join(words.split())
        if words in ("", target.title):
            return f"[[{target.id}]]"
        emphasis = re.fullmatch(r"([*_]{0,3})(.+?)\1", words)
        mark, words = emphasis.groups() if emphasis else ("", words)
        return f"{mark}[[{target.id}{bar}{words}]]{mark}"


def _as_words(text: str, but: set[str]) -> str:
    """The source's own `[[brackets]]` are words, not links."""

    def escaped(link: markup.Link) -> str:
        return ("[[" if link.id in but else r"\[\[") + text[link.start + 2 : link.end]

    return with_links_as(text, escaped)


def _range_end(start: str, end: str) -> str:
    """The number that the "d" of "601.2a–d" stands for."""
    return re.sub(r"[a-z]+$", "", start) + end if end.isalpha() else end
