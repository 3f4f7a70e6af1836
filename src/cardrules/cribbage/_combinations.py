"""The rules of the show: fifteens, pairs and runs by rank, flush and nobs by suit."""

import functools
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, groupby, product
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
    return tuple(
        Combination(
            kind, points, tuple(RANK_AT[heights[place]] for place in places), itemgetter(*places)
        )
        for kind, points, places in _find(heights)
    )


@functools.cache
def rank_points(heights: tuple[int, ...]) -> int:
    """The points for fifteens, pairs and runs among sorted ``heights``."""
    return sum(points for _, points, _ in _find(heights))


def _find(heights: tuple[int, ...]) -> Iterator[tuple[ItemKind, int, tuple[int, ...]]]:
    places = range(len(heights))
    values = [PIPS[height] for height in heights]
    for size in range(2, len(heights) + 1):
        for chosen, added in zip(
            combinations(places, size), combinations(values, size), strict=True
        ):
            if sum(added) == FIFTEEN:
                yield "fifteen", FIFTEEN_POINTS, chosen
    for first, second in combinations(places, 2):
        if heights[first] == heights[second]:
            yield "pair", PAIR_POINTS, (first, second)
    for stretch in stretches(heights):
        for run in product(*stretch):
            yield "run", len(run), run


def stretches(heights: tuple[int, ...]) -> Iterator[list[list[int]]]:
    """Each stretch of three or more consecutive heights, as the places that hold each height."""
    # Along a stretch, a height less its position among the distinct heights stays the same.
    distinct = enumerate(sorted(set(heights)))
    for _, group in groupby(distinct, key=lambda pair: pair[1] - pair[0]):
        stretch = [height for _, height in group]
        if len(stretch) >= SHORTEST_RUN:
            yield [[i for i, held in enumerate(heights) if held == height] for height in stretch]


def flush_points(size: int, *, with_starter: bool, crib: bool, rules: Rules) -> int:
    """What ``size`` cards of one suit score, with or without the starter in that suit too."""
    if crib and not (with_starter and rules.crib_flush):
        return 0
    return size + with_starter
