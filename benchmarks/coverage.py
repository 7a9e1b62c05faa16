"""How `check` and `coverage` grow with the number of rules that replace one value."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.scale import RULEPROOF, measure, ratio
from benchmarks.tables import Table

_FEW, _MANY = 30, 300
_SHAPES = {
    "rules that exclude each other": ("n == {n}", "", _MANY),
    "a chain of `beats`": ("n >= {n}", "r{before}", _MANY),
    "only three examples, so that most alterations survive": ("n == {n}", "", 2),
}


def _generate(content: Path, rules: int, when: str, beats: str, examples: int) -> Path:
    change = f"{{{{value: pace, when: {when}, to: {{n}}0, beats: [{beats}]}}}}"
    lines = [
        "title: Pace\nrules:",
        "  - {id: r0, title: Rule, text: Words., changes: [{value: pace, when: n < 0, to: 1}]}",
        "  - {id: pace, title: Pace, text: Words., defines: {pace: 0}}",
        *(
            f"  - {{id: r{n}, title: Rule, text: Words., changes: [{change.format(n=n, before=n - 1)}]}}"
            for n in range(1, rules)
        ),
        "procedures:",
        "  - {id: go, title: Go, inputs: {n: {type: int}}, steps: [{set: {x: pace}}], outputs: [x]}",
        "examples:",
        *(
            f"  - {{id: e{n}, run: go, given: {{n: {n}}}, expect: {{x: {10 * n}}}}}"
            for n in range(min(rules, examples + 1))
        ),
    ]
    (game := content / "paces").mkdir(parents=True)
    (game / "game.yaml").write_text("format: 1\ntitle: Paces\n", encoding="utf-8")
    (game / "pace.yaml").write_text("\n".join(lines), encoding="utf-8")
    return content


def tables(rounds: int) -> Iterator[Table]:
    figures = []
    with tempfile.TemporaryDirectory() as scratch:
        for at, (name, shape) in enumerate(_SHAPES.items()):
            books = [_generate(Path(scratch, f"{at}-{n}", "content"), n, *shape) for n in (_MANY, _FEW)]
            for command in ("check", "coverage"):
                many, few = (
                    measure(min(rounds, 2), *RULEPROOF, command, "--content", each) for each in books
                )
                figures.append(ratio(f"`{command}`: {name}", many.seconds, few.seconds, 20))
    yield Table(f"{_MANY} `to` changes of one value against {_FEW}", ("this", "that", "ratio"), figures)
