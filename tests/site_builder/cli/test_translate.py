import json
import subprocess

import pytest
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

import engine
from tests.translating import FIXTURE, PO, RULES, copy, edit, ruleproof


@pytest.fixture
def content(tmp_path):
    return copy(tmp_path / "content")


def translate(content, language="de"):
    return ruleproof("translate", language, "--game", "duel", "--content", content)


def catalogue(file):
    with file.open("rb") as opened:
        return read_po(opened, abort_invalid=True)


def test_a_new_file_has_every_text_under_its_entry_and_no_logic(content):
    assert translate(content, "pt_br").exit_code == 0
    po = catalogue(content / "duel/translations/pt-BR.po")
    texts = {(each.context, each.id) for each in po if each.id}
    assert str(po.locale) == "pt_BR"
    assert texts >= {
        ("hitting", "A blow hits on 4+. See [[pike|the pike]]."),
        ("hitting", "A blow hits on 5+. See [[pike|the pike]]."),
        ("strike", "Lunge with {who}"),
        ("game.yaml", "swing"),
        *(("name", each) for each in ("high guard", "grave", "knight", "unwieldy", "wait")),
    }
    assert not {text for _, text in texts} & {"rolled >= needed", "hitting", "six", "d6", "by_stance", "2.5"}


def test_an_update_with_nothing_new_changes_nothing(content):
    assert "0 stale, 0 to do" in translate(content).output
    assert (content / PO).read_bytes() == (FIXTURE / PO).read_bytes()


def test_an_update_keeps_work_and_comments(content):
    edit(content / PO, 'msgctxt "pike"\nmsgid "A long', '# Not a lance!\nmsgctxt "pike"\nmsgid "A long')
    edit(content / RULES, "A long spear.", "A short spear.")
    edit(content / RULES, "    phrasings: [how do I hit]\n", "")
    assert "1 stale" in translate(content).output
    message = catalogue(content / PO).get("A short spear.", "pike")
    assert (message.string, message.fuzzy, message.user_comments[0]) == (
        "Ein langer Speer.",
        True,
        "Not a lance!",
    )
    text = (content / PO).read_text("utf-8")
    assert '#| msgid "A long spear."' in text
    assert '#~ msgstr "wie treffe ich"' in text
    translate(content)
    assert (content / PO).read_text("utf-8") == text

    (content / RULES).write_bytes((FIXTURE / RULES).read_bytes())
    assert "0 stale, 0 to do" in translate(content).output


@pytest.mark.parametrize(
    "broken", ['msgstr "Kämpfen', 'msgstr "Kämpfen"\nmsgctxt "rules.yaml"\nmsgid "Fighting"\nmsgstr "Kampf"']
)
def test_a_file_that_cannot_be_read_whole_is_left_as_it_is(content, broken):
    edit(content / PO, 'msgstr "Kämpfen"', broken)
    before, result = (content / PO).read_bytes(), translate(content)
    assert (result.exit_code, (content / PO).read_bytes()) == (1, before)
    assert "po-syntax" in result.output


@pytest.mark.parametrize(
    ("language", "words"), [("German", "Write `de`"), ("../x", "not a language"), ("en", "written in")]
)
def test_a_wrong_language_is_refused(content, language, words):
    result = translate(content, language)
    assert result.exit_code == 1
    assert words in result.output


@pytest.mark.slow
def test_an_erratum_goes_stale_without_failing(content):
    edit(content / RULES, "A long spear.", "A short spear.")
    assert ruleproof("check", "--strict", "--content", content).exit_code == 0
    result = ruleproof("diff", FIXTURE, content, "--strict", "--json")
    stale = {"id": "duel/pike", "language": "de", "verb": "stale", "field": "text"}
    assert result.exit_code == 0
    assert json.loads(result.stdout)["translations"] == [
        {**stale, "before": "A long spear.", "after": "A short spear."}
    ]
    assert "**Stale** `duel/pike` (de)" in ruleproof("diff", FIXTURE, content, "--markdown").output
    assert "Nothing has changed" in ruleproof("diff", content, content).output


def test_diff_tells_of_a_changed_translation(content):
    edit(content / PO, "Ein langer Speer.", "Ein großer Speer.")
    result = ruleproof("diff", FIXTURE, content, "--strict")
    assert result.exit_code == 0
    assert (
        "changed translation duel/pike (de)\n  text: Ein [-langer-]{+großer+} Speer."
        in result.output.replace("] {", "]{")
    )


def test_diff_of_two_editions_tells_what_the_later_made_stale(content):
    edit(content / PO, "Ein Hieb trifft auf 5+. Siehe [[pike|die Pike]].", "")
    result = ruleproof("diff", "first", "second", "--content", content)
    assert "stale translation duel/hitting (de)" in result.output


def test_a_saved_translation_is_read_again(content):
    first = engine.check(content)
    edit(content / PO, "Ein langer Speer.", "Ein sehr langer Speer.")
    game = engine.check(content, earlier=first).rulebook.translated("de").game("duel")
    assert game.entries["pike"].text == "Ein sehr langer Speer."


def test_a_file_that_a_translators_program_saved_gives_the_same_game(content):
    """Such a program wraps, sorts, names a region, adds to the header, and leaves a compiled copy."""
    po = catalogue(content / PO)
    po.locale, po.last_translator = "de_DE", "Club <club@example.org>"
    with (content / PO).open("wb") as text, (content / PO).with_suffix(".mo").open("wb") as compiled:
        write_po(text, po, width=20, sort_output=True, no_location=True)
        write_mo(compiled, po)
    assert engine.check(content).problems == ()
    assert json.loads(ruleproof("diff", FIXTURE, content, "--json").stdout)["translations"] == []
    assert "0 stale, 0 to do" in translate(content).output
    assert catalogue(content / PO).last_translator == po.last_translator


def test_an_erratum_is_told_once_and_earlier_editions_keep_theirs_through_an_update(content, monkeypatch):
    def commit():
        who = ["-c", "user.name=Editor", "-c", "user.email=editor@example.org"]
        for args in (["init"], ["add", "."], [*who, "commit", "-m", "Rules"]):
            subprocess.run(["git", *args], check=True, capture_output=True)

    def told():
        result = ruleproof("diff", "HEAD", "content", "--json")
        assert result.exit_code == 0
        return [(each["verb"], each["after"]) for each in json.loads(result.stdout)["translations"]]

    monkeypatch.chdir(content.parent)
    commit()
    edit(content / "duel/game.yaml", "printing}]", "printing}, {id: third}]")
    revision = "\n      - {edition: third, text: A blow hits on 6., defines: {needed: 6}}"
    edit(content / RULES, "defines: {needed: 5}", "defines: {needed: 5}" + revision)
    assert told() == [("stale", "A blow hits on 6.")]
    commit()
    assert "1 stale" in translate(content).output
    assert told() == []
    assert ruleproof("check", "--strict").exit_code == 0
    german = engine.load(content).translated("de")
    texts = [german.game("duel", each).entries["hitting"].text[:22] for each in ("first", "second", "third")]
    assert texts == ["Ein Hieb trifft auf 4+", "Ein Hieb trifft auf 5+", "A blow hits on 6."]
