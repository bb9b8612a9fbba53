"""Drives a headless Chromium through the DevTools protocol, over a pair of pipes."""

import base64
import json
import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-lcd-text",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
    "--hide-scrollbars",
    "--log-level=3",
    "--remote-debugging-pipe",
]


class Browser:
    """One tab."""

    def __init__(self, commands: IO[bytes], replies: IO[bytes]) -> None:
        """Open the tab in the Chromium at the other end of the pipes."""
        self.commands = commands
        self.replies = replies
        self.unread = b""
        self.events: list[dict[str, Any]] = []
        self.session: dict[str, str] = {}
        tab = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", **tab, flatten=True)
        for domain in ("Page", "Runtime", "Network"):
            self.call(f"{domain}.enable")
        self.call("Emulation.setFocusEmulationEnabled", enabled=True)

    def receive(self) -> dict[str, Any]:
        """Read one message, and keep it if it is an event."""
        while b"\0" not in self.unread:
            if not (more := os.read(self.replies.fileno(), 1 << 20)):
                raise EOFError("Chromium has ended")
            self.unread += more
        text, self.unread = self.unread.split(b"\0", 1)
        message: dict[str, Any] = json.loads(text)
        if "method" in message:
            self.events.append(message)
        return message

    def call(self, method: str, **parameters: object) -> dict[str, Any]:
        """Send a command, and wait for its result."""
        command = {"id": 1, "method": method, "params": parameters, **self.session}
        self.commands.write(json.dumps(command).encode() + b"\0")
        self.commands.flush()
        while "id" not in (reply := self.receive()):
            pass
        if "error" in reply:
            raise RuntimeError(f"{method}: {reply['error']}")
        result: dict[str, Any] = reply["result"]
        return result

    def seen(self, event: str) -> list[dict[str, Any]]:
        """Give the events of this name since the page was opened."""
        return [each["params"] for each in self.events if each["method"] == event]

    def open(self, page: Path, width: int = 1440, height: int = 900) -> None:
        """Load a local file."""
        size = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        self.call("Emulation.setDeviceMetricsOverride", **size)
        self.events.clear()
        self.call("Page.navigate", url=page.resolve().as_uri())
        while not self.seen("Page.loadEventFired"):
            self.receive()
        self.settle()

    def evaluate(self, expression: str) -> Any:  # noqa: ANN401
        """Give the value of some JavaScript."""
        options = {"returnByValue": True, "awaitPromise": True}
        reply = self.call("Runtime.evaluate", expression=expression, **options)
        if "exceptionDetails" in reply:
            raise RuntimeError(f"{expression}: {reply['result']['description']}")
        return reply["result"].get("value")

    def settle(self) -> None:
        """Wait until the page has been drawn."""
        self.evaluate("new Promise(r => requestAnimationFrame(() => requestAnimationFrame(r)))")

    def prefer(self, scheme: str) -> None:
        """Act as a system that is set to "light" or "dark"."""
        feature = {"name": "prefers-color-scheme", "value": scheme}
        self.call("Emulation.setEmulatedMedia", features=[feature])

    def point_at(self, selector: str, *, click: bool = False) -> None:
        """Move the mouse to an element."""
        element = f"document.querySelector({json.dumps(selector)})"
        self.evaluate(f"{element}.scrollIntoViewIfNeeded()")
        self.settle()
        box = self.evaluate(f"{element}.getClientRects()[0].toJSON()")
        middle = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        self.call("Input.dispatchMouseEvent", type="mouseMoved", **middle)
        for kind in ("mousePressed", "mouseReleased") if click else ():
            self.call("Input.dispatchMouseEvent", type=kind, button="left", clickCount=1, **middle)

    def press(self, key: str) -> None:
        """Press and let go of a key."""
        for kind in ("keyDown", "keyUp"):
            self.call("Input.dispatchKeyEvent", type=kind, key=key)

    def screenshot(self) -> bytes:
        """Give what is in sight, as a PNG."""
        self.settle()
        return base64.b64decode(self.call("Page.captureScreenshot")["data"])


@contextmanager
def chromium() -> Iterator[Browser]:
    """Run the `chromium` that is on the path, with a profile of its own."""
    # Chromium does not start as root with its sandbox on.
    flags = [*FLAGS, "--no-sandbox"] if os.geteuid() == 0 else FLAGS
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        # It wants the pipes as descriptors 3 and 4.
        script = 'exec chromium "$@" 3<&0 4>&1 >&2'
        command = ["sh", "-c", script, "sh", *flags, f"--user-data-dir={profile}"]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
            assert process.stdin and process.stdout
            # It ends by itself once the pipes are closed.
            yield Browser(process.stdin, process.stdout)
