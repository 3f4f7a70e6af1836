"""The opening bid, the first reply to it, and the opener's second bid."""

from collections.abc import Iterator

from cardrules.bridge._bidding._holding import MAJORS, MINORS, NO_TRUMP, SUITS, Holding, is_longest
from cardrules.bridge._bidding._part_scores import part_scores
from cardrules.bridge._bidding._placing import major_fits, placing, slams
from cardrules.bridge._bidding._rule import SMALL_SLAM, Rule, rule
from cardrules.bridge._bidding._situation import Situation
from cardrules.bridge._calls import PASS, Bid, Strain
from cardrules.bridge._scoring import game_in

_DIAMONDS, _CLUBS = MINORS


def openings() -> Iterator[Rule]:
    yield rule("open_two_clubs", Bid(2, _CLUBS), hcp=(22, None), intent="forcing")
    yield rule("open_two_no_trump", Bid(2, NO_TRUMP), hcp=(20, 21), balanced=True)
    yield rule("open_one_no_trump", Bid(1, NO_TRUMP), hcp=(15, 17), balanced=True)
    for suit in SUITS:
        bid, longest = Bid(1, suit), is_longest(suit, SUITS)
        yield rule("open_longest_suit", bid, (13, 21), length=5, when=longest)
        yield rule("open_strong_long_suit", bid, (22, None), hcp=(0, 21), length=5, when=longest)
    yield rule("open_longer_minor", Bid(1, _DIAMONDS), (13, 21), length=3, when=_prefers_diamonds)
    yield rule("open_longer_minor", Bid(1, _CLUBS), (13, 21), length=3)
    yield rule("too_weak_to_open", PASS, (0, 12))


def _prefers_diamonds(hand: Holding) -> bool:
    return hand.length(_DIAMONDS) > hand.length(_CLUBS) or hand.length(_DIAMONDS) == 4


def replies(now: Situation) -> Iterator[Rule]:
    """Partner has just opened."""
    opening = now.said[-2]
    if now.partner_just("open_one_no_trump"):
        yield from _to_one_no_trump(now)
    elif now.partner_just("open_two_clubs"):
        yield from _to_two_clubs(now)
    elif now.partner_just("open_longest_suit", "open_longer_minor") and opening.strain:
        yield from _to_one_of_a_suit(now, opening.strain)
    else:
        yield from placing(now)


def _to_one_no_trump(now: Situation) -> Iterator[Rule]:
    yield from slams(now, [*MAJORS, NO_TRUMP], by_hcp=True)
    yield rule(
        "raise_to_three_no_trump", Bid(3, NO_TRUMP), hcp=(10, now.points_for(SMALL_SLAM) - 1)
    )
    yield rule("invite_no_trump_game", Bid(2, NO_TRUMP), hcp=(8, 9), intent="inviting")
    yield rule("too_weak_to_reply", PASS, hcp=(0, 7))
    if now.theirs:
        yield from part_scores(now)


def _to_two_clubs(now: Situation) -> Iterator[Rule]:
    if now.our_bid is None:
        yield from placing(now)
        return
    yield rule("waiting_reply", Bid(2, _DIAMONDS), (0, 7), intent="forcing")
    for suit in SUITS:
        bid, longest = now.cheapest(suit, jump=suit is _DIAMONDS), is_longest(suit, SUITS)
        yield rule("positive_reply", bid, (8, None), length=5, when=longest, intent="forcing")
    yield rule("positive_reply", Bid(2, NO_TRUMP), (8, None), intent="forcing")


def _to_one_of_a_suit(now: Situation, opened: Strain) -> Iterator[Rule]:
    yield rule("too_weak_to_reply", PASS, (0, 5))
    if opened in MAJORS:
        yield from slams(now, [opened])
        yield rule("raise_to_four", Bid(4, opened), (12, now.points_for(SMALL_SLAM) - 1), length=3)
        yield rule("raise_to_three", Bid(3, opened), (10, 11), length=3)
        yield rule("raise_to_two", Bid(2, opened), (6, 9), length=3)
    yield from _new_suits(now)
    stopped = now.has_stoppers
    # An overcall may leave no room for anything else, and then four trumps will do.
    trumps = 4 if now.theirs else 5
    if opened in MINORS:
        yield rule("support", Bid(2, opened), (6, 10), length=trumps)
        yield rule("invite", Bid(3, opened), (11, 12), length=trumps, intent="inviting")
    yield rule("no_trump_reply", Bid(1, NO_TRUMP), (6, 10), when=stopped)
    yield rule("invite", Bid(2, NO_TRUMP), (11, 12), when=stopped, intent="inviting")
    yield rule(
        "no_trump_reply", Bid(3, NO_TRUMP), (13, now.points_for(SMALL_SLAM) - 1), when=stopped
    )
    yield from slams(now)
    if now.theirs:
        if opened in MINORS:
            yield rule("invite", Bid(3, opened), (13, 15), length=trumps, intent="inviting")
        yield from placing(now)
    else:
        # Twenty points, some of them for length in partner's minor.
        yield rule("no_trump_reply", Bid(3, NO_TRUMP), (13, None))


def _new_suits(now: Situation) -> Iterator[Rule]:
    """Five cards or more first, the longest; then four-card suits, majors first and upward."""
    if any(each.strain is NO_TRUMP for each in now.theirs):
        return
    bids = [bid for suit in now.unbid_suits if (bid := now.cheapest(suit, up_to=3))]
    points = {1: (6, None), 2: (11, None), 3: (13, None)}
    for bid in bids:
        longest = is_longest(bid.strain, now.unbid_suits)
        yield rule(
            "new_suit_reply", bid, points[bid.level], length=5, when=longest, intent="forcing"
        )
    for bid in sorted(bids, key=lambda bid: (bid.strain in MINORS, bid)):
        length = 4 if bid.level == 1 or (bid.level == 2 and bid.strain in MINORS) else 5
        yield rule("new_suit_reply", bid, points[bid.level], length=length, intent="forcing")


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
