"""Finds conditions that no deal can meet, and as few of them as clash."""

from collections.abc import Callable, Iterator, Mapping
from typing import TypeAlias

from cardrules import bridge
from cardrules.bridge import Seat, Side
from cardrules.bridge._internal import TRICKS
from cardrules.bridge.dealing._dealer import Dealer
from cardrules.bridge.dealing._limits import ALL_HCP, Limits, hcp_by_shape, span_of, stated

Wanted: TypeAlias = Mapping[Seat | Side, Limits]

_TOTALS = {"hcp": ALL_HCP} | dict.fromkeys(("spades", "hearts", "diamonds", "clubs"), TRICKS)


def clash_in(wanted: Wanted, dealer: Dealer) -> Wanted | None:
    if _sums_fail(wanted):
        return _fewest(wanted, _sums_fail)
    seats = [tuple(Seat)[each] for each in dealer.impossible_seats()]
    if len(seats) == 1:
        alone = {
            who: each if who in seats else Limits(cards=each.cards) for who, each in wanted.items()
        }
        return _fewest(alone, lambda some: bool(Dealer(some).impossible_seats()))
    parties = {*seats, *(side for side in Side if set(side.seats) == set(seats))}
    return (
        {who: each for who, each in wanted.items() if who in parties or each.cards}
        if seats
        else None
    )


def _fewest(wanted: Wanted, fails: Callable[[Wanted], bool]) -> Wanted:
    kept = dict(wanted)
    for who, limits in wanted.items():
        for name in stated(limits):
            rest = Limits(**{key: value for key, value in stated(kept[who]).items() if key != name})
            if fails(kept | {who: rest}):
                kept[who] = rest
    return {who: limits for who, limits in kept.items() if stated(limits)}


def _sums_fail(wanted: Wanted) -> bool:
    """Whether the points, or the cards of a suit, cannot come to what the pack holds."""
    seats = {seat: list(_spans(wanted.get(seat, Limits()))) for seat in Seat}
    for place, (name, total) in enumerate(_TOTALS.items() if all(seats.values()) else ()):
        least = most = 0
        for side in Side:
            low, high = map(sum, zip(*(seats[seat][place] for seat in side.seats), strict=True))
            asked = span_of(wanted.get(side, Limits()), name)
            low, high = max(low, asked[0]), min(high, asked[1])
            if low > high:
                return True
            least, most = least + low, most + high
        if not least <= total <= most:
            return True
    return not all(seats.values())


def _spans(limits: Limits) -> Iterator[tuple[int, int]]:
    """The least and the most of a hand's points, and of each suit; nothing if it has no shape."""
    if allowed := hcp_by_shape(limits):
        hcp = allowed.values()
        yield (
            max(min(each[0] for each in hcp), bridge.high_card_points(limits.cards)),
            max(each[-1] for each in hcp),
        )
        for held, lengths in zip(
            bridge.shape(limits.cards), zip(*allowed, strict=True), strict=True
        ):
            yield max(held, min(lengths)), max(lengths)
