"""Serves a preview on loopback. Each page shows the content's problems, and reloads after a rebuild."""

import contextlib
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from engine import Place, RuleproofError, read_text, refusal
from site_builder.pages.rendering import render
from site_builder.serving.preview import Preview

_CHANGES = "/_changes"
_HEARTBEAT_SECONDS = 10
_BLANK = "<!doctype html><html lang=en><meta charset=utf-8><title>Ruleproof</title><body></body></html>"


def listen(preview: Preview, port: int) -> ThreadingHTTPServer:
    try:
        return ThreadingHTTPServer(("127.0.0.1", port), partial(_Handler, preview))
    except OSError as error:
        message = f"Port {port} cannot be used ({error.strerror}). Give another with `--port`."
        raise refusal("port-in-use", message) from None


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, preview: Preview, *arguments: Any) -> None:
        self.preview = preview
        super().__init__(*arguments, directory=str(preview.site))

    def log_message(self, format: str, *arguments: Any) -> None:
        """The terminal is for the content's problems."""

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def do_GET(self) -> None:
        with contextlib.suppress(ConnectionError):
            path = urlsplit(self.path).path
            file = Path(self.translate_path(path.replace("%00", "")))
            if path == _CHANGES:
                self._send_changes()
            elif path.endswith(("/", ".html")) or not file.exists():
                self._send_page(file / "index.html" if file.is_dir() else file)
            else:
                super().do_GET()

    def _send_page(self, file: Path) -> None:
        state = self.preview.state
        shown = next((each for each in (file, self.preview.site / "404.html") if each.is_file()), None)
        html = shown.read_text(encoding="utf-8") if shown else _BLANK
        problems = [(problem, _line(problem.place)) for problem in state.problems[:50]]
        notice = render("serving.html", state=state, problems=problems, changes=_CHANGES, built=bool(shown))
        start, end, rest = html.rpartition("</body>")
        body = (start + notice + end + rest).encode()
        self.send_response(HTTPStatus.OK if shown in (file, None) else HTTPStatus.NOT_FOUND)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def _send_changes(self) -> None:
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        while True:
            version = self.preview.state.version
            self.wfile.write(f"data: {version}\n\n".encode())
            with self.preview.changed:
                if self.preview.state.version == version:
                    self.preview.changed.wait(_HEARTBEAT_SECONDS)


def _line(place: Place) -> str:
    """The line that a problem is on, if it can be read."""
    try:
        lines = read_text(Path(place.file)).split("\n") if place.file else []
    except RuleproofError:
        return ""
    return "".join(lines[place.line - 1 : place.line])[:300]
