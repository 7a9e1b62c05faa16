import json
import shutil
from pathlib import Path

import pytest

import engine

ARMOURY = Path(__file__).parents[3] / "fixtures" / "cards" / "armoury"


@pytest.fixture
def units(desk):
    desk.bring(desk.samples / "units.csv", cards="unit")
    return (desk.samples / "units.csv").read_text(encoding="utf-8")


def record(desk, name):
    return engine.read_folder(desk.content)[0][0].info.records[name]


def test_a_sheet_becomes_cards_with_typed_fields(desk, units):
    fields = record(desk, "unit_card")
    assert {name: each.type for name, each in fields.items()} == {
        **dict.fromkeys(("models", "toughness", "save", "invulnerable", "wounds", "points"), "int"),
        **{"faction": "choice", "move": "number", "damage": "dice", "keywords": "set"},
    }
    assert (fields["move"].unit, fields["save"].suffix, fields["invulnerable"].none) == ("inches", "+", "7")
    guard, ox, _ = desk.entries().values()
    assert (guard.title, guard.text) == ("Pike Guard", "Brace: re-roll a [miss] when charged.")
    assert (guard.fields["keywords"], guard.fields["invulnerable"]) == (["Infantry", "Core"], "-")
    assert (ox.fields["points"], ox.fields["damage"]) == ("1150", "D6+1")
    assert not desk.bring(units, "again.csv", cards="unit").files


@pytest.mark.parametrize(
    ("cells", "type_", "values"),
    [
        (["2,5", "1/2"], "number", ["2.5", "1/2"]),
        (["+1", "−2"], "int", ["1", "-2"]),
        (["1.0E+01", "３.0"], "int", ["10", "3"]),
        (["007", "012"], "text", ["007", "012"]),
        (["Yes", "no"], "bool", ["true", "false"]),
        (["2d6 + 1", "3"], "dice", ["2D6+1", "3"]),
        (["32mm", "40 mm"], "number", ["32mm", "40mm"]),
        (["1-3", "2-4"], "text", ["1-3", "2-4"]),
        (["null", "a: #b"], "text", ["null", "a: #b"]),
        (["Gun, Gun", "Axe"], "list", [["Gun", "Gun"], ["Axe"]]),
    ],
)
def test_a_columns_type_comes_from_its_cells(desk, cells, type_, values):
    desk.bring(f"Name;Class\nA;{cells[0]}\nB;{cells[1]}\n", "cards.csv", cards="spell")
    assert record(desk, "spell")["class_value"].type == type_
    assert [card.fields["class_value"] for card in desk.entries().values()] == values


def test_an_odd_cell_among_numbers_is_named(desk):
    report = desk.bring("Name,Cost\nA,1\nB,2\nC,3\nD,4O\n", "cards.csv", cards="spell")
    assert [(note.line, note.text) for note in report.notes] == [(5, "4O")]


def test_a_guessed_column_of_names_and_a_row_of_totals_are_reported(desk):
    report = desk.bring("Who,Cost\n<b>Imp</b>,1\nTotal,1\n", "cards.csv", cards="spell")
    assert [card.title for card in desk.entries().values()] == ["Imp"]
    assert [note.line for note in report.notes] == [0, 3]


def test_an_extra_comma_is_thousands_at_the_end_of_a_row_and_otherwise_refused(desk):
    assert desk.refused("Name,Tags,Cost\nA,Big, Red,3\n", "cards.csv", cards="spell").place.line == 2
    desk.bring("Name,Cost\nA,2,000\n", "cards.csv", cards="spell")
    assert desk.entries()["a"].fields == {"cost": "2000"}


def test_an_edition_writes_only_the_changed_fields(desk, units):
    later = units.replace("Crown,10", "Sea,10").replace('"1,150"', "1150").replace(",D3,", ",,")
    assert not desk.bring(later, "later.csv", cards="unit").files
    desk.bring(later, "later.csv", cards="unit", edition="second")
    revised = {id_: [r.replaces for r in card.revisions] for id_, card in desk.entries().items()}
    assert revised == {
        "pike-guard": [{"fields": {"faction": "Sea"}}],
        "iron-ox": [],
        "marsh-hag": [{"fields": {"damage": "null"}}],
    }
    assert "damage" not in desk.entries()["marsh-hag"].fields
    assert not desk.bring(later, "later.csv", cards="unit", edition="second").files


def test_an_editors_own_record_is_used_and_extended(desk):
    shutil.copytree(ARMOURY, desk.game)
    sheet = 'Name,Skill,Traits,Weight\nBarbed pike,4,"Swift, Piercing",\nFlail,5+,Chained,3\n'
    report = desk.bring(sheet, "cards.csv", cards="weapon")
    assert [(each.id, each.action) for each in report.changes] == [
        ("barbed-pike", "unchanged"),
        ("flail", "added"),
    ]
    assert desk.entries()["flail"].fields == {"skill": "5+", "traits": ["Chained"]}
    assert [note.text for note in report.notes] == ["weight: {type: int}"]
    assert record(desk, "weapon")["traits"].of == ("heavy", "piercing", "swift", "Chained")
    problem = desk.refused("Name,Skill\nClub,4+\nNet,D6\n", "cards.csv", cards="weapon")
    assert (problem.code, problem.place.line) == ("import-cards", 3)


