"""JavaScript knows the same kinds as Python. From there on, `tsc` names each table that lacks one."""

import re
from typing import get_args

import pytest

from engine.browser import RUNTIME
from engine.language.ir import program, terms
from engine.language.plan import steps
from engine.runtime.replay import trace


def typedefs(file):
    source = (RUNTIME / file).read_text(encoding="utf-8").replace("\n *   ", " ")
    return {name: body for body, name in re.findall(r"@typedef \{(.*)\} (\w+)", source)}


@pytest.mark.parametrize(("file", "union"), [("types.js", program.Step), ("odds/types.js", steps.Step)])
def test_both_have_the_same_steps(file, union):
    types = typedefs(file)
    tags = {re.search(r'step: "(\w+)"', types[name])[1] for name in types["Step"].split(" | ")}
    assert tags == {each.__name__ for each in get_args(union)}


@pytest.mark.parametrize(
    ("file", "module", "name"),
    [
        ("types.js", terms, "Verb"),
        ("types.js", trace, "TraceKind"),
        ("types.js", trace, "Outcome"),
        ("odds/types.js", steps, "Fold"),
        ("odds/types.js", steps, "Counted"),
    ],
)
def test_both_have_the_same_names(file, module, name):
    assert set(re.findall(r'"(.*?)"', typedefs(file)[name])) == set(get_args(getattr(module, name)))
