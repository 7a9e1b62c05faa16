"""`ruleproof serve`."""

import threading
from contextlib import suppress
from pathlib import Path

import click

from site_builder.cli import options, terminal
from site_builder.cli.signals import exit_on_sigterm


class _SavedAgain(Exception):
    """There is newer content than that which is being checked."""


@click.command("serve")
@options.content
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 takes any free port."
)
def command(content: Path, port: int) -> None:
    """Build the site, serve it on this machine, and rebuild on save."""
    from site_builder.serving.preview import Preview  # Late, so that `--help` need not load MkDocs.
    from site_builder.serving.server import listen
    from site_builder.serving.watching import watching

    def rebuild(saved: threading.Event) -> None:
        def until_saved(what: str, done: int, total: int) -> None:
            if saved.is_set():
                raise _SavedAgain
            progress(what, done, total)

        with terminal.progress("Checking") as progress:
            state = preview.rebuild(until_saved)
        terminal.print_problems(state.problems)
        words = "The content fails: mend it and save." if state.failing else "The site is up to date."
        terminal.say(words, fg="red" if state.failing else "green")

    content.stat()  # A mistyped folder is refused, not watched.
    preview = Preview(content)
    with listen(preview, port) as server, exit_on_sigterm(), suppress(KeyboardInterrupt):
        serving = threading.Thread(target=server.serve_forever, daemon=True)
        while True:
            with watching(content) as saved, suppress(_SavedAgain):
                rebuild(saved)
                if not serving.is_alive():
                    serving.start()
                    terminal.say(
                        f"Serving at http://127.0.0.1:{server.server_port}/ until Ctrl+C.", bold=True
                    )
                while not saved.wait(1):  # On Windows, Ctrl+C cannot end an endless wait.
                    pass
