"""All that the rules ask about a hand, worked out once."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeAlias

from cardrules._core.cards import Card, Rank, Suit
from cardrules._core.errors import InvalidValueError
from cardrules._core.hand import Hand, as_hand
from cardrules.bridge._calls import Strain
from cardrules.bridge._contract import TRICKS
from cardrules.bridge._evaluation import high_card_points, is_balanced, length_points, shape

MAJORS = (Strain.SPADES, Strain.HEARTS)
MINORS = (Strain.DIAMONDS, Strain.CLUBS)
SUITS = MAJORS + MINORS  # in the order of a shape
NO_TRUMP = Strain.NO_TRUMP


def shape_index(suit: Strain) -> int:
    """Where a suit stands in a shape."""
    return SUITS.index(suit)


class Holding(NamedTuple):
    hand: Hand
    hcp: int
    points: int
    lengths: tuple[int, ...]
    balanced: bool
    suit_hcp: tuple[int, ...]

    def length(self, suit: Strain) -> int:
        return self.lengths[shape_index(suit)]

    def longest(self, suits: Iterable[Strain] = SUITS) -> Strain:
        """Of equally long suits, the first listed."""
        return max(suits, key=self.length)

    def count(self, rank: Rank) -> int:
        return sum(card.rank is rank for card in self.hand)

    def stops(self, suits: Iterable[Strain]) -> bool:
        """Whether each suit has the ace, or the like of K-x, Q-x-x or J-x-x-x."""
        held = [(self.suit_hcp[shape_index(suit)], self.length(suit)) for suit in suits]
        return all(hcp and hcp + length >= 5 for hcp, length in held)


def holding(cards: Iterable[Card | str] | str) -> Holding:
    hand = as_hand(cards)
    if len(hand) != TRICKS:
        raise InvalidValueError("wrong_card_count", count=len(hand), expected=TRICKS)
    suit_hcp = [high_card_points(hand.of_suit(suit)) for suit in Suit]
    hcp = sum(suit_hcp)
    points = hcp + length_points(hand)
    return Holding(hand, hcp, points, shape(hand), is_balanced(hand), tuple(suit_hcp))


Test: TypeAlias = Callable[[Holding], bool]


def holds(suit: Strain, length: int) -> Test:
    return lambda hand: hand.length(suit) >= length


def is_longest(suit: Strain, among: Sequence[Strain]) -> Test:
    return lambda hand: hand.longest(among) is suit


def good_suit(suit: Strain, *, hcp: int, or_length: int) -> Test:
    return lambda hand: hand.suit_hcp[shape_index(suit)] >= hcp or hand.length(suit) >= or_length


def has_no_void(hand: Holding) -> bool:
    return all(hand.lengths)


def is_short(suits: Sequence[Strain], at_most: int) -> Test:
    """The test that the shortest of these suits has no more cards than that."""
    return lambda hand: min(map(hand.length, suits)) <= at_most


def all_of(*tests: Test) -> Test:
    return lambda hand: all(test(hand) for test in tests)
