"""`ruleproof check`."""

import os
from dataclasses import replace
from pathlib import Path

import click

import engine
from site_builder.cli import options, terminal


@click.command("check")
@options.content
@options.strict
@options.as_json
def command(content: Path, strict: bool, as_json: bool) -> None:
    """Look for mistakes, and run every example in every edition."""
    with terminal.progress("Checking") as progress:
        report = engine.check(content, progress, share=True)
    if Path(os.path.normpath(content / "../translations")).is_dir():
        from site_builder.site_words import own_problems  # Late: it loads MkDocs.

        report = replace(report, problems=(*report.problems, *own_problems(content)))
    ok = terminal.passes(report, strict)
    if as_json:
        terminal.print_json({**report.as_json(), "ok": ok})
    else:
        terminal.print_report(report, strict)
    if report.problems and (summary := os.environ.get("GITHUB_STEP_SUMMARY")):
        from site_builder.changes.markdown import problem_list

        # GitHub marks only the first ten errors and ten warnings of a step.
        with Path(summary).open("a", encoding="utf-8") as file:
            file.write(problem_list(report.problems))
    raise SystemExit(0 if ok else 1)
