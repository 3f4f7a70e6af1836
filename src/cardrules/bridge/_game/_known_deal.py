"""A deal as one player knows it, and the events that tell it."""

from __future__ import annotations

from collections.abc import Container, Iterator
from typing import NamedTuple

from cardrules._core.hand import Hand
from cardrules.bridge._auction import Auction
from cardrules.bridge._game._events import (
    Announced,
    Called,
    Dealt,
    Declared,
    DummyFaced,
    Event,
    Played,
    TrickWon,
)
from cardrules.bridge._game._round import Announcements, Round
from cardrules.bridge._pads._pad import ScorePad
from cardrules.bridge._seats import CLOCKWISE, Seat, seat_after
from cardrules.bridge._tricks import Trick


class KnownDeal(NamedTuple):
    """What is known of a deal. ``None`` stands for hidden cards."""

    hands: tuple[Hand | None, ...]  # as dealt, by seat
    bidding: Auction | Announcements
    dummy: tuple[Seat, Hand] | None  # as dealt, once it is faced
    tricks: tuple[Trick, ...]  # the last may be unfinished

    @classmethod
    def of(cls, now: Round, seen: Container[Seat] = CLOCKWISE) -> KnownDeal:
        """The deal as it is known to one who has seen these hands."""
        deal, bidding, play = now.deal, now.bidding, now.play
        hands = tuple([hand if seat in seen else None for seat, hand in deal.items()])
        tricks = () if play is None else (*play.tricks, *filter(None, [play.current_trick]))
        declarer = bidding.declarer
        if declarer and (tricks or isinstance(bidding, Announcements)):
            return cls(hands, bidding, (declarer.partner, deal[declarer.partner]), tricks)
        return cls(hands, bidding, None, tricks)

    def events(self, pad: ScorePad) -> Iterator[Event]:
        yield Dealt(pad.dealer, pad.vulnerability, self.hands)
        faced = [DummyFaced(*self.dummy)] if self.dummy else []
        if isinstance(self.bidding, Auction):
            yield from (Called(seat, call) for seat, call in self.bidding.turns)
        else:
            seats = [seat_after(pad.dealer, steps) for steps in range(4)]
            yield from (Announced(seat, self.bidding.points[seat._ordinal]) for seat in seats)
            if faced:
                yield faced.pop()
        if (contract := self.bidding.contract) and (declarer := self.bidding.declarer):
            yield Declared(declarer, contract)
        for trick in self.tricks:
            for seat, card in trick.turns:
                yield Played(seat, card)
                if faced:
                    yield faced.pop()
            if trick.is_complete:
                yield TrickWon(trick.winner, trick)
