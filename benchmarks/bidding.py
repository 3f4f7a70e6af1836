"""How often the beginner's system reaches game, and how fast it calls."""

import random
import time
from collections.abc import Iterator

from benchmarks._race import verdict
from cardrules import bridge

DEALS = 10_000
_NS = bridge.Side.NS


def bid_out(deal: bridge.Deal, dealer: bridge.Seat) -> bridge.Auction:
    """North and South bid the system, and their opponents pass."""
    auction = bridge.Auction(dealer=dealer)
    while seat := auction.to_act:
        call = bridge.suggest_call(deal[seat], auction).call if seat.side is _NS else bridge.PASS
        auction = auction.apply(call)
    return auction


def is_game(contract: bridge.Contract | None) -> bool:
    if contract is None:
        return False
    score = bridge.score_contract(contract, tricks=contract.tricks_needed, vulnerable=False)
    return any(item.kind == "game_bonus" for item in score.items)


def rows() -> Iterator[str]:
    rng = random.Random(1)
    deals = [bridge.Deal.shuffled(rng) for _ in range(DEALS)]
    start = time.process_time()
    auctions = [bid_out(deal, bridge.board_dealer(i)) for i, deal in enumerate(deals, start=1)]
    elapsed = time.process_time() - start
    outcomes = [
        (sum(bridge.high_card_points(deal[seat]) for seat in _NS.seats), is_game(auction.contract))
        for deal, auction in zip(deals, auctions, strict=True)
    ]
    strong = [game for hcp, game in outcomes if hcp >= 26]
    weak = [game for hcp, game in outcomes if hcp <= 20]
    yield _row("26 or more", strong, verdict(sum(strong) >= 0.85 * len(strong), "at least 85%"))
    yield _row("20 or fewer", weak, verdict(sum(weak) <= 0.05 * len(weak), "at most 5%"))
    calls = sum(seat.side is _NS for auction in auctions for seat, _ in auction.turns)
    yield f"suggest_call: {elapsed / calls * 1e6:,.0f} us a call, over {calls:,} calls"


def _row(hcp: str, games: list[bool], outcome: str) -> str:
    return (
        f"game reached with {hcp} HCP: {sum(games):,} of {len(games):,} pairs "
        f"in {DEALS:,} deals, {sum(games) / len(games):.1%}; {outcome}"
    )
