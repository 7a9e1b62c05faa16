import html

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from engine.content.models.markup import Link, Placeholder, escape, marks

MARKDOWN = MarkdownIt("js-default")


def test_marks_are_found_in_order_with_their_spans():
    assert marks("[[a]] {n} [[game/b|the b]]") == [
        Link(0, 5, "a"),
        Placeholder(6, 9, "n"),
        Link(10, 26, "game/b", "the b"),
    ]


def test_a_link_in_a_table_may_escape_its_bar():
    assert marks(r"| [[a\|words]] |") == [Link(2, 14, "a", "words")]


@pytest.mark.parametrize(
    "text",
    [
        r"\[[a]]",
        r"\{n}",
        "`[[a]]`",
        "`` ` {n} ``",
        "```\n[[a]]\n```",
        "x\n\n    {n}",
        "[[5, 0], [6, 0]]",
        "{1, 2}",
    ],
)
def test_code_and_escapes_hold_no_marks(text):
    assert marks(text) == []


@pytest.mark.parametrize(
    "text", [r"\\[[a]]", "` [[a]]", "`x\n\n[[a]] `", "- x\n\n    [[a]]", "`x` [[a]] `y`"]
)
def test_what_only_looks_like_code_or_an_escape_hides_nothing(text):
    assert [mark.id for mark in marks(text)] == ["a"]


@given(
    st.lists(st.sampled_from([*"\\`*_[]{}<>#+-=:|~!&;.()1a ", "[[a]]", "{n}", "&amp;", "1."])).map("".join)
)
def test_escaped_text_prints_as_it_was(text):
    escaped = escape(text)
    assert marks(escaped) == []
    printed = MARKDOWN.render(escaped).removeprefix("<p>").removesuffix("</p>\n")
    assert "<" not in printed
    assert html.unescape(printed) == text.strip()


def test_ordinary_prose_needs_no_backslash():
    text = '-1 to hit within 3" (4+), if hit_points < 2 & so on: see #2.'
    assert escape(text) == text
