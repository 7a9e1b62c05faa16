from typing import get_args

import pytest

from engine.content.models import entries, logic
from engine.content.models.base import LogicModel, Model, Name, Prose, Role, Words
from engine.content.models.field_roles import field_types, only, texts
from engine.content.models.model_reader import read_as
from engine.content.parsing.reader import read_document
from engine.content.problem_log import ProblemLog

TOPIC = """
title: T-topic
terms: [{id: t, title: T-term, text: T-meaning, aliases: [T-alias]}]
rules:
  - id: r
    number: "1.2"
    source: The book
    text: T-rule
    tables: {reach: {sword: 1}}
    triggers: [{at: w, steps: [{when: 1 > 0, steps: [{event: e, say: T-say}]}]}]
    revisions: [{edition: two, note: T-note, text: T-revised, number: "1.3"}]
procedures:
  - id: p
    title: T-procedure
    inputs: {n: {type: choice, of: [a], label: T-label, help: T-help, labels: {a: T-option}}}
    steps: [{choose: c, label: T-decision, options: [{id: o, label: T-choice}]}]
    outputs: [n]
    labels: {n: T-output}
    verdict: [{say: T-verdict}]
faqs:
  - {id: f, question: T-question, answer: T-answer, examples: [{run: p, text: T-example, verdict: Said}]}
"""


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "topic.yaml").write_text(text)
        log = ProblemLog()
        topic = read_as(entries.Topic, read_document(tmp_path / "topic.yaml"), log)
        assert log.problems == []
        return topic

    return read


def test_every_field_of_the_format_is_marked():
    found = [each for module in (entries, logic) for each in vars(module).values()]
    for model in (each for each in found if isinstance(each, type) and issubclass(each, Model)):
        assert field_types(model).keys() == model.model_fields.keys()


@pytest.mark.parametrize(
    ("base", "hint"), [(Model, Words), (Model, bool), (LogicModel, Prose), (LogicModel, dict[Name, Prose])]
)
def test_a_field_that_is_not_marked_is_refused(base, hint):
    model = type("Card", (base,), {"__annotations__": {"flavour": hint}, "__module__": __name__})
    with pytest.raises(TypeError, match=r"Mark Card\.flavour"):
        field_types(model)


def test_texts_are_all_that_a_reader_sees_and_no_logic_or_id(read):
    written = [word.strip(",]}") for word in TOPIC.replace("[", " ").split() if word.startswith("T-")]
    assert sorted(texts(read(TOPIC))) == sorted(written)


def test_labels_hold_no_links(read):
    assert list(texts(read(TOPIC).procedures, Role.LINKS)) == ["T-procedure"]


@pytest.mark.parametrize(
    ("old", "new", "same"),
    [
        ("title: T-topic", "\n\ntitle: Other", True),
        ("T-rule", "Other", True),
        ("T-help", "Other", True),
        ('"1.2"', "7", True),
        ("T-say", "Other", False),
        ("T-procedure", "Other", False),
        ("sword: 1", "sword: 2", False),
        ("source: The book", "withdrawn: A misprint", False),
    ],
)
def test_logic_leaves_out_places_and_the_words_that_no_run_prints(read, old, new, same):
    assert (only(Role.LOGIC, read(TOPIC)) == only(Role.LOGIC, read(TOPIC.replace(old, new)))) is same


def test_every_kind_of_entry_is_listed_and_has_its_key_in_a_topic():
    kinds = {
        each
        for each in vars(entries).values()
        if isinstance(each, type) and isinstance(vars(each).get("kind"), str)
    }
    assert kinds == set(get_args(entries.Entry))
    for model in kinds:
        assert field_types(entries.Topic)[entries.LIST_KEYS[model.kind]] == tuple[model, ...]
