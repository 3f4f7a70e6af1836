"""``cardrules cribbage discard``."""

import argparse

from cardrules import cribbage
from cardrules.cli._command import OK, Commands, add_command, answer
from cardrules.cli._variants import add_rules_options, chosen_rules


def register(commands: Commands) -> None:
    examples = [
        'cribbage discard "5S 5H JD QC 2S 9H" --own-crib',
        'cribbage discard "5S 5H JD QC 2S 9H" --opponent sensible',
    ]
    discard = add_command(commands, "discard", _discard, "rank the discards from a hand", examples)
    discard.add_argument("cards", nargs="+", help="the cards as dealt")
    discard.add_argument("--own-crib", action="store_true", help="the crib is yours")
    discard.add_argument(
        "--opponent",
        choices=("random", "sensible"),
        default="random",
        help="how the opponent discards (default: random)",
    )
    add_rules_options(discard)


def _discard(options: argparse.Namespace) -> int:
    table = cribbage.analyze_discards(
        " ".join(options.cards),
        own_crib=options.own_crib,
        rules=chosen_rules(options),
        opponent=options.opponent,
    )
    answer(options, table, {"options": table})
    return OK
