"""Plays in the Windows program, under Wine. `PROGRAMS` names the folder that holds it."""

import os
import shlex
import subprocess
import tempfile
import unittest
from pathlib import Path

from driver import PATIENCE, Window, xdotool

PROGRAMS = Path(os.environ["PROGRAMS"])


def output(*command: object) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True, timeout=PATIENCE).stdout


def set_density(dots_per_inch: int) -> None:
    key = r"HKCU\Control Panel\Desktop"
    output("wine", "reg", "add", key, "/v", "LogPixels", "/t", "REG_DWORD", "/d", str(dots_per_inch), "/f")
    output("wineserver", "--wait")


class WineTest(unittest.TestCase):
    def setUp(self) -> None:
        scratch = Path(self.enterContext(tempfile.TemporaryDirectory()))
        launcher = scratch / "play"
        launcher.write_text(f'#!/bin/sh\nexec wine {shlex.quote(str(PROGRAMS / "play.exe"))} "$@"\n')
        launcher.chmod(0o755)
        os.environ["PLAY"] = str(launcher)
        self.folder = scratch / "五子棋 存档"
        self.folder.mkdir()

    def test_it_opens_no_console_and_still_prints_its_help(self) -> None:
        self.assertIn("(Windows GUI)", output("x86_64-w64-mingw32-objdump", "-p", PROGRAMS / "play.exe"))
        self.assertIn("--saves <FOLDER>", output(os.environ["PLAY"], "--help"))

    def test_the_engine_needs_no_dll_that_windows_lacks(self) -> None:
        headers = output("x86_64-w64-mingw32-objdump", "-p", PROGRAMS / "pbrain-gomoku.exe").lower()
        needed = {line.split()[-1].removesuffix(".dll") for line in headers.splitlines() if "dll name:" in line}
        system = {"api-ms-win-core-synch-l1-2-0", "bcryptprimitives", "kernel32", "msvcrt", "ntdll", "userenv", "ws2_32"}
        self.assertIn("kernel32", needed)
        self.assertLessEqual(needed, system)

    def test_2048_plays_with_no_sound_device_and_resumes_after_a_kill(self) -> None:
        with Window(self.folder, "2048", "--seed", 7, "--size", 8) as window:
            window.keys("Left Down Right Up a s d w " * 2)
            window.wait("16 moves", lambda: "ldru" * 4 in window.replay().lower())
        with Window(self.folder, "2048") as window:
            window.expect("Moves 16")
            window.close()

    def test_the_computer_answers_a_click(self) -> None:
        with Window(self.folder, "gomoku", "--level", 3) as window:
            window.click("Board")
            window.wait("a reply", lambda: len(window.moves()) == 2)
            self.assertEqual(window.moves()[0], "h8")

    def test_a_record_with_a_chinese_name_opens_and_is_saved_through_the_system_dialog(self) -> None:
        record = self.folder / "棋谱.sgf"
        record.write_bytes("(;GM[4]SZ[15];B[hh];W[ig];B[ii]C[黑棋必胜])".encode("gbk"))
        with Window(self.folder, "Z:" + str(record).replace("/", "\\")) as window:
            window.expect("黑棋必胜")
            window.keys("ctrl+s")
            dialog = xdotool("search", "--sync", "--onlyvisible", "--name", "^Save as$").split()[0]
            xdotool("windowfocus", "--sync", dialog, "sleep", 1, "key", "Home", "type", "new-")
            window.keys("Return")
            window.expect("Saved new-棋谱.sgf")
        self.assertIn("C[黑棋必胜]", (self.folder / "new-棋谱.sgf").read_text("utf-8"))

    def test_a_dense_screen_gets_a_larger_window_that_fits_it(self) -> None:
        self.addCleanup(set_density, 96)
        set_density(144)
        with Window(self.folder) as window:

            def size() -> list[int]:
                return [int(side) for side in xdotool("getwindowgeometry", window.id).split()[-1].split("x")]

            window.wait("a wider window", lambda: size()[0] == 1680)
            self.assertIn(size()[1], range(900, 1000))


if __name__ == "__main__":
    unittest.main()
