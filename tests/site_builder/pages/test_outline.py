import engine
from site_builder.pages.game_pages import GamePages

FIRST = """\
title: General
rules:
  - {id: spells, number: "6", title: "Spells, Abilities", text: ""}
  - {id: general, number: "600", title: General, text: Read on.}
"""


def test_a_chapter_that_is_split_into_a_folder_keeps_every_number(write_game):
    content = write_game("title: Notes\nrules: [{id: a, title: A, text: a}, {id: b, title: B, text: b}]")
    folder = content / "game" / "07-spells-abilities"
    folder.mkdir()
    (folder / "01-general.yaml").write_text(FIRST)
    (folder / "02-casting.yaml").write_text('title: Casting\nrules: [{id: c, number: "601", text: Pay.}]')
    chapters = GamePages(engine.load(content), "game").book.chapters
    assert [(each.group, each.number, each.title) for each in chapters] == [
        ("6 Spells, Abilities", "600", "General"),
        ("6 Spells, Abilities", "601", "Casting"),
        ("", None, "Notes"),
    ]
