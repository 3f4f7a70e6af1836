"""All the hands that one seat, or two, may hold: counted, and drawn by their number.

A shape is a half for the majors and a half for the minors. Halves that the limits cannot tell
apart are counted together, which keeps even two seats to a few hundred products.
"""

import functools
import itertools
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import TypeAlias

from cardrules.bridge._internal import TRICKS
from cardrules.bridge.dealing._limits import Limits, Shape, length_limits, span_of
from cardrules.bridge.dealing._ways import BASE, Cards, Hands, JoinedWays, Lottery, SuitWays, Ways

_Alike: TypeAlias = tuple[Shape, ...]  # halves of shapes


class Counted:
    def __init__(
        self,
        free: Cards,
        given: Hands,
        allowed: Sequence[Mapping[Shape, range]],
        together: Limits,
    ) -> None:
        """For each seat, ``given`` has its cards, and ``allowed`` its points for each shape."""
        self._free, self._given, self._fits = free, given, length_limits(together)
        self._sum = span_of(together, "hcp")
        self._suit, self._half = functools.cache(self._suit_ways), functools.cache(self._half_ways)
        self._whole = functools.lru_cache(maxsize=512)(self._whole_ways)
        lots = self._lots(
            [_blocks(self._possible(seat, each)) for seat, each in enumerate(allowed)]
        )
        self._lottery = Lottery((lot, self._whole(*lot)[1].tickets) for lot in lots)
        self.count = self._lottery.tickets

    def draw(self, rng: Random) -> Hands:
        return self.nth(rng.randrange(self.count))

    def nth(self, n: int) -> Hands:
        lot, n = self._lottery.lot(n)
        ways, by_points = self._whole(*lot)
        return ways.nth(*by_points.lot(n))

    def _possible(self, seat: int, allowed: Mapping[Shape, range]) -> dict[Shape, range]:
        held, free = (
            [sum(card // TRICKS == suit for card in cards) for suit in range(4)]
            for cards in (self._given[seat], self._free)
        )
        return {
            shape: points
            for shape, points in allowed.items()
            if all(0 <= shape[suit] - held[suit] <= free[suit] for suit in range(4))
        }

    def _lots(
        self, blocks: Sequence[list[tuple[_Alike, _Alike, range]]]
    ) -> Iterator[tuple[Ways, Ways, tuple[range, ...]]]:
        for chosen in itertools.product(*blocks):
            majors, minors, points = zip(*chosen, strict=True)
            for (fits, left), (others, right) in itertools.product(
                self._half(0, majors), self._half(2, minors)
            ):
                if not any(map(max, fits, others)):
                    yield left, right, points

    def _suit_ways(self, suit: int, lengths: Shape) -> Ways:
        free, *given = (
            tuple(c for c in cards if c // TRICKS == suit) for cards in (self._free, *self._given)
        )
        return SuitWays(free, tuple(given), lengths)

    def _half_ways(
        self, suit: int, alike: tuple[_Alike, ...]
    ) -> list[tuple[tuple[int, ...], Ways]]:
        """For this suit and the next; apart by whether each fit is short, right or long."""
        found = defaultdict(list)
        for halves in itertools.product(*alike):
            first, second = zip(*halves, strict=True)
            pair = self._suit(suit, first), self._suit(suit + 1, second)
            if pair[0].counts and pair[1].counts:
                held = {suit: sum(first), suit + 1: sum(second)}
                longest = [
                    (max(held.get(s, -1) for s in suits), span) for suits, span in self._fits
                ]
                found[tuple((n > most) - (n < least) for n, (least, most) in longest)].append(pair)
        return [(fits, JoinedWays(pairs)) for fits, pairs in found.items()]

    def _whole_ways(
        self, left: Ways, right: Ways, points: tuple[range, ...]
    ) -> tuple[Ways, Lottery[int]]:
        ways, (least, most) = JoinedWays([(left, right)]), self._sum
        firsts, seconds = (*points, range(1))[:2]
        wanted = (a + BASE * b for a in firsts for b in seconds if least <= a + b <= most)
        return ways, Lottery((each, ways.counts.get(each, 0)) for each in wanted)


def _blocks(allowed: Mapping[Shape, range]) -> list[tuple[_Alike, _Alike, range]]:
    """The shapes in blocks: any of some majors with any of some minors allows the same points."""
    by_majors: dict[tuple[Shape, range], list[Shape]] = defaultdict(list)
    for shape, points in allowed.items():
        by_majors[shape[:2], points].append(shape[2:])
    blocks: dict[tuple[_Alike, range], list[Shape]] = defaultdict(list)
    for (majors, points), minors in by_majors.items():
        blocks[tuple(minors), points].append(majors)
    return [(tuple(majors), minors, points) for (minors, points), majors in blocks.items()]
