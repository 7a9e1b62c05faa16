from fractions import Fraction

import pytest

import engine
from engine.content.prose_claims import numbers_in, wants_yes_or_no

TOPIC = """
    title: Schießen
    rules:
      - {id: treffen, title: Treffen, text: Wirf einen W6., defines: {ziel: 4}}
    procedures:
      - id: schuss
        title: Schuss
        steps:
          - {rule: treffen, roll: d6, into: wurf}
          - {rule: treffen, set: {treffer: wurf >= ziel}}
        outputs: [treffer]
    faqs:
      - id: frage
        question: Kann ich treffen?
        answer: ANSWER
        rules: [treffen]
        numbers: {im Schnitt: mean(wurf)}
        examples:
          - {run: schuss, odds: {treffer: 1/2}, asks: {can: treffer}}
"""


@pytest.mark.parametrize(
    ("answer", "mean", "codes"),
    [
        ("Ja, mit drei von sechs Würfen.", "3,5", []),
        ("Nein, mit drei von sechs Würfen.", "3,5", ["wrong-answer"]),
        ("Ja, mit vier von sechs Würfen.", "3,5", ["wrong-number"]),
        ("Ja, mit drei von sechs Würfen.", "3,6", ["wrong-number"]),
    ],
)
def test_a_german_game_has_its_words_bound(write_game, answer, mean, codes):
    topic = TOPIC.replace("ANSWER", f"{answer} Im Schnitt {mean}.")
    topic = topic.replace("{im Schnitt:", f'{{von sechs Würfen: odds(treffer), "{mean}":')
    topic = topic.replace("von sechs Würfen: odds", f"{answer.split(' mit ')[1][:-1]}: odds")
    report = engine.check(write_game(topic, "format: 1\ntitle: Spiel\nlanguage: de_DE\nbind_words: true\n"))
    assert [each.code for each in report.problems] == codes
    assert report.rulebook.game("game").language == "de-DE"


def test_a_language_must_be_a_code(write_game):
    (problem,) = engine.check(write_game("title: A", "format: 1\ntitle: B\nlanguage: French\n")).problems
    assert (problem.code, problem.place.line) == ("bad-language", 3)
    assert "`fr`" in problem.message


@pytest.mark.parametrize(
    ("language", "text", "values"),
    [
        ("de", "Im 2. Zug wirft eine Einheit zwölf W6 für 1.500 Punkte, siehe Seite 4.", [12, 6, 1500]),
        ("fr", "Une chance sur trois, vingt-deux dés, 0,5 pouce.", [Fraction(1, 3), 22, Fraction(1, 2)]),
        ("es", "Treinta y dos dados, dos de cada tres.", [32, Fraction(2, 3)]),
        ("ja", "出目４以上", [4]),
    ],
)
def test_numbers_are_read_as_the_language_writes_them(language, text, values):
    assert [each.value for each in numbers_in(text, language) if each.required] == values


@pytest.mark.parametrize(
    ("language", "closed", "open_"),
    [("de", "Darf ich schießen?", "Was brauche ich?"), ("fr", "Est-ce que je peux tirer ?", "Que faut-il ?")],
)
def test_a_question_that_wants_yes_or_no_is_known(language, closed, open_):
    assert (wants_yes_or_no(closed, language), wants_yes_or_no(open_, language)) == (True, False)
