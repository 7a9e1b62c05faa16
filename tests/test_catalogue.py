"""Every call of the catalogue can be translated, and no template says anything without it."""

import ast
import json
import re
import subprocess
from pathlib import Path

import pytest
from jinja2 import Environment, nodes

from engine.messages import PLACEHOLDER, TAG
from site_builder.site_words.extraction import FUNCTIONS, ROOT, site_messages, source_files

FILES = source_files()
TEMPLATES = [file for file in FILES if file.suffix in (".html", ".xml")]
WRAPPERS = ("engine/messages.py", "engine/browser/js/messages.js", "site_builder/pages/html_messages.py")


def python_calls(file):
    source = file.read_text("utf-8")
    for node in ast.walk(ast.parse(source if "messages" in source else "")):
        called = getattr(node, "func", None)
        if (name := getattr(called, "id", None) or getattr(called, "attr", None)) in FUNCTIONS:
            texts = [each.value if isinstance(each, ast.Constant) else None for each in node.args]
            yield file, node.lineno, name, texts, [each.arg or "..." for each in node.keywords]


def template_calls(file):
    for node in Environment().parse(file.read_text("utf-8")).find_all(nodes.Call):
        if getattr(node.node, "name", None) in FUNCTIONS:
            texts = [each.value if isinstance(each, nodes.Const) else None for each in node.args]
            yield file, node.lineno, node.node.name, texts, [each.key for each in node.kwargs]


@pytest.fixture(scope="module")
def calls():
    """As each language's own parser finds them: place, function, texts, and the names of the arguments."""
    command = ["node", Path(__file__).with_name("message_calls.js"), ",".join(FUNCTIONS)]
    found = json.loads(subprocess.check_output([*command, *(f for f in FILES if f.suffix == ".js")]))
    found += [call for file in FILES if file.suffix == ".py" for call in python_calls(file)]
    found += [call for file in TEMPLATES for call in template_calls(file)]
    return [
        (f"{file}:{line}", name, tuple(texts[: 2 if name[0] in "np" else 1]), set(given))
        for file, line, name, texts, given in found
        if any(texts) or Path(file).relative_to(ROOT).as_posix() not in WRAPPERS
    ]


def test_every_call_has_literal_text(calls):
    assert [place for place, _, texts, _ in calls if not all(isinstance(each, str) for each in texts)] == []


def test_every_call_gives_its_placeholders_and_no_others(calls):
    """Where arguments are spread, or added to a deferred message later, a missing one raises when printed."""
    wrong = []
    for place, name, texts, given in calls:
        english = " ".join(filter(None, texts))
        wanted = set(PLACEHOLDER.findall(english)) - ({"n"} if name[0] == "n" else set())
        named = given - {"...", *(tag for tag, _ in TAG.findall(english))}
        partial = "..." in given or (name.endswith("later") and not given)
        if not (named <= wanted if partial else named == wanted):
            wrong.append(f"{place}: {english!r} is given {given}")
    assert not wrong, "\n".join(wrong)


def test_extraction_finds_what_the_parsers_find(calls):
    """It fails too if one text is used with two plurals, or both with a plural and without."""
    extracted = {
        tuple(filter(None, (each.context, each.id, each.plural))) for each in site_messages().values()
    }
    assert extracted == {texts for _, _, texts, _ in calls if all(texts)}
    assert len(extracted) > 300


@pytest.mark.parametrize(
    "file", [each for each in TEMPLATES if each.name != "serving.html"], ids=lambda f: f.name
)
def test_a_template_has_no_words_of_its_own(file):
    """`serving.html` speaks to the editor."""
    parsed = Environment().parse(file.read_text("utf-8"))
    html = " ".join(each.data for each in parsed.find_all(nodes.TemplateData))
    html = re.sub(r"(?s)<(script|style|updated)\b.*?</\1>", "", html)
    spoken = re.findall(r'\b(?:aria-label|title|alt|placeholder)="([^"]*)"', html)
    assert re.findall(r"[A-Za-z]{2,}", " ".join([re.sub(r'<[^>]*>|[\w-]+="[^"]*"', "", html), *spoken])) == []
