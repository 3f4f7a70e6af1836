"""What a call says about a hand."""

from collections.abc import Iterable, Sequence
from operator import ge

import attrs

from cardrules._core.cards import Card
from cardrules._core.checks import require, require_between, wrong_type
from cardrules._core.display import Worded
from cardrules._core.hand import ordered
from cardrules.bridge._bidding._holding import SUITS, Holding, holding
from cardrules.bridge._contract import TRICKS

_MOST_HCP, _MOST_FOR_LENGTH = 37, 9  # that one hand can hold
_HIGHEST_LIMIT = 100  # an upper limit that no hand reaches is harmless


def _four_lengths(given: Iterable[int]) -> tuple[int, ...]:
    if isinstance(given, str) or not isinstance(given, Iterable):
        raise wrong_type("min_lengths", "four numbers", given)
    lengths = ordered("min_lengths", given)
    require_between("suit_count", len(lengths), len(SUITS), len(SUITS))
    return tuple(require_between("min_lengths", length, 0, TRICKS) for length in lengths)


def _check_span(unit: str, low: int, high: int | None, most_held: int) -> None:
    require_between(f"min_{unit}", low, 0, most_held)
    if high is not None:
        require_between(f"max_{unit}", high, low, _HIGHEST_LIMIT)


@attrs.frozen(kw_only=True)
class Promise(Worded):
    """Limits on a hand. Points are high-card and length points together; ``None`` is no limit.

    >>> Promise(min_points=13, max_points=21, min_lengths=(0, 5, 0, 0)).allows("K5.AQJ73.K82.964")
    True
    """

    min_points: int = 0
    max_points: int | None = None
    min_hcp: int = 0
    max_hcp: int | None = None
    min_lengths: tuple[int, ...] = attrs.field(default=(0, 0, 0, 0), converter=_four_lengths)
    """The fewest spades, hearts, diamonds and clubs."""
    balanced: bool = False
    """Whether the hand must be balanced."""

    def __attrs_post_init__(self) -> None:
        _check_span("points", self.min_points, self.max_points, _MOST_HCP + _MOST_FOR_LENGTH)
        _check_span("hcp", self.min_hcp, self.max_hcp, _MOST_HCP)
        require("balanced", self.balanced, bool)

    def allows(self, hand: Iterable[Card | str] | str) -> bool:
        """Whether a hand of 13 cards keeps this promise."""
        return keeps(holding(hand), self)


NOTHING = Promise()


def keeps(hand: Holding, promise: Promise) -> bool:
    return (
        promise.min_points <= hand.points
        and (promise.max_points is None or hand.points <= promise.max_points)
        and promise.min_hcp <= hand.hcp
        and (promise.max_hcp is None or hand.hcp <= promise.max_hcp)
        and (hand.balanced or not promise.balanced)
        and all(map(ge, hand.lengths, promise.min_lengths))
    )


def least_points(promise: Promise) -> int:
    """The fewest points that partner can count on."""
    return max(promise.min_points, promise.min_hcp)


def most_points(promise: Promise) -> int | None:
    """The most points that partner should hope for."""
    return _lower(promise.max_points, promise.max_hcp)


def either(promises: Sequence[Promise]) -> Promise:
    """What is sure of a hand that keeps one of these."""
    if len(promises) == 1:
        return promises[0]
    min_hcp, min_points = min(p.min_hcp for p in promises), min(map(least_points, promises))
    return Promise(
        min_points=min_points if min_points > min_hcp else 0,
        max_points=_highest([each.max_points for each in promises]),
        min_hcp=min_hcp,
        max_hcp=_highest([each.max_hcp for each in promises]),
        min_lengths=tuple(map(min, *(each.min_lengths for each in promises))),
        balanced=all(each.balanced for each in promises),
    )


def both(first: Promise, second: Promise) -> Promise:
    """What is sure of a hand that keeps both."""
    return Promise(
        min_points=max(first.min_points, second.min_points),
        max_points=_lower(first.max_points, second.max_points),
        min_hcp=max(first.min_hcp, second.min_hcp),
        max_hcp=_lower(first.max_hcp, second.max_hcp),
        min_lengths=tuple(map(max, first.min_lengths, second.min_lengths)),
        balanced=first.balanced or second.balanced,
    )


def can_both_hold(first: Promise, second: Promise) -> bool:
    """False where the strength that one promises is more than the other allows."""
    return all(
        (high.max_points is None or least_points(low) <= high.max_points)
        and (high.max_hcp is None or low.min_hcp <= high.max_hcp)
        # A balanced hand has one length point at most.
        and (high.max_hcp is None or not high.balanced or low.min_points <= high.max_hcp + 1)
        for low, high in ((first, first), (first, second), (second, first))
    )


def _lower(first: int | None, second: int | None) -> int | None:
    return second if first is None else first if second is None else min(first, second)


def _highest(limits: list[int | None]) -> int | None:
    return None if None in limits else max(limit or 0 for limit in limits)
