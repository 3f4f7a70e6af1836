"""Runs the programs that the guides include."""

import runpy
import subprocess
import sys
from functools import partial

import pytest

from cardrules import bots, bridge, cribbage

from support import ROOT

GUIDES = ROOT / "docs" / "guides"


def run(name, *arguments, typed=""):
    command = [sys.executable, "-X", "utf8", GUIDES / name, *arguments]
    return subprocess.run(
        command, input=typed, capture_output=True, encoding="utf-8", check=True
    ).stdout


@pytest.mark.parametrize(
    ("arguments", "endings"),
    [([], ["The game goes to"]), (["bridge", "ja"], ["の勝ちです", "引き分けです"])],
)
def test_the_terminal_game_plays_to_the_end(arguments, endings):
    last_line = run("terminal_game.py", *arguments, typed="x\n" + "1\n" * 2000).splitlines()[-1]
    assert any(ending in last_line for ending in endings)


def test_the_terminal_game_stops_quietly_at_the_end_of_input():
    assert "Your hand" in run("terminal_game.py")


@pytest.mark.parametrize(
    "game",
    [cribbage.Game(cribbage.Rules(target=61)), bridge.Game(bridge.Minibridge(deals=1))],
    ids=["cribbage", "bridge"],
)
def test_the_monte_carlo_bot_beats_random_play(game):
    bot = partial(runpy.run_path(str(GUIDES / "monte_carlo.py"))["monte_carlo_bot"], samples=5)
    assert bots.duel(game, bot, bots.random_bot, games=6).margin > 0
