"""An auction as the next player sees it: who has shown what."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from cardrules.bridge._auction import Auction
from cardrules.bridge._bidding._aim import FIT
from cardrules.bridge._bidding._holding import NO_TRUMP, SUITS, Test, place
from cardrules.bridge._bidding._promise import NOTHING, Promise, least
from cardrules.bridge._bidding._rule import Intent, Reason
from cardrules.bridge._calls import MAX_LEVEL, PASS, Bid, Call, Strain
from cardrules.bridge._scoring import game_in

_ARTIFICIAL: tuple[Reason, ...] = ("open_two_clubs", "waiting_reply")


class Said(NamedTuple):
    """A call as the other players understand it."""

    call: Call
    reasons: tuple[Reason, ...]  # empty for a call that the system would never make
    promise: Promise
    intent: Intent
    in_all: Promise  # with the player's earlier calls

    @property
    def strain(self) -> Strain | None:
        """The strain that the call offers to play in."""
        is_artificial = any(reason in _ARTIFICIAL for reason in self.reasons)
        return self.call.strain if isinstance(self.call, Bid) and not is_artificial else None


class Situation:
    def __init__(self, auction: Auction, said: tuple[Said, ...]) -> None:
        self.auction = auction
        self.said = said
        # Each player's calls other than passes, the earliest first.
        self.mine, self.partners = self._acts(4), self._acts(2)
        self.theirs = self._acts(1) + self._acts(3)
        self.me = said[-4].in_all if len(said) >= 4 else NOTHING
        self.partner = said[-2].in_all if len(said) >= 2 else NOTHING

    def _acts(self, turns_ago: int) -> list[Said]:
        start = (len(self.said) - turns_ago) % 4
        return [each for each in self.said[start::4] if each.call is not PASS]

    def partner_just(self, *reasons: Reason) -> bool:
        return any(reason in reasons for reason in self.said[-2].reasons)

    @property
    def is_invited(self) -> bool:
        return self.said[-2].intent == "inviting"

    @property
    def is_forced(self) -> bool:
        """Whether partner asked for a bid, and no opponent has stepped in since."""
        return self.said[-2].intent == "forcing" and self.said[-1].call is PASS

    @cached_property
    def opened_ago(self) -> int:
        """Who opened: 0 for this player, 2 for partner, odd for an opponent."""
        first = next(index for index, each in enumerate(self.said) if each.call is not PASS)
        return (len(self.said) - first) % 4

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
    def choice(self) -> list[Strain]:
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

    def need(self, together: int) -> int:
        """The points that reach ``together`` with partner's minimum."""
        return together - least(self.partner)

    def partner_length(self, suit: Strain) -> int:
        return max(self.partner.min_lengths[place(suit)], 2 * self.partner.balanced)

    def my_length(self, suit: Strain) -> int:
        return self.me.min_lengths[place(suit)]

    def my_bids_in(self, suit: Strain) -> int:
        return sum(each.strain is suit for each in self.mine)

    def fit_suits(self, suits: Sequence[Strain]) -> list[Strain]:
        """Those of ``suits`` in which partner has shown cards, the most first."""
        shown = [s for s in suits if self.partner_length(s) and s not in self.their_suits]
        return sorted(shown, key=self.for_fit)

    def for_fit(self, suit: Strain) -> int:
        """The cards that make a fit with what partner has shown."""
        return FIT - self.partner_length(suit)

    def cheapest(self, strain: Strain, *, jump: int = 0, up_to: int = MAX_LEVEL) -> Bid | None:
        """The lowest bid in a strain, or ``jump`` levels more; ``None`` above level ``up_to``."""
        last = self.auction.last_bid
        level = jump + (1 if last is None else last.level + (strain._index <= last.strain._index))
        return Bid(level, strain) if level <= up_to else None


def _suits(acts: list[Said]) -> list[Strain]:
    named = (each.strain for each in acts)
    return list(dict.fromkeys(s for s in named if s is not None and s is not NO_TRUMP))
