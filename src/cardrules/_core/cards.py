"""Ranks, suits and the 52 cards."""

from __future__ import annotations

from collections.abc import Iterable
from typing import final

import attrs

from cardrules._core.card_text import GO_WORD, read_cards
from cardrules._core.checks import require
from cardrules._core.display import Drawn
from cardrules._core.errors import IllegalActionError, InvalidValueError, ParseError, reading
from cardrules._core.spelling import RANKS, SUITS, read_word
from cardrules._core.symbol import Symbol


class Rank(Symbol):
    """A card's rank. Ranks have no order: the ace is low in cribbage and high in bridge."""

    ACE = "A"
    KING = "K"
    QUEEN = "Q"
    JACK = "J"
    TEN = "T"
    NINE = "9"
    EIGHT = "8"
    SEVEN = "7"
    SIX = "6"
    FIVE = "5"
    FOUR = "4"
    THREE = "3"
    TWO = "2"

    @classmethod
    def parse(cls, text: str) -> Rank:
        """Read a rank such as ``10``, ``q`` or ``ace``."""
        return cls(read_word(text, RANKS, "rank"))


class Suit(Symbol):
    """A card's suit. No-trump is not one: see :class:`cardrules.bridge.Strain`."""

    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"

    @classmethod
    def parse(cls, text: str) -> Suit:
        """Read a suit such as ``h``, ``♥`` or ``hearts``."""
        return cls(read_word(text, SUITS, "suit"))


@final
@attrs.frozen(init=False, eq=False, repr=False)
class Card(Drawn):
    """One of the 52 cards. Equal cards are the same object.

    >>> Card.parse("10♥") is Card(Rank.TEN, Suit.HEARTS)
    True
    >>> print(Card.parse("ace of spades"))
    AS
    """

    rank: Rank
    suit: Suit
    _ordinal: int = attrs.field(init=False)  # the place in DECK
    _bit: int = attrs.field(init=False)  # 1 << _ordinal: sets of cards are bit masks
    _prime: int = attrs.field(init=False)  # one for each rank: a product names ranks in any order

    def __new__(cls, rank: Rank, suit: Suit) -> Card:
        return DECK[
            13 * require("suit", suit, Suit)._ordinal + require("rank", rank, Rank)._ordinal
        ]

    @classmethod
    def parse(cls, text: str) -> Card:
        """Read one card, in any spelling of the notation page."""
        with reading(text=text):
            cards = parse_cards(text)
            if len(cards) != 1:
                raise ParseError("not_one_card", count=len(cards))
        return cards[0]

    def __hash__(self) -> int:
        return self._ordinal

    def __str__(self) -> str:
        return self.rank._value_ + self.suit._value_

    def __repr__(self) -> str:
        return f"Card.parse('{self}')"

    def __reduce__(self) -> tuple[type[Card], tuple[Rank, Suit]]:
        return Card, (self.rank, self.suit)


_PRIMES = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41)


def _make_card(rank: Rank, suit: Suit) -> Card:
    card = object.__new__(Card)
    index = 13 * suit._ordinal + rank._ordinal
    keys = {"_ordinal": index, "_bit": 1 << index, "_prime": _PRIMES[rank._ordinal]}
    for name, value in {"rank": rank, "suit": suit, **keys}.items():
        object.__setattr__(card, name, value)
    return card


DECK: tuple[Card, ...] = tuple(_make_card(rank, suit) for suit in Suit for rank in Rank)
"""The 52 cards: spades, hearts, diamonds and clubs, each from the ace and king to the two."""

CARDS_BY_NOTATION = {str(card): card for card in DECK}


def parse_cards(text: str, *, dotted: bool = False) -> list[Card]:
    """Read cards in the order typed. Each needs its suit."""
    cards = []
    for notation in read_cards(text, dotted=dotted):
        if notation == GO_WORD:
            raise ParseError("not_a_card", word=notation)
        if notation not in CARDS_BY_NOTATION:
            raise ParseError("incomplete_card", word=notation)
        cards.append(CARDS_BY_NOTATION[notation])
    return cards


def parse_held(text: str, held: Iterable[Card]) -> list[Card]:
    """Read cards of a hand. Ranks need no suit where they can mean only one thing."""
    words = read_cards(text)
    cards = [CARDS_BY_NOTATION[word] for word in words if word in CARDS_BY_NOTATION]
    others = [card for card in held if card not in cards]
    for word in dict.fromkeys(word for word in words if word not in CARDS_BY_NOTATION):
        if word == GO_WORD:
            raise ParseError("not_a_card", word=word)
        alike = tuple([card for card in others if card.rank is Rank(word)])
        if len(alike) > words.count(word):
            raise ParseError("ambiguous_rank", rank=Rank(word), cards=alike)
        if len(alike) < words.count(word):
            raise ParseError("rank_not_held", rank=Rank(word), count=len(alike))
        cards += alike
    return cards


def parse_one_held(text: str, held: Iterable[Card]) -> Card:
    with reading(text=text):
        cards = parse_held(text, held)
        if len(cards) != 1:
            raise ParseError("not_one_card", count=len(cards))
    return cards[0]


def mask_of(cards: Iterable[Card]) -> int:
    """The bit mask of ``cards``, which must all be different."""
    mask = 0
    for card in cards:
        if type(card) is not Card:
            require("each card", card, Card)
        if mask & card._bit:
            raise InvalidValueError("duplicate_card", card=card)
        mask |= card._bit
    return mask


def without(
    hands: tuple[tuple[Card, ...], ...], holder: int, card: Card
) -> tuple[tuple[Card, ...], ...]:
    """The hands after one of them gives up ``card``."""
    after, hand = list(hands), list(hands[holder])
    try:
        hand.remove(card)
    except ValueError:
        raise IllegalActionError("card_not_held", card=card) from None
    after[holder] = tuple(hand)
    return tuple(after)
