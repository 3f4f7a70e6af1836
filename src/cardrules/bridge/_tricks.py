"""Tricks: following suit, and who wins (Law 44)."""

from collections.abc import Iterable, Sequence

import attrs

from cardrules._core.cards import Card, Suit, mask_of
from cardrules._core.checks import is_a
from cardrules._core.display import Explained
from cardrules._core.errors import InvalidValueError
from cardrules._core.hand import ordered
from cardrules.bridge._calls import Strain
from cardrules.bridge._seats import Seat, seat_after

TRICK_SIZE = 4
ACE_HEIGHT = 14


def height(card: Card) -> int:
    """A card's rank at bridge, from 2 up to the ace's 14."""
    return ACE_HEIGHT - card.rank._ordinal


def winning_place(cards: Sequence[Card], trump: Suit | None) -> int:
    """Which of the cards, in the order played, is winning."""
    best = cards[0]
    for card in cards:
        # Within a suit, DECK runs from the ace down.
        if card._ordinal < best._ordinal if card.suit is best.suit else card.suit is trump:
            best = card
    return cards.index(best)


def playable(hand: tuple[Card, ...], trick: Sequence[Card]) -> tuple[Card, ...]:
    """The cards of ``hand`` that may be played to a trick that has been led to."""
    led = trick[0].suit
    return tuple([card for card in hand if card.suit is led]) or hand


def _one_to_four(given: Iterable[Card]) -> tuple[Card, ...]:
    cards = ordered("cards", given)
    if not 1 <= mask_of(cards).bit_count() <= TRICK_SIZE:
        raise InvalidValueError("wrong_card_count", count=len(cards), expected=TRICK_SIZE)
    return cards


@attrs.frozen
class Trick(Explained):
    """One to four cards in the order played, clockwise from the leader.

    >>> cards = [Card.parse(card) for card in ("KH", "2S", "AH", "3H")]
    >>> Trick(Seat.WEST, cards, Strain.SPADES).winner
    Seat.NORTH
    """

    leader: Seat = attrs.field(validator=is_a(Seat))
    cards: tuple[Card, ...] = attrs.field(converter=_one_to_four)
    strain: Strain = attrs.field(validator=is_a(Strain))
    """The strain of the contract."""
    winner: Seat = attrs.field(init=False, repr=False, eq=False)
    """Who won the trick, or is winning it so far."""

    @classmethod
    def _checked_already(cls, leader: Seat, cards: tuple[Card, ...], strain: Strain) -> "Trick":
        """A trick of a legal play, for which the validators would only cost time."""
        trick = object.__new__(cls)
        object.__setattr__(trick, "leader", leader)
        object.__setattr__(trick, "cards", cards)
        object.__setattr__(trick, "strain", strain)
        trick.__attrs_post_init__()
        return trick

    def __attrs_post_init__(self) -> None:
        winner = seat_after(self.leader, winning_place(self.cards, self.strain.suit))
        object.__setattr__(self, "winner", winner)

    @property
    def turns(self) -> tuple[tuple[Seat, Card], ...]:
        """Each card with the seat that it came from."""
        return tuple((seat_after(self.leader, i), card) for i, card in enumerate(self.cards))

    @property
    def is_complete(self) -> bool:
        """Whether all four have played."""
        return len(self.cards) == TRICK_SIZE
