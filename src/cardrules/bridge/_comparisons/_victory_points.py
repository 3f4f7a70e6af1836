"""The World Bridge Federation's continuous 20-point scale."""

import functools
from decimal import Context, Decimal, localcontext

from cardrules._core.checks import require, require_between

MAX_BOARDS = 1000
_ALL = 2000  # the points that a match shares out, in hundredths


def victory_points(margin: int, *, boards: int) -> tuple[Decimal, Decimal]:
    """The victory points of a team that won by ``margin`` IMPs, then those of its opponents.

    A team that lost has a negative margin.

    >>> victory_points(20, boards=16)
    (Decimal('15.00'), Decimal('5.00'))
    """
    scale = _scale(require_between("boards", boards, 1, MAX_BOARDS))
    winner = scale[min(abs(require("margin", margin, int)), len(scale) - 1)]
    ours = winner if margin >= 0 else _ALL - winner
    # Built from text, which no decimal context of the caller's can round.
    return Decimal(f"{ours}e-2"), Decimal(f"{_ALL - ours}e-2")


@functools.cache
def _scale(boards: int) -> tuple[int, ...]:
    """The winner's hundredths for each margin, up to the first that takes them all."""
    with localcontext(Context(prec=28)):
        blitz = 15 * Decimal(boards).sqrt()
        ratio = ((Decimal(5).sqrt() - 1) / 2) ** 3
        scale = [
            min(_ALL, round(_ALL // 2 * (1 + (1 - ratio ** (margin / blitz)) / (1 - ratio))))
            for margin in range(int(blitz) + 2)
        ]
    # Rounding can make an IMP worth more than the one before it, which the scale forbids.
    at = 1
    while at < len(scale) - 1:
        if scale[at + 1] - scale[at] > scale[at] - scale[at - 1]:
            scale[at] += 1
            at = max(1, at - 1)
        else:
            at += 1
    return tuple(scale)
