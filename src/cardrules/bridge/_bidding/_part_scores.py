"""With no game to bid: double the opponents, find a playable part-score, or pass."""

from collections.abc import Iterator

from cardrules.bridge._bidding._holding import (
    MINORS,
    NO_TRUMP,
    SUITS,
    Test,
    all_of,
    has_no_void,
    holds,
    is_longest,
    is_short,
)
from cardrules.bridge._bidding._promise import most_points
from cardrules.bridge._bidding._rule import FIT, GAME, Rule, rule
from cardrules.bridge._bidding._situation import Situation
from cardrules.bridge._call_text import BOOK
from cardrules.bridge._calls import DOUBLE, PASS, Bid, Strain

LEAST_TO_BID = 6
PART_SCORE = {1: 16, 2: 19, 3: 23}  # points together, to try a new strain at each level
_ONE_NO_TRUMP = 18
_PENALTY = 23  # together, to double the opponents


def part_scores(now: Situation) -> Iterator[Rule]:
    if now.our_bid is None:
        yield from _penalty_doubles(now)
        yield from _competition(now)
        yield from _own_strains(now)
        yield from _reopening_double(now)
        for suit in now.partner_suits:
            strength = (now.points_for(_PENALTY), None)
            yield rule("keep_bidding", now.cheapest(suit, up_to=3), strength, length=3)
    elif now.is_forced or not _is_settled(now, now.our_bid):
        yield from _own_strains(now)
        yield from _partners_suits(now, now.our_bid)
    if now.is_forced:
        yield from _forced(now)
    yield stop(now)


def _is_settled(now: Situation, bid: Bid) -> bool:
    """Whether partner has chosen a strain that this player offered, or has had the last word."""
    return not now.is_invited and (bid.strain in now.my_suits or len(now.partners) > 2)


def stop(now: Situation) -> Rule:
    both_limited = most_points(now.partner) is not None and most_points(now.me) is not None
    return rule("no_game" if both_limited and now.our_bid else "nothing_to_add", PASS)


def _penalty_doubles(now: Situation) -> Iterator[Rule]:
    last = now.auction.last_bid
    hcp = (max(LEAST_TO_BID, now.points_for(_PENALTY)), None)
    if last and (last.level >= 4 or last.strain is NO_TRUMP):
        yield rule("penalty_double", DOUBLE, hcp=hcp)
    elif last and last.level >= 2 and last.strain in now.their_suits:
        yield rule("penalty_double", DOUBLE, hcp=hcp, when=holds(last.strain, 4))
        hcp = (max(LEAST_TO_BID, now.points_for(GAME)), None)
        yield rule("penalty_double", DOUBLE, hcp=hcp, when=holds(last.strain, 2))


def _reopening_double(now: Situation) -> Iterator[Rule]:
    """A strong opener does not sell out to an overcall just because partner had no bid."""
    last = now.auction.last_bid
    is_alone = now.i_opened and len(now.mine) == 1 and not now.partners
    if is_alone and now.my_suits and last and last.level < 3 and last.strain in now.their_suits:
        when = is_short(now.their_suits, 2)
        yield rule("takeout_double", DOUBLE, (17, None), when=when, intent="forcing")


def _competition(now: Situation) -> Iterator[Rule]:
    """Bid for as many tricks as the side has trumps."""
    for suit in now.fit_suits(SUITS):
        if bid := now.cheapest(suit, up_to=3):
            length = max(FIT, bid.level + BOOK) - now.partner_length(suit)
            floor = 0 if suit in now.my_suits else LEAST_TO_BID
            yield rule("compete", bid, (floor, None), length=length)


def _partners_suits(now: Situation, ours: Bid) -> Iterator[Rule]:
    suits = now.partner_suits
    if now.offered_suits:
        bid = now.cheapest(suits[0], up_to=max(2, ours.level + now.is_forced))
        yield rule("preference", bid, length=2, when=_is_better_fit(now, *now.offered_suits))
    elif ours.strain in MINORS and ours.strain in suits and ours.strain not in now.my_suits:
        bid = now.cheapest(ours.strain, up_to=2)
        yield rule("support", bid, (LEAST_TO_BID, None), length=now.cards_for_fit(ours.strain))


def _is_better_fit(now: Situation, first: Strain, second: Strain) -> Test:
    lead = now.partner_length(first) - now.partner_length(second)
    return lambda hand: hand.length(second) < 4 and hand.length(first) + lead >= hand.length(second)


def _own_strains(now: Situation) -> Iterator[Rule]:
    no_fit = _has_no_fit(now)
    for suit in now.my_suits:
        if (bid := now.cheapest(suit, up_to=3)) and suit not in now.their_suits:
            if now.my_length(suit) < 6:
                floor = now.points_for(PART_SCORE[3]) if bid.level == 3 and not now.is_forced else 0
                yield rule("repeat_suit", bid, (floor, None), length=6, when=no_fit)
            if now.my_length(suit) < 7 and now.my_bids_in(suit) == 1:
                yield rule("repeat_suit", bid, length=7, when=no_fit)
    for suit in now.unbid_suits:
        if bid := now.cheapest(suit, up_to=2 if now.our_bid and not now.is_forced else 3):
            floor = max(now.points_for(PART_SCORE[bid.level]), LEAST_TO_BID)
            when = all_of(is_longest(suit, now.unbid_suits), no_fit)
            points = max(floor, LEAST_TO_BID + 2 * bid.level)
            yield rule("new_suit", bid, (points, None), length=5, when=when)
            if now.our_bid and bid.level == 2:
                yield rule("new_suit", bid, (floor, None), length=6, when=when)
    floor = max(now.points_for(_ONE_NO_TRUMP), LEAST_TO_BID)
    when = all_of(now.has_stoppers, has_no_void, no_fit)
    yield rule("natural_no_trump", Bid(1, NO_TRUMP), (floor, None), when=when)


def _has_no_fit(now: Situation) -> Test:
    """The test that the side is not already in a contract with eight trumps."""
    bid = now.our_bid
    if bid is None or bid.strain is NO_TRUMP or now.is_forced:
        return lambda _: True
    # A major is worth showing even so, if the fit is in a minor and the bidding is still low.
    if bid.strain in MINORS and bid.level == 1:
        return lambda _: True
    return lambda hand: hand.length(bid.strain) < now.cards_for_fit(bid.strain)


def _forced(now: Situation) -> Iterator[Rule]:
    """Partner's bid may not be passed, and nothing better fits."""
    no_trump = now.cheapest(NO_TRUMP, up_to=3)
    for suit in now.partner_suits:
        yield rule("support", now.cheapest(suit, up_to=3), length=now.cards_for_fit(suit))
    for suit in now.my_suits:
        yield rule("forced", now.cheapest(suit, up_to=2), length=5)
    yield rule("forced", no_trump, when=now.has_stoppers)
    for suit in now.partner_suits:
        yield rule("forced", now.cheapest(suit, up_to=4), length=3)
    for suit in now.my_suits:
        yield rule("forced", now.cheapest(suit, up_to=4), length=5)
    yield rule("forced", no_trump)
    for suit in now.partner_suits:
        yield rule("forced", now.cheapest(suit))
