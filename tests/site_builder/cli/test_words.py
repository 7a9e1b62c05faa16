import json

from click.testing import CliRunner

from site_builder.cli import main

GAME = "format: 1\ntitle: Game\nbind_words: true\n"
TOPIC = """
title: Rowing
rules:
  - {id: oars, title: Oars, text: "A boat has {oars} oars.", defines: {oars: 48}}
  - id: crew
    title: Crew
    text: A crew of 96 cannot race.
    numbers: {crew of 96: oars * 2 + 0 * 31337}
procedures:
  - {id: row, title: Row, steps: [{set: {fast: oars > 9}}], outputs: [fast]}
faqs:
  - id: fast
    question: Is a boat fast?
    answer: Yes. It cannot lose.
    examples: [{run: row, asks: fast or 31337 < oars}]
"""


def run(*args):
    result = CliRunner().invoke(main, list(map(str, args)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def test_a_site_has_printed_values_and_no_bindings(write_game, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run("build", "--strict", "--content", write_game(TOPIC, GAME))
    files = [each for each in (tmp_path / "site").rglob("*") if each.suffix in (".html", ".json", ".xml")]
    texts = {each: each.read_text(encoding="utf-8") for each in files}
    assert "A boat has 48 oars." in texts[tmp_path / "site/games/game/oars/index.html"]
    assert [file for file, text in texts.items() if "31337" in text or "{oars}" in text] == []


def test_each_report_of_diff_shows_a_reworded_answer(write_game, tmp_path):
    old = write_game(TOPIC, GAME).rename(tmp_path / "old")
    new = write_game(TOPIC.replace("It cannot", "It can"), GAME)
    assert "reworded game/fast: Is a boat fast?\n  Yes. It [-cannot-]{+can+} lose." in run("diff", old, new)
    assert "- `game/fast`: Yes. It <del>cannot</del><ins>can</ins> lose.\n" in run(
        "diff", old, new, "--markdown"
    )
    assert json.loads(run("diff", old, new, "--json"))["reworded"] == ["game/fast"]


def test_coverage_gives_the_words_a_key_of_their_own(write_game):
    words = json.loads(run("coverage", "--json", "--content", write_game(TOPIC, GAME)))["words"]
    assert words == {
        "answers": {"caught": 1, "altered": 1},
        "numbers": {"caught": 1, "altered": 1},
        "survivors": [],
    }


def test_an_import_sees_no_change_in_bindings_and_lets_an_erratum_in(write_game, tmp_path):
    content, book = write_game(TOPIC, GAME), tmp_path / "book.md"

    def imported(crew, *more):
        book.write_text(f"# Rowing\n\n## Crew\n\nA crew of {crew} cannot race.\n")
        return json.loads(run("import", book, "--game", "game", "--content", content, "--json", *more))

    assert imported(96)["files"] == []
    erratum = imported(97, "--edition", "second")
    assert erratum["revised"] == ["crew"]
    assert [each["code"] for each in erratum["problems"]] == ["stale-binding"]
