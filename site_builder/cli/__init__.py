"""The `ruleproof` command. Each subcommand is a module here, imported only when it is run."""

import sys
from importlib import import_module
from typing import Any

import click

_COMMANDS = {
    "check": "Look for mistakes, and run every example in every edition.",
    "serve": "Build the site, serve it on this machine, and rebuild on save.",
    "build": "Check the content, then write the site.",
    "run": "Run a procedure once, and explain each step.",
    "odds": "Work out a procedure's exact odds.",
    "diff": "Show which rulings an edit changes.",
    "coverage": "Find logic that no example proves.",
    "init": "Start a rulebook.",
    "import": "Bring in a rulebook or a list of questions.",
    "answer": "Turn a reader's answered question into a FAQ.",
    "translate": "Write or update the file in which translators work.",
    "schema": "Print the JSON Schema, which lets a text editor suggest keys.",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = import_module(f"{__name__}.{cmd_name.replace('import', 'import_')}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(_COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> Any:
        from engine import Problem, RuleproofError
        from site_builder.cli import terminal

        wants_json = "--json" in ctx.args
        try:
            return super().invoke(ctx)
        except RuleproofError as error:
            problems, trace = error.problems, getattr(error, "trace", ())
        except click.UsageError as error:
            if wants_json:
                terminal.print_json(
                    {"ok": False, "problems": [Problem("usage", error.format_message()).as_json()]}
                )
            raise
        except BrokenPipeError:
            raise  # Click ends quietly when the reader has gone.
        except OSError as error:
            message = f"Cannot use {error.filename or 'a file'}: {error.strerror or error}."
            problems, trace = (Problem("file", message),), ()
        if wants_json:
            terminal.print_json({"ok": False, "problems": [each.as_json() for each in problems]})
        else:
            terminal.print_problems(problems, {problems[-1]: trace} if problems else {})
        raise SystemExit(1)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="ruleproof")
def main() -> None:
    """Tabletop rules in YAML, checked by running their examples and published as a site."""
    sys.set_int_max_str_digits(0)  # The exact odds of a large pool have thousands of digits.
    for stream in (sys.stdout, sys.stderr):
        if reconfigure := getattr(stream, "reconfigure", None):
            reconfigure(errors="replace")  # Not every terminal has every character of a rulebook.
