"""``cardrules bridge bid``."""

import argparse

from cardrules import bridge
from cardrules._core.plain import plain
from cardrules.cli._command import OK, Commands, add_command, answer


def register(commands: Commands) -> None:
    examples = ["bridge bid K5.AQJ73.K82.964", 'bridge bid A842.K95.A73.J52 --auction "1H P"']
    bid = add_command(commands, "bid", _bid, "suggest a call by the beginner's system", examples)
    bid.add_argument("hand", nargs="+", help="13 cards, such as K5.AQJ73.K82.964")
    bid.add_argument(
        "--auction", nargs="+", default=[], metavar="CALL", help="every call so far, passes too"
    )
    bid.add_argument("--dealer", default="N", help="N, E, S or W (default: N)")


def _bid(options: argparse.Namespace) -> int:
    auction = bridge.Auction.parse(" ".join(options.auction), dealer=options.dealer)
    advice = bridge.suggest_call(" ".join(options.hand), auction)
    meanings = bridge.explain_calls(auction)
    fields = plain(advice)
    assert isinstance(fields, dict)
    bids = [meaning for meaning in meanings if meaning.call is not bridge.PASS]
    answer(options, [advice, *bids], fields | {"meanings": meanings})
    return OK
