"""Whatever is done to a file, the outcome is a result or a located problem."""

import io
import json
import tempfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from ruamel.yaml import YAML

from engine.content.folder import read_folder
from engine.content.parsing.reader import parse_yaml

SAMPLE = Path(__file__).parents[3] / "fixtures" / "sample" / "ridgeline"
PIECES = [
    *":-?,[]{}#&*!|>'\"%@`\\\t\n\0 ~é\xa0\u2028\ufeff",
    *(": ", "- ", "? ", "\n  ", "\n---\n", "&a ", "*a", "<<: ", "!!binary ", "[]", "{}", "null", "9" * 5000),
    *("id: cover", "since: launch", "removed: launch", "revisions:", "examples:", "under: cover", "[[", "]]"),
]
pieces = st.sampled_from(PIECES)


def damaged(text, random):
    for _ in range(random.randint(1, 4)):
        lines, at = text.split("\n"), random.randrange(len(text) + 1)
        row = random.randrange(len(lines))
        match random.randrange(4):
            case 0:
                text = text[:at] + random.choice(PIECES) + text[at + random.choice([0, 0, 1, 30]) :]
                continue
            case 1:
                lines[row] = f"{lines[row].partition(':')[0]}: {random.choice(PIECES)}"
            case 2:
                lines.insert(random.randrange(len(lines)), lines[row])
            case 3:
                del lines[row : row + random.randint(1, 3)]
        text = "\n".join(lines)
    return text


@pytest.mark.slow
@pytest.mark.usefixtures("either_parser")
@settings(max_examples=80, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.sampled_from(["shooting.yaml", "game.yaml"]), st.randoms(use_true_random=True))
def test_a_damaged_game_is_read_or_reported(name, random):
    texts = {file.name: file.read_text("utf-8") for file in SAMPLE.iterdir()}
    texts[name] = damaged(texts[name], random)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "game").mkdir()
        for each, text in texts.items():
            Path(folder, "game", each).write_text(text, "utf-8")
        games, problems = read_folder(Path(folder))
    for problem in problems:
        lines = texts[Path(problem.place.file).name].count("\n") + 1
        assert 1 <= problem.place.line <= lines
        assert problem.place.column >= 1
    if not any(problem.severity == "error" for problem in problems):
        assert not any(edition.lost for edition in games[0].editions.values())


@pytest.mark.slow
@settings(max_examples=400)
@given(st.lists(pieces | st.sampled_from(["a", "b: ", "c"]), max_size=12).map("".join))
def test_any_text_is_read_or_reported(text):
    root, problems = parse_yaml(text, "file")
    assert all(problem.place.line >= 1 for problem in problems)
    if root is None and not problems:
        assert not any(
            character.isalpha() for character in text.partition("#")[0].partition("%")[0].partition("!!")[0]
        )


documents = st.recursive(
    st.text("ab :#?,[]{}'\"-*&\né", max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text("ab?: ", min_size=1, max_size=3), inner)
    ),
    max_leaves=8,
)


@given(documents)
def test_what_other_tools_write_is_read_back_the_same(value):
    document, block = {"key": value}, io.StringIO()
    writer = YAML(typ="safe", pure=True)
    writer.default_flow_style = False
    writer.dump(document, block)
    for text in (block.getvalue(), json.dumps(document)):
        assert parse_yaml(text, "file") == (document, [])
