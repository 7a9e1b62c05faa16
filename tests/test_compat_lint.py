"""`npm run lint` refuses what iOS 16 or Firefox ESR lacks, and allows it where it is guarded."""

import json
import subprocess
from pathlib import Path

import pytest

REFUSED = {
    "js": [
        "AbortSignal.any([]);",
        "Response.json({});",
        "Object.groupBy([], String);",
        'new DecompressionStream("gzip");',
        "requestIdleCallback(String);",
        "document.body.checkVisibility();",
        "navigator.userActivation;",
        '/(?<=a)b/.test("");',
        'new RegExp("(?<!a)b");',
    ],
    "css": [
        ":root { --ink: black; --ink: light-dark(#000, #fff); }",
        "a { color: color-mix(in srgb, red, blue); }",
        'a::before { content: "›" / ""; }',
        "a { user-select: none; }",
        "a { height: 1lh; }",
        "a { b { color: red; } }",
        "a:user-invalid { color: red; }",
        "@media (width < 30rem) { a { color: red; } }",
        "@starting-style { a { color: red; } }",
    ],
}
ALLOWED = {
    "js": ["AbortSignal.timeout(1);", 'if (typeof CompressionStream) new CompressionStream("gzip");'],
    "css": [
        "a:has(b) { color: red; color: color-mix(in srgb, red, blue); }",
        "a { -webkit-user-select: none; user-select: none; }",
        "@supports (height: 1lh) { a { height: 1lh; } }",
    ],
}


@pytest.mark.slow
@pytest.mark.parametrize("language", REFUSED)
def test_each_line_that_an_old_browser_cannot_run_is_named(language):
    lines = [*REFUSED[language], *ALLOWED[language]]
    command = ["npx", "eslint", "--format=json", "--stdin", f"--stdin-filename=site_builder/a.{language}"]
    run = subprocess.run(
        command, input="\n".join(lines), cwd=Path(__file__).parents[1], capture_output=True, encoding="utf-8"
    )
    found = [each for each in json.loads(run.stdout)[0]["messages"] if each["ruleId"].startswith("compat/")]
    assert [lines[number - 1] for number in sorted({each["line"] for each in found})] == REFUSED[language]
