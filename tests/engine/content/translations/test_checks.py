import pytest

from engine.content.models.game_info import GameInfo, Symbol
from engine.content.parsing.nodes import Scalar
from engine.content.translations.checks import message_problems
from engine.content.translations.originals import Original
from engine.content.translations.po_file import PoMessage


def found(original, words, language="de", source="en", linked=True, comments=()):
    symbols = {Scalar("surge"): Symbol.model_construct()}
    info = GameInfo.model_construct(language=Scalar(source), symbols=symbols)
    text = Original(Scalar(original), "entry", ("answer" if linked else "say",), linked)
    problems = message_problems(text, PoMessage(original, words, comments=comments), info, language)
    return [f"{each.severity} {each.code.removeprefix('translation-')}" for each in problems]


@pytest.mark.parametrize(
    ("language", "original", "words"),
    [
        ("de", "See [[cover|the rule]] and [[range]].", "Siehe [[range|Reichweite]] und [[cover]]."),
        ("de", "Move 2.5 inches, for 1,000 points.", "Für 1.000 Punkte bewegst du dich 2,5 Zoll."),
        ("de", "It averages 3.5.", "Im Schnitt 3.5."),
        ("fr", "It costs 1,500 points, or 12.5%.", "Cela coûte 1\u202f500 points, soit 12,5 %."),
        ("de", "Roll 2D6, then a D3.", "Wirf 2W6, dann 1W3."),
        ("de", "Roll a six-sided die.", "Wirf einen W6."),
        ("de", "Legion 40,000", "Legion 40,000"),
        ("fr", "| near | yes |\nTwice, with two dice.", "| près | yes |\nDeux fois, avec two dés."),
        ("de", "Roll three dice.", "Wirf 3 Würfel."),
        ("de", "Roll 21 dice.", "Wirf einundzwanzig Würfel."),
        ("de", "Both models move twice.", "Die zwei Modelle bewegen sich zweimal."),
        ("de", "One shot in three hits.", "Jeder dritte Schuss trifft."),
        ("de", "Two thirds of them.", "Zwei Drittel davon."),
        ("de", "Take 1 off. It needs 4+.", "Es gilt -1. Nötig ist 4 oder mehr."),
        ("de", "The elf gives no heed.", "Der Elf lässt es außer Acht."),
        ("de", "In the 2nd turn, from 2026-05-15.", "Im 2. Zug, ab 15.05.2026."),
        ("de", "Yes, it can.", "Doch, das geht."),
        ("de", "**No.** It cannot.", "Leider **nein**."),
        ("de", "Not unless it charged.", "Nur wenn es angegriffen hat."),
        ("fr", "Yes, if it moved.", "Oui, s’il a bougé."),
        ("fr", "If it moved, no.", "Si elle a bougé, non."),
        ("es", "No. It cannot.", "No se puede."),
        ("es", "Yes!", "¡Sí!"),
        ("pl", "Yes. Roll two dice on 4+.", "Tak. Rzuć dwiema kośćmi na 4+."),
        ("ja", "No. You need 4.", "いいえ。出目４が必要です。"),
        ("ar", "Yes, on 5.", "نعم، على ٥."),
        ("ar", "Yes. Pay 25,000, or 12.5%.", "أجل. ادفع ٢٥٬٠٠٠، أو ١٢٫٥٪."),
        ("ar", "It is at -1.", "تكون بـ-1."),
        ("ar", "On the 3rd turn, 1 camel drinks 2 skins.", "في الدور الثالث يشرب جمل واحد قربتين."),
        ("he", "Move 3 spaces.", "זוז ב-3 משבצות."),
        ("hi", "Pay 100,000.", "१,००,००० दें।"),
        ("tr", "Lose 50%.", "%50 kaybet."),
        ("ja", "Roll 2D6 for each guard, at -1.", "護衛1人につき２Ｄ６を振り、出目に-1する。"),
        ("ja", "Pay 25,000, 13,000 or 12.5%.", "2万5000枚か1万3千枚か12.5％を払う。"),
        ("ja", "Yes. It carries 1 rider and 3 bags.", "できます。乗り手を一人と袋を三つ運ぶ。"),
        ("pl", "Roll 2D6, and lose half.", "Rzuć 2K6 i strać połowę."),
        ("pl", "On the 4th turn, drink 2 skins.", "W czwartej turze wypij dwa bukłaki."),
        ("pl", "Draw twenty cards.", "Dobierz dwadzieścia kart."),
        ("ru", "Roll 2D6 for 3 models.", "Бросьте 2к6 за три модели."),
        ("sv", "Roll a D6 against T4.", "Slå en T6 mot T4."),
        ("fi", "Draw two cards.", "Nosta kaksi korttia."),
        (
            "de",
            "![A map](map.png) at https://example.org/a.",
            "![Eine Karte](map.png) auf https://example.org/a",
        ),
        ("de", "Spend [surge].", "Gib <b>[surge]</b> aus."),
    ],
)
def test_a_faithful_translation_passes(language, original, words):
    assert found(original, words, language) == []


