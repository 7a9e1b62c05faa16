"""From a YAML parser's events to located nodes.

Building from events, with a stack of our own, leaves scalars as text and keeps deep nesting and
runaway aliases from ever reaching a recursive loader.
"""

import re
from collections.abc import Iterable
from typing import Any

from ruamel.yaml import events as yaml

from engine import limits
from engine.content.parsing.characters import UNPRINTABLE, named
from engine.content.parsing.commas import rejoined
from engine.content.parsing.masks import unmasked
from engine.content.parsing.nodes import Fields, Items, Node, Scalar, words_in
from engine.content.problem_log import ProblemLog
from engine.problems import Place, refusal

_SWALLOWED = re.compile(r":? +(#(?:[^\s#]| \d| of )[^\n]*)")
_HARMLESS_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "seq", "map")}
_OPENS = (yaml.MappingStartEvent, yaml.SequenceStartEvent)
_CLOSES = (yaml.MappingEndEvent, yaml.SequenceEndEvent)


class TreeBuilder:
    """One pass over one text. `open` still tells where the pass was, if the parser fails."""

    def __init__(self, text: str, file: str, masked: bool, most_nodes: int) -> None:
        self.text, self.file, self.masked, self.most_nodes = text, file, masked, most_nodes
        self.log = ProblemLog()
        self.open: list[tuple[Any, list[Node], int]] = []
        """For each unfinished list or mapping: its event, its parent's children, and the count so far."""
        self.long_quote = (0, -1)
        """Where the last quoted scalar of several lines starts and ends."""
        self.count = 0
        self._anchors: dict[str, tuple[Node, int]] = {}
        """The nodes that aliases may repeat, each with its size."""
        self._unused: dict[str, Place] = {}
        self._repeated = 0
        self._missing: set[Place] = set()
        """The places of empty values that no colon leads to."""

    def build(self, events: Iterable[Any]) -> Node | None:
        children: list[Node] = []
        for event in events:
            kind = type(event)
            if kind is yaml.ScalarEvent:
                children.append(self._scalar(event))
            elif kind in _OPENS:
                self.open.append((event, children, self.count))
                self._check_depth(0, event)
                children = []
            elif kind in _CLOSES:
                start, parent, count = self.open.pop()
                parent.append(self._collection(start, children, self.count - count))
                children = parent
            elif kind is yaml.AliasEvent:
                children.append(self._alias(event))
            self.count += 1
            if self.count > self.most_nodes:
                message = (
                    f"This file is over the limit of {self.most_nodes:,} keys, values and lists. "
                    "Split it into smaller files."
                )
                raise refusal("limit", message, self._place(event))
        for name, place in self._unused.items():
            message = (
                f"YAML took `&{name}` for an anchor, which nothing uses, and left it out of the text. "
                "Quote the whole value, or remove the anchor."
            )
            self.log.warning("needs-quotes", message, place)
        return self._only_document(children)

    def _only_document(self, roots: list[Node]) -> Node | None:
        written = [root for root in roots if root != ""]
        if len(written) > 1:
            message = (
                "A `---` line above starts a second YAML document. Remove it, or move this to its own file."
            )
            raise refusal("several-documents", message, written[1].place)
        return written[0] if written else None

    def _place(self, event: Any) -> Place:
        return Place(self.file, event.start_mark.line + 1, event.start_mark.column + 1)

    def _scalar(self, event: Any) -> Scalar:
        value, start, end = event.value, event.start_mark, event.end_mark
        scalar = unmasked(value) if self.masked else Scalar(value)
        if event.style or end.index - start.index != len(value):
            self._locate_content(scalar, event)
        else:
            scalar.place = Place(self.file, start.line + 1, start.column + 1)
        if not event.style:
            if comment := _SWALLOWED.match(self.text, end.index):
                scalar.comment = comment[1]
            if not value and not self.text[max(start.index - 80, 0) : start.index].rstrip().endswith(":"):
                self._missing.add(scalar.place)
        if event.anchor or event.ctag:
            self._decorate(scalar, event, 1)
            if event.anchor:
                self._unused[event.anchor] = self._place(event)
        return scalar

    def _locate_content(self, scalar: Scalar, event: Any) -> None:
        """Places a scalar that is quoted, folded or decorated at the first character of its text."""
        start, style = event.start_mark, event.style
        raw = self.text[start.index : event.end_mark.index]
        skip = 0
        if (event.anchor or event.ctag) and (decoration := re.match(r"(?:[&!]\S*\s*)+", raw)):
            skip = decoration.end()
        if style in ("'", '"'):
            if "\n" in raw:
                self.long_quote = (start.index + skip, event.end_mark.index)
            skip, raw = skip + 1, raw[:-1]
        elif style and scalar.strip():
            skip = len(raw) - len(raw[raw.find("\n", skip) :].lstrip())
        if breaks := raw.count("\n", 0, skip):
            scalar.place = Place(self.file, start.line + 1 + breaks, skip - raw.rindex("\n", 0, skip))
        else:
            scalar.place = Place(self.file, start.line + 1, start.column + 1 + skip)
        scalar.quoted = bool(style)
        if style == '"' and "\\" in raw and (found := UNPRINTABLE.search(scalar)):
            message = (
                f"A backslash in this text makes {named(found[0])}. Use single quotes, or write the "
                "backslash twice."
            )
            raise refusal("bad-character", message, scalar.place)
        if (written := raw[skip:]) != scalar:
            scalar.written = written

    def _collection(self, event: Any, children: list[Node], size: int) -> Node:
        node: Node
        if type(event) is yaml.SequenceStartEvent:
            node = Items(children)
        else:
            pairs = list(zip(children[::2], children[1::2], strict=True))
            if event.flow_style and self._missing:
                pairs = rejoined(pairs, self._missing, self.log.problems)
            node = self._fields(pairs)
        node.place = self._place(event)
        if event.anchor or event.ctag:
            self._decorate(node, event, size)
        return node

    def _fields(self, pairs: list[tuple[Node, Node]]) -> Fields:
        fields = Fields()
        keys: dict[str, Scalar] = {}
        for index, (key, value) in enumerate(pairs):
            if not isinstance(key, Scalar):
                message = "YAML reads a key that starts with `[` or `{` as a list or mapping. Quote it."
                self.log.error("needs-quotes", message, key.place)
                self.log.lost |= words_in(key) | words_in(value)
            elif key == "id" and key in keys:
                message = (
                    f"`id` is written twice: here, and at {keys[key].place}. If a new entry starts here, "
                    "put a dash before it."
                )
                self.log.error("repeated-key", message, key.place)
                self.log.lost.update(*(words_in(each) for _, each in pairs[index:]))
                break
            elif key in keys:
                message = f"`{key}` is written twice: here, and at {keys[key].place}. Keep one, or join them."
                self.log.error("repeated-key", message, key.place)
                self.log.lost |= words_in(value)
            else:
                keys[key], fields[key] = key, value
        if "<<" in keys and not keys["<<"].quoted:
            return self._merged(fields, fields.pop(keys["<<"]))
        return fields

    def _merged(self, own: Fields, sources: Node) -> Fields:
        """What `<<` brings comes first, and a mapping's own keys win."""
        merged = Fields()
        for source in sources if isinstance(sources, Items) else [sources]:
            if isinstance(source, Fields):
                merged.update({key: source[key] for key in source if key not in merged and key not in own})
            elif not (isinstance(source, Scalar) and source.mended):
                message = "`<<` merges mappings. Give it an alias of one, such as `<<: *name`."
                self.log.error("yaml-syntax", message, source.place)
        merged.update(own)
        return merged

    def _decorate(self, node: Node, event: Any, size: int) -> None:
        if event.ctag and str(event.tag) not in _HARMLESS_TAGS:
            message = (
                "YAML reads a value that starts with `!` as a tag, and the format has none. Quote the whole "
                "value if it is text. In an expression, write `not`."
            )
            self.log.error("needs-quotes", message, self._place(event))
            if isinstance(node, Scalar):
                node.mended = True
        if event.anchor:
            self._anchors[event.anchor] = (node, size)

    def _alias(self, event: Any) -> Node:
        name, place = event.anchor, self._place(event)
        if name not in self._anchors:
            message = (
                f"YAML reads `*{name}` as an alias, but no finished `&{name}` comes before it. "
                f"Quote the whole value if it is text.{self.log.suggestion(name, self._anchors)}"
            )
            self.log.error("unknown-alias", message, place)
            scalar = Scalar.at(f"*{name}", place)
            scalar.mended = True
            return scalar
        node, size = self._anchors[name]
        self._unused.pop(name, None)
        self.count += size
        self._repeated += size + _node_count(node)
        if self._repeated > limits.ALIAS_NODES:
            message = (
                f"Aliases in this file repeat more than the limit of {limits.ALIAS_NODES:,} values. "
                "Use fewer aliases, or presets."
            )
            raise refusal("limit", message, place)
        self._check_depth(_depth(node), event)
        return node

    def _check_depth(self, more: int, event: Any) -> None:
        if len(self.open) + more > limits.NESTING:
            message = f"This is nested deeper than the limit of {limits.NESTING} levels. Flatten it."
            raise refusal("limit", message, self._place(event))


def _depth(node: Node) -> int:
    if isinstance(node, Scalar):
        return 0
    return 1 + max(map(_depth, node.values() if isinstance(node, Fields) else node), default=0)


def _node_count(node: Node) -> int:
    """Long text counts as many values, since each repeat of it is printed in full."""
    if isinstance(node, Scalar):
        return len(node) // 100
    return sum(map(_node_count, [*node, *node.values()] if isinstance(node, Fields) else node))
