"""What an editor meant, where YAML gave up: a message in their terms, and a way to read on."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Self

from engine.content.parsing.characters import LOOKALIKE, ODD_SPACE, named
from engine.content.parsing.commas import quoted
from engine.content.parsing.masks import mask, unmask
from engine.content.parsing.tree_builder import TreeBuilder
from engine.problems import Place, Problem


@dataclass(frozen=True, slots=True)
class ParseFailure:
    """Where a parser stopped. `flow` is where the innermost open bracket is, if there is one."""

    index: int
    reason: str
    context: str = ""
    context_index: int = 0
    flow: int | None = None
    quote: int | None = None
    """Where a quote opens that seems to have swallowed the lines up to here."""

    @classmethod
    def of(cls, error: Any, tree: TreeBuilder) -> Self:
        index = error.problem_mark.index if error.problem_mark else 0
        context = error.context or ""
        context_index = error.context_mark.index if error.context_mark else index
        flow = max((event.start_mark.index for event, _, _ in tree.open if event.flow_style), default=None)
        quote = None
        if "quoted scalar" in context and "escape" not in error.problem and "hex" not in error.problem:
            quote = context_index
        elif (end := tree.long_quote[1]) >= 0 and "\n" not in tree.text[end:index]:
            quote = tree.long_quote[0]
        return cls(index, error.problem or "", context, context_index, flow, quote)

    def may_be_valid(self, text: str) -> bool:
        """Whether this is among the things that YAML allows, and only the C parser refuses."""
        if "mapping values" in self.reason:
            return False
        return (
            text.startswith(("?", ":", "\\/"), self.index)
            or "anchor" in self.context
            or "alias" in self.context
        )


@dataclass(frozen=True, slots=True)
class Diagnosis:
    """An explanation. It is the right one if the `mended` text can be read as far as `end`."""

    problem: Problem
    mended: str = ""
    end: int = 0


_VALUE_START = re.compile(r"^ *(?:- +)+|: +")
_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)
_CONFLICT = re.compile(r"^(?:<{7}|={7}|>{7})", re.MULTILINE)
_LONGEST_LINE = 20_000


def diagnosed(text: str, fault: ParseFailure, file: str) -> list[Diagnosis]:
    """Explanations to try in turn. The last has no mend, and stands if none of the others holds."""
    start, end = _line_around(text, fault.index)
    if fence := _FENCE.search(text, 0, end):
        message = "This line of backticks is Markdown's, not YAML. Delete it, and the one that closes it."
        problem = Problem("yaml-syntax", message, place_at(text, fence.start(), file))
        return [Diagnosis(problem, _FENCE.sub(_blank, text), end), Diagnosis(problem)]
    if (quote := fault.quote) is not None:
        message = "This quote is never closed. Close it, or put the whole value in quotes of the other kind."
        problem = Problem("yaml-syntax", message, place_at(text, quote, file))
        last = _line_around(text, quote)[1]
        return [
            Diagnosis(problem, text[:quote] + mask(text[quote:last]) + text[last:], last + 1),
            Diagnosis(problem),
        ]
    if text[start : fault.index + 1].strip(" \t-") == "" and "\t" in text[start : fault.index + 1]:
        message = "This line is indented with a tab, which YAML does not allow. Indent with spaces."
        return [Diagnosis(Problem("tab", message, place_at(text, text.index("\t", start), file)))]
    guesses = list(_unquoted(text, fault, start, end, file)) if end - start < _LONGEST_LINE else []
    if odd := ODD_SPACE.search(text, _line_before(text, start), end):
        message = f"YAML needs a plain space here, and this is {named(odd[1])}. Retype it, and any like it."
        problem = Problem("bad-character", message, place_at(text, odd.start(1), file))
        guesses.append(Diagnosis(problem, ODD_SPACE.sub(_blank, text), end))
    index, message = _explained(unmask(text), fault, start, end)
    return [*guesses, Diagnosis(Problem("yaml-syntax", message, place_at(text, index, file)))]


def _blank(match: re.Match[str]) -> str:
    return " " * len(match[0])


def _line_around(text: str, index: int) -> tuple[int, int]:
    end = text.find("\n", index)
    return text.rfind("\n", 0, index) + 1, len(text) if end < 0 else end


def _line_before(text: str, start: int) -> int:
    return text.rfind("\n", 0, len(text[:start].rstrip())) + 1


def _unquoted(text: str, fault: ParseFailure, start: int, end: int, file: str) -> Iterator[Diagnosis]:
    """Each value on the faulty line that quotes might mend, nearest first."""
    if "escape" in fault.reason:
        return
    line = text[start:end]
    starts = [match.end() for match in _VALUE_START.finditer(line) if start + match.end() <= fault.index]
    for first in starts[::-1][:3]:
        before = line[:first]
        in_flow = _unclosed(before) is not None or (fault.flow is not None and fault.flow < start)
        value = (_to_comma(line[first:]) if in_flow else re.split(r"\s+#\s", line[first:])[0]).rstrip()
        if start + first + len(value) < fault.index or not (cause := _cause(value, in_flow)):
            continue
        if before.rstrip().endswith("-") and re.match(r"[\w-]+:(?: |$)", value):
            continue
        last = start + first + len(value)
        message = f"{cause} Quote it: {quoted(unmask(value))}"
        problem = Problem("needs-quotes", message, place_at(text, start + first, file))
        yield Diagnosis(problem, text[: start + first] + mask(value) + text[last:], last + 1)


def _cause(value: str, in_flow: bool) -> str:
    if not value:
        return ""
    if value[0] in "[{":
        # A list or mapping with a slip inside it, or a bracket too few or too many, is not text.
        if re.match(r"\{[^{}]*: ", value) or not re.search(r"[]}][^]}]", value):
            return ""
        return f"YAML reads a value that starts with `{value[0]}` as a list or mapping."
    if value[0] in "'\"":
        closed = value[0] in value[1:]
        return "YAML ends a value that starts with a quote at the next quote." if closed else ""
    if value[0] in "*&!|>%@`," or value[:2] in ("- ", "? ", "-", "?"):
        first = "a backtick" if value[0] == "`" else f"`{value[0]}`"
        return f"YAML gives a meaning of its own to a value that starts with {first}."
    if re.search(r":(?: |$)", value):
        if in_flow:
            return "YAML reads the colon in this value as another key. If it is one, put a comma before it."
        return "YAML reads the colon in this value as the start of a mapping."
    if in_flow and (bracket := re.search(r"[\[{]", value)):
        return f"Inside brackets, YAML reads this value's `{bracket[0]}` as the start of a list or mapping."
    return ""


def _to_comma(rest: str) -> str:
    """A value inside brackets runs to the first comma or closing bracket that is not its own."""
    depth = 0
    for index, character in enumerate(rest):
        depth += (character in "([{") - (character in ")]}")
        if depth < 0 or (depth == 0 and character == ","):
            return rest[:index]
    return rest


def _unclosed(text: str) -> int | None:
    """Where the innermost bracket is that this text opens and does not close."""
    opened: list[int] = []
    for match in re.finditer(r"""(?<!\w)(?:"[^"\n]*"|'[^'\n]*')|[][{}]""", text):
        if match[0] in "[{":
            opened.append(match.start())
        elif match[0] in "]}" and opened:
            opened.pop()
    return opened[-1] if opened else None


