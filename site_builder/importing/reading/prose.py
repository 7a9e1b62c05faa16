"""Lines of plain text as Markdown that shows the same words: paragraphs, lists and tables."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from engine import markup
from site_builder.importing.reading.drafts import Line
from site_builder.importing.reading.headings import LABEL, ends_sentence, runs_on

_BULLET = re.compile(r"[-*•◦▪‣·–]\s+(?=\S)")
_SIGNED = re.compile(r"[-+–−] ?(?:\d|[dD]\d)")
_MODIFIER = re.compile(rf"{_SIGNED.pattern}\S* (?:\w+ )?(?:to|if|for|when|while|on|per|from|against)\b")
_STEP = re.compile(r"(\d{1,2})[.)]\s+(?=\S)")
_LETTERED = re.compile(r"\(?(?:[a-z]|[ivx]{2,4}|\d{1,2})\)\s|[a-zA-Z]\.\s")
_LABEL = re.compile(rf"(?i:{LABEL.pattern.removeprefix('(?i)')}):(?=\s|$)")
_ROW = re.compile(r"(?:\d{1,3}(?:[-–]\d{1,3}|\+)?:?|[A-Z][\w ]{0,25}:) [A-Z]")
"""Lines such as "4+ Hit" and "Art: A. Painter" are rows, where two come together."""
_GAP = re.compile(r"(?<![.!?:])  +|\t+| \| ")
_RULED = re.compile(r"[-=+|:_ ]{3,}")
_SHORT_LINE = 30
_UNWRAPPED = 140
"""No one wraps lines this long, so one that ends a sentence ends a paragraph."""


def prose(lines: Sequence[Line]) -> str:
    blocks: list[str] = []
    for filled, run in groupby((line.text.strip() for line in lines), key=bool):
        if not filled:
            continue
        for tabular, part in groupby(_marking_tables(list(run)), key=lambda pair: pair[0]):
            texts = [text for _, text in part]
            blocks += (
                [table([_cells(t) for t in texts if not _RULED.fullmatch(t)])] if tabular else _flow(texts)
            )
    return "\n\n".join(_keeping_numbers(blocks))


def _keeping_numbers(blocks: list[str]) -> Iterator[str]:
    """Markdown would show a list of 1, 3 and 6 as 1, 2 and 3, so such lines are paragraphs."""
    for listed, group in groupby(blocks, key=lambda block: bool(_STEP.match(block))):
        run = list(group)
        items = "\n".join(run).split("\n") if listed else []
        numbers = [int(item.partition(".")[0]) for item in items]
        counts_up = all(after == before + 1 for before, after in pairwise(numbers))
        yield from run if counts_up else (item.replace(".", "\\.", 1) for item in items)


def cell_prose(text: str) -> str:
    """A spreadsheet wraps a cell by itself, so a line break was meant, unless it cuts a long sentence."""
    lines: list[Line] = []
    for before, line in pairwise(["", *text.split("\n")]):
        listed = re.match(r"[-*•] |\d\d?[.)] ", line) and not _MODIFIER.match(line)
        in_list = listed and (_BULLET.match(before) or _STEP.match(before))
        wrapped = line[:1].islower() and len(before) > _SHORT_LINE
        lines += [Line(0, line)] if in_list or wrapped else [Line(0, ""), Line(0, line)]
    return prose(lines)


def table(rows: Sequence[Sequence[str]]) -> str:
    """A pipe table of cells that are already Markdown. The first row is its header."""
    width = max(map(len, rows), default=0)
    header, *body = [[re.sub(r"(?<!\\)\|", r"\\|", cell) for cell in row] for row in rows]
    header += [""] * (width - len(header))
    return "\n".join(f"| {' | '.join(row)} |" for row in [header, ["---"] * width, *body])


def _cells(text: str) -> list[str]:
    return [markup.escape(cell.strip()) for cell in _GAP.split(text.strip("| "))]


def _marking_tables(texts: list[str]) -> Iterator[tuple[bool, str]]:
    """Marks each run of two or more lines that fall into the same few short columns."""
    width = 1

    def columns(text: str) -> int:
        nonlocal width
        if not _RULED.fullmatch(text):
            listed = _BULLET.match(text) or _STEP.match(text) or _LETTERED.match(text)
            width = 1 if listed else len(_GAP.split(text.strip("| ")))
        return width

    for count, group in groupby(texts, key=columns):
        rows = list(group)
        tabular = 1 < count <= 30 and sum(not _RULED.fullmatch(row) for row in rows) > 1
        yield from ((tabular, row) for row in rows)


def _flow(texts: list[str]) -> list[str]:
    """Joins wrapped lines, and keeps apart what starts an item, an example or a paragraph."""
    parts: list[tuple[str, list[str]]] = []
    step = 0
    bulleted = any(_BULLET.match(text) and text[0] in "-–" and not _SIGNED.match(text) for text in texts)
    signed = _MODIFIER if bulleted else _SIGNED
    for before, text, after in zip(["", *texts], texts, [*texts[1:], ""], strict=False):
        fresh = not before or ends_sentence(before)
        listing = bool(parts and parts[-1][0])
        numbered = _STEP.match(text)
        follows = numbered and (int(numbered[1]) in (1, step + 1) or _STEP.match(before))
        if signed.match(text) and (fresh or listing or signed.match(before) or signed.match(after)):
            parts.append(("", [text]))
        elif (bullet := _BULLET.match(text)) and (
            fresh or listing or signed.match(before) or text[0] not in "-–"
        ):
            parts.append(("- ", [text[bullet.end() :]]))
        elif numbered and (not before or (follows and not runs_on(before))):
            step = int(numbered[1])
            parts.append((f"{step}. ", [text[numbered.end() :]]))
        elif (
            not before
            or (_LABEL.match(text) and text[0].isupper())
            or (_LETTERED.match(text) and (fresh or _LETTERED.match(before)))
            or (_ROW.match(text) and _ROW.match(before))
            or (fresh and len(before) > _UNWRAPPED)
        ):
            parts.append(("", [text]))
        else:
            parts[-1][1].append(text)
    blocks = []
    for marker, group in groupby(parts, key=lambda part: part[0][-2:]):
        items = [start + _paragraph(words) for start, words in group]
        blocks += ["\n".join(items)] if marker else items
    return blocks


def _paragraph(texts: list[str]) -> str:
    text = " ".join(re.sub(r"(?<=\w[-–])\n(?=\w)", "", "\n".join(texts)).split())
    if label := _LABEL.match(text):
        return f"**{label[0]}** {markup.escape(text[label.end() :].strip())}".rstrip()
    return markup.escape(text)
