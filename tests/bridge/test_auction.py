import pytest
from hypothesis import given

from cardrules import IllegalActionError, ParseError, bridge
from cardrules.bridge import Auction, Seat

from support import refused, strategies, table

ALL_CALLS = (*Auction().legal_calls(), bridge.DOUBLE, bridge.REDOUBLE)


@pytest.mark.parametrize("case", table("bridge_auctions.csv"), ids=lambda case: case["calls"])
def test_cases(case):
    if case["contract"] == "refused":
        with pytest.raises(ParseError):
            Auction.parse(case["calls"], dealer=case["dealer"])
        return
    auction = Auction.parse(case["calls"], dealer=case["dealer"])
    assert auction.is_over == (case["contract"] != "unfinished") == (auction.to_act is None)
    assert auction.is_passed_out == (case["contract"] == "passed out")
    found = (auction.contract, auction.declarer)
    if case["declarer"]:
        assert tuple(map(str, found)) == (case["contract"], case["declarer"])
    else:
        assert found == (None, None)


@pytest.mark.parametrize(
    ("calls", "code", "seat"),
    [
        ("1S 1H", "insufficient_bid", "E"),
        ("1S P X", "double_of_own_side", "S"),
        ("X", "nothing_to_double", "N"),
        ("1S X P X", "already_doubled", "W"),
        ("1S XX", "nothing_to_redouble", "E"),
        ("1S X P XX", "redouble_of_own_side", "W"),
        ("1S X XX P XX", "already_redoubled", "N"),
        ("1S P P P 2S", "auction_is_over", "N"),
    ],
)
def test_a_refusal_says_which_call_by_whom_and_why(calls, code, seat):
    with refused(code, IllegalActionError) as caught:
        Auction.parse(calls)
    details = caught.value.details
    assert (str(details["call"]), details["seat"]) == (calls.split()[-1], Seat(seat))
    assert details["position"] == len(calls.split())


@given(strategies.auctions())
def test_a_call_applies_exactly_when_it_is_listed(auction):
    before = str(auction)
    for call in ALL_CALLS:
        if call in auction.legal_calls():
            assert auction.apply(call).turns == (*auction.turns, (auction.to_act, call))
        else:
            with pytest.raises(IllegalActionError):
                auction.apply(call)
    assert str(auction) == before


def test_auctions_are_equal_only_with_one_dealer_and_the_same_calls():
    assert Auction.parse("1H", dealer="E") != Auction.parse("1H") != Auction.parse("1S")


def test_the_longest_auction_has_319_calls():
    bids = [f"{bid} P P X P P XX P P" for bid in ALL_CALLS[1:36]]
    auction = Auction.parse(" ".join(["P P P", *bids, "P"]))
    assert (len(auction.calls), str(auction.contract), str(auction.last_bid)) == (
        319,
        "7NTXX",
        "7NT",
    )


@pytest.mark.parametrize(
    "call",
    [
        lambda: Auction().apply("1H"),
        lambda: Auction().apply(None),
        lambda: Auction("1H"),
        lambda: Auction(dealer=0),
    ],
)
def test_wrong_types(call):
    with pytest.raises(TypeError):
        call()
