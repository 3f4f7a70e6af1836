"""The opener's second bid."""

from collections.abc import Iterator

from cardrules.bridge._bidding._holding import MAJORS, MINORS, NO_TRUMP, SUITS, is_longest
from cardrules.bridge._bidding._placing import major_fits, placing, slams
from cardrules.bridge._bidding._rule import Rule, rule
from cardrules.bridge._bidding._situation import Situation
from cardrules.bridge._calls import PASS, Bid, Strain
from cardrules.bridge._scoring import game_in

_MINIMUM, _MEDIUM, _STRONG = (13, 15), (16, 18), (19, None)


def rebids(now: Situation) -> Iterator[Rule]:
    """This player opened, and partner has just replied."""
    opening = now.mine[0]
    if now.partner_just("invite_no_trump_game") and now.our_bid:
        yield rule("accept_no_trump_game", Bid(3, NO_TRUMP), hcp=(16, 17))
        yield rule("decline_no_trump_game", PASS, hcp=(15, 15))
    elif now.partner_just("waiting_reply", "positive_reply") and now.our_bid:
        yield from _after_two_clubs(now)
    elif opening.strain and _is_asked_to_describe(now):
        yield from _after_one_of_a_suit(now, opening.strain)
    else:
        yield from placing(now)


def _is_asked_to_describe(now: Situation) -> bool:
    is_one_no_trump = now.partner_just("no_trump_reply") and now.our_bid is Bid(1, NO_TRUMP)
    return is_one_no_trump or now.partner_just("new_suit_reply")


def _after_two_clubs(now: Situation) -> Iterator[Rule]:
    if now.partner_just("waiting_reply"):
        yield rule("no_trump_rebid", Bid(2, NO_TRUMP), hcp=(22, 24), balanced=True)
        yield rule("no_trump_rebid", Bid(3, NO_TRUMP), hcp=(25, None), balanced=True)
    yield from slams(now)
    yield from major_fits(now, now.partner_suits)
    for suit in now.unbid_suits:
        bid, longest = now.cheapest(suit, up_to=3), is_longest(suit, SUITS)
        yield rule("strong_suit", bid, length=5, when=longest, intent="forcing")
    yield rule("no_trump_rebid", now.cheapest(NO_TRUMP))


def _after_one_of_a_suit(now: Situation, opened: Strain) -> Iterator[Rule]:
    stopped = now.has_stoppers
    yield from major_fits(now, now.partner_suits)
    for suit in reversed(MAJORS):
        if suit in now.unbid_suits:
            yield rule("second_suit", now.cheapest(suit, up_to=1), (13, 18), length=4)
    if now.partner_just("new_suit_reply"):
        if now.our_bid or now.cheapest(NO_TRUMP, up_to=1):
            lowest = now.cheapest(NO_TRUMP, up_to=2)
            yield rule("no_trump_rebid", lowest, _MINIMUM, balanced=True, when=stopped)
        jump = now.cheapest(NO_TRUMP, jump=1, up_to=3)
        yield rule("no_trump_rebid", jump, hcp=(18, 19), balanced=True, when=stopped)
    else:
        yield rule("no_game", PASS, (13, 14), balanced=True)
    yield rule("repeat_suit", now.cheapest(opened, up_to=3), _MINIMUM, length=6)
    jump = now.cheapest(opened, jump=1, up_to=3)
    yield rule("jump_in_own_suit", jump, _MEDIUM, length=6, intent="inviting")
    if opened in MAJORS:
        yield rule("long_major_game", game_in(opened), _STRONG, length=6)
    yield from _second_suits(now, opened)
    for suit in now.partner_suits:
        if suit in MINORS:
            yield rule("support", now.cheapest(suit, up_to=3), _MINIMUM, length=4)
            jump = now.cheapest(suit, jump=1, up_to=3)
            yield rule("invite", jump, _MEDIUM, length=4, intent="inviting")
    if now.is_forced:
        yield rule("repeat_suit", now.cheapest(opened, up_to=2), _MINIMUM, length=5)
    yield from placing(now)


def _second_suits(now: Situation, opened: Strain) -> Iterator[Rule]:
    for suit in now.unbid_suits:
        bid = now.cheapest(suit, up_to=3)
        if bid is None:
            continue
        if bid < Bid(2, opened):
            yield rule("second_suit", bid, (13, 18), length=4, when=lambda hand: not hand.balanced)
            bid, points = Bid(bid.level + 1, suit), 19
        else:
            # Partner can now return to the first suit only at the three level.
            points = 16
        yield rule(
            "strong_second_suit",
            bid,
            (points, None),
            length=4,
            when=lambda hand: not hand.balanced,
            intent="forcing",
        )
