"""The action of giving cards to the crib."""

import functools
from itertools import combinations, starmap
from typing import TypeAlias

import attrs

from cardrules._cards import DECK, Card
from cardrules._display import Worded
from cardrules._errors import InvalidValueError
from cardrules._hand import Hand, as_hand, deck_order
from cardrules.cribbage._order import Go


@attrs.frozen
class Discard(Worded):
    """The one or two cards that a player gives to the crib.

    >>> Discard("5H JC") == Discard([Card.parse("JC"), Card.parse("5H")])
    True
    """

    cards: Hand = attrs.field(converter=as_hand)

    def __attrs_post_init__(self) -> None:
        if len(self.cards) not in (1, 2):
            raise InvalidValueError("impossible_discard", count=len(self.cards))

    def __hash__(self) -> int:
        # The hash that attrs writes includes a string's, which varies between processes.
        return hash(self.cards)


Action: TypeAlias = Discard | Card | Go
"""What a cribbage player can do."""


def possible_discards(hand: tuple[Card, ...], size: int) -> tuple[Discard, ...]:
    return tuple(starmap(_discard_of, combinations(map(deck_order, hand), size)))


@functools.cache  # there are few discards, and every deal lists thirty
def _discard_of(*places: int) -> Discard:
    return Discard(DECK[place] for place in places)
