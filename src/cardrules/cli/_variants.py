"""The options that choose a variant of cribbage."""

import argparse

import attrs

from cardrules import cribbage
from cardrules.cli._command import Parser

_PRESETS = {
    "standard": cribbage.STANDARD,
    "home-120": cribbage.HOME_120,
    "five-card": cribbage.FIVE_CARD,
    "seven-card": cribbage.SEVEN_CARD,
}


def add_rules_options(parser: Parser) -> None:
    parser.add_argument("--rules", choices=_PRESETS, default="standard", help="default: standard")
    parser.add_argument("--players", type=int, default=2, help="2, 3 or 4 (default: 2)")


def chosen_rules(options: argparse.Namespace) -> cribbage.Rules:
    return attrs.evolve(_PRESETS[options.rules], players=options.players)
