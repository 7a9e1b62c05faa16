import pytest
from ruamel.yaml import YAML

from site_builder.importing.writing.yaml_patch import Patch

NEW = {"id": "new", "text": "One: two.\n\nThree."}


@pytest.mark.parametrize(
    "written",
    [
        "rules:\n  - id: a\n    text: x  # note\n\n  # about b\n  - id: b\n    text: |\n      y\n\n\n# end\n",
        "rules:\n# about a-z\n- id: a\n  text: x\n-   id: b\n    text: >\n        y",
        "rules:\n  -\n    id: a\n    text: 'x'\n  - {id: b, text: y}\ntitle: T\n",
        "---\nrules: [{id: a, text: x},\n  {id: b, text: y, }]\n...\n",
        "rules:\r\n  - id: a\r\n    text: &words é🎲\r\n  - id: b\r\n    text: *words\r\n",
    ],
)
def test_additions_fit_any_layout_and_take_nothing_away(written):
    patch = Patch(written.encode(), "topic.yaml")
    patch.add_items(patch.root, "rules", [NEW], "a", before=True)
    patch.add_items(patch.root, "rules", [NEW], "b")
    patch.add_items(patch.entry("b"), "revisions", [{"edition": "two", "number": "2.10"}])
    patch.add_field(patch.entry("a"), "removed", "two")
    patch.add_items(patch.root, "terms", [NEW])
    result = patch.result().decode()
    (a, b), after = YAML(typ="safe").load(written)["rules"], YAML(typ="safe").load(result)
    for entry in (*after["rules"], *after["terms"], a, b):
        entry["text"] = entry["text"].strip()
    revised = {**b, "revisions": [{"edition": "two", "number": "2.10"}]}
    assert (after["rules"], after["terms"]) == ([NEW, {**a, "removed": "two"}, revised, NEW], [NEW])
    characters = iter(result)
    assert all(character in characters for character in written)


@pytest.mark.parametrize("written", ["faqs: []\n", "faqs:\ntitle: T\n", "faqs:  # none yet\n"])
def test_an_empty_list_takes_an_entry(written):
    patch = Patch(written.encode(), "topic.yaml")
    patch.add_items(patch.root, "faqs", [NEW])
    assert YAML(typ="safe").load(patch.result())["faqs"] == [NEW]


@pytest.mark.parametrize(("added", "encoding"), [("Może.", "cp1250"), ("Да.", "utf-8")])
def test_a_file_keeps_its_encoding_if_that_has_the_new_letters(added, encoding):
    old = {"id": "a", "text": "Czy mogę strzelać? Tak, łucznik może."}
    patch = Patch(f"rules:\n  - id: a\n    text: {old['text']}\n".encode("cp1250"), "topic.yaml")
    patch.add_items(patch.root, "rules", [{"id": "b", "text": added}])
    assert YAML(typ="safe").load(patch.result().decode(encoding))["rules"] == [
        old,
        {"id": "b", "text": added},
    ]
