"""`ruleproof check`."""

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
    ok = terminal.passes(report, strict)
    if as_json:
        terminal.print_json({**report.as_json(), "ok": ok})
    else:
        terminal.print_report(report, strict)
    raise SystemExit(0 if ok else 1)
