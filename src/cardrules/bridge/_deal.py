"""The four hands of a deal."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from random import Random
from typing import final

from cardrules._core.cards import DECK, Card, Suit, mask_of
from cardrules._core.checks import require, wrong_type
from cardrules._core.display import Drawn
from cardrules._core.errors import InvalidValueError, ParseError, reading
from cardrules._core.hand import Hand, as_hand
from cardrules._core.spelling import SEPARATORS, fold
from cardrules.bridge._contract import TRICKS
from cardrules.bridge._seats import CLOCKWISE, SEATS, Seat, seat_after


@final
class Deal(Drawn, Mapping[Seat, Hand]):
    """Thirteen cards for each seat: an immutable mapping from :class:`Seat` to ``Hand``.

    >>> deal = Deal.parse("N:QJ6.K652.J85.T98 873.J97.AT764.Q4 K5.T83.KQ9.A7652 AT942.AQ4.32.KJ3")
    >>> print(deal[Seat.EAST].of_suit(Suit.CLUBS))
    QC 4C
    """

    __slots__ = ("_hands",)

    def __init__(self, hands: Mapping[Seat, Iterable[Card] | str]) -> None:
        if not isinstance(hands, Mapping):
            raise wrong_type("hands", "a mapping from Seat to Hand", hands)
        for seat in hands:
            require("each key", seat, Seat)
        self._hands = tuple([as_hand(hands.get(seat, ())) for seat in CLOCKWISE])
        dealt = 0
        for seat, hand in zip(CLOCKWISE, self._hands, strict=True):
            if len(hand) != TRICKS:
                raise InvalidValueError("wrong_hand_size", seat=seat, count=len(hand))
            dealt |= hand._mask
        if dealt.bit_count() != len(DECK):
            mask_of(card for hand in self._hands for card in hand)  # names the card dealt twice

    @classmethod
    def parse(cls, text: str) -> Deal:
        """Read a seat, a colon, and the four hands clockwise from that seat."""
        with reading(text=text):
            return cls(read_four_hands(text))

    @classmethod
    def shuffled(cls, rng: Random) -> Deal:
        """A random deal."""
        cards = list(DECK)
        require("rng", rng, Random).shuffle(cards)
        deal = object.__new__(cls)  # a whole deck needs no checking
        deal._hands = tuple([Hand(cards[seat._ordinal :: 4]) for seat in CLOCKWISE])
        return deal

    def __getitem__(self, seat: Seat) -> Hand:
        return self._hands[require("seat", seat, Seat)._ordinal]

    def __iter__(self) -> Iterator[Seat]:
        return iter(CLOCKWISE)

    def __len__(self) -> int:
        return len(CLOCKWISE)

    def __eq__(self, other: object) -> bool:
        return self._hands == other._hands if isinstance(other, Deal) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._hands)

    def __str__(self) -> str:
        return "N:" + " ".join(map(dotted, self._hands))

    def __repr__(self) -> str:
        return f"Deal.parse('{self}')"

    def __reduce__(self) -> tuple[type[Deal], tuple[dict[Seat, Hand]]]:
        return Deal, (dict(self),)


def dotted(hand: Hand) -> str:
    """A hand as ``AKQ2.KJ73.84.T92``."""
    return ".".join("".join(str(card.rank) for card in hand if card.suit is suit) for suit in Suit)


def read_four_hands(text: str) -> dict[Seat, str]:
    """Each seat's part of ``N:`` and four hands."""
    first, colon, rest = fold(text).partition(":")
    if not colon or first.strip() not in SEATS:
        raise ParseError("missing_first_seat")
    if "." in rest and len(re.split(f"[{SEPARATORS}]+", rest.strip())) > len(CLOCKWISE):
        rest = re.sub(r" ?\. ?", ".", rest)  # spaces around the dots, which no void explains
    # Dotted hands stand apart; a hand written suit by suit begins at its spades.
    boundary = f"[{SEPARATORS}]" if "." in rest else "(?=♠|スペード|(?<![a-z])s)"
    hands = [hand for hand in re.split(boundary, rest) if hand.strip(SEPARATORS)]
    if len(hands) != len(CLOCKWISE):
        raise ParseError("wrong_hand_count", count=len(hands), expected=len(CLOCKWISE))
    seat = Seat.parse(first)
    return {seat_after(seat, steps): hand for steps, hand in enumerate(hands)}
