import pytest

from engine import limits

RULE = "rules: [{{id: r, title: Armoured Vehicles, text: They ignore pistols., phrasings: [{}]}}]"
GAME = "format: 1\ntitle: Game\nsynonyms:\n  {}\n"


def test_phrasings_and_synonyms_are_read(read):
    game, problems = read(RULE.format("can I shoot a tank"), GAME.format("vehicle: [tank, 4x4]"))
    assert problems == []
    assert game.info.synonyms == {"vehicle": ("tank", "4x4")}
    assert game.editions["current"].entries["r"].phrasings == ("can I shoot a tank",)


def test_a_synonym_written_the_wrong_way_round_is_reported_at_its_line(read):
    _, (problem,) = read(RULE.format(""), GAME.format("tank: [Vehicle]"))
    assert (problem.code, problem.severity, problem.place.line) == ("unused-synonym", "warning", 4)


@pytest.mark.parametrize(
    ("phrasings", "synonyms"),
    [
        ("a, " * limits.PHRASINGS + "a", "tank"),
        ("a" * (limits.PHRASE_LENGTH + 1), "tank"),
        ("a", "a, " * limits.SYNONYMS + "a"),
    ],
    ids=["phrasings", "length", "synonyms"],
)
def test_each_has_a_limit(read, phrasings, synonyms):
    _, problems = read(RULE.format(phrasings), GAME.format(f"Vehicle: [{synonyms}]"))
    assert [problem.code for problem in problems] == ["limit"]


def test_aliases_on_a_rule_lead_to_phrasings(read):
    _, (problem,) = read("rules: [{id: r, title: R, text: T, aliases: [a]}]")
    assert "Did you mean `phrasings`?" in problem.message
