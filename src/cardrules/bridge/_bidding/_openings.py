"""The opening bid, and the first reply to it."""

from collections.abc import Iterator

from cardrules.bridge._bidding._aim import SMALL_SLAM
from cardrules.bridge._bidding._holding import MAJORS, MINORS, NO_TRUMP, SUITS, Holding, is_longest
from cardrules.bridge._bidding._part_scores import part_scores
from cardrules.bridge._bidding._placing import placing, slams
from cardrules.bridge._bidding._rule import Rule, rule
from cardrules.bridge._bidding._situation import Situation
from cardrules.bridge._calls import PASS, Bid, Strain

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
    yield rule("raise_to_three_no_trump", Bid(3, NO_TRUMP), hcp=(10, now.need(SMALL_SLAM) - 1))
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
        yield rule("raise_to_four", Bid(4, opened), (12, now.need(SMALL_SLAM) - 1), length=3)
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
    yield rule("no_trump_reply", Bid(3, NO_TRUMP), (13, now.need(SMALL_SLAM) - 1), when=stopped)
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
    for bid in sorted(bids, key=lambda bid: (bid.strain in MINORS, bid._index)):
        length = 4 if bid.level == 1 or (bid.level == 2 and bid.strain in MINORS) else 5
        yield rule("new_suit_reply", bid, points[bid.level], length=length, intent="forcing")
