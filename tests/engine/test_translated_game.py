import pytest

import engine
from engine import messages
from engine.content.models.markup import marks
from engine.language.wording import describe_logic, display_value, humanize
from engine.verify import game_prover
from engine.views import RuleLink, example_html
from tests.translating import FIXTURE, PO, RULES, copy, edit, line_of

VERDICT = "ein Treffer auf 2,5 Zoll, Risiko: ernst"


@pytest.fixture
def content(tmp_path):
    return copy(tmp_path / "content")


def german(content=FIXTURE, edition=None):
    return engine.load(content).translated("de").game("duel", edition)


def test_the_fixture_is_whole_and_sound():
    report = engine.check(FIXTURE)
    share = report.rulebook.game("duel").shares["de"]
    assert (report.problems, share.translated, share.stale, share.by_model) == ((), share.total, 0, True)


def test_every_kind_of_text_is_translated():
    game = german()
    rule = game.entries["hitting"]
    assert (game.language, game.languages, game.info.language) == ("de", ("en", "de"), "en")
    assert (rule.phrasings, rule.revisions[0].note) == (("wie treffe ich",), "Treffer waren zu leicht.")
    assert game.info.synonyms == {"Hieb": ("Schlag",)}
    assert (game.entries["pike"].title, game.topics["rules"].title) == ("Pike (Waffe)", "Kämpfen")
    assert [each["label"] for each in game.describe("strike")["inputs"]][:2] == ["Haltung", "Waffe"]
    assert not any(map(game.untranslated, [*game.entries.values(), *game.topics.values(), game.info]))


def test_names_and_values_are_words_of_the_language():
    game = german()
    with messages.using(game.catalogue(messages.ENGLISH)):
        assert (humanize("by_stance"), display_value("high-guard")) == ("nach Haltung", "hohe Deckung")
        assert display_value(game.card("pike")["trait"], game.card_fields("weapon")[1]) == "sperrig"
        assert "Zielzahl" in describe_logic(game.entries["hitting"], str)[0].words
    assert humanize("by_stance") == "by stance"


def test_a_run_is_told_in_the_language_while_its_logic_compares_the_original():
    run = german().run("strike", dice=[6], choices=["lunge"])
    steps = {step.kind: step for step in run.trace}
    assert (run.verdict, run.outputs["risk"], steps["event"].title) == (VERDICT, "grave", "Ritter schlägt zu")
    assert [(each.name, each.label) for each in steps["choose"].offers] == [
        ("lunge", "Ausfall mit Ritter"),
        ("wait", "Warten"),
    ]


def test_javascript_tells_a_run_alike():
    game = german()
    (proof,) = game.proofs("six")
    with messages.using(game.catalogue(messages.ENGLISH)):
        module = game.javascript("strike", odds=False)
        html = example_html(
            game.describe("strike"), proof.given, proof.replay, lambda id_: RuleLink(id_, id_, ""), module
        )
    assert VERDICT in html.steps + html.reasons + html.timeline
    assert "Ritter" in html.board
    assert "knight" not in html.timeline


def test_proofs_run_once_and_are_told_in_the_language(monkeypatch):
    rulebook = engine.check(FIXTURE).rulebook
    monkeypatch.setattr(game_prover, "prove", None)
    game = rulebook.translated("de").game("duel")
    (proof,) = game.proofs("six")
    assert (proof.passed, proof.outputs) == (True, {"needed": "5", "risk": "ernst"})
    assert (proof.replay.verdict, proof.claims[0].expected) == (VERDICT, VERDICT)
    assert game.words("six").statements[0].text == "Ja"
    assert rulebook.game("duel").proofs("six")[0].outputs["risk"] == "grave"
    assert rulebook.translated("fr").game("duel") is rulebook.game("duel")


def test_an_erratum_shows_the_original_while_earlier_editions_keep_their_translation(content):
    edit(content / "duel/game.yaml", "printing}]", "printing}, {id: third}]")
    revision = "\n      - {edition: third, text: A blow hits on 6., defines: {needed: 6}}"
    edit(content / RULES, "defines: {needed: 5}", "defines: {needed: 5}" + revision)
    report = engine.check(content)
    (problem,) = report.problems
    assert (report.ok, problem.code, problem.advisory) == (True, "stale-translation", True)
    assert problem.place.line == line_of(content / PO, "trifft auf 5+")
    texts = [german(content, each).entries["hitting"].text[:22] for each in ("first", "second", "third")]
    assert texts == ["Ein Hieb trifft auf 4+", "Ein Hieb trifft auf 5+", "A blow hits on 6."]
    game = german(content)
    assert game.untranslated(game.entries["hitting"]) == ("A blow hits on 6.",)
    assert game.shares["de"].stale == 1


@pytest.mark.parametrize(
    ("file", "old", "new", "codes"),
    [
        (RULES, "A long spear.", "Useless now.", ["stale-translation"]),
        (
            PO,
            'msgctxt "pike"\nmsgid "A long',
            '#, fuzzy\nmsgctxt "pike"\nmsgid "A long',
            ["stale-translation"],
        ),
        (PO, "Ein langer Speer.", "3 lange Speere.", ["translation-number"]),
        (PO, "Ein langer Speer.", " ", []),
        (
            PO,
            'msgctxt "pike"\nmsgid "A long spear."\nmsgstr',
            '#~ msgctxt "pike"\n#~ msgid "A long spear."\n#~ msgstr',
            [],
        ),
    ],
)
def test_what_is_stale_fuzzy_wrong_blank_or_obsolete_is_never_shown(content, file, old, new, codes):
    edit(content / file, old, new)
    assert [each.code for each in engine.check(content).problems] == codes
    assert german(content).entries["pike"].text == engine.load(content).game("duel").entries["pike"].text


def test_a_renamed_entry_and_rewrapped_lines_keep_their_translation(content):
    edit(content / RULES, "id: six", "id: a-six")
    edit(content / RULES, "answer: Yes. You", "answer: |\n      Yes.\n      You")
    answer = german(content).entries["a-six"].answer
    assert (answer[:3], len(marks(answer)), engine.check(content).problems) == ("Ja.", 2, ())


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ('msgstr "Ja.', 'msgstr "Nein.', "translation-answer"),
        ('msgstr "Kämpfen"', 'msgstr "Kämpfen', "po-syntax"),
    ],
)
def test_an_error_is_at_its_line_in_the_file(content, old, new, code):
    line = line_of(content / PO, old)
    edit(content / PO, old, new)
    report = engine.check(content)
    assert not report.ok
    assert [(each.code, *each.place[:2]) for each in report.problems] == [(code, str(content / PO), line)]


@pytest.mark.parametrize(
    ("name", "code", "ok"),
    [
        ("translations/german.po", "bad-language", True),
        ("translations/de.po.txt", "stray-file", True),
        ("de.po", "stray-file", True),
        ("translations/fr.po", "bad-language", False),
    ],
)
def test_a_misnamed_file_is_reported(content, name, code, ok):
    (content / PO).rename(content / "duel" / name)
    report = engine.check(content)
    assert (report.problems[0].code, report.ok) == (code, ok)


@pytest.mark.slow
def test_robogear_is_wholly_in_german():
    share = engine.load(FIXTURE.parents[2] / "content").game("robogear").shares["de"]
    assert (share.translated, share.by_model) == (share.total, True)
