"""Whether figures could be right for a field that the file shows only a part of.

A traveller may list one section of an event, or have lost a row. Its figures then miss the usual
methods, often on a few rows only, and yet nobody has made a mistake.
"""

from bisect import bisect_left
from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise
from typing import TypeAlias

from cardrules.bridge._comparisons import imps, matchpoints

Figures: TypeAlias = Sequence[tuple[int, Fraction]]
"""Each score with its figure."""


def is_in_order(figures: Figures) -> bool:
    """Whether equal scores get the same, and a better score never gets less."""
    return all(
        low == high if worse == better else low <= high
        for (worse, low), (better, high) in pairwise(sorted(figures))
    )


def fits_more_tables(figures: Figures, scores: Sequence[int], divisor: int) -> bool:
    """Whether unseen tables could supply the matchpoints that these scores do not."""
    seen = dict(zip(scores, matchpoints(scores), strict=True))
    extras = [(score, divisor * figure - seen[score]) for score, figure in figures]
    return is_in_order(extras) and all(extra >= 0 and extra % 1 == 0 for _, extra in extras)


def fits_a_datum(figures: Figures) -> bool:
    """Whether these are the IMPs against some one datum."""
    datums = range(min(figures)[0], max(figures)[0] + 1)
    lowest = bisect_left(
        datums, True, key=lambda datum: all(imps(s - datum) <= figure for s, figure in figures)
    )
    return all(imps(score - datums.start - lowest) == figure for score, figure in figures)
