"""The generated tables, each read when it is first needed. tools/engine_tables.py writes them."""

import functools
import struct
from collections.abc import Sequence
from importlib import resources
from itertools import pairwise
from typing import NamedTuple

from cardrules.cribbage._internal import KEEPS

LONGEST_GAME = 121
MOST_PEGGED = 14
"""More points in one play are stored as this many."""
BYTE, WORD = 255, 65535  # certainty, in one byte and in two


class PeggingOdds(NamedTuple):
    """What a hand pegs against all that the opponent may keep, in a play for points."""

    own: Sequence[float]  # the chance of each number of points
    opponents: Sequence[float]
    scores_first: float  # the chance of that, when both score


class ShowOdds(NamedTuple):
    """The chance of each number of points, in the engine's games against itself."""

    non_dealers_hand: Sequence[float]
    dealers_hand: Sequence[float]
    crib: Sequence[float]
    hands_suits: Sequence[float]  # flush and nobs alone


@functools.cache
def _read(name: str) -> bytes:
    return (resources.files(__package__) / "tables" / f"{name}.bin").read_bytes()


def _rows(name: str, count: int) -> list[list[float]]:
    data = _read(name)
    chances = [each / WORD for each in struct.unpack(f"<{len(data) // 2}H", data)]
    size = len(chances) // count
    return [chances[start : start + size] for start in range(0, len(chances), size)]


@functools.cache
def dealers_chances() -> list[list[float]]:
    """As a deal begins, by what the dealer needs and then by what the other does, each from 0."""
    rows = [[0.0, *row] for row in _rows("wins", LONGEST_GAME)]
    return [[1.0] * (LONGEST_GAME + 1), *rows]


@functools.cache
def show_odds() -> ShowOdds:
    return ShowOdds(*_rows("shows", len(ShowOdds._fields)))


@functools.cache
def pegging_odds(keep: tuple[int, ...], player: int) -> PeggingOdds:
    """An entry has each player's chances of at least 1, 2, ... points, and then who is first."""
    size = 2 * MOST_PEGGED + 1
    start = size * (player * len(KEEPS) + KEEPS[keep])
    *at_least, first = [each / BYTE for each in _read("pegging")[start : start + size]]
    own, opponents = (
        [more - less for more, less in pairwise([1, *half, 0])]
        for half in (at_least[:MOST_PEGGED], at_least[MOST_PEGGED:])
    )
    return PeggingOdds(own, opponents, first)
