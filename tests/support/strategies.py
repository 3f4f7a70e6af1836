"""Hypothesis strategies."""

import random

from hypothesis import strategies as st

from cardrules import DECK, bridge, cribbage

DEAL = "N:QJ6.K652.J85.T98 873.J97.AT764.Q4 K5.T83.KQ9.A7652 AT942.AQ4.32.KJ3"
PRESETS = [cribbage.STANDARD, cribbage.HOME_120, cribbage.FIVE_CARD, cribbage.SEVEN_CARD]

rngs = st.integers(0, 2**32).map(random.Random)
seats = st.sampled_from(bridge.Seat)
contracts = st.builds(
    bridge.Contract,
    st.integers(1, 7),
    st.sampled_from(bridge.Strain),
    st.sampled_from(bridge.Doubling),
)
results = st.builds(bridge.Result, contracts, seats, st.integers(0, 13))
deals = rngs.map(bridge.Deal.shuffled)

_FRAGMENTS = [
    *"AKQJT98765432 01SHDCNEWXP.,-:=+!*♠♥の・ー🂡🂬\n\x00",
    *["10", "NT", "go ", " of ", "by ", "down ", "tricks", "ace", "hearts", "AP", "ハート", "N:"],
]
# Text that is mostly near misses of real notation, with some that is anything at all.
typed_text = st.lists(st.sampled_from(_FRAGMENTS), max_size=12).map("".join) | st.text(max_size=20)


def cards(size):
    return st.lists(st.sampled_from(DECK), min_size=size, max_size=size, unique=True)


@st.composite
def auctions(draw):
    auction = bridge.Auction(dealer=draw(seats))
    for _ in range(draw(st.integers(0, 20))):
        if not auction.is_over:
            auction = auction.apply(draw(st.sampled_from(auction.legal_calls()[:5])))
    return auction
