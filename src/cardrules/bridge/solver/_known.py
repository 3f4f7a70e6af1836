"""The table of positions already solved, each standing for all that differ only in small cards.

A result is stored with the top cards that decided it. It holds for any position with the same suit
lengths in which those cards have the same owners (Ginsberg's partition search).
"""

from typing import TypeAlias

MOST_POSITIONS = 400_000
"""The table is emptied when it has this many, which keeps a search within about 200 MB."""

Outcome: TypeAlias = tuple[bool, int]
"""Whether North-South reach their target, and the set of top cards that decided it."""
Alike: TypeAlias = dict[int, dict[int, tuple[int, int]]]
"""For one shape: by deciding cards, and by their owners, North-South's least and most tricks."""

_UNKNOWN = 0, 13


class KnownPositions:
    def __init__(self) -> None:
        self._by_shape: dict[int, Alike] = {}
        self._count = 0

    def look_up(self, shape: int, owners: int, target: int) -> Outcome | None:
        alike = self._by_shape.get(shape)
        if alike:
            for deciding, results in alike.items():
                bounds = results.get(owners & deciding)
                if bounds:
                    if bounds[0] >= target:
                        return True, deciding
                    if bounds[1] < target:
                        return False, deciding
        return None

    def add(self, shape: int, owners: int, target: int, outcome: Outcome) -> None:
        self._count += 1
        if self._count > MOST_POSITIONS:
            self._by_shape, self._count = {}, 0
        is_reached, deciding = outcome
        results = self._by_shape.setdefault(shape, {}).setdefault(deciding, {})
        least, most = results.get(owners & deciding, _UNKNOWN)
        results[owners & deciding] = (target, most) if is_reached else (least, target - 1)
