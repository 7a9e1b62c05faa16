"""Debian's Firefox ESR and WebKitGTK, which Playwright cannot drive. Both take WebDriver's commands."""

import http.client
import json
import os
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager

import psutil

PATIENCE = 180
FIREFOX_PREFERENCES = {"marionette.port": 0, "network.dns.disabled": True, "network.proxy.type": 0}


def until(look):
    """Waits for `look` to give something true. Until a browser has started, it may raise OSError."""
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            if found := look():
                return found
        except OSError as error:
            found = error
        assert time.monotonic() < deadline, found
        time.sleep(0.1)


class Browser:
    """`send` takes a command's name in Marionette, its address in WebDriver, and its arguments."""

    def __init__(self, send):
        self._send = send

    def open(self, url):
        self._send("WebDriver:Navigate", "url", {"url": url})

    def value(self, expression):
        command = {"script": f"return {expression}", "args": []}
        return self._send("WebDriver:ExecuteScript", "execute/sync", command)

    def shows(self, selector, words=""):
        texts = f"[...document.querySelectorAll({json.dumps(selector)})].map((each) => each.innerText)"
        until(lambda: any(words in text for text in self.value(texts)))

    def click(self, selector):
        element = self._find(selector)
        self._send("WebDriver:ElementClick", f"element/{element}/click", {"id": element})

    def type(self, selector, text):
        element = self._find(selector)
        self._send("WebDriver:ElementSendKeys", f"element/{element}/value", {"id": element, "text": text})

    def _find(self, selector):
        self.shows(selector)
        found = self._send("WebDriver:FindElement", "element", {"using": "css selector", "value": selector})
        return next(iter(found.values()))


@contextmanager
def _running(command, home, stdout=subprocess.DEVNULL, **environment):
    env = os.environ | {"HOME": str(home)} | environment
    with subprocess.Popen(command, env=env, stdout=stdout, stderr=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            children = psutil.Process(process.pid).children(recursive=True)
            process.terminate()
            for child in psutil.wait_procs(children, timeout=1)[1]:
                child.kill()


@contextmanager
def firefox(home):
    lines = (f"user_pref({json.dumps(k)}, {json.dumps(v)});\n" for k, v in FIREFOX_PREFERENCES.items())
    (home / "user.js").write_text("".join(lines))
    with ExitStack() as stack:
        command = ["firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", str(home)]
        stack.enter_context(_running(command, home))
        port = int(until((home / "MarionetteActivePort").read_text))
        connection = stack.enter_context(socket.create_connection(("127.0.0.1", port), PATIENCE))
        stream = stack.enter_context(connection.makefile("rb"))

        def receive():
            length = b"".join(iter(lambda: stream.read(1) or b":", b":"))
            return json.loads(stream.read(int(length)))

        def send(name, _address, arguments):
            message = json.dumps([0, 0, name, arguments]).encode()
            connection.sendall(b"%d:%s" % (len(message), message))
            *_, error, result = receive()
            assert not error, error
            return result.get("value")

        receive()
        send("WebDriver:NewSession", "", {})
        yield Browser(send)


@contextmanager
def webkit(home):
    with ExitStack() as stack:
        screen = stack.enter_context(_running(["Xvfb", "-displayfd", "1"], home, subprocess.PIPE))
        display = f":{int(screen.stdout.readline())}"
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        environment = {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1"}
        stack.enter_context(_running(["WebKitWebDriver", f"--port={port}"], home, **environment))

        def post(address, arguments):
            connection = http.client.HTTPConnection("127.0.0.1", port, timeout=PATIENCE)
            stack.callback(connection.close)
            connection.request("POST", address, json.dumps(arguments))
            response = connection.getresponse()
            value = json.load(response)["value"]
            assert response.status == 200, value
            return value

        session = until(lambda: post("/session", {"capabilities": {}}))["sessionId"]
        yield Browser(lambda _name, address, arguments: post(f"/session/{session}/{address}", arguments))