@pytest.mark.parametrize(
    ("language", "original", "words", "code"),
    [
        ("de", "See [[cover]].", "Siehe Deckung.", "markup"),
        ("de", "See [[cover]].", "Siehe [[deckung]].", "markup"),
        ("de", "See [[cover]].", "Siehe `[[cover]]`.", "markup"),
        ("de", "See it.", "Siehe [hier](https://example.org).", "markup"),
        ("de", "See it.", "Siehe <javascript:x>.", "markup"),
        ("de", "![A map](map.png)", "![Eine Karte](karte.png)", "markup"),
        ("de", "A {needed}, that {needed}.", "Eine {needed}.", "markup"),
        ("de", "You hit.", "Du triffst mit {needed}.", "markup"),
        ("de", "Spend [surge].", "Gib [Energie] aus.", "markup"),
        ("de", "It hits on 4+.", "Es trifft auf 5+.", "number"),
        ("de", "It hits on 4+.", "Es trifft leicht.", "number"),
        ("de", "It hits.", "Es trifft auf 4+.", "number"),
        ("de", "A 4 or a 4.", "Eine 4.", "number"),
        ("de", "It costs 1,000 points.", "Es kostet 1,000 Punkte.", "number"),
        ("de", "It averages 3.5.", "Im Schnitt 3,6.", "number"),
        ("de", "Roll three dice.", "Wirf vier Würfel.", "number"),
        ("de", "Roll twice.", "Wirf dreimal.", "number"),
        ("de", "Half of them.", "Ein Drittel davon.", "number"),
        ("de", "Roll 2D6.", "Wirf 3W6.", "number"),
        ("de", "It has -1.", "Es hat +1.", "number"),
        ("de", "It has +1.", "Es hat −1.", "number"),
        ("de", 'Move 6".', "Bewege dich 6 cm.", "number"),
        ("de", "It is 50%.", "Es sind 50.", "number"),
        ("de", "See page 12.", "Siehe Seite 13.", "number"),
        ("de", "| near | 4 |\n| far | 6 |", "| nah | 6 |\n| fern | 4 |", "number"),
        ("de", "| near | yes |\n| far | no |", "| nah | nein |\n| fern | ja |", "number"),
        ("ja", "You need 4.", "出目５が必要です。", "number"),
        ("de", "Yes, it can.", "Nein, das geht.", "answer"),
        ("de", "No. Never.", "**Ja.** Immer.", "answer"),
        ("de", "Yes, it can.", "Nicht in diesem Fall.", "answer"),
        ("de", "Yes, it can.", "No, das geht.", "answer"),
        ("de", "Only with a sniper.", "Nein. Mit Scharfschützen.", "answer"),
        ("fr", "No, it cannot.", "Oui ! Elle le peut.", "answer"),
        ("es", "Yes, it can.", "No se puede.", "answer"),
        ("ru", "Yes.", "Нет.", "answer"),
        ("ar", "No.", "نَعَم، يمكنك.", "answer"),
        ("ja", "Yes, you can.", "できません。", "answer"),
        ("ar", "Pay 12.5%.", "ادفع ١٢٫٦٪.", "number"),
        ("ja", "Roll 2D6.", "ダイス3D6を振る。", "number"),
        ("ja", "It is at -1.", "判定に+1する。", "number"),
        ("ja", "Pay 25,000.", "2万500枚を払う。", "number"),
        ("zh", "Draw 3 cards.", "抽十三张牌。", "number"),
        ("tr", "Lose 50.", "%50 kaybet.", "number"),
        ("pl", "Roll 2D6.", "Rzuć 3K6.", "number"),
        ("pl", "Draw 2 cards.", "Dobierz dwanaście kart.", "number"),
        ("pl", "Hold 3 cards.", "Trzymaj karty.", "number"),
        ("fi", "Draw two cards.", "Nosta 3 korttia.", "number"),
    ],
)
def test_an_unfaithful_translation_is_an_error(language, original, words, code):
    assert found(original, words, language) == [f"error {code}"]


