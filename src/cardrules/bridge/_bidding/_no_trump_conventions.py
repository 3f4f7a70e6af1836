"""Stayman, transfers and the invitation to slam, after a natural 1NT or 2NT."""

from collections.abc import Iterator

from cardrules.bridge._bidding._holding import MAJORS, MINORS, NO_TRUMP, Holding, is_longest
from cardrules.bridge._bidding._placing import slams
from cardrules.bridge._bidding._promise import least_points, most_points
from cardrules.bridge._bidding._rule import GAME, SMALL_SLAM, Rule, rule
from cardrules.bridge._bidding._situation import Situation
from cardrules.bridge._calls import PASS, Bid
from cardrules.bridge._scoring import game_in

_SPADES, _HEARTS = MAJORS
_DIAMONDS, _CLUBS = MINORS
_INVITE = GAME - 2


def no_trump_conventions(now: Situation) -> Iterator[Rule]:
    ours = now.our_bid
    if ours is None:
        for suit in reversed(MAJORS) if now.partner_just("stayman") else ():
            yield rule("stayman_major", now.cheapest(suit, up_to=2), length=4)
        return
    if _partner_showed_no_trump(now, ours):
        yield from _replies(now, ours.level + 1)
    elif now.partner_just("stayman"):
        for suit in reversed(MAJORS):
            yield rule("stayman_major", Bid(ours.level, suit), length=4)
        yield rule("stayman_denial", Bid(ours.level, _DIAMONDS), intent="forcing")
    elif now.partner_just("transfer") and (shown := now.said[-2].strain):
        if ours.level == 2 and (most := now.me.max_hcp):
            yield rule("super_accept", Bid(3, shown), hcp=(most, most), length=4, intent="inviting")
        yield rule("complete_transfer", Bid(ours.level, shown))
    elif now.partner_just("stayman_major", "stayman_denial"):
        yield from _after_stayman(now, ours)
    elif now.partner_just("invite_slam"):
        yield rule("accept_slam", Bid(6, NO_TRUMP), hcp=(now.points_for(SMALL_SLAM - 1), None))
        yield rule("high_enough", PASS)


def _partner_showed_no_trump(now: Situation, ours: Bid) -> bool:
    if now.was_said(4, "waiting_reply"):
        return now.partner_just("no_trump_rebid") and ours is Bid(2, NO_TRUMP)
    opened = now.partner_just("open_one_no_trump", "open_two_no_trump", "no_trump_overcall")
    return opened and ours.level < 3


def _replies(now: Situation, level: int) -> Iterator[Rule]:
    for suit, below in ((_SPADES, _HEARTS), (_HEARTS, _DIAMONDS)):
        longer = is_longest(suit, MAJORS)
        yield rule("transfer", Bid(level, below), length=5, of=suit, when=longer, intent="forcing")
    enough = now.points_for(_INVITE if level == 2 else GAME), None
    yield rule("stayman", Bid(level, _CLUBS), hcp=enough, when=_has_major, intent="forcing")
    yield from _slam_invitation(now)
    if level == 2:  # a long minor is worth its length points in no-trump
        for suit in MINORS:
            span = now.points_for(GAME + 1), now.points_for(SMALL_SLAM) - 1
            yield rule("raise_to_three_no_trump", Bid(3, NO_TRUMP), span, length=6, of=suit)


def _has_major(hand: Holding) -> bool:
    """With no doubleton there is nothing to ruff, and no-trump does as well."""
    return max(map(hand.length, MAJORS)) == 4 and min(hand.lengths) < 3


def _slam_invitation(now: Situation) -> Iterator[Rule]:
    most = most_points(now.partner) or least_points(now.partner)
    span = SMALL_SLAM - most, now.points_for(SMALL_SLAM) - 1
    yield rule("invite_slam", Bid(4, NO_TRUMP), hcp=span, intent="inviting")


def _after_stayman(now: Situation, answer: Bid) -> Iterator[Rule]:
    game, suit = now.points_for(GAME), answer.strain
    if suit in MAJORS:
        yield from slams(now, [suit])
        yield rule("major_game", game_in(suit), (game - 1, None), length=4)
        yield rule("invite", Bid(3, suit), (0, game - 2), length=4, intent="inviting")
    yield from slams(now, [NO_TRUMP], by_hcp=True)
    yield from _slam_invitation(now)
    # Whoever asked, and does not want hearts, has spades.
    spades = 4 * (suit is _HEARTS)
    below_game = (0, game - 1)
    yield rule("invite", Bid(2, NO_TRUMP), below_game, length=spades, of=_SPADES, intent="inviting")
    enough = (game if answer.level == 2 else 0, None)
    yield rule("no_trump_game", Bid(3, NO_TRUMP), enough, length=spades, of=_SPADES)
    yield rule("nothing_to_add", PASS)  # so that no natural rule blurs what these have shown
