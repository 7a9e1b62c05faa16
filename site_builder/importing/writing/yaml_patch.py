"""Adding to a YAML file that an editor keeps. Text is only inserted, so every character of theirs stays."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import YAMLError

from engine import Place, encoding_of, refusal
from site_builder.importing.writing.yaml_text import Fields, Value, field_lines, flow, is_entry, item_lines

_LINE_END = re.compile("\r\n|[\n\r\x85\u2028\u2029]")


@dataclass
class Span:
    """A YAML node's extent. A mapping's children are its keys and values in turn."""

    start: int
    end: int
    column: int
    text: str | None = None
    is_flow: bool = False
    is_alias: bool = False
    children: list["Span"] = field(default_factory=list)

    def get(self, key: str) -> "Span | None":
        pairs = zip(self.children[::2], self.children[1::2], strict=False)
        return next((value for name, value in pairs if name.text == key), None)


class Patch:
    def __init__(self, data: bytes, file: str) -> None:
        self._file = file
        self._encoding = encoding_of(data)
        self._text = data.decode(self._encoding)
        self._newline = next(iter(re.findall(r"\r\n|\n|\r", self._text[:10_000])), "\n")
        self._lines = [0, *(found.end() for found in _LINE_END.finditer(self._text)), len(self._text)]
        self._insertions: list[tuple[int, int, str]] = []
        self.root = self._tree()
        lists = (value for value in self.root.children[1::2] if value.text is None)
        self._entries = {
            name.text: item for each in lists for item in each.children if (name := item.get("id"))
        }

    @property
    def changed(self) -> bool:
        return bool(self._insertions)

    def entry(self, id_: str) -> Span:
        if id_ not in self._entries:
            raise self._cannot(0, f"`{id_}` is written as an alias")
        return self._entries[id_]

    def add_field(self, mapping: Span, key: str, value: Value) -> None:
        if mapping.is_flow and not mapping.children:
            comma = ", " * any(offset == mapping.end - 1 for offset, _, _ in self._insertions)
            self._insert(mapping.end - 1, mapping.column, f"{comma}{key}: {flow(value)}")
        elif mapping.is_flow:
            self._insert(mapping.children[-1].end, mapping.column, f", {key}: {flow(value)}")
        else:
            column = mapping.children[0].column
            gap = [""] * (mapping is self.root)
            self._insert_lines(self._line_end(mapping.end), column, gap + field_lines(key, value, column))

    def add_within(self, path: Sequence[str], fields: Fields) -> None:
        """Adds to the mapping at the end of a path of keys, and writes the keys that are missing."""
        mapping, missing = self._follow(path)
        for key in reversed(missing):
            fields = {key: fields}
        for key, value in fields.items():
            self.add_field(mapping, key, value)

    def add_words(self, path: Sequence[str], words: Sequence[str]) -> None:
        """Adds to the list of words at the end of a path of keys."""
        listed, missing = self._follow(path)
        if missing or not listed.children:
            raise self._cannot(listed.start, f"`{path[-1]}` is not written out as a list")
        last = listed.children[-1]
        if listed.is_flow:
            self._insert(last.end, listed.column, "".join(f", {flow(word)}" for word in words))
        else:
            column = self._dash_column(listed)
            lines = [f"{' ' * column}- {flow(word)}" for word in words]
            self._insert_lines(self._line_end(last.end), column + 1, lines)

    def _follow(self, path: Sequence[str]) -> tuple[Span, Sequence[str]]:
        span = self.root
        for depth, key in enumerate(path):
            if (inner := span.get(key)) is None:
                return span, path[depth:]
            if inner.text is not None:
                raise self._cannot(inner.start, f"`{key}` is not written out")
            span = inner
        return span, ()

    def _dash_column(self, listed: Span) -> int:
        dash = self._text.rindex("-", 0, listed.children[0].start)
        return dash - max(self._text.rfind(end, 0, dash) for end in "\r\n") - 1

    def add_items(
        self,
        mapping: Span,
        key: str,
        items: Sequence[Fields],
        beside: str | None = None,
        *,
        before: bool = False,
    ) -> None:
        """Adds to the list under `key`: at its end, or next to the entry whose id is `beside`."""
        listed = mapping.get(key)
        if listed is None:
            self.add_field(mapping, key, items)
        elif listed.is_alias or listed.text:
            raise self._cannot(listed.start, f"`{key}` is not written out as a list")
        elif not listed.children:
            inside = ", ".join(map(flow, items))
            at, text = (listed.end - 1, inside) if listed.is_flow else (listed.start, f" [{inside}]")
            self._insert(at, listed.column, text)
        else:
            self._add_beside(listed, self.entry(beside) if beside else listed.children[-1], items, before)

    def _add_beside(self, listed: Span, item: Span, items: Sequence[Fields], before: bool) -> None:
        if listed.is_flow:
            inside = ", ".join(map(flow, items))
            self._insert(
                item.start if before else item.end, listed.column, f"{inside}, " if before else f", {inside}"
            )
            return
        place = next(place for place, each in enumerate(listed.children) if each is item)
        column = self._dash_column(listed)
        gap = [""] * is_entry(items[0])
        lines = [line for each in items for line in gap + item_lines(each, column)]
        if before and place == 0:
            dash = self._text.rindex("-", 0, item.start)
            self._insert_lines(self._above_comments(dash - column), column, [*lines[len(gap) :], *gap])
        else:
            self._insert_lines(self._line_end(listed.children[place - before].end), column, lines)

    def result(self) -> bytes:
        """In the file's own encoding, unless what was added would then read back as something else."""
        parts, done = [], 0
        for offset, _, text in sorted(self._insertions, key=lambda each: (each[0], -each[1])):
            parts += [self._text[done:offset], text]
            done = offset
        whole = "".join([*parts, self._text[done:]])
        if self._insertions and done == len(self._text):
            whole += self._newline
        data = whole.encode(self._encoding, "replace")
        return data if data.decode(encoding_of(data), "replace") == whole else whole.encode()

    def _insert(self, offset: int, depth: int, text: str) -> None:
        """Of two insertions at one offset, the more deeply indented belongs first."""
        self._insertions.append((offset, depth, text))

    def _insert_lines(self, offset: int, depth: int, lines: list[str]) -> None:
        self._insert(offset, depth, "".join(self._newline + line for line in lines))

    def _line_end(self, offset: int) -> int:
        found = _LINE_END.search(self._text, offset)
        return found.start() if found else len(self._text)

    def _above_comments(self, line_start: int) -> int:
        """The end of the last line before this one that is no comment: comments belong to what follows."""
        lines = self._text[:line_start].splitlines(keepends=True)
        while lines[-1].lstrip()[:1] in ("#", ""):
            lines.pop()
        return len("".join(lines).rstrip("\r\n"))

    def _cannot(self, offset: int, why: str) -> Exception:
        place = Place(self._file, self._text.count("\n", 0, offset) + 1)
        return refusal("import-layout", f"Nothing can be added here, because {why}. Write it plainly.", place)

    def _events(self) -> Iterator[Any]:
        for pure in (False, True):
            try:
                return iter(list(YAML(typ="safe", pure=pure).parse(self._text)))
            except YAMLError as error:
                mark = getattr(error, "problem_mark", None)
        raise self._cannot(self._lines[mark.line] if mark else 0, "this line needs quotes to be strict YAML")

    def _tree(self) -> Span:
        nest = [Span(0, 0, 0)]
        for event in self._events():
            if not isinstance(event, events.NodeEvent | events.CollectionEndEvent):
                continue
            start, end = (self._lines[at.line] + at.column for at in (event.start_mark, event.end_mark))
            if isinstance(event, events.CollectionEndEvent):
                done = nest.pop()
                done.end = end if done.is_flow else done.children[-1].end
                continue
            # A block of text runs on over the blank lines after it.
            span = Span(start, start + len(self._text[start:end].rstrip()), event.start_mark.column)
            nest[-1].children.append(span)
            if isinstance(event, events.CollectionStartEvent):
                span.is_flow = bool(event.flow_style)
                nest.append(span)
            else:
                span.is_alias = isinstance(event, events.AliasEvent)
                span.text = getattr(event, "value", "")
        return nest[0].children[0]
