"""Bridge questions: deal until the cards are as hard as was asked."""

from collections.abc import Callable
from random import Random

from cardrules import DECK, Hand, bridge
from cardrules.bridge._internal import TRICKS
from cardrules.quiz._questions import DeclarerQuestion, OpeningQuestion, ScoreQuestion


def declarer_question(rng: Random, difficulty: str) -> DeclarerQuestion:
    """An auction of four players who follow the beginner's system."""
    wants_last_bidder = rng.random() < 0.4
    while True:
        deal = bridge.Deal.shuffled(rng)
        auction = bridge.Auction(dealer=rng.choice(list(bridge.Seat)))
        while seat := auction.to_act:
            auction = auction.apply(bridge.suggest_call(deal[seat], auction).call)
        bidders = [seat for seat, call in auction.turns if call is not bridge.PASS]
        is_contested = len({seat.side for seat in bidders}) > 1
        is_suitable = {
            "easy": not is_contested and 1 <= len(bidders) <= 2,
            "medium": not is_contested and len(bidders) >= 3,
            "hard": is_contested and len(bidders) >= 5,
        }
        is_last_bidder = (auction.declarer, auction.last_bid) in auction.turns
        if is_suitable[difficulty] and is_last_bidder == wants_last_bidder:
            return DeclarerQuestion(auction)


def score_question(rng: Random, difficulty: str) -> ScoreQuestion:
    doubling = bridge.Doubling.UNDOUBLED
    if difficulty == "hard":
        doubling = bridge.Doubling.REDOUBLED if rng.random() < 0.15 else bridge.Doubling.DOUBLED
    levels, margins = {
        "easy": ((1, 2, 2, 3, 3, 4), (0, 0, 1)),
        "medium": ((1, 2, 3, 3, 4, 4, 5, 6, 6, 7), (-3, -2, -1, 0, 1, 2, 3)),
        "hard": ((1, 2, 2, 3, 3, 4, 4, 5, 6), (-5, -4, -3, -2, -1, 0, 0, 1, 2)),
    }[difficulty]
    contract = bridge.Contract(rng.choice(levels), rng.choice(list(bridge.Strain)), doubling)
    tricks = min(TRICKS, contract.tricks_needed + rng.choice(margins))
    return ScoreQuestion(contract, tricks, difficulty != "easy" and rng.random() < 0.5)


def _opens(reason: str) -> Callable[[bridge.Advice], bool]:
    return lambda advice: advice.reason == reason


def _lengths(advice: bridge.Advice) -> list[int]:
    return sorted(bridge.shape(advice.hand), reverse=True)


def _has_one_long_suit(advice: bridge.Advice) -> bool:
    first, second, *_ = _lengths(advice)
    return advice.reason == "open_longest_suit" and advice.hcp >= 13 and first > second


# Each difficulty is a list of the kinds of hand that it draws from, with equal chances.
_OPENINGS: dict[str, list[Callable[[bridge.Advice], bool]]] = {
    "easy": [
        lambda advice: advice.points <= 10,
        _has_one_long_suit,
        _has_one_long_suit,
        lambda advice: advice.reason == "open_one_no_trump" and _lengths(advice)[0] == 4,
    ],
    "medium": [
        lambda advice: 11 <= advice.points <= 12,
        _opens("open_longest_suit"),
        _opens("open_longer_minor"),
        _opens("open_one_no_trump"),
        _opens("open_two_no_trump"),
    ],
    "hard": [
        lambda advice: advice.points == 12 and advice.hcp >= 11,
        lambda advice: advice.hcp < 13 <= advice.points,
        lambda advice: advice.points >= 13 and _lengths(advice)[0] == _lengths(advice)[1] >= 5,
        lambda advice: advice.reason == "open_one_no_trump" and _lengths(advice)[0] == 5,
        lambda advice: 18 <= advice.hcp <= 19 and bridge.is_balanced(advice.hand),
        lambda advice: advice.hcp >= 20,
    ],
}


def opening_question(rng: Random, difficulty: str) -> OpeningQuestion:
    is_wanted = rng.choice(_OPENINGS[difficulty])
    while True:
        hand = Hand(rng.sample(DECK, TRICKS))
        if is_wanted(bridge.suggest_call(hand)):
            return OpeningQuestion(hand)