def _explained(text: str, fault: ParseFailure, start: int, end: int) -> tuple[int, str]:
    line = text[start:end]
    if "escape" in fault.reason:
        return fault.index, (
            "In double quotes a backslash starts an escape, and YAML does not know this one. "
            "Use single quotes, or write the backslash twice."
        )
    if marker := _CONFLICT.search(text, _line_before(text, start), end):
        return marker.start(), "This is a merge conflict's marker. Keep one side, and delete the markers."
    if fault.flow is not None:
        closer = "]" if text[fault.flow] == "[" else "}"
        if fault.flow < start or fault.index >= len(text):
            return fault.flow, (
                f"This `{text[fault.flow]}` is not closed where YAML expects. "
                f"Add the missing `{closer}`, or a comma between its items."
            )
        return fault.index, (
            f"YAML expects a comma or `{closer}` here. Add it, or quote the value that this is a part of."
        )
    if "simple key" in fault.context:
        return fault.context_index, (
            "This line is neither a `key: value` pair nor a list item. Put a colon and a space after its "
            "key or, if it goes on with a text, indent it further than that text's key."
        )
    if odd := LOOKALIKE.search(line[: fault.index - start + 1]):
        return start + odd.start(), f"YAML trips over {named(odd[0])} here. Retype it on a plain keyboard."
    if "mapping values" in fault.reason:
        return _stray_colon(text, fault, start)
    if text[fault.index : fault.index + 1] in ("]", "}"):
        return fault.index, f"This `{text[fault.index]}` closes nothing. Remove it, or quote the whole value."
    if not line[: fault.index - start].strip():
        return fault.index, (
            "This line's indentation fits nothing above it. Line up the keys of one entry with each "
            "other, and the dashes of one list, with a space after each dash."
        )
    return (
        fault.index,
        f"YAML cannot read this: {unmask(fault.reason)}. If it is text, quote the whole value.",
    )


def _stray_colon(text: str, fault: ParseFailure, start: int) -> tuple[int, str]:
    previous = _line_before(text, start)
    if tight := re.compile(r" *(?:- +)?(\w+)(:\S| *：| +[^:\n]*$)", re.MULTILINE).match(text, previous):
        return tight.start(1), f"`{tight[1]}` needs a colon and a space after it, to be a key."
    return fault.index, (
        "YAML reads this line as more of the value above, which cannot hold a colon. If this is a key, "
        "line it up with the other keys. If it is text, start that text with `|` and a new line."
    )


def place_at(text: str, index: int, file: str) -> Place:
    index = min(index, len(text.rstrip("\n")))
    return Place(file, text.count("\n", 0, index) + 1, index - text.rfind("\n", 0, index))
