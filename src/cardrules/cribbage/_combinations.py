"""The rules of the show: fifteens, pairs and runs by rank, flush and nobs by suit."""

import functools
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, product
from operator import itemgetter
from typing import NamedTuple

from cardrules._core.cards import DECK, Card, Rank
from cardrules.cribbage._items import (
    FIFTEEN,
    FIFTEEN_POINTS,
    PAIR_POINTS,
    SHORTEST_RUN,
    ItemKind,
)
from cardrules.cribbage._ranks import PIPS, RANK_AT
from cardrules.cribbage._rules import Rules

NOBS_POINTS = 1
NOBS_RANK = Rank.JACK
NOBS_FOR = tuple(Card(NOBS_RANK, starter.suit) for starter in DECK)  # by the starter's ordinal


class Combination(NamedTuple):
    kind: ItemKind
    points: int
    ranks: tuple[Rank, ...]
    pick: Callable[[Sequence[Card]], tuple[Card, ...]]  # its cards, from all of them sorted


@functools.cache
def rank_combinations(heights: tuple[int, ...]) -> tuple[Combination, ...]:
    """Every fifteen, pair and run among sorted ``heights``."""
    ranks, found = [RANK_AT[height] for height in heights], []
    for kind, points, places in _find(heights):
        pick = itemgetter(*places)
        found.append(Combination(kind, points, pick(ranks), pick))
    return tuple(found)


@functools.cache
def rank_points(heights: tuple[int, ...]) -> int:
    """The points for fifteens, pairs and runs among sorted ``heights``."""
    return sum(points for _, points, _ in _find(heights))


def _find(heights: tuple[int, ...]) -> Iterator[tuple[ItemKind, int, tuple[int, ...]]]:
    # The sum of every subset, at the place whose bits name its members.
    sums = [0]
    for height in heights:
        pips = PIPS[height]
        sums += [total + pips for total in sums]
    if FIFTEEN in sums:
        for bits, places in _subsets(len(heights)):
            if sums[bits] == FIFTEEN:
                yield "fifteen", FIFTEEN_POINTS, places
    for first, second in combinations(range(len(heights)), 2):
        if heights[first] == heights[second]:
            yield "pair", PAIR_POINTS, (first, second)
    for stretch in stretches(heights):
        for run in product(*stretch):
            yield "run", len(run), run


@functools.cache
def _subsets(count: int) -> list[tuple[int, tuple[int, ...]]]:
    """Of two or more places, the smallest first: each as bits, and as its places."""
    every = (each for size in range(2, count + 1) for each in combinations(range(count), size))
    return [(sum(1 << place for place in places), places) for places in every]


def stretches(heights: tuple[int, ...]) -> Iterator[list[list[int]]]:
    """Each stretch of three or more consecutive heights, as the places that hold each height."""
    end = 0
    for start in heights:
        if start >= end:
            end = start + 1
            while end in heights:
                end += 1
            if end - start >= SHORTEST_RUN:
                yield [
                    [i for i, held in enumerate(heights) if held == h] for h in range(start, end)
                ]


def flush_points(size: int, *, with_starter: bool, crib: bool, rules: Rules) -> int:
    """What ``size`` cards of one suit score, with or without the starter in that suit too."""
    if crib and not (with_starter and rules.crib_flush):
        return 0
    return size + with_starter
