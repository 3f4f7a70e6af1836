"""The action of counting a hand or crib, and what a count earns."""

from __future__ import annotations

import functools
import re
from typing import TYPE_CHECKING, Literal, final

import attrs

from cardrules._core.checks import is_between
from cardrules._core.errors import ParseError, reading
from cardrules._core.spelling import NUMBERS, fold
from cardrules.cribbage._rules import Rules

if TYPE_CHECKING:
    from cardrules.cribbage._disputes import Verdict
    from cardrules.cribbage._show import HandScore

_MOST, MOST_COUNT = 29, 46  # for a hand of four cards, and of five


@final
@attrs.frozen
class Count:
    """The points that a player claims for a hand or crib.

    .. versionadded:: 1.1
    """

    points: int = attrs.field(validator=is_between(0, MOST_COUNT))

    @classmethod
    def parse(cls, text: str) -> Count:
        """Read a number, such as ``12`` or ``12 points``."""
        with reading(text=text):
            word = re.sub(r" ?(?:points?|点)$", "", fold(text))
            number = NUMBERS.get(word, "0" if word in ("zero", "nothing", "none", "ゼロ") else word)
            if not re.fullmatch("[0-9]{1,9}", number):
                raise ParseError("unreadable", expected="count")
            return cls(int(number))

    def __str__(self) -> str:
        return str(self.points)


@functools.cache
def possible_counts(hand_size: int) -> tuple[Count, ...]:
    return tuple(map(Count, range(1 + (MOST_COUNT if hand_size > 4 else _MOST))))


def forfeit(
    verdict: Verdict[HandScore], rules: Rules
) -> tuple[Literal["muggins", "overcount"], int]:
    """What the next player takes because of a count, and why."""
    if verdict.overcount:
        return "overcount", verdict.overcount
    return "muggins", verdict.muggins if rules.counting == "muggins" else 0
