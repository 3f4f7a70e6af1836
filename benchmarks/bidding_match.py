"""A duplicate match of the standard system against the beginner's, played double dummy."""

from collections.abc import Iterator
from random import Random
from statistics import fmean, stdev

from benchmarks._race import verdict
from cardrules import bridge
from cardrules.bridge import Side, solver

SEED = "match"  # no tuning saw it
BOARDS = 1000


def bid_out(deal: bridge.Deal, board: int, standard: Side) -> bridge.Auction:
    pad = bridge.Duplicate(first_board=board)
    auction = bridge.Auction(dealer=pad.dealer)
    while seat := auction.to_act:
        system = "standard" if seat.side is standard else "beginner"
        auction = auction.apply(
            bridge.suggest_call(deal[seat], auction, system=system, pad=pad).call
        )
    return auction


def score(deal: bridge.Deal, board: int, auction: bridge.Auction) -> int:
    if auction.declarer is None:
        return 0
    lead = solver.Position(deal, strain=auction.contract.strain, leader=auction.declarer.left)
    result = bridge.Result(auction.contract, auction.declarer, 13 - solver.tricks(lead))
    return result.net(Side.NS, bridge.board_vulnerability(board))


def swing(board: int) -> int:
    deal = bridge.Deal.shuffled(Random(f"{SEED}/{board}"))
    ours, theirs = (bid_out(deal, board, side) for side in Side)
    return (
        0 if ours == theirs else bridge.imps(score(deal, board, ours) - score(deal, board, theirs))
    )


def rows() -> Iterator[str]:
    swings = list(map(swing, range(1, BOARDS + 1)))
    mean, spread = fmean(swings), 1.96 * stdev(swings) / BOARDS**0.5
    met = verdict(mean >= 0.5, "0.5")
    yield f"{BOARDS:,} boards: {mean:+.2f} +- {spread:.2f} IMPs a board; {met}"
