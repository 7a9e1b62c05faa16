import json

import pytest
from babel.messages.pofile import read_po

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
