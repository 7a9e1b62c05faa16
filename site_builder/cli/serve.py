"""`ruleproof serve`."""

import gc
import threading
import time
from contextlib import suppress
from pathlib import Path

import click

from site_builder.cli import options, terminal
from site_builder.cli.build import long_work

_LOOK_EVERY, _QUIET = 0.05, 1.0
_YOUNG_COLLECTIONS = 5
"""At ten, Python starts a long collection itself, most likely while the editor is waiting."""


@click.command("serve")
@options.content
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 takes any free port."
)
def command(content: Path, port: int) -> None:
    """Build the site, serve it on this machine, and rebuild on save."""
    from site_builder.serving.preview import Preview  # Late, so that `--help` need not load MkDocs.
    from site_builder.serving.server import listen

    def rebuild() -> None:
        with terminal.progress("Checking") as progress:
            state = preview.rebuild(progress)
        terminal.print_problems(state.problems)
        words = "The content fails: mend it and save." if state.failing else "The site is up to date."
        terminal.say(words, fg="red" if state.failing else "green")

    content.stat()  # A mistyped folder is refused, not watched.
    preview = Preview(content)
    with listen(preview, port) as server, long_work(), suppress(KeyboardInterrupt):
        rebuild()
        threading.Thread(target=server.serve_forever, daemon=True).start()
        terminal.say(f"Serving at http://127.0.0.1:{server.server_port}/ until Ctrl+C.", bold=True)
        rebuilt = time.monotonic()
        while True:
            time.sleep(_LOOK_EVERY)
            if preview.is_stale():
                rebuild()
                rebuilt = time.monotonic()
            elif time.monotonic() > rebuilt + _QUIET and gc.get_count()[1] >= _YOUNG_COLLECTIONS:
                gc.collect()
