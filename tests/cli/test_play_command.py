"""Plays through a real pseudo-terminal, by typing whatever the hint says."""

import json
import os
import re
import select
import signal
import subprocess
import sys

import pytest

from cardrules.bridge import solver
from cardrules.formats import saves

from support import run_cli

pty = pytest.importorskip("pty")

COLOR = re.compile(r"\x1b\[[0-9]+m")


class Terminal:
    def __init__(self, folder, *arguments, **environment):
        self.fd, child = pty.openpty()
        self.process = subprocess.Popen(
            [sys.executable, "-X", "utf8", "-m", "cardrules", "play", "--lang", *arguments],
            stdin=child, stdout=child, stderr=child, cwd=folder,
            env=os.environ | {"TERM": "xterm", "NO_COLOR": ""} | environment,
        )  # fmt: skip
        os.close(child)
        self.raw = b""
        self.screen = self.read()

    def read(self):
        start = len(self.raw)
        try:
            while not self.raw[start:].endswith(b"\n> ") and (more := self._more()):
                self.raw += more
        except OSError:  # the program has ended
            pass
        return COLOR.sub("", self.raw[start:].decode()).replace("\r", "")

    def _more(self):
        if not select.select([self.fd], [], [], 300)[0]:
            self.process.kill()
            pytest.fail(f"the program hangs after {self.raw[-200:]}")
        return os.read(self.fd, 4096)

    def type(self, line):
        os.write(self.fd, f"{line}\n".encode())
        self.screen = self.read().partition("\n")[2]
        return self.screen

    def status(self):
        self.read()
        os.close(self.fd)
        return self.process.wait(timeout=60)

    def follow_the_hint(self):
        question = self.screen.splitlines()[-2]
        if "Enter" in question:
            return self.type("")
        hint = self.type("hint").splitlines()[0]
        if re.search("How many|何点", question):
            return self.type(re.findall("[0-9]+", hint)[-1])
        if re.search("the contract|コントラクトを", question):
            return self.type(re.findall("[1-7](?:NT|[♠♥♦♣])", question)[0])
        return self.type(re.split("[:：]", hint)[0])


@pytest.mark.parametrize(
    ("arguments", "ending"),
    [
        ("en cribbage --count muggins", "Review of the game"),
        ("ja cribbage --level easy", "勝率"),
        ("en bridge minibridge --level easy", "the best play gives"),
        ("ja bridge chicago --level easy", "最善のプレイなら"),
    ],
)
def test_a_whole_game_from_the_first_prompt_to_the_review(tmp_path, arguments, ending):
    terminal = Terminal(tmp_path, *arguments.split(), "--seed", "1")
    for slip in ("", "banana", "9" * 300, "help"):
        assert terminal.type(slip).endswith("> ")
    while "y/n" not in terminal.screen:
        assert not re.search("Try again|もう一度", terminal.follow_the_hint()), terminal.screen
    if "cribbage" in arguments or "dds" in solver.available():
        assert ending in terminal.type("y")
    else:
        terminal.type("n")
    assert terminal.status() == 0
    assert b"\x1b[31m" in terminal.raw
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("leaving", ["quit", "end of input", "SIGINT", "SIGHUP"])
def test_a_game_that_is_left_is_kept_and_resumed(tmp_path, leaving):
    terminal = Terminal(tmp_path, "en", "cribbage", "--seed", "2", "--name", "AH", NO_COLOR="1")
    first = re.search("Your cards: .*", terminal.screen)[0]
    terminal.follow_the_hint()
    assert first in terminal.type("undo")
    assert "nothing to undo" in terminal.type("undo")
    held = re.search("Your cards: .*", terminal.follow_the_hint())[0]
    (tmp_path / "cribbage-game-1.json").write_text("another game, kept meanwhile")
    if leaving.startswith("SIG"):
        terminal.process.send_signal(getattr(signal, leaving))
    else:
        os.write(terminal.fd, b"quit\n" if leaving == "quit" else b"\x04")
    assert terminal.status() == (130 if leaving.startswith("SIG") else 0)
    assert b"\x1b" not in terminal.raw
    assert b"AH discards" in terminal.raw
    assert saves.loads((tmp_path / "cribbage-game-2.json").read_text()).phase == "play"
    again = Terminal(tmp_path, "en", "cribbage", "--resume")
    assert held in again.screen
    assert "resigns" in again.type("resign")
    again.type("n")
    assert again.status() == 0


def test_a_pad_from_a_file_and_arguments(tmp_path):
    (path := tmp_path / "a.txt").write_text(
        "# tonight\n2H by N +1\n\n南の2♠、ジャストメイク オナー 南 100\n", "utf-8"
    )
    run = run_cli("bridge", "pad", "rubber", "3NT by E -2", "--file", path)
    assert "350 for North-South" in run.out
    assert run.out.endswith("West is the dealer, with North-South vulnerable.\n")
    stopped = run_cli("bridge", "pad", "rubber", "--file", path, "--stop", "--json")
    assert json.loads(stopped.out)["scores"] == [550, 0]
    path.write_text("2H by N =\n4S by E = honors E 100\n")
    assert "line 2" in run_cli("bridge", "pad", "chicago", "--file", path).err
