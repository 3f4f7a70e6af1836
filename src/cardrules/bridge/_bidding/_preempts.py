"""Weak bids on long suits: making them, answering them, and bidding over the opponents'."""

from collections.abc import Iterator

from cardrules.bridge._bidding._holding import (
    MAJORS,
    MINORS,
    NO_TRUMP,
    SUITS,
    Test,
    all_of,
    good_suit,
    holds,
    is_longest,
    is_short,
)
from cardrules.bridge._bidding._placing import slams
from cardrules.bridge._bidding._promise import Promise
from cardrules.bridge._bidding._rule import Reason, Rule, rule
from cardrules.bridge._bidding._situation import Situation
from cardrules.bridge._call_text import BOOK
from cardrules.bridge._calls import DOUBLE, PASS, Bid, Strain
from cardrules.bridge._scoring import game_in

_PREEMPTS: tuple[Reason, ...] = ("weak_two", "preempt", "weak_jump_overcall")
_CLUBS = MINORS[1]
_GAME, _SLAM = 22, 30  # a hand's points and its partner's trumps, together
_CARDS = {2: 6, 3: 7, 4: 8}  # by level


def preempts(now: Situation) -> Iterator[Rule]:
    last = now.auction.last_bid
    if last is None:
        yield from _openings(now) if len(now.said) < 3 else ()  # fourth hand can pass it out
    elif not now.mine and not now.partners:
        is_preempt = any(each.call is last for each in now.theirs) and _began_high(now)
        yield from _over_a_preempt(now, last) if is_preempt else _jump_overcalls(now, last)
    elif now.partner_just(*_PREEMPTS) and not now.mine and (suit := now.said[-2].strain):
        yield from _replies(now, suit)
    elif now.mine and set(now.mine[0].reasons) & set(_PREEMPTS) and (suit := now.mine[0].strain):
        yield from _rebids(now, suit)


def _is_sound(now: Situation, suit: Strain) -> Test:
    """Most of the strength is in the suit, and no major is hidden."""
    others = [major for major in MAJORS if major is not suit]
    good = good_suit(suit, hcp=5 if now.is_vulnerable else 3, or_length=8)
    return lambda hand: good(hand) and all(hand.length(major) < 4 for major in others)


def _weak_bid(now: Situation, reason: Reason, bid: Bid) -> Rule:
    when = _is_sound(now, bid.strain)
    return rule(
        reason, bid, (0, 12 + bid.level // 4), hcp=(5, 10), length=_CARDS[bid.level], when=when
    )


def _openings(now: Situation) -> Iterator[Rule]:
    for level in (4, 3, 2):
        for suit in SUITS:
            if (level, suit) != (2, _CLUBS):
                yield _weak_bid(now, "weak_two" if level == 2 else "preempt", Bid(level, suit))


def _jump_overcalls(now: Situation, last: Bid) -> Iterator[Rule]:
    is_balancing = now.said[-1].call is now.said[-2:][0].call is PASS
    for level in (4, 3, 2) if last.strain is not NO_TRUMP and not is_balancing else ():
        for suit in now.unbid_suits:
            if now.cheapest(suit, jump=1, up_to=level):
                yield _weak_bid(now, "weak_jump_overcall", Bid(level, suit))


def _replies(now: Situation, suit: Strain) -> Iterator[Rule]:
    """Points say little opposite a long suit, so these count on fitting it."""
    shown = now.partner_length(suit)
    yield from slams(now, [suit])
    if suit in MAJORS:
        yield rule("small_slam", Bid(6, suit), (_SLAM - shown, None), length=8 - shown)
        yield rule("game_over_preempt", game_in(suit), (_GAME - shown, None), length=8 - shown)
        yield rule("raise_preempt", game_in(suit), length=10 - shown)
    guarded = [each for each in SUITS if each is not suit]
    when = all_of(lambda hand: hand.stops(guarded), holds(suit, 2))
    yield rule("game_over_preempt", Bid(3, NO_TRUMP), hcp=(17, None), when=when)
    for other in now.unbid_suits:
        bid, longest = now.cheapest(other, up_to=3), is_longest(other, SUITS)
        yield rule("new_suit_reply", bid, (17, None), length=5, when=longest, intent="forcing")
    yield rule("game_over_preempt", Bid(3, NO_TRUMP), hcp=(20, None), when=now.has_stoppers)
    yield rule("invite", Bid(2, NO_TRUMP), (15, None), length=2, of=suit, intent="forcing")
    if bid := now.cheapest(suit, up_to=3):
        yield rule("raise_preempt", bid, length=bid.level + BOOK - shown)
    yield rule("nothing_to_add", PASS)


def _rebids(now: Situation, suit: Strain) -> Iterator[Rule]:
    if not now.is_forced:
        yield rule("preempt_said_all", PASS)
        return
    if now.partner_just("invite"):
        yield rule("accept", game_in(suit if suit in MAJORS else NO_TRUMP), hcp=(8, None))
    for other in now.partner_suits:
        yield rule("support", game_in(other) if other in MAJORS else now.cheapest(other), length=3)
    yield rule("repeat_suit", now.cheapest(suit))


def _began_high(now: Situation) -> bool:
    first = next(each for each in now.said if each.call is not PASS)
    return isinstance(first.call, Bid) and first.call.level > 1 and first.strain in SUITS


def _over_a_preempt(now: Situation, last: Bid) -> Iterator[Rule]:
    """Partner is likely to have seven points or so, and has no room to show them."""
    theirs, unbid = now.their_suits, now.unbid_suits
    if last.level >= 4:
        yield rule("penalty_double", DOUBLE, hcp=(17, None), when=holds(theirs[0], 4))
    for suit in unbid:
        when = all_of(is_longest(suit, SUITS), good_suit(suit, hcp=5, or_length=7))
        if suit in MAJORS and last.level < 4:
            yield rule("long_major_game", game_in(suit), (19, None), length=6, when=when)
    stopped = now.has_stoppers
    yield rule("no_trump_overcall", Bid(2, NO_TRUMP), hcp=(15, 18), balanced=True, when=stopped)
    if last.level == 3:
        when = all_of(stopped, holds(theirs[0], 2), lambda hand: max(map(hand.length, MAJORS)) < 6)
        yield rule("no_trump_overcall", Bid(3, NO_TRUMP), hcp=(16, 22), when=when)
    if last.level < 4:
        yield rule("strong_double", DOUBLE, (19, None), intent="forcing")
    for suit in unbid:
        if bid := now.cheapest(suit, up_to=5):
            when = all_of(is_longest(suit, unbid), good_suit(suit, hcp=5, or_length=6))
            span = (8 + 2 * bid.level, 18 if last.level < 4 else None)
            yield rule("overcall", bid, span, length=5 if bid.level < 5 else 6, when=when)
    if last.level >= 4:
        yield rule("penalty_double", DOUBLE, hcp=(17, None))
    elif unbid:
        promise = Promise(min_points=11 + last.level, min_lengths=[3 * (s in unbid) for s in SUITS])
        yield Rule("takeout_double", DOUBLE, promise, is_short(theirs, 2), "forcing")
    yield rule("stay_out", PASS)
