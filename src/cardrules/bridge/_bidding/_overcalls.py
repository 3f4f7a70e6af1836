"""Entering an auction that the opponents opened."""

from collections.abc import Iterator

from cardrules.bridge._bidding._holding import (
    MAJORS,
    MINORS,
    NO_TRUMP,
    SUITS,
    Test,
    all_of,
    good_suit,
    is_longest,
    is_short,
)
from cardrules.bridge._bidding._promise import Promise, least_points
from cardrules.bridge._bidding._rule import GAME, Rule, rule
from cardrules.bridge._bidding._situation import Situation
from cardrules.bridge._calls import DOUBLE, PASS, Bid, Strain
from cardrules.bridge._scoring import game_in

_OVERCALLS = {1: (9, 5), 2: (12, 5), 3: (14, 6), 4: (16, 7)}  # by level: least points and cards
_STRONG = 18


def overcalls(now: Situation, last: Bid) -> Iterator[Rule]:
    """This side has only passed so far, and the opponents' ``last`` bid stands."""
    theirs, unbid = now.their_suits, now.unbid_suits
    is_strong = any(least_points(each.promise) >= 20 for each in now.theirs)
    is_low = last.level <= (1 if last.strain is NO_TRUMP else 3)
    can_take_out = bool(theirs and unbid) and is_low and not is_strong
    if last is Bid(1, NO_TRUMP) and not theirs:
        yield rule("penalty_double", DOUBLE, hcp=(16, None))
    elif can_take_out:
        bid = now.cheapest(NO_TRUMP, up_to=2 if len(now.theirs) == 1 else 1)
        yield rule("no_trump_overcall", bid, hcp=(15, 18), balanced=True, when=now.has_stoppers)
        when = is_short(theirs, 4)
        yield rule("strong_double", DOUBLE, (_STRONG, None), when=when, intent="forcing")
    # Against a side that has shown a balanced or a very strong hand, it takes a card more.
    is_risky = is_strong or any(each.promise.balanced for each in now.theirs)
    for suit in unbid:
        if bid := now.cheapest(suit, up_to=4 if suit in MAJORS else 3):
            points, length = _OVERCALLS[bid.level]
            span = (points, _STRONG - 1 if can_take_out else None)
            when = all_of(is_longest(suit, unbid), good_suit(suit, hcp=3, or_length=6))
            yield rule("overcall", bid, span, length=max(length, 5 + is_risky), when=when)
    if can_take_out:
        support = 3 if len(theirs) == 1 else 4
        lengths = tuple(support * (suit in unbid) for suit in SUITS)
        promise = Promise(min_points=13 if last.level < 3 else 15, min_lengths=lengths)
        yield Rule("takeout_double", DOUBLE, promise, is_short(theirs, 2), "forcing")
    yield rule("stay_out", PASS)


def answers_to_double(now: Situation) -> Iterator[Rule]:
    """Partner has just doubled for takeout, and this player has not bid."""
    unbid, stopped, need = now.unbid_suits, now.has_stoppers, now.points_for(GAME)
    for suit in now.fit_suits(MAJORS):
        yield rule("major_game", game_in(suit), (need, None), length=now.cards_for_fit(suit))
        yield rule("support", now.cheapest(suit, up_to=3), length=now.cards_for_fit(suit))
    majors = [suit for suit in unbid if suit in MAJORS]
    for suit in majors:
        longer = is_longest(suit, majors)
        yield rule("answer_double", game_in(suit), (need, None), length=4, when=longer)
        yield from _suit_answers(now, suit, longer)
    yield rule("no_trump_game", Bid(3, NO_TRUMP), (need, None), when=stopped)
    yield rule("invite", Bid(2, NO_TRUMP), (need - 1, need - 1), when=stopped, intent="inviting")
    yield rule("natural_no_trump", Bid(1, NO_TRUMP), (need - 5, need - 2), when=stopped)
    for suit in now.fit_suits(MINORS):
        yield rule("support", now.cheapest(suit, up_to=3), length=4)
    for suit in unbid:
        if suit in MINORS:
            yield from _suit_answers(now, suit, is_longest(suit, unbid))
    if not _must_answer(now):
        yield rule("nothing_to_add", PASS)
    choices = now.partner_suits + unbid
    for suit in choices:
        yield rule("answer_double_short", now.cheapest(suit), when=is_longest(suit, choices))


def _must_answer(now: Situation) -> bool:
    return not isinstance(now.said[-1].call, Bid)


def _suit_answers(now: Situation, suit: Strain, when: Test) -> Iterator[Rule]:
    need = now.points_for(GAME)
    top = need - 1 if suit in MAJORS else None
    jump = now.cheapest(suit, jump=1, up_to=3)
    yield rule("invite", jump, (need - 3, top), length=4, when=when, intent="inviting")
    if lowest := now.cheapest(suit, up_to=4 if _must_answer(now) else 3):
        floor = 0 if _must_answer(now) else 9 if lowest.level == 3 else 6
        yield rule("answer_double", lowest, (floor, need - 4 if jump else top), length=4, when=when)