def test_a_second_kind_joins_a_game_and_cards_of_one_name_stay_apart(desk, lantern):
    desk.bring("Name,Cost\nScout,1\nScout,2\n", "cards.csv", cards="ship")
    desk.bring("Name,Cost\nScout,2\nScout,1\n", "cards.csv", cards="ship")
    desk.bring("Name,Range\nBolt,3\n", "cards.csv", cards="spell")
    desk.bring("Name,Range,Cost\nBolt,3,1\n", "cards.csv", cards="spell", edition="second")
    assert desk.entries()["bolt"].fields == {"range": "3", "cost": "1"}
    assert list(desk.entries(kind="card")) == ["scout", "ship-scout", "bolt"]


def test_an_erratum_that_moves_a_ruling_is_written_and_names_it(desk):
    shutil.copytree(ARMOURY, desk.game)
    report = desk.bring("Name,Skill\nPike,3+\n", "cards.csv", cards="weapon", edition="summer")
    assert desk.entries()["pike"].fields["skill"] == "3+"
    assert [Path(each.place.file).name for each in report.problems if each.severity == "error"] == [
        "fighting.yaml"
    ]


BITE = {"name": "Wolf", "cost": {"value": 5}, "stats": [{"type": "hull", "value": 4}]}
BITE["actions"] = [{"name": "Bite", "desc": "Deal 1 [hit]."}]


@pytest.mark.parametrize(
    "data",
    [[BITE], BITE, {"data": [BITE]}, {"wolf": BITE}, [{"pk": "wolf", "fields": BITE}], {"beasts": [BITE]}],
)
def test_json_is_flattened_whatever_holds_the_cards(desk, data):
    desk.bring(json.dumps(data), "cards.json", cards="beast")
    wolf = desk.entries()["wolf"]
    assert wolf.fields == {"cost_value": "5", "stats_hull": "4"}
    assert wolf.text == "**Actions**\n\n**Bite.** Deal 1 [hit].\n"


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ('[{"name": }]', "import-format"),
        ("[" * 100_000, "limit"),
        ("[]", "import-empty"),
        ("3", "import-empty"),
    ],
    ids=["broken", "deep", "empty", "number"],
)
def test_json_that_holds_no_cards_is_refused(desk, text, code):
    assert desk.refused(text, "cards.json", cards="beast").code == code


def test_a_card_column_attaches_rulings_by_name_or_id(desk, units):
    sheet = "Card,Question,Answer\nIRON OX,Does it swim?,No.\n"
    sheet += "pike-guard; Marsh Hag,Foes?,Yes.\nElk,Who?,Nobody.\n"
    report = desk.bring(sheet, "faq.csv")
    assert [(note.line, note.text) for note in report.notes] == [(4, "Elk")]
    desk.bring("Card,Question,Answer\nMarsh Hag,Does it swim?,Yes.\n", "faq.csv", corrections=True)
    desk.bring("Card,Ruling\nIron Ox,It is slow.\n", "faq.csv")
    assert [(faq.question, faq.rules, faq.in_force) for faq in desk.entries(kind="faq").values()] == [
        ("Does it swim?", ("iron-ox",), True),
        ("Foes?", ("pike-guard", "marsh-hag"), True),
        ("Who?", (), True),
        ("Does it swim?", ("marsh-hag",), True),
        ("Iron Ox: It is slow.", ("iron-ox",), True),
    ]


GAPS = """\
Name,Range,Cost,Notes,School,Ritual,Power
Bolt,6",0,Loud.,Fire,yes,2
Glow,-,1,,Fire,,3
Mend,3",-,-,–,,4
Ward,9",2,,,yes,5
"""
CASTING = """\
title: Casting
procedures:
  - id: cast
    title: Cast
    inputs: {spell: {type: spell}}
    steps: [{set: {total: spell.range + spell.power + (10 if spell.ritual else 0)}}]
    outputs: [total]
"""


def test_a_gap_with_a_plain_meaning_keeps_a_card_usable_and_any_other_is_reported(desk):
    report = desk.bring(GAPS, "cards.csv", cards="spell")
    assert [note.text for note in report.notes] == ["`cost`: mend"]
    (desk.game / "casting.yaml").write_text(CASTING)
    game = engine.load(desk.content).game("game")
    totals = [dict(game.odds("cast", {"spell": id_})) for id_ in ("bolt", "glow", "ward")]
    assert totals == [{18: 1}, {3: 1}, {24: 1}]
    assert not desk.bring(GAPS, "cards.csv", cards="spell", edition="second").changes[0].fields
    assert not any(card.revisions for card in desk.entries(kind="card").values())


def test_a_number_that_would_show_as_a_dash_is_reported(desk):
    desk.bring("Name,Save\nImp,4+\nBat,-\n", "cards.csv", cards="beast")
    report = desk.bring("Name,Save\nImp,7+\nBat,-\n", "cards.csv", cards="beast", edition="second")
    assert [(note.line, note.text) for note in report.notes] == [(2, "Save: 7+")]
