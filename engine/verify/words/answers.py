"""Holds an answer's opening Yes or No to the examples that ask its question."""

from engine.content.models import entries as e
from engine.content.models.markup import place_in
from engine.content.parsing.nodes import Scalar
from engine.content.prose_claims import first_words, opening, wants_yes_or_no
from engine.problems import Problem, refusal
from engine.verify.words.entry_words import EntryWords, Statement
from engine.verify.words.example_runs import ExampleRuns
from engine.verify.words.inference import as_yaml
from engine.verify.words.questions import key_and_subject, replies, run_against


def check_answer(words: EntryWords, faq: e.Faq) -> Statement | None:
    word = opening(faq.answer, words.language)
    first = next((each.asks for each in faq.examples if each.asks), None)
    asking = [(each, each.asks or first) for each in faq.examples if each.asks or each.exception]
    is_held = False
    for example, asks in asking:
        with words.reporting():
            if not (word and asks):
                lacking = "an answer that opens with Yes or No" if asks else "an `asks`"
                message = f"This example needs {lacking}. Write one, or take out `asks` and `exception`."
                raise refusal("bad-binding", message, asks.place if asks else example.place)
            _hold(words, faq, example, asks, word.is_yes != example.exception)
            is_held |= not example.exception
    if not word or not (word.required or is_held):
        return None
    statement = Statement(word.text, faq.answer, word.start, "bound" if is_held else "unbound")
    if words.opted_in and faq.examples and all(each.exception for each, _ in asking):
        message = f"Nothing checks this `{word.text}`. {_propose_question(faq, word.is_yes)}"
        words.problems[Problem("unbound-answer", message, statement.place)] = ()
    return statement


def implied_verdict(faq: e.Faq, language: str) -> str | None:
    """The first words of an answer that must come to Yes or No, though it says neither outright."""
    word = opening(faq.answer, language)
    if (word and word.required) or not wants_yes_or_no(faq.question, language):
        return None
    return word.text if word else first_words(faq.answer)


def _hold(words: EntryWords, faq: e.Faq, example: e.Example, asks: Scalar | e.Question, is_yes: bool) -> None:
    runs = ExampleRuns(words.compiler, example)
    # An example that cannot run is reported when it is proved.
    wrong = [each for each in replies(runs, asks) if each.is_yes != is_yes] if runs.can_run else []
    if wrong and (word := opening(faq.answer, words.language)):
        found = {True: "Yes", False: "No", None: "neither Yes nor No in every run"}[wrong[0].is_yes]
        key, subject = key_and_subject(asks)
        given = wrong[0].case.words(words.compiler.compiled(example.run).program)
        message = (
            f"`{faq.id}` answers `{word.text}`, but {words.called(example)}"
            f"{', its exception,' * example.exception} gives {found} to `{key}: {subject}`."
            f"{f' Situation: given {{{given}}}.' if given else ''} Correct the answer or the logic."
        )
        problem = Problem("wrong-answer", message, place_in(faq.answer, word.start))
        words.problems[problem] = run_against(runs, wrong[0], is_yes) if words.explains else ()


def _propose_question(faq: e.Faq, is_yes: bool) -> str:
    """Only a person can tell which of these is what the question asks."""
    offers = []
    for position, example in enumerate(faq.examples, 1):
        word = str(is_yes).lower()
        asks = [as_yaml(source) for source, value in example.expect.items() if str(value).lower() == word]
        refused = (each.refused for each in example.choices or () if isinstance(each, e.Refused))
        asks += (f"{{allowed: {as_yaml(each)}}}" for each in refused if not is_yes)
        asks += [f"{{can: {as_yaml(example.never)}}}"] if example.never and not is_yes else []
        asks += (
            f"{{happens: {as_yaml(each)}}}" for each in (example.events if is_yes else example.no_events)
        )
        asks += (f"{{applies: {each}}}" for each in (example.applies if is_yes else example.not_applies))
        offers += [f"`asks: {each}`" + f" in example {position}" * (len(faq.examples) > 1) for each in asks]
    such_as = f" These would agree with it: {', or '.join(offers[:3])}." if offers else ""
    return f"Put the question to an example with `asks`.{such_as}"
