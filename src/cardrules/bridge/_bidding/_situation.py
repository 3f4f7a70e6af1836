"""An auction as the next player sees it: who has shown what."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from cardrules.bridge._auction import Auction
from cardrules.bridge._bidding._holding import MAJORS, NO_TRUMP, SUITS, Holding, Test, shape_index
from cardrules.bridge._bidding._promise import NOTHING, Promise, least_points
from cardrules.bridge._bidding._rule import FIT, Intent, Reason
from cardrules.bridge._call_text import MAX_LEVEL
from cardrules.bridge._calls import PASS, Bid, Call, Strain
from cardrules.bridge._scoring import game_in

_ARTIFICIAL: frozenset[Reason] = frozenset(
    [
        *("open_two_clubs", "waiting_reply", "stayman", "stayman_denial", "cue_bid"),
        *("blackwood", "ask_for_kings", "show_aces", "show_kings"),
    ]
)


class Terms(NamedTuple):
    """What is settled before the first call. The pairs have the dealer's side first."""

    is_standard: bool = False
    part_scores: tuple[int, ...] = (0, 0)
    vulnerable: tuple[bool, ...] = (False, False)


class Understood(NamedTuple):
    """A call as the other players understand it."""

    call: Call
    reasons: tuple[Reason, ...]  # empty for a call that the system would never make
    promise: Promise
    intent: Intent
    shown_so_far: Promise  # with the player's earlier calls

    @property
    def strain(self) -> Strain | None:
        """The strain that the call offers to play in."""
        if not isinstance(self.call, Bid) or _ARTIFICIAL.intersection(self.reasons):
            return None
        if "transfer" in self.reasons:
            return SUITS[shape_index(self.call.strain) - 1]
        return self.call.strain


class Situation:
    def __init__(self, auction: Auction, said: tuple[Understood, ...], terms: Terms) -> None:
        self.auction, self.said, self.terms = auction, said, terms
        self.part_score = terms.part_scores[len(said) % 2]
        self.is_vulnerable = terms.vulnerable[len(said) % 2]
        # Each player's calls other than passes, the earliest first.
        self.mine, self.partners = self._non_passes(4), self._non_passes(2)
        self.theirs = self._non_passes(1) + self._non_passes(3)
        self.me = said[-4].shown_so_far if len(said) >= 4 else NOTHING
        self.partner = said[-2].shown_so_far if len(said) >= 2 else NOTHING

    def _non_passes(self, turns_ago: int) -> list[Understood]:
        start = (len(self.said) - turns_ago) % 4
        return [each for each in self.said[start::4] if each.call is not PASS]

    def partner_just(self, *reasons: Reason) -> bool:
        return self.was_said(2, *reasons)

    def was_said(self, turns_ago: int, *reasons: Reason) -> bool:
        said = self.said[-turns_ago].reasons if turns_ago <= len(self.said) else ()
        return any(reason in reasons for reason in said)

    @property
    def is_invited(self) -> bool:
        return self.said[-2].intent == "inviting"

    @property
    def is_forced(self) -> bool:
        """Whether partner asked for a bid, and no opponent has stepped in since."""
        if len(self.said) < 2 or self.said[-2].intent != "forcing":
            return False
        # A double of an artificial bid takes away no room, and must not be left in.
        is_artificial = self.our_bid and self.said[-2].strain is not self.our_bid.strain
        return self.said[-1].call is PASS or bool(self.terms.is_standard and is_artificial)

    @cached_property
    def _turns_since_opening(self) -> int:
        first = next(index for index, each in enumerate(self.said) if each.call is not PASS)
        return len(self.said) - first

    @property
    def i_opened(self) -> bool:
        return self._turns_since_opening % 4 == 0

    @property
    def partner_opened(self) -> bool:
        return self._turns_since_opening % 4 == 2

    @cached_property
    def our_bid(self) -> Bid | None:
        """The last bid, if this side made it."""
        bid = self.auction.last_bid
        return bid if any(each.call is bid for each in self.mine + self.partners) else None

    @property
    def is_in_game(self) -> bool:
        return self.our_bid is not None and self.our_bid >= game_in(self.our_bid.strain)

    @cached_property
    def their_suits(self) -> list[Strain]:
        return _suits(self.theirs)

    @cached_property
    def partner_suits(self) -> list[Strain]:
        return [suit for suit in _suits(self.partners) if suit not in self.their_suits]

    @property
    def offered_suits(self) -> list[Strain]:
        """Partner's first two suits, if the bidding stands in the second."""
        suits = self.partner_suits[:2]
        return suits if self.our_bid and self.our_bid.strain in suits[1:] else []

    @cached_property
    def my_suits(self) -> list[Strain]:
        return _suits(self.mine)

    @cached_property
    def unbid_suits(self) -> list[Strain]:
        named = self.their_suits + self.partner_suits + self.my_suits
        return [suit for suit in SUITS if suit not in named]

    @property
    def has_stoppers(self) -> Test:
        """The test of a hand for no-trump: someone must guard the opponents' suits."""
        if any(each.strain is NO_TRUMP and each.promise.min_hcp for each in self.theirs):
            return lambda _: False  # the opponents have shown the cards for it
        partner_has = any(each.strain is NO_TRUMP for each in self.partners)
        suits = [] if partner_has else self.their_suits
        return lambda hand: hand.stops(suits)

    def shortness(self, hand: Holding) -> int:
        """With a fit in partner's major: 1 for a doubleton, 2 for a singleton and 3 for a void."""
        shown = [suit for suit in MAJORS if self.partner_length(suit) >= 3]
        has_fit = any(hand.length(suit) >= self.cards_for_fit(suit) for suit in shown)
        short = sum(max(0, 3 - length) for length in hand.lengths)
        return short if has_fit and self.terms.is_standard else 0

    def points_for(self, together: int) -> int:
        """The points that reach ``together`` with partner's minimum."""
        return together - least_points(self.partner)

    def partner_length(self, suit: Strain) -> int:
        return max(self.partner.min_lengths[shape_index(suit)], 2 * self.partner.balanced)

    def my_length(self, suit: Strain) -> int:
        return self.me.min_lengths[shape_index(suit)]

    def my_bids_in(self, suit: Strain) -> int:
        return sum(each.strain is suit for each in self.mine)

    def fit_suits(self, suits: Sequence[Strain]) -> list[Strain]:
        """Those of ``suits`` in which partner has shown cards, the most first."""
        shown = [s for s in suits if self.partner_length(s) and s not in self.their_suits]
        return sorted(shown, key=self.cards_for_fit)

    def cards_for_fit(self, suit: Strain) -> int:
        """The cards that make a fit with what partner has shown."""
        return FIT - self.partner_length(suit)

    def cheapest(self, strain: Strain, *, jump: int = 0, up_to: int = MAX_LEVEL) -> Bid | None:
        """The lowest bid in a strain, or ``jump`` levels more; ``None`` above level ``up_to``."""
        last = self.auction.last_bid
        level = jump + (1 if last is None else last.level + (Bid(last.level, strain) <= last))
        return Bid(level, strain) if level <= up_to else None


def _suits(calls: list[Understood]) -> list[Strain]:
    named = (each.strain for each in calls)
    return list(dict.fromkeys(s for s in named if s is not None and s is not NO_TRUMP))
