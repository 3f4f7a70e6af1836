"""``cardrules play``."""

from __future__ import annotations

import argparse
import io
import secrets
import sys
from pathlib import Path
from typing import Any

import attrs

from cardrules import InvalidValueError, bridge, cribbage
from cardrules.cli._command import OK, saved_game
from cardrules.cli._console import Phrases
from cardrules.cli._cribbage import PRESETS
from cardrules.cli._jobs import mention_extra
from cardrules.cli._pad import PADS, new_pad
from cardrules.cli._parser import Parser


def register(top: Parser) -> None:
    examples = {
        "cribbage": ["play cribbage --name Red", "play cribbage --level expert --count muggins"],
        "bridge": ["play bridge minibridge", "play bridge rubber --system beginner"],
    }
    group = top.command("play", [each[0] for each in examples.values()])
    commands = [
        group.command(name, examples[name], run)
        for name, run in (("cribbage", _cribbage), ("bridge", _bridge))
    ]
    commands[0].option("--rules", choices=PRESETS, default="standard")
    commands[0].option(
        "--count", nargs="?", choices=("claimed", "muggins"), const="claimed", default="automatic"
    )
    commands[1].option("form", nargs="?", choices=PADS, default="chicago")
    commands[1].option("--system", choices=("beginner", "standard"), default="standard")
    for command in commands:
        command.option("--level", choices=("easy", "medium", "expert"), default="medium")
        command.option("--name")
        command.option("--seed", type=int, metavar="N")
        command.option("--resume", nargs="?", const="", metavar="FILE")


def _cribbage(options: argparse.Namespace, phrases: Phrases) -> int:
    from cardrules import bots  # the other commands do not wait for these
    from cardrules.cli._play_cribbage import CribbageTable

    rules = attrs.evolve(PRESETS[options.rules], counting=options.count)
    names = options.name or phrases("play.person"), phrases("play.computer")
    game = cribbage.Game(rules, dealer=1, names=names)
    return _sit(options, game, CribbageTable(bots.CribbageBot(options.level), phrases))


def _bridge(options: argparse.Namespace, phrases: Phrases) -> int:
    from cardrules import bots
    from cardrules.cli._play_bridge import BridgeTable

    if options.level == "expert":
        mention_extra(argparse.Namespace(using=None), phrases)
    game = bridge.Game(
        new_pad(options.form), names={bridge.Seat.SOUTH: options.name or phrases("play.you")}
    )
    bot = bots.BridgeBot(options.level, system=options.system)
    return _sit(options, game, BridgeTable(bot, phrases))


def _sit(options: argparse.Namespace, game: Any, table: Any) -> int:
    from cardrules.cli._sitting import Sitting
    from cardrules.cli._table import Screen

    if options.json:
        options.command.error(table.phrases("play.no_json"))
    path = None
    if options.resume is not None:
        path = Path(options.resume) if options.resume else _latest(table.name)
        game = saved_game(str(path), type(game), table.phrases)
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")  # stray bytes are just a slip in typing
    seed = secrets.randbelow(10**9) if options.seed is None else options.seed
    Sitting(game, table, Screen(options.name or ""), path, seed).run()
    return OK


def _latest(name: str) -> Path:
    kept = list(Path().glob(f"{name}-game-*.json"))
    if not kept:
        raise InvalidValueError("no_game_to_resume")
    return max(kept, key=lambda each: each.stat().st_mtime)
