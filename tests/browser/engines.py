"""WebKit and Firefox as Debian ships them, driven by WebDriver's commands. Playwright can drive only its own builds."""

import base64
import json
import os
import shutil
import signal
import socket
import subprocess
from contextlib import ExitStack, closing, contextmanager, suppress

import httpx

from tests.browser.visitor import SCREENSHOTS
from tests.support.server import eventually

PATIENCE = 60
FIREFOX_PREFERENCES = {
    "marionette.port": 0,
    "network.dns.disabled": True,  # It has no business with any host but this one.
    "network.proxy.type": 0,
    "dom.w3c_touch_events.enabled": 1,
    "ui.prefersReducedMotion": 1,
    "fission.autostart": False,
    "dom.ipc.processPrelaunch.enabled": False,
}
# By Marionette's name for a command, its method and path in WebDriver.
ROUTES = {
    "Navigate": ("POST", "url"),
    "AddCookie": ("POST", "cookie"),
    "ExecuteScript": ("POST", "execute/sync"),
    "PerformActions": ("POST", "actions"),
    "SetWindowRect": ("POST", "window/rect"),
    "GetWindowRect": ("GET", "window/rect"),
    "TakeScreenshot": ("GET", "screenshot"),
}


class Engine:
    """One window. `send` takes a command and its parameters, and gives its value."""

    def __init__(self, name, send, pointer):
        self.name, self.send, self.pointer = name, send, pointer

    def run(self, function, *arguments):
        return self.send("ExecuteScript", {"script": f"return ({function})(...arguments)", "args": arguments})

    def resize(self, width, height):
        """So that the page has this size. Neither window will be narrower than 500 px."""
        bars = self.send("GetWindowRect", {})["height"] - self.run("() => innerHeight")
        self.send("SetWindowRect", {"width": width, "height": height + bars})
        eventually(lambda: self.run("() => [innerWidth, innerHeight]") == [width, height])

    def stroke(self, start, end=None):
        """A tap, or with an `end` a drag."""
        path = [[a + (b - a) * step / 3 for a, b in zip(start, end or start, strict=True)] for step in range(4)]
        first, *rest = ({"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0} for x, y in path)
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        source = {"type": "pointer", "id": "thumb", "parameters": {"pointerType": self.pointer}}
        self.send("PerformActions", {"actions": [source | {"actions": [first, down, *(rest if end else ()), up]}]})

    def shoot(self, moment, always=False):
        if always or os.environ.get("SCREENSHOTS"):
            SCREENSHOTS.mkdir(exist_ok=True)
            picture = self.send("TakeScreenshot", {"full": False})
            (SCREENSHOTS / f"{self.name}-{moment}.png").write_bytes(base64.b64decode(picture))


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"The tests need {names[0]} on the PATH; on Debian `make test` installs it."
    return found


@contextmanager
def running(folder, *command, **settings):
    """A program with a home of its own and no proxy, which is ended together with its children."""
    inherited = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
    with (folder / "log").open("a") as log:
        process = subprocess.Popen(
            command,
            env=inherited | {"HOME": str(folder)} | settings,
            stdout=subprocess.PIPE if "-displayfd" in command else log,
            stderr=log,
            start_new_session=True,
        )
    with process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


@contextmanager
def webkit(folder):
    (gtk := folder / ".config/gtk-3.0").mkdir(parents=True)
    (gtk / "settings.ini").write_text("[Settings]\ngtk-enable-animations=false\n")  # That is, reduced motion.
    with closing(socket.create_server(("127.0.0.1", 0))) as free:
        port = free.getsockname()[1]
    with ExitStack() as stack:
        screen = running(folder, program("Xvfb"), "-displayfd", "1", "-screen", "0", "1000x1000x24", "-nolisten", "tcp")
        display = f":{int(stack.enter_context(screen).stdout.readline())}"
        # With no graphics card, painting through OpenGL costs several times as much.
        settings = {"DISPLAY": display, "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1"}
        stack.enter_context(running(folder, program("WebKitWebDriver"), f"--port={port}", **settings))
        http = stack.enter_context(httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE, trust_env=False))

        def call(method, path, body=None):
            answer = http.request(method, path, json=body)
            assert answer.is_success, answer.text
            return answer.json()["value"]

        def ready():
            with suppress(httpx.ConnectError):
                return call("GET", "/status")

        eventually(ready)
        session = call("POST", "/session", {"capabilities": {}})["sessionId"]

        def send(command, parameters):
            method, path = ROUTES[command]
            return call(method, f"/session/{session}/{path}", parameters if method == "POST" else None)

        # WebKitGTK's driver makes a mouse of any pointer.
        yield Engine("webkit", send, "mouse")


@contextmanager
def firefox(folder):
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in FIREFOX_PREFERENCES.items())
    (folder / "user.js").write_text("".join(lines))
    port = folder / "MarionetteActivePort"
    with running(folder, program("firefox-esr", "firefox"), "--headless", "--marionette", "--profile", folder):
        address = "127.0.0.1", int(eventually(lambda: port.exists() and port.read_text(), PATIENCE))
        with socket.create_connection(address, PATIENCE) as connection, connection.makefile("rb") as stream:

            def receive():
                """Marionette's messages are JSON, each after its length and a colon."""
                length = b"".join(iter(lambda: stream.read(1) or b":", b":"))
                return json.loads(stream.read(int(length)))

            def send(command, parameters):
                message = json.dumps([0, 1, f"WebDriver:{command}", parameters]).encode()
                connection.sendall(b"%d:%b" % (len(message), message))
                *_, error, answer = receive()
                assert not error, error
                return answer.get("value", answer)

            receive()
            send("NewSession", {})
            yield Engine("firefox", send, "touch")
