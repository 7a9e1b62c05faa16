import pytest

from engine import limits
from engine.content.models.markup import place_in
from engine.content.parsing import reader
from engine.content.parsing.reader import parse_yaml, read_yaml

pytestmark = pytest.mark.usefixtures("either_parser")


def clean(text):
    root, problems = parse_yaml(text, "file")
    assert problems == []
    return root


def test_scalars_stay_text():
    assert clean("a: 2.10\nb: No\nc: null\nd: 010\ne: !!str 1\nf:") == {
        **{"a": "2.10", "b": "No", "c": "null"},
        **{"d": "010", "e": "1", "f": ""},
    }


@pytest.mark.parametrize("value", ["why?", "a ? b", "https://example.org/?a=b", "12:30"])
def test_flow_scalars_that_only_the_c_parser_refuses_are_read(value):
    root = clean(f"q: {{a: {value}, b: 1}}")
    assert root == {"q": {"a": value, "b": "1"}}
    assert not root["q"]["a"].mended


@pytest.mark.parametrize(
    ("text", "line", "column"),
    [
        ("é😀: one X", 1, 9),
        ("a: 'one X'", 1, 9),
        ('a: &anchor "one X"\nb: *anchor', 1, 17),
        ("a: one\n  two X", 2, 7),
        ("a: |\n  one\n\n    two X\n", 4, 9),
        ("a: >- # note\n  one\n  two X\n", 3, 7),
        ("a: one\u2028two X\r\n", 1, 12),
    ],
)
def test_a_character_is_traced_to_its_line_and_column(text, line, column):
    scalar = next(iter(clean(text).values()))
    assert place_in(scalar, scalar.index("X")) == ("file", line, column)


def test_an_empty_value_in_brackets_is_not_taken_for_a_split():
    assert clean("{a: 1, b: , c: 2, d: }") == {"a": "1", "b": "", "c": "2", "d": ""}


def test_merged_keys_give_way_to_a_mappings_own_and_to_earlier_ones():
    root = clean("a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc: {<<: [*a, *b], x: 3}")
    assert root["c"] == {"x": "3", "y": "1", "z": "2"}


def test_an_alias_cannot_hold_itself():
    assert [problem.code for problem in parse_yaml("a: &a [*a]", "file")[1]] == ["unknown-alias"]


@pytest.mark.parametrize("text", ["", "# only a comment\n", "---\n", "---\n...\n"])
def test_an_empty_file_has_no_root(text):
    assert clean(text) is None


def test_document_markers_around_one_document_are_fine():
    assert clean("%YAML 1.2\n---\na: 1\n---\n") == {"a": "1"}


def test_a_file_with_a_part_cut_out_has_no_root():
    root, (problem,) = parse_yaml("a: 1\nb: [2\nc: 3\n", "file")
    assert (root, problem.place.line) == (None, 2)


@pytest.mark.parametrize("text", ['a: "\\e[31m"', 'a: "\\ud800"', 'a: "\\UFFFFFFFF"', "%YAML 9.9\n---\na: 1"])
def test_an_impossible_escape_or_directive_is_a_problem(text):
    root, problems = parse_yaml(text, "file")
    assert root is None
    assert problems[0].place.line == 1


def chain(first, link, length):
    return f"a0: &a0 {first}\n" + "".join(f"a{n + 1}: &a{n + 1} {link % {'n': n}}\n" for n in range(length))


@pytest.mark.parametrize(
    "text",
    [
        pytest.param("a: " + "[" * 100_000, id="brackets"),
        pytest.param("- " * 100_000, id="dashes"),
        pytest.param(chain("[x]", "[*a%(n)d]", 100), id="depth through aliases"),
        pytest.param(chain("[x]", "[*a%(n)d, *a%(n)d, *a%(n)d]", 40), id="aliases"),
        pytest.param(chain("{x: 1}", "{<<: [*a%(n)d, *a%(n)d, *a%(n)d]}", 40), id="merges"),
        pytest.param(f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 200}]", id="long text through aliases"),
    ],
)
def test_runaway_yaml_is_refused_with_its_limit(text):
    root, (problem,) = parse_yaml(text, "file")
    assert (root, problem.code) == (None, "limit")
    assert "limit of" in problem.message


def test_too_many_values_are_refused(monkeypatch):
    monkeypatch.setattr(limits, "FILE_NODES", 400)
    assert [problem.code for problem in parse_yaml(f"[{'a, ' * 500}]", "file")[1]] == ["limit"]


@pytest.mark.slow
def test_the_slow_parser_takes_smaller_files(monkeypatch):
    monkeypatch.setattr(reader, "C_PARSER", None)
    (problem,) = parse_yaml("a " * (limits.FILE_BYTES // 4), "file")[1]
    assert (problem.code, "C extension" in problem.message) == ("limit", True)


def test_a_huge_or_missing_file_is_a_problem(tmp_path):
    (tmp_path / "huge.yaml").write_bytes(b"#" * (limits.FILE_BYTES + 1))
    assert read_yaml(tmp_path / "huge.yaml")[1][0].code == "limit"
    assert read_yaml(tmp_path / "missing.yaml")[1][0].code == "unreadable"
