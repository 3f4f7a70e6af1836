"""Entering an auction that the opponents opened."""

from collections.abc import Iterator

from cardrules.bridge._bidding._aim import GAME, game_in
from cardrules.bridge._bidding._holding import (
    MAJORS,
    NO_TRUMP,
    SUITS,
    Test,
    all_of,
    good_suit,
    is_longest,
)
from cardrules.bridge._bidding._promise import Promise, least
from cardrules.bridge._bidding._rule import Rule, rule
from cardrules.bridge._bidding._situation import Situation
from cardrules.bridge._calls import DOUBLE, PASS, Bid, Strain

_OVERCALLS = {1: (9, 5), 2: (12, 5), 3: (14, 6), 4: (16, 7)}  # by level: least points and cards
_STRONG = 18


def overcalls(now: Situation, last: Bid) -> Iterator[Rule]:
    """This side has only passed so far, and the opponents' ``last`` bid stands."""
    theirs, unbid = now.their_suits, now.unbid_suits
    is_strong = any(least(each.promise) >= 20 for each in now.theirs)
    is_low = last.level <= (1 if last.strain is NO_TRUMP else 3)
    can_take_out = bool(theirs and unbid) and is_low and not is_strong
    if last is Bid(1, NO_TRUMP) and not theirs:
        yield rule("penalty_double", DOUBLE, hcp=(16, None))
    elif can_take_out:
        bid = now.cheapest(NO_TRUMP, up_to=2)
        yield rule("no_trump_overcall", bid, hcp=(15, 18), balanced=True, when=now.has_stoppers)
        yield rule("strong_double", DOUBLE, (_STRONG, None), intent="forcing")
    # Against a side that has shown a balanced or a very strong hand, it takes a card more.
    is_risky = is_strong or any(each.promise.balanced for each in now.theirs)
    for suit in unbid:
        if bid := now.cheapest(suit, up_to=4 if suit in MAJORS else 3):
            points, length = _OVERCALLS[bid.level]
            span = (points, _STRONG - 1 if can_take_out else None)
            length = max(length, 5 + is_risky)
            when = all_of(is_longest(suit, unbid), good_suit(suit, hcp=3, or_length=6))
            yield rule("overcall", bid, span, length=length, when=when)
    if can_take_out:
        support = 3 if len(theirs) == 1 else 4
        lengths = tuple(support * (suit in unbid) for suit in SUITS)
        promise = Promise(min_points=13 if last.level < 3 else 15, min_lengths=lengths)
        yield Rule("takeout_double", DOUBLE, promise, _is_short(theirs), "forcing")
    yield rule("stay_out", PASS)


def _is_short(suits: list[Strain]) -> Test:
    return lambda hand: min(map(hand.length, suits)) <= 2


def answers_to_double(now: Situation) -> Iterator[Rule]:
    """Partner has just doubled for takeout, and this player has not bid."""
    unbid, stopped = now.unbid_suits, now.has_stoppers
    majors = [suit for suit in unbid if suit in MAJORS]
    for suit in majors:
        longer = is_longest(suit, majors)
        yield rule("answer_double", game_in(suit), (12, None), length=4, when=longer)
        yield from _suit_answers(now, suit, longer)
    yield rule("no_trump_game", Bid(3, NO_TRUMP), (now.need(GAME), None), when=stopped)
    yield rule("invite", Bid(2, NO_TRUMP), (11, 11), when=stopped, intent="inviting")
    yield rule("natural_no_trump", Bid(1, NO_TRUMP), (7, 10), when=stopped)
    for suit in unbid:
        if suit not in MAJORS:
            yield from _suit_answers(now, suit, is_longest(suit, unbid))
    if not _must_answer(now):
        yield rule("nothing_to_add", PASS)
    for suit in unbid:
        yield rule("answer_double_short", now.cheapest(suit), when=is_longest(suit, unbid))


def _must_answer(now: Situation) -> bool:
    return bool(now.unbid_suits) and not isinstance(now.said[-1].call, Bid)


def _suit_answers(now: Situation, suit: Strain, when: Test) -> Iterator[Rule]:
    top = 11 if suit in MAJORS else None
    jump = now.cheapest(suit, jump=1, up_to=3)
    yield rule("invite", jump, (9, top), length=4, when=when, intent="inviting")
    lowest = now.cheapest(suit, up_to=4 if _must_answer(now) else 3)
    if lowest:
        points = 0 if _must_answer(now) else 9 if lowest.level == 3 else 6
        yield rule("answer_double", lowest, (points, 8 if jump else top), length=4, when=when)
