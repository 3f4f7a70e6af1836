"""Placing the contract: add partner's minimum to the hand, and look for eight trumps.

These rules serve wherever no opening, reply, rebid or overcall does, so they end every auction.
"""

from collections.abc import Iterator, Sequence

from cardrules.bridge._bidding._holding import (
    MAJORS,
    MINORS,
    NO_TRUMP,
    all_of,
    good_suit,
    has_no_void,
    holds,
)
from cardrules.bridge._bidding._part_scores import LEAST_TO_BID, PART_SCORE, part_scores, stop
from cardrules.bridge._bidding._promise import least_points, most_points
from cardrules.bridge._bidding._rule import (
    FIT,
    GAME,
    GRAND_SLAM,
    SMALL_SLAM,
    Reason,
    Rule,
    Span,
    rule,
)
from cardrules.bridge._bidding._situation import Situation
from cardrules.bridge._calls import PASS, Bid, Strain
from cardrules.bridge._scoring import game_in

_MINOR_GAME = 27  # points together, for eleven tricks
_FOR_ASKING = 1  # the points that a side can do without, if it checks on aces first


def placing(now: Situation) -> Iterator[Rule]:
    if now.partner_just("penalty_double") and not isinstance(now.said[-1].call, Bid):
        yield rule("nothing_to_add", PASS)
        return
    yield from slams(now)
    if now.is_in_game:
        if now.our_bid is game_in(NO_TRUMP):
            for suit in now.fit_suits(MAJORS):
                yield from _major_games(now, suit)
        yield rule("high_enough", PASS)
        return
    yield from major_fits(now, MAJORS)
    yield from _other_games(now)
    yield from _other_invitations(now)
    yield from part_scores(now)


def _game_need(now: Situation) -> int:
    """A beginner accepts a point early, since partner may hold more than the minimum."""
    return now.points_for(GAME) - (now.is_invited and not now.terms.is_standard)


def _invitation(now: Situation) -> Span | None:
    """The points that make game only if partner has more than the minimum."""
    if any(each.intent == "inviting" for each in now.mine + now.partners):
        return None
    need, top = now.points_for(GAME), most_points(now.partner)
    # The less partner has promised, the more there is to hope for.
    hope = 2 if need < 15 else 6 if need == GAME and now.partners else 3
    hope -= now.terms.is_standard  # which has counted its shortness already
    lowest = need - hope if top is None else max(need - hope, GAME - top)
    return (lowest, need - 1) if LEAST_TO_BID <= lowest < need else None


def slams(
    now: Situation, strains: Sequence[Strain] = (), *, by_hcp: bool = False
) -> Iterator[Rule]:
    """In ``strains``, or else in any fit or no-trump."""
    small, grand = now.points_for(SMALL_SLAM), now.points_for(GRAND_SLAM)
    if now.our_bid and now.our_bid.level >= 6:
        strains = [now.our_bid.strain]
    levels: list[tuple[Reason, int, Span]] = [
        ("grand_slam", 7, (grand, None)),
        ("small_slam", 6, (small, grand - 1)),
    ]
    for strain in strains or [*now.fit_suits(MAJORS), *now.fit_suits(MINORS), NO_TRUMP]:
        for reason, level, span in levels:
            bid = Bid(level, strain)
            if now.terms.is_standard and strain in MAJORS and level == 6:
                span = small - _FOR_ASKING, grand - 1
            points, hcp = ((0, None), span) if by_hcp else (span, (0, None))
            if strain is NO_TRUMP:
                yield rule(reason, bid, points, hcp=hcp, when=now.has_stoppers)
            else:
                named = reason if strain in MAJORS else "minor_slam"
                yield rule(named, bid, points, hcp=hcp, length=now.cards_for_fit(strain))


def _major_games(now: Situation, suit: Strain) -> Iterator[Rule]:
    length = now.cards_for_fit(suit)
    yield rule("major_game", game_in(suit), (now.points_for(GAME), None), length=length)
    if now.is_invited:
        yield rule("accept", game_in(suit), (_game_need(now), None), length=length)


