"""`ruleproof build`."""

from dataclasses import replace
from pathlib import Path

import click

import engine
from site_builder.cli import options, terminal
from site_builder.cli.signals import exit_on_sigterm
from site_builder.output import check_output


@click.command("build")
@options.content
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    default="site",
    metavar="DIR",
    show_default=True,
    help="Where to write the site: a new folder, an empty one, or an earlier build.",
)
@options.strict
@options.as_json
def command(content: Path, out: Path, strict: bool, as_json: bool) -> None:
    """Check the content, then write the site."""
    from site_builder.build import build_site  # Late, so that `--help` need not load MkDocs.
    from site_builder.docs_folder import docs_folder
    from site_builder.settings import read_settings

    check_output(out, content)
    settings = read_settings(content)
    with terminal.progress("Checking") as progress:
        report = engine.check(content, progress)
    if terminal.passes(report, strict):
        with terminal.progress("Building") as progress, exit_on_sigterm():
            docs = docs_folder(report.rulebook, settings)
            build_site(docs, out, progress, strict)
        report = replace(report, problems=(*report.problems, *docs.problems))
    ok = terminal.passes(report, strict)
    if as_json:
        terminal.print_json({**report.as_json(), "ok": ok})
    else:
        terminal.print_report(report, strict)
        terminal.say(f"The site is in {out}." if ok else f"Nothing was published, and {out} is as it was.")
    raise SystemExit(0 if ok else 1)
