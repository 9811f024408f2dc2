"""Plays both games in the real window."""

import os
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from driver import DOWN, UP, Window, clipboard, xdotool


class WindowTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def test_without_a_display_it_says_one_line(self) -> None:
        environment = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
        command = [os.environ["PLAY"], "--saves", self.folder]
        run = subprocess.run(command, check=False, env=environment, capture_output=True, text=True)
        self.assertEqual((run.returncode, run.stdout, run.stderr.count("\n")), (1, "", 1))
        examples = Path(__file__).parents[4] / "examples"
        named = [part.split("`")[0] for part in run.stderr.split("--example ")[1:]]
        self.assertEqual([(examples / f"{name}.rs").exists() for name in named], [True, True])

    def test_2048_keeps_a_burst_and_resumes_after_a_kill(self) -> None:
        with Window(self.folder, "2048", "--seed", 7, "--size", 8) as window:
            window.keys("Left Down Right Up a s d w " * 5)
            window.wait("40 moves", lambda: "ldru" * 10 in window.replay().lower())
            window.point("Board", 0.8)
            xdotool("mousedown", 1)
            window.point("Board", 0.2)
            xdotool("mouseup", 1)
            window.wait("a drag to the left", lambda: "ldru" * 10 + "l" in window.replay().lower())
            played = window.replay()
        with Window(self.folder) as window:
            window.click("2048")
            window.expect("Moves 41")
            window.keys("ctrl+c")
            window.wait("the same game on the clipboard", lambda: clipboard() == played)

    def test_a_pasted_board_is_valued_in_the_trainer_and_kept(self) -> None:
        board = "1024 512 256 128/4 16 32 64/2 4 8 0/0 2 0 0"
        with Window(self.folder, "?trainer") as window:
            window.paste(board.replace("/", "\n"))
            window.expect("%")
            window.wait("the save", lambda: window.saved("trainer.json").get("position", {}).get("board") == board)

    def test_2048_to_the_end(self) -> None:
        with Window(self.folder, "2048", "--seed", 1, "--size", "2x3") as window:
            window.keys("Left Down Right Up " * 50)
            window.expect("Game over")
            window.click("Review")
            window.expect("Down to luck")
            window.keys("Escape")
            window.click("Play again")
            window.expect("Moves 0")
            self.assertGreater(window.saved("scores.json")["best"]["2x3 original"], 0)

    def test_gomoku_against_the_computer_with_a_kill_on_the_way(self) -> None:
        with Window(self.folder, "gomoku", "--level", 3, "--seed", 1, "--rule", "freestyle") as window:
            window.click("Board")
            window.wait("a reply", lambda: len(window.moves()) == 2)
            opening = window.moves()
            self.assertEqual(opening[0], "h8")
        with Window(self.folder, "gomoku") as window:
            window.expect("Your turn")
            # Stones scattered along the edge lose.
            window.keys("Down " * 9 + "Left " * 7)
            for _ in range(8):
                if window.shows("The computer wins"):
                    break
                count = len(window.moves())
                window.keys("Return Right Right")
                window.wait("a reply", lambda count=count: len(window.moves()) == count + 2)
                window.wait("the turn", lambda: not window.shows("Thinking"))
            window.expect("White made a row")
            self.assertEqual(window.moves()[:3], [*opening, "a1"])
            window.click("Review")
            window.expect("lost the game")
            window.click("Try again from here")
            window.expect("Your turn")

    def test_a_record_opens_and_its_edits_survive_a_kill(self) -> None:
        record = self.folder / "game.sgf"
        record.write_bytes("(;GM[4]SZ[15];B[hh];W[ig](;B[ii]C[黑棋必胜])(;B[gg]))".encode("gbk"))
        with Window(self.folder, record) as window:
            window.expect("黑棋必胜")
            window.keys("Down c")
            window.place("OK")
            window.paste("白棋可以防守")
            window.expect("白棋可以防守")
            window.click("OK")
            window.wait("the edit to be kept", lambda: window.saved("study.json").get("edited"))
        with Window(self.folder) as window:
            window.click("Analysis")
            window.expect("白棋可以防守")
            window.keys("ctrl+s")
            window.expect("Save as")
            window.keys("ctrl+BackSpace")
            xdotool("type", "--delay", 0, self.folder / "copy.sgf")
            window.keys("Return")
            window.expect("Saved copy.sgf")
        self.assertIn("B[gg]C[白棋可以防守]", (self.folder / "copy.sgf").read_text("utf-8"))

    def test_autoplay_reaches_2048_and_sets_no_record(self) -> None:
        with Window(self.folder, "2048", "--seed", 1) as window:
            window.keys("p equal equal equal")
            window.wait("a large tile", lambda: {"2048", "4096", "8192"} & set(window.scene["texts"][1:]))
            window.expect("Best 0")

    def test_a_resting_window_wakes_to_be_clicked_resized_and_closed(self) -> None:
        with Window(self.folder, "2048", "--seed", 7) as window:
            time.sleep(1)
            for button, text in [("Share", "Copy replay"), ("Play a seed", "Cancel")]:
                time.sleep(0.7)
                window.click(button)
                window.expect(text)
            window.keys("Escape Escape F2")
            window.click("Dark")
            time.sleep(1)
            window.resize(360, 640)
            time.sleep(1)
            window.close()
        self.assertEqual(window.saved("settings.json")["theme"], "dark")

    def add_engine(self, window: Window, path: Path) -> None:
        window.keys("n")
        window.scroll("Swap2", DOWN)
        window.click("Other engines")
        window.click("Type its path")
        window.place("OK")
        window.paste(str(path))
        window.expect(path.name)
        window.keys("Return")
        window.place("Remove")
        window.keys("Escape")
        window.scroll("Swap2", UP)
        window.click(path.name.removeprefix("pbrain-"))
        window.click("Start")
        window.expect("Your turn")

    def test_another_program_plays(self) -> None:
        with Window(self.folder, "gomoku") as window:
            self.add_engine(window, Path(os.environ["PLAY"]).resolve().with_name("pbrain-gomoku"))
            window.click("Board")
            window.wait("a reply", lambda: len(window.moves()) == 2)
            window.expect("gomoku · You are Black")

    def test_a_program_that_crashes_or_hangs_costs_a_message(self) -> None:
        for name, fault in [("crasher", "kill -SEGV $$"), ("sleeper", "exec sleep 60")]:
            engine = self.folder / name
            engine.write_text(f"#!/bin/sh\nread start\necho OK\n{fault}\n")
            engine.chmod(0o755)
            with Window(self.folder / f"saves-{name}", "gomoku", "--level", 1) as window:
                self.add_engine(window, engine)
                window.click("Board")
                window.expect(f"{name} did not answer")
                window.click("Use the built-in")
                window.wait("a reply", lambda window=window: len(window.moves()) == 2)

    def test_keys_follow_the_layout(self) -> None:
        self.addCleanup(subprocess.run, ["setxkbmap", "us"], check=True)
        subprocess.run(["setxkbmap", "fr"], check=True)
        with Window(self.folder, "2048", "--seed", 7, "--size", 8) as window:
            # These are the codes of the keys marked Q and Z, where a US keyboard has A and W.
            window.keys("38 25")
            window.wait("left and up", lambda: "moves=LU " in window.replay())
            window.keys("ctrl+25")
            window.expect("Moves 1")

    def test_a_damaged_save_is_set_aside(self) -> None:
        (self.folder / "gomoku.json").write_text('{"version": 1, "curr')
        with Window(self.folder, "gomoku") as window:
            window.expect("gomoku.json could not be used")
        self.assertEqual((self.folder / "gomoku.json.set-aside-1").read_text(), '{"version": 1, "curr')

    def test_what_is_not_a_file_is_refused_at_once(self) -> None:
        os.mkfifo(pipe := self.folder / "pipe.sgf")
        for path in [pipe, self.folder, "/dev/zero"]:
            command = [os.environ["PLAY"], "--saves", self.folder, path]
            run = subprocess.run(command, check=False, capture_output=True, text=True, timeout=60)
            self.assertEqual(run.returncode, 1)
            self.assertIn("not an ordinary file", run.stderr)

    def test_a_save_that_cannot_be_written_names_the_cause_and_the_folder(self) -> None:
        with Window(self.folder, "2048", "--seed", 7, "--size", 8) as window:
            window.wait("the first save", lambda: window.replay())
            (self.folder / "2048.json").chmod(0o444)
            window.keys("Left")
            window.expect("2048.json could not be saved: the file is read-only")
            window.expect(self.folder.name)
            (self.folder / "2048.json").chmod(0o644)
            window.close()
        self.assertIn("moves=L ", window.replay())

    def test_two_windows_keep_each_others_game(self) -> None:
        with Window(self.folder, "2048", "--seed", 7, "--size", 8) as first:
            first.wait("the first save", lambda: first.replay())
            with Window(self.folder, "2048") as second:
                second.keys("Left")
                second.wait("a move", lambda: "moves=L " in second.replay())
            first.focus()
            first.keys("Down")
            first.wait("a move", lambda: "moves=D " in first.replay())
            self.assertIn("moves=L ", first.saved("2048.json")["earlier"][0]["game"])

    def test_sound_reaches_the_device_unless_muted(self) -> None:
        heard, config = self.folder / "heard.raw", self.folder / "alsa.conf"
        config.write_text(f'pcm.!default {{ type file; slave.pcm {{ type null }}; file "{heard}"; format raw }}')
        with Window(self.folder, "2048", "--seed", 7, "--size", 8, ALSA_CONFIG_PATH=str(config)) as window:
            window.keys("m Left")
            window.expect("Moves 1")
            time.sleep(0.5)
            self.assertFalse(heard.exists())
            window.keys("m Down")
            window.wait("a sound", lambda: heard.exists() and any(heard.read_bytes()))


if __name__ == "__main__":
    unittest.main()
