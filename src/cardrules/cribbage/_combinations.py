"""The rules of the show: fifteens, pairs and runs by rank, flush and nobs by suit."""

import functools
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, combinations, compress, product
from operator import itemgetter, sub
from typing import Any, NamedTuple

from cardrules._core.cards import DECK, Card, Rank
from cardrules.cribbage._items import (
    FIFTEEN,
    FIFTEEN_POINTS,
    PAIR_POINTS,
    SHORTEST_RUN,
    ItemKind,
)
from cardrules.cribbage._ranks import PIPS
from cardrules.cribbage._rules import Rules

NOBS_POINTS = 1
NOBS_RANK = Rank.JACK
NOBS_FOR = tuple(Card(NOBS_RANK, starter.suit) for starter in DECK)  # by the starter's ordinal


_IS_FIFTEEN = bytes(total == FIFTEEN for total in range(256))
_GAP = 2  # to pairs and runs, any step between heights of this much or more is the same


class Combination(NamedTuple):
    kind: ItemKind
    points: int
    pick: Callable[[Sequence[Any]], tuple[Any, ...]]  # its cards or ranks, from all of them sorted


@functools.cache
def rank_combinations(heights: tuple[int, ...]) -> tuple[Combination, ...]:
    """Every fifteen, pair and run among sorted ``heights``."""
    steps = [step if step < _GAP else _GAP for step in map(sub, heights[1:], heights)]
    return (*_fifteens(heights), *_pairs_and_runs(*steps))


@functools.cache
def rank_points(heights: tuple[int, ...]) -> int:
    """The points for fifteens, pairs and runs among sorted ``heights``."""
    return sum([each.points for each in rank_combinations.__wrapped__(heights)])


def _fifteens(heights: tuple[int, ...]) -> Iterator[Combination]:
    # One long number has a byte for each subset, so that one addition adds a card to them all.
    subsets, is_member = _subsets(len(heights))
    sums = 0
    for place, height in enumerate(heights):
        sums += PIPS[height] * is_member[place]
    return compress(subsets, sums.to_bytes(len(subsets)).translate(_IS_FIFTEEN))


@functools.cache
def _subsets(count: int) -> tuple[list[Combination], list[int]]:
    """Each set of two or more places, as a fifteen; and for each place, 1 in its sets' bytes."""
    every = [each for size in range(2, count + 1) for each in combinations(range(count), size)]
    return (
        [Combination("fifteen", FIFTEEN_POINTS, itemgetter(*places)) for places in every],
        [int.from_bytes([place in places for places in every]) for place in range(count)],
    )


@functools.cache
def _pairs_and_runs(*steps: int) -> list[Combination]:
    heights = tuple(accumulate(steps, initial=1))
    pairs = [
        Combination("pair", PAIR_POINTS, itemgetter(first, second))
        for first, second in combinations(range(len(heights)), 2)
        if heights[first] == heights[second]
    ]
    runs = (run for stretch in stretches(heights) for run in product(*stretch))
    return pairs + [Combination("run", len(run), itemgetter(*run)) for run in runs]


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
