"""Counts the ways to give cards to one seat or two, by points, and finds the nth of them.

Cards are their places in the deck. Two seats' points are one number, ``first + BASE * second``,
so that adding such numbers adds each seat's points.
"""

from __future__ import annotations

import abc
import functools
import itertools
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from math import comb
from typing import Generic, TypeAlias, TypeVar

from cardrules.bridge._internal import CARD_HCP

T = TypeVar("T")
Cards: TypeAlias = tuple[int, ...]
Hands: TypeAlias = tuple[Cards, ...]

BASE = 41


class Lottery(Generic[T]):
    """Lots with whole numbers of tickets: the counts are too large for floats to keep exact."""

    def __init__(self, weighed: Iterable[tuple[T, int]]) -> None:
        self.lots: list[T] = []
        self._starts, self.tickets = [], 0
        for lot, weight in weighed:
            if weight:
                self.lots.append(lot)
                self._starts.append(self.tickets)
                self.tickets += weight

    def lot(self, ticket: int) -> tuple[T, int]:
        """The lot that holds a ticket, and which of its tickets that is."""
        place = bisect_right(self._starts, ticket) - 1
        return self.lots[place], ticket - self._starts[place]


class Ways(abc.ABC):
    counts: dict[int, int]
    """By points."""
    most: int
    """The points in these suits."""

    @abc.abstractmethod
    def nth(self, points: int, n: int) -> Hands:
        """Each seat's cards, for an ``n`` below the count for these points."""

    @functools.cached_property
    def packed(self) -> int:
        """The counts as digits of one number. Multiplying two such numbers joins their ways."""
        row, width = _layout(2 * self.most)
        places = ((points // BASE * row + points % BASE, n) for points, n in self.counts.items())
        return sum(count << 8 * width * place for place, count in places)


def _layout(most: int) -> tuple[int, int]:
    """The digits for each point of the second seat, and the bytes in a digit."""
    return most + 1, 6 if most <= BASE // 2 else 10


class SuitWays(Ways):
    """One suit, with a length for each seat. ``given`` are theirs, and the rest ``free``."""

    most = 10

    def __init__(self, free: Cards, given: Hands, lengths: Sequence[int]) -> None:
        self._spots = tuple(card for card in free if not CARD_HCP[card])
        honors = [card for card in free if CARD_HCP[card]]
        found: dict[int, list[tuple[tuple[Hands, Cards], int]]] = {}
        for shares in _shares(tuple(honors), len(given)):
            held = tuple([own + share for own, share in zip(given, shares, strict=True)])
            wanted = tuple([length - len(own) for length, own in zip(lengths, held, strict=True)])
            if min(wanted) >= 0 and sum(wanted) <= len(self._spots):
                points = sum(CARD_HCP[c] * BASE**seat for seat, own in enumerate(held) for c in own)
                found.setdefault(points, []).append(
                    ((held, wanted), deals_of(len(self._spots), wanted))
                )
        self._lotteries = {points: Lottery(each) for points, each in found.items()}
        self.counts = {points: each.tickets for points, each in self._lotteries.items()}

    def nth(self, points: int, n: int) -> Hands:
        (held, wanted), n = self._lotteries[points].lot(n)
        return tuple(map(tuple.__add__, held, _spot_deals(self._spots, wanted)[n]))


class JoinedWays(Ways):
    """Any of several pairs of ways, of which the two in a pair are of different suits."""

    def __init__(self, pairs: Sequence[tuple[Ways, Ways]]) -> None:
        self._pairs, self.most = pairs, 2 * pairs[0][0].most
        self._lotteries: dict[int, Lottery[tuple[Ways, Ways, int]]] = {}
        row, width = _layout(self.most)
        product = sum(left.packed * right.packed for left, right in pairs)
        data = product.to_bytes((product.bit_length() + 7) // 8, "little")
        digits = (
            int.from_bytes(data[at : at + width], "little") for at in range(0, len(data), width)
        )
        self.counts = {at // row * BASE + at % row: n for at, n in enumerate(digits) if n}

    def nth(self, points: int, n: int) -> Hands:
        lottery = self._lotteries.get(points)
        if lottery is None:
            lottery = Lottery(self._splits(points))
            if max(self.counts) < BASE:  # those for two seats are too many to keep
                self._lotteries[points] = lottery
        (left, right, share), n = lottery.lot(n)
        second, first = divmod(n, left.counts[share])
        return tuple(map(tuple.__add__, left.nth(share, first), right.nth(points - share, second)))

    def _splits(self, points: int) -> Iterator[tuple[tuple[Ways, Ways, int], int]]:
        for left, right in self._pairs:
            for share, count in left.counts.items():
                if others := right.counts.get(points - share):
                    yield (left, right, share), count * others


def deals_of(cards: int, sizes: Iterable[int]) -> int:
    """The ways to give hands of these sizes from so many cards."""
    ways = 1
    for size in sizes:
        ways, cards = ways * comb(cards, size), cards - size
    return ways


@functools.lru_cache(maxsize=128)
def _shares(honors: Cards, seats: int) -> list[Hands]:
    """Each honor goes to one of the seats, or to none of them."""
    return [
        tuple(
            tuple(c for c, to in zip(honors, owners, strict=True) if to == seat)
            for seat in range(seats)
        )
        for owners in itertools.product(range(seats + 1), repeat=len(honors))
    ]


@functools.lru_cache(maxsize=512)
def _spot_deals(spots: Cards, sizes: Cards) -> list[Hands]:
    if not sizes:
        return [()]
    return [
        (first, *rest)
        for first in itertools.combinations(spots, sizes[0])
        for rest in _spot_deals.__wrapped__(tuple(c for c in spots if c not in first), sizes[1:])
    ]
