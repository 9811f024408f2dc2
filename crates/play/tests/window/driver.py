"""Drives the real window under an X server: xdotool goes in, and `play --trace` comes out."""

import json
import os
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Self

PATIENCE = 60
# The buttons that a mouse wheel presses.
UP, DOWN = 4, 5


def xdotool(*words: object) -> str:
    command = ["xdotool", *map(str, words)]
    return subprocess.run(command, check=True, capture_output=True, text=True, timeout=PATIENCE).stdout


def until(what: Callable[[], str], done: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE
    while not done():
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what()}")
        time.sleep(0.05)


def windows() -> set[str]:
    command = ["xdotool", "search", "--onlyvisible", "--name", "^Tiles and Stones$"]
    found = subprocess.run(command, check=False, capture_output=True, text=True, timeout=PATIENCE)
    return set(found.stdout.split())


class Window:
    """One run of the program, killed without warning when the `with` block ends."""

    def __init__(self, saves: Path, *arguments: object, **environment: str) -> None:
        self.saves = saves
        self.scene: dict = {"layer": None, "texts": [], "controls": []}
        self.others = windows()
        self.errors = tempfile.TemporaryFile("w+")  # noqa: SIM115 (closed by __exit__)
        self.process = subprocess.Popen(
            [os.environ["PLAY"], "--trace", "--saves", saves, *map(str, arguments)],
            stdout=subprocess.PIPE,
            stderr=self.errors,
            encoding="utf-8",
            env={**os.environ, "LANGUAGE": "en", **environment},
        )
        threading.Thread(target=self._follow, daemon=True).start()

    def _follow(self) -> None:
        with self.process.stdout as lines:
            for line in lines:
                if line.startswith("{") and line.endswith("\n"):
                    self.scene = json.loads(line)

    def __enter__(self) -> Self:
        try:
            self.wait("the first frame", lambda: self.scene["layer"])
            self.wait("the window", lambda: windows() - self.others)
            self.id = (windows() - self.others).pop()
            self.focus()
        except BaseException:
            self.process.kill()
            raise
        return self

    def __exit__(self, *failure: object) -> None:
        self.process.kill()
        self.process.wait()
        with self.errors:
            self.errors.seek(0)
            said = self.errors.read()
        assert not said, f"the program said: {said}"

    def focus(self) -> None:
        xdotool("windowraise", self.id, "windowfocus", "--sync", self.id, "mousemove", "--window", self.id, 1, 1)

    def wait(self, what: str, done: Callable[[], object]) -> None:
        until(lambda: f"{what}; the screen has {self.scene['texts']}", lambda: done() or self.process.poll() is not None)
        assert done(), f"the program ended before {what}"

    def shows(self, text: str) -> bool:
        return text in " ".join(self.scene["texts"])

    def expect(self, text: str) -> None:
        self.wait(repr(text), lambda: self.shows(text))

    def saved(self, name: str) -> dict:
        path = self.saves / name
        return json.loads(path.read_text()) if path.exists() else {}

    def replay(self) -> str:
        """The game of 2048 that is saved."""
        return self.saved("2048.json").get("current", {}).get("game", "")

    def moves(self) -> list[str]:
        """The moves of the game of gomoku that is saved."""
        saved = self.saved("gomoku.json")
        return saved["current"]["contest"]["game"]["actions"] if saved else []

    def keys(self, keys: str) -> None:
        xdotool("key", "--delay", 0, *keys.split())

    def place(self, label: str) -> list[int]:
        """The x, y, width and height of the control with this label."""

        def found() -> list[list[int]]:
            return [rect for name, rect in self.scene["controls"] if name == label]

        self.wait(f"the control {label!r}", found)
        return found()[0]

    def point(self, label: str, across: float = 0.5, down: float = 0.5) -> None:
        x, y, width, height = self.place(label)
        xdotool("mousemove", "--window", self.id, round(x + width * across), round(y + height * down))

    def click(self, label: str, across: float = 0.5, down: float = 0.5) -> None:
        # Two clicks in quick succession would be taken for a double click.
        time.sleep(0.45)
        self.point(label, across, down)
        xdotool("click", 1)

    def scroll(self, label: str, direction: int) -> None:
        """Turns the wheel over a control, as far as its list goes."""
        self.point(label)
        xdotool("click", "--repeat", 20, "--delay", 0, direction)
        time.sleep(0.5)

    def paste(self, text: str) -> None:
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        subprocess.run(["xclip", "-selection", "clipboard"], input=text.encode(), check=True, **quiet)
        until(lambda: "the clipboard", lambda: clipboard() == text)
        self.keys("ctrl+v")

    def resize(self, width: int, height: int) -> None:
        before = self.scene
        xdotool("windowsize", "--sync", self.id, width, height)
        self.wait("a new layout", lambda: self.scene is not before)

    def close(self) -> None:
        """Closes the window as its title bar would, and waits for a clean exit."""
        from Xlib import display, protocol

        server = display.Display()
        window = server.create_resource_object("window", int(self.id))
        data = (32, [server.intern_atom("WM_DELETE_WINDOW"), 0, 0, 0, 0])
        kind = server.intern_atom("WM_PROTOCOLS")
        window.send_event(protocol.event.ClientMessage(window=window, client_type=kind, data=data))
        server.sync()
        server.close()
        assert self.process.wait(PATIENCE) == 0

    def photograph(self, path: Path) -> None:
        subprocess.run(["import", "-window", self.id, path], check=True, timeout=PATIENCE)


def clipboard() -> str:
    command = ["xclip", "-selection", "clipboard", "-o"]
    return subprocess.run(command, check=False, capture_output=True, encoding="utf-8", timeout=PATIENCE).stdout