def major_fits(now: Situation, suits: Sequence[Strain]) -> Iterator[Rule]:
    """With eight cards of a major: game, an invitation, or the lowest contract in it."""
    for suit in now.fit_suits([suit for suit in suits if suit in MAJORS]):
        yield from _major_games(now, suit)
        length, lowest = now.cards_for_fit(suit), now.cheapest(suit, up_to=3)
        if lowest is None:
            continue
        is_contract = now.our_bid is not None and now.our_bid.strain is suit
        # Where the three level is the cheapest, a bid there may be mere competition.
        span = _invitation(now) if lowest.level < 3 or is_contract else None
        if span:
            yield rule("invite", Bid(3, suit), span, length=length, intent="inviting")
        top = (span[0] if span else _game_need(now)) - 1
        reason = _reason_to_name(now, suit)
        if now.is_forced or (now.our_bid and not is_contract):
            yield rule(reason, lowest, (0, top), length=length)
        elif suit not in now.my_suits and lowest.level < 3:
            yield rule(reason, lowest, (LEAST_TO_BID, top), length=length)
        elif suit not in now.my_suits and not is_contract:
            floor = max(LEAST_TO_BID, now.points_for(PART_SCORE[3]))
            yield rule("compete", lowest, (floor, top), length=length)
        if is_contract and not now.is_forced:
            yield stop(now)._replace(when=holds(suit, length))


def _reason_to_name(now: Situation, suit: Strain) -> Reason:
    if suit in now.partner_suits:
        return "preference" if suit in now.offered_suits[:1] else "support"
    return "repeat_suit" if suit in now.my_suits else "new_suit"


def _other_games(now: Situation) -> Iterator[Rule]:
    enough: Span = (_game_need(now), None)
    majors = [suit for suit in MAJORS if suit not in now.their_suits]
    is_our_auction = (now.i_opened or now.partner_opened) and least_points(
        now.partner
    ) >= LEAST_TO_BID
    may_explore = is_our_auction and not now.partner.balanced and not now.is_invited
    for suit in majors:
        if now.my_length(suit) < FIT - 2:
            long = good_suit(suit, hcp=6, or_length=FIT - 1)
            yield rule("long_major_game", game_in(suit), enough, length=FIT - 2, when=long)
        else:
            yield rule("long_major_game", game_in(suit), enough, length=FIT - 1)
    for suit in majors:
        bid = now.cheapest(suit, up_to=3)
        # At the one level the bid is wanted for weaker hands.
        if may_explore and suit in now.unbid_suits and bid and bid.level > 1:
            yield rule("look_for_major", bid, enough, length=bid.level + 2, intent="forcing")
    yield rule(
        "no_trump_game", game_in(NO_TRUMP), (now.points_for(GAME), None), when=now.has_stoppers
    )
    if now.is_invited:
        yield rule("accept", game_in(NO_TRUMP), enough, when=now.has_stoppers)
    if now.theirs:
        yield from _games_without_a_guard(now, majors)


def _games_without_a_guard(now: Situation, majors: list[Strain]) -> Iterator[Rule]:
    for suit in MINORS:
        if suit not in now.their_suits:
            span, length = (
                (now.points_for(_MINOR_GAME), None),
                min(now.cards_for_fit(suit), FIT - 1),
            )
            yield rule("minor_game", game_in(suit), span, length=length)
    for suit in now.fit_suits(majors):
        span = (now.points_for(GAME + 1), None)
        yield rule("seven_trump_game", game_in(suit), span, length=now.cards_for_fit(suit) - 1)


def _other_invitations(now: Situation) -> Iterator[Rule]:
    span = _invitation(now)
    if span is None or now.is_forced:
        return
    for suit in now.my_suits:
        if suit in MAJORS and now.cheapest(suit, up_to=2):
            yield rule("invite", Bid(3, suit), span, length=6, intent="inviting")
    for suit in now.unbid_suits:
        if suit in MAJORS:
            yield rule("new_suit", now.cheapest(suit, up_to=2), span, length=5)
    is_fit_for_no_trump = all_of(now.has_stoppers, has_no_void)
    yield rule("invite", Bid(2, NO_TRUMP), span, when=is_fit_for_no_trump, intent="inviting")
    for suit in now.fit_suits(MINORS):
        if now.cheapest(suit, up_to=2):
            yield rule(
                "invite", Bid(3, suit), span, length=now.cards_for_fit(suit), intent="inviting"
            )
