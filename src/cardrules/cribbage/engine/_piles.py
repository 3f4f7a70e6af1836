"""The play, in the form that a search needs: every pile and every set of ranks is made only once.

Cards are heights, from the ace's 1 to the king's 13. Player 0 is the non-dealer, who leads, and
player 1 the dealer. What a card scores, and whose turn it is, are the library's own rules.
"""

from __future__ import annotations

import functools
from math import comb
from typing import TypeAlias

from cardrules.cribbage._internal import GO_POINTS, MAX_COUNT, PIPS, Order, pile_points

HEIGHTS = range(1, 14)
SUITS = 4
GO = 0
"""In place of a height."""
NON_DEALER, DEALER = 0, 1
FAR = 1_000
"""A need that no play can meet."""


class Holding:
    """Some cards, by rank alone. Get one from :func:`holding`."""

    def __init__(self, heights: tuple[int, ...]) -> None:
        self.heights = heights
        # Its number among the holdings of its size, by the combinatorial number system.
        self.place = sum(comb(each + n - 1, n + 1) for n, each in enumerate(heights))
        self.without = {
            height: holding(heights[:place] + heights[place + 1 :])
            for place, height in enumerate(heights)
        }


@functools.cache
def holding(ascending: tuple[int, ...]) -> Holding:
    return Holding(ascending)


class Pile:
    """The cards of one count. Piles that no later card can tell apart are one object."""

    __slots__ = ("_after", "_heights", "count", "points")

    def __init__(self, heights: tuple[int, ...], count: int) -> None:
        self._heights, self.count = heights, count
        self._after: list[Pile | None] = [None] * (1 + len(HEIGHTS))
        fitting = [height for height in HEIGHTS if count + PIPS[height] <= MAX_COUNT]
        left = [height for height in fitting if heights[-SUITS:] != (height,) * SUITS]
        self.points = _shared(tuple([(each, _points((*heights, each))) for each in left]))
        """What each height that fits would score."""

    def after(self, height: int) -> Pile:
        pile = self._after[height]
        if pile is None:
            pile = self._after[height] = _pile((*self._heights, height))
        return pile


_points = pile_points.__wrapped__  # each pile is scored once here, so its cache would be waste


@functools.cache
def _shared(points: tuple[tuple[int, int], ...]) -> dict[int, int]:
    return dict(points)


EMPTY = Pile((), 0)
_PILES: dict[tuple[int, tuple[int, ...]], Pile] = {}


def _pile(heights: tuple[int, ...]) -> Pile:
    count = sum([PIPS[height] for height in heights])
    key = count, _live_tail(heights, MAX_COUNT - count)
    return _PILES.get(key) or _PILES.setdefault(key, Pile(heights, count))


def _live_tail(heights: tuple[int, ...], room: int) -> tuple[int, ...]:
    """The last cards, as far back as they could yet be part of a pair or a run."""
    for start in range(len(heights)):
        tail = heights[start:]
        ranks = set(tail)
        if len(ranks) == 1:
            return tail
        if len(ranks) == len(tail):
            gaps = [PIPS[height] for height in range(min(tail), max(tail)) if height not in ranks]
            if sum(gaps) <= room:
                return tail
    return ()


Spot: TypeAlias = tuple[Pile, Order | None, int, int]
"""The pile; the order, or ``None`` at the end; and what the non-dealer and dealer still need."""


def step(spot: Spot, height: int) -> Spot:
    """The spot after the player to act lays a card, or says go."""
    pile, order, non_dealer, dealer = spot
    assert order is not None
    if height == GO:
        order = order.after_go
    else:
        if order.to_act == DEALER:
            dealer -= pile.points[height]
        else:
            non_dealer -= pile.points[height]
        if dealer <= 0 or non_dealer <= 0:
            return pile, None, non_dealer, dealer
        pile = pile.after(height)
        order = order.after_card(pile.count)
    if order.last_player is not None:
        return pile, order, non_dealer, dealer
    if order.go_earner == DEALER:
        dealer -= GO_POINTS
    elif order.go_earner == NON_DEALER:
        non_dealer -= GO_POINTS
    goes_on = order.to_act is not None and dealer > 0 and non_dealer > 0
    return EMPTY, order if goes_on else None, non_dealer, dealer
