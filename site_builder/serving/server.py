"""Serves a preview on loopback. Each page shows the content's problems, and reloads after a rebuild."""

import contextlib
import mimetypes
from dataclasses import replace
from functools import partial
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from engine import Place, RuleproofError, read_text, refusal
from site_builder import addresses
from site_builder.pages.rendering import render
from site_builder.serving.preview import Preview

_CHANGES = "/_changes"
_HEARTBEAT_SECONDS = 10
_KINDS = mimetypes.MimeTypes()  # Python's own table: a machine's may not know JavaScript.
_BLANK = b"<!doctype html><meta charset=utf-8><title>Ruleproof</title><link rel=icon href=data:,></body>"


def listen(preview: Preview, port: int) -> ThreadingHTTPServer:
    try:
        return ThreadingHTTPServer(("127.0.0.1", port), partial(_Handler, preview))
    except OSError as error:
        message = f"Port {port} cannot be used ({error.strerror}). Give another with `--port`."
        raise refusal("port-in-use", message) from None


class _Handler(BaseHTTPRequestHandler):
    def __init__(self, preview: Preview, *arguments: Any) -> None:
        self.preview = preview
        super().__init__(*arguments)

    def log_message(self, format: str, *arguments: Any) -> None:
        """The terminal is for the content's problems."""

    def do_GET(self) -> None:
        address = urlsplit(self.path)
        path = _path(self.path)
        in_view = _path(self.headers.get("Referer", "")) if address.path == _CHANGES else path
        is_preview = in_view == path and self.headers.get("Sec-Fetch-Dest") == "empty"
        if in_view.endswith(".html") and self.preview.has(in_view) and not is_preview:
            self.preview.open = in_view
        with contextlib.suppress(ConnectionError):
            if address.path == _CHANGES:
                self._send_changes()
            elif self.preview.has(f"{path}/index.html"):
                self._send(HTTPStatus.FOUND, b"", Location=address._replace(path=f"{address.path}/").geturl())
            else:
                self._send_file(path)

    def _send_file(self, path: str) -> None:
        version = self.preview.state.version  # First, so that a page is never taken for newer than it is.
        data = self.preview.file(path)
        if data is not None and not path.endswith(".html"):
            kind = _KINDS.guess_type(path)[0] or "application/octet-stream"
            self._send(HTTPStatus.OK, data, **{"Content-Type": kind})
            return
        state = replace(self.preview.state, version=version)
        html = data or self.preview.file("404.html")
        problems = [(problem, _line(problem.place)) for problem in state.problems[:50]]
        notice = render("serving.html", state=state, problems=problems, changes=_CHANGES, built=bool(html))
        start, end, rest = (html or _BLANK).rpartition(b"</body>")
        found = data is not None or (state.failing and path.endswith(".html"))
        status = HTTPStatus.OK if found else HTTPStatus.NOT_FOUND
        self._send(
            status, start + notice.encode() + end + rest, **{"Content-Type": "text/html; charset=utf-8"}
        )

    def _send(self, status: HTTPStatus, body: bytes, **headers: str) -> None:
        self.send_response(status)
        for name, value in {"Cache-Control": "no-store", "Content-Length": str(len(body)), **headers}.items():
            self.send_header(name, value)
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


def _path(address: str) -> str:
    return addresses.file(urlsplit(address).path.removeprefix("/"))


def _line(place: Place) -> str:
    """The line that a problem is on, if it can be read."""
    try:
        lines = read_text(Path(place.file)).split("\n") if place.file else []
    except RuleproofError:
        return ""
    return "".join(lines[place.line - 1 : place.line])[:300]
