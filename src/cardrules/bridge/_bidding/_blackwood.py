"""Asking for aces before a slam."""

from collections.abc import Iterator

from cardrules._core.cards import Rank
from cardrules.bridge._bidding._holding import (
    MAJORS,
    MINORS,
    NO_TRUMP,
    SUITS,
    Test,
    holds,
    is_longest,
)
from cardrules.bridge._bidding._rule import GRAND_SLAM, Reason, Rule, rule
from cardrules.bridge._bidding._situation import Situation
from cardrules.bridge._calls import PASS, Bid, Call, Strain

_STEPS = SUITS[::-1]  # clubs for none or all four, diamonds for one, and so on
_ASK, _ASK_AGAIN = Bid(4, NO_TRUMP), Bid(5, NO_TRUMP)


def blackwood(now: Situation) -> Iterator[Rule]:
    """The answers and what follows them. The rules with no hand are there to be understood."""
    if now.our_bid and now.partner_just("blackwood"):
        yield from _answers("show_aces", 5, Rank.ACE)
    elif now.our_bid and now.partner_just("ask_for_kings"):
        yield from _answers("show_kings", 6, Rank.KING)
    elif now.partner_just("show_aces", "show_kings"):
        yield rule("ask_for_kings", _ASK_AGAIN, when=lambda _: False, intent="forcing")
        yield from _placing(now)
    elif any("blackwood" in each.reasons for each in now.partners) and now.our_bid:
        yield rule("partner_has_chosen", PASS)
    elif can_ask(now):
        yield rule("blackwood", _ASK, when=lambda _: False, intent="forcing")


def can_ask(now: Situation) -> bool:
    """Straight over partner's no-trump, or an answer to Stayman, 4NT is an invitation."""
    if not now.partners or now.cheapest(NO_TRUMP, up_to=4) is None:
        return False
    return now.partners[-1].strain is not NO_TRUMP and not now.was_said(4, "stayman")


def asking_first(now: Situation, line: Rule) -> Rule:
    """A rule that would bid a slam in a major asks instead. A minor leaves no room to stop."""
    is_slam = line.reason in ("small_slam", "grand_slam")
    if is_slam and isinstance(line.call, Bid) and line.call.strain in MAJORS and can_ask(now):
        return line._replace(reason="blackwood", call=_ASK, intent="forcing")
    return line


def _answers(reason: Reason, level: int, rank: Rank) -> Iterator[Rule]:
    def has(step: int) -> Test:
        return lambda hand: hand.count(rank) % len(_STEPS) == step

    for step, suit in enumerate(_STEPS):
        yield rule(reason, Bid(level, suit), when=has(step))


def _placing(now: Situation) -> Iterator[Rule]:
    answer = next(each.call for each in now.partners if "show_aces" in each.reasons)
    assert isinstance(answer, Bid)
    shown = _STEPS.index(answer.strain)

    def lacks(most: int, also: Test) -> Test:
        # With no ace between two hands strong enough to ask, the answer means all four.
        return lambda hand: 4 - (shown + hand.count(Rank.ACE) or 4) <= most and also(hand)

    def settle(bid: Bid | None) -> Call | None:
        return PASS if bid and bid is now.our_bid else bid

    for suit, is_trumps in _trump_suits(now):
        grand = now.points_for(GRAND_SLAM), None
        lowest = answer if suit is answer.strain and answer is now.our_bid else now.cheapest(suit)
        yield rule("enough_aces", Bid(7, suit), grand, when=lacks(0, is_trumps))
        yield rule("enough_aces", settle(Bid(6, suit)), when=lacks(1, is_trumps))
        yield rule("too_few_aces", settle(lowest), when=is_trumps)


def _trump_suits(now: Situation) -> Iterator[tuple[Strain, Test]]:
    for suit in (*now.fit_suits(MAJORS), *now.fit_suits(MINORS)):
        yield suit, holds(suit, now.cards_for_fit(suit))
    for suit in SUITS:
        yield suit, is_longest(suit, SUITS)
