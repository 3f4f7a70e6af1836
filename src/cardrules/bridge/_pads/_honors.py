"""Honors: the top trumps, or all the aces at no-trump, in one hand."""

from cardrules._core.cards import Rank
from cardrules._core.checks import require
from cardrules._core.errors import InvalidValueError
from cardrules.bridge._calls import Strain
from cardrules.bridge._deal import Deal
from cardrules.bridge._seats import Side

_TOP_TRUMPS = (Rank.ACE, Rank.KING, Rank.QUEEN, Rank.JACK, Rank.TEN)
_TRUMP_POINTS = {4: 100, 5: 150}  # by how many are held
_ACE_POINTS = {4: 150}


def find_honors(deal: Deal, strain: Strain) -> tuple[Side, int] | None:
    for seat, hand in deal.items():
        if strain.suit is None:
            points = _ACE_POINTS.get(sum(card.rank is Rank.ACE for card in hand))
        else:
            points = _TRUMP_POINTS.get(
                sum(card.rank in _TOP_TRUMPS for card in hand.of_suit(strain.suit))
            )
        if points:
            return seat.side, points
    return None


def check_honors(points: int, strain: Strain) -> int:
    possible = tuple((_TRUMP_POINTS if strain.suit else _ACE_POINTS).values())
    points = require("the points for honors", points, int)
    if points not in possible:
        raise InvalidValueError(
            "impossible_honors", points=points, strain=strain, possible=possible
        )
    return points