@pytest.mark.parametrize(
    "words", ["bei {reach", "bei {reach + 2}", "bei {reach + 1} {secret}", "bei Reichweite"]
)
def test_a_verdict_keeps_each_expression(words):
    assert "error markup" in found("at {reach + 1}", words, linked=False)
    assert found("at {reach + 1}", "bei { reach + 1 }", linked=False) == []


@pytest.mark.parametrize(
    ("language", "original", "words", "code"),
    [
        ("de", "Roll three dice.", "Wirf die Würfel.", "number"),
        ("de", "Yes, it can.", "Das geht.", "answer"),
        ("de", "That works.", "Nein, das geht.", "answer"),
        ("pl", "Draw two cards.", "Dobierz trzy karty.", "number"),
        ("ja", "Draw two cards.", "カードを三枚引く。", "number"),
        ("sw", "Yes, it can.", "Ndiyo.", "answer"),
    ],
)
def test_a_doubt_is_a_warning_that_the_translator_can_settle(language, original, words, code):
    assert found(original, words, language) == [f"warning {code}"]
    assert found(original, words, language, comments=("unchecked",)) == []


def test_a_comment_settles_no_error():
    assert found("Yes, on 4+.", "Nein, auf 5+.", comments=("unchecked",)) == ["error number", "error answer"]


def test_the_original_is_read_in_its_own_language():
    assert found("Ja, drei Modelle in 2,5 Zoll.", "Yes, three models in 2.5 inches.", "en", "de") == []
    assert found("Ja, drei Modelle.", "No, four models.", "en", "de") == ["error number", "error answer"]


def test_a_translation_has_a_limit():
    assert found("a hit", "x" * 5001, linked=False) == ["error limit"]


def test_a_number_that_was_copied_with_its_comma_is_told_the_marks_of_its_language():
    info = GameInfo.model_construct(language=Scalar("en"), symbols={})
    text = Original(Scalar("It costs 40,000."), "entry", ("text",), True)
    (problem,) = message_problems(text, PoMessage(text.text, "Es kostet 40,000."), info, "de")
    assert "a thousand is `1.000`, and a half is `0,5`" in problem.message


def test_a_yes_that_agrees_with_a_negative_question_is_told_what_to_write():
    info = GameInfo.model_construct(language=Scalar("en"), symbols={})
    text = Original(Scalar("No. You pay nothing."), "entry", ("answer",), True)
    (problem,) = message_problems(text, PoMessage(text.text, "はい、払いません。"), info, "ja")
    assert "After a negative question, leave out `はい`" in problem.message
    assert found(text.text, "払いません。", "ja", comments=("unchecked",)) == []
