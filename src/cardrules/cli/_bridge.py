"""``cardrules bridge auction`` and ``score``."""

import argparse

from cardrules import bridge
from cardrules.cli._claims import add_claim, answer_verdict
from cardrules.cli._command import OK, Commands, add_command, answer


def register(commands: Commands) -> None:
    examples = ['bridge auction "1H P 4H P P P" --dealer N', 'bridge auction "1NT X AP" --dealer W']
    summary = "check an auction, and find its contract and declarer"
    auction = add_command(commands, "auction", _auction, summary, examples)
    auction.add_argument("calls", nargs="+", help="the calls, the dealer's first")
    auction.add_argument("--dealer", default="N", help="N, E, S or W (default: N)")

    examples = [
        "bridge score 4S --tricks 11",
        "bridge score 4HX --tricks 9 --vulnerable --claim -100",
    ]
    score = add_command(commands, "score", _score, "score a contract at duplicate", examples)
    score.add_argument("contract", help="such as 4S, 3NT or 2HX")
    score.add_argument(
        "--tricks", type=_total, required=True, help="all that declarer took, 0 to 13"
    )
    score.add_argument("--vulnerable", action="store_true", help="declarer's side is vulnerable")
    add_claim(score, "a score to check: declarer's, so negative if the defenders scored")


def _total(text: str) -> int:
    # At the table "+1" is an overtrick, which int() would take for one trick in all.
    if not text.strip().isdecimal() or len(text) > 9:
        raise argparse.ArgumentTypeError("give all the tricks taken, from 0 to 13, with no sign")
    return int(text)


def _auction(options: argparse.Namespace) -> int:
    auction = bridge.Auction.parse(" ".join(options.calls), dealer=options.dealer)
    names = ("dealer", "calls", "is_over", "to_act", "contract", "declarer")
    data = {name: getattr(auction, name) for name in names}
    answer(options, auction, data | {"legal_calls": auction.legal_calls()})
    return OK


def _score(options: argparse.Namespace) -> int:
    tricks, vulnerable = options.tricks, options.vulnerable
    if options.claim is not None:
        verdict = bridge.check_contract(
            options.contract, tricks=tricks, vulnerable=vulnerable, claimed=options.claim
        )
        return answer_verdict(options, verdict)
    answer(options, bridge.score_contract(options.contract, tricks=tricks, vulnerable=vulnerable))
    return OK
