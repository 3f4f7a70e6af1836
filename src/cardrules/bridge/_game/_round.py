"""One deal of a game, with every card known."""

from __future__ import annotations

from typing import NamedTuple, TypeAlias

import attrs

from cardrules._core.cards import Card
from cardrules._core.errors import IllegalActionError
from cardrules.bridge._auction import Auction
from cardrules.bridge._calls import Bid, Call
from cardrules.bridge._contract import Contract
from cardrules.bridge._deal import Deal
from cardrules.bridge._evaluation import high_card_points
from cardrules.bridge._pads._minibridge import CHOICES, Minibridge, minibridge_declarer
from cardrules.bridge._pads._pad import ScorePad
from cardrules.bridge._play import Play
from cardrules.bridge._seats import CLOCKWISE, Seat

Action: TypeAlias = Call | Card
"""What a bridge player can do."""


class Announcements(NamedTuple):
    """What minibridge has in place of an auction."""

    points: tuple[int, ...]  # by seat
    declarer: Seat | None
    calls: tuple[Bid, ...] = ()  # declarer's choice, once made

    @property
    def to_act(self) -> Seat | None:
        return None if self.calls else self.declarer

    @property
    def contract(self) -> Contract | None:
        return Contract(self.calls[0].level, self.calls[0].strain) if self.calls else None

    def legal_calls(self) -> tuple[Call, ...]:
        return CHOICES

    def apply(self, call: Call) -> Announcements:
        if not isinstance(call, Bid) or call not in CHOICES:
            raise IllegalActionError("not_a_minibridge_contract", contract=call, choices=CHOICES)
        return self._replace(calls=(call,))


@attrs.define(unsafe_hash=True)  # treated as frozen; really freezing it would slow every action
class Round:
    deal: Deal
    bidding: Auction | Announcements
    play: Play | None
    to_act: Seat | None  # None when the deal has ended

    @classmethod
    def begin(cls, deal: Deal, pad: ScorePad) -> Round:
        bidding: Auction | Announcements
        if isinstance(pad, Minibridge):
            points = tuple(map(high_card_points, deal.values()))
            bidding = Announcements(points, minibridge_declarer(points, pad.dealer))
        else:
            bidding = Auction(dealer=pad.dealer)
        return cls(deal, bidding, None, bidding.to_act)

    def as_dealt(self) -> Round:
        bidding = self.bidding
        if isinstance(bidding, Auction):
            bidding = Auction(dealer=bidding.dealer)
        else:
            bidding = bidding._replace(calls=())
        return Round(self.deal, bidding, None, bidding.to_act)

    @property
    def actions(self) -> tuple[Action, ...]:
        return (*self.bidding.calls, *(self.play.cards if self.play else ()))

    def legal_actions(self) -> tuple[Action, ...]:
        return self.bidding.legal_calls() if self.play is None else self.play._legal

    def apply(self, action: Action) -> Round:
        if isinstance(action, Card):
            if self.play is None:
                raise IllegalActionError("no_contract_yet", card=action)
            return self._playing(self.bidding, self.play.apply(action))
        if self.play is not None:
            raise IllegalActionError("contract_is_settled", call=action)
        bidding = self.bidding.apply(action)
        if (contract := bidding.contract) and (declarer := bidding.declarer):
            return self._playing(bidding, Play(self.deal, contract, declarer))
        return Round(self.deal, bidding, None, bidding.to_act)

    def claim(self, tricks: int) -> Round:
        if self.play is None:
            raise IllegalActionError("nothing_to_claim")
        return self._playing(self.bidding, self.play.claim(tricks))

    def _playing(self, bidding: Auction | Announcements, play: Play) -> Round:
        turn, declarer = play._turn, play.declarer
        is_dummys = turn is CLOCKWISE[declarer._ordinal - 2]  # declarer.partner, without the call
        return Round(self.deal, bidding, play, declarer if is_dummys else turn)
