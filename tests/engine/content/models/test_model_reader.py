import pickle

import pytest

from engine.content.folder import read_folder
from engine.content.parsing.nodes import Scalar


def procedure(step):
    return f"procedures:\n  - {{id: p, title: P, outputs: x, steps: [{step}]}}\n"


def rule(fields):
    return f"rules:\n  - {{id: r, title: R, text: T, {fields}}}\n"


def example(fields):
    return f"examples:\n  - {{id: e, run: p, {fields}}}\n"


@pytest.fixture
def entry(read):
    def entry(topic):
        game, problems = read(topic)
        assert problems == []
        return game.topics["topic"].entries[0]

    return entry


def test_the_field_decides_what_a_scalar_means(entry):
    read = entry("rules:\n  - {id: 007, title: No, text: true, number: 2.10, status: House}")
    assert (read.id, read.title, read.text, read.number, read.status) == (
        "007",
        "No",
        "true",
        "2.10",
        "house",
    )
    assert isinstance(read.number, Scalar)
    assert (read.place[1:], read.number.place[1:]) == ((2, 5), (2, 46))


@pytest.mark.parametrize(
    ("written", "meant"), [("yes", True), ("True", True), ("NO", False), ("false", False)]
)
def test_a_bool_may_be_spelt_as_people_do(entry, written, meant):
    topic = f"procedures:\n  - {{id: p, title: P, outputs: [], steps: [], calculator: {written}}}"
    assert entry(topic).calculator is meant


@pytest.mark.parametrize("text", ["[]", "[1, 'a', [b]]", "[max(a, b), 2]", "[x for x in y]"])
def test_a_list_in_place_of_an_expression_is_its_text(entry, text):
    assert entry(procedure(f"{{set: {{x: {text}}}}}")).steps[0].set == {"x": text}


def test_one_value_is_a_list_of_one(entry):
    assert entry(rule("formerly: old, cancels: {rule: other}")).cancels[0].rule == "other"
    assert entry(rule("formerly: old")).formerly == ("old",)


@pytest.mark.parametrize("id", ["9th-faq", "4.2", "défense", "укрытие", "遮蔽", "नियम", "a_b--c"])
def test_an_id_may_be_in_any_script(entry, id):
    assert entry(f"terms:\n  - {{id: {id}, title: T, text: T}}").id == id


@pytest.mark.parametrize(
    "id", ["..", ".a", "a.", "a..b", "a/b", "a\\b", "a b", "a%2f", "a#b", "-a", "", "a" * 300]
)
def test_an_id_that_could_mean_something_in_a_path_or_address_is_refused(read, id):
    _, problems = read(f"terms:\n  - {{id: '{id}', title: T, text: T}}")
    assert [problem.code for problem in problems] == ["bad-id"]


@pytest.mark.parametrize(
    ("topic", "code"),
    [
        (procedure("{rule: r, when: x}"), "no-action"),
        (procedure("{roll: d6}"), "no-action"),
        (procedure("{set: {}}"), "no-action"),
        (procedure("{set: {x: 1}, roll: d6}"), "misplaced-key"),
        (procedure("{set: {x: 1}, label: X}"), "misplaced-key"),
        (procedure("{when: x, set: {x: 1}, otherwise: []}"), "misplaced-key"),
        (procedure("{repeat: 2, limit: 3, steps: []}"), "misplaced-key"),
        (procedure("{repeat: 2}"), "missing-key"),
        (procedure("{for: x, steps: []}"), "missing-key"),
        (procedure("{steps: [], otherwise: []}"), "missing-key"),
        (procedure("{roll: d6, reroll_limit: 1, into: x}"), "missing-key"),
        (procedure("{roll: d6, keep: {}, into: x}"), "one-of"),
        (procedure("{roll: d6, keep: {highest: 1, lowest: 1}, into: x}"), "one-of"),
        (procedure("{move: m, distance: 1}"), "one-of"),
        (procedure("{roll: d6, into: my-total}"), "bad-name"),
        (procedure("{roll: d6, into: in}"), "bad-name"),
        (procedure("{while: x, limit: lots, steps: []}"), "bad-value"),
        (procedure("{event: e, show: [gap(a, b)]}"), "split-at-comma"),
        (procedure("roll d6"), "wrong-shape"),
        (rule("changes: [{value: v}]"), "one-of"),
        (rule("changes: [{value: v, add: 1, to: 2}]"), "one-of"),
        (rule("defines: [a]"), "wrong-shape"),
        (rule("place: here"), "unknown-key"),
        (rule("revisions: [{edition: second, replaces: {}}]"), "unknown-key"),
        (rule("revisions: [{edition: second, since: second}]"), "unknown-key"),
        ("rules:\n  - {id: r, text: T}", "missing-key"),
        (f"intro: {'a' * 200_001}", "limit"),
        (example("dice: [1], choices: [end]"), "no-assertion"),
        (example("expect: {}"), "no-assertion"),
        (example("never: x, revisions: [{edition: second, never: null}]"), "no-assertion"),
    ],
    ids=lambda value: value[-50:],
)
def test_keys_that_do_not_fit_are_one_problem(read, topic, code):
    assert [problem.code for problem in read(topic)[1]] == [code]


@pytest.mark.parametrize("assertion", ["choices: [{refused: end, by: r}]", "verdict: It hits", "open: r"])
def test_these_alone_are_assertions(entry, assertion):
    assert entry(example(assertion)).id == "e"


def test_a_faulty_step_is_left_out_and_its_words_are_kept(read):
    game, _ = read(procedure("{set: {x: 1}}, {roll: d6, into: total, call: other}"))
    edition = game.editions["first"]
    assert [step.kind for step in edition.entries["p"].steps] == ["set"]
    assert "total" in edition.lost


def test_games_survive_pickling_with_their_places(sample):
    (game,), _ = read_folder(sample)
    copy = pickle.loads(pickle.dumps(game))
    assert copy.editions["launch"].entries["cover"].changes[0].add.place[1:] == (29, 46)
    assert copy.editions["launch"].entries["flamer"] is copy.editions["spring-errata"].entries["flamer"]
