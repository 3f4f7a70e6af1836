"""Draws the hardest hands by counting, deals the others, and begins again if those do not fit.

Beginning again with every hand, the counted ones too, is what keeps all deals equally likely.
"""

import functools
from collections.abc import Mapping
from fractions import Fraction
from itertools import islice
from math import comb, perm
from random import Random

from cardrules import DECK, InvalidValueError
from cardrules.bridge import Seat, Side
from cardrules.bridge._internal import CARD_HCP, TRICKS
from cardrules.bridge.dealing._counting import Counted
from cardrules.bridge.dealing._limits import Limits, hcp_by_shape, length_limits, span_of, stated
from cardrules.bridge.dealing._ways import Cards, deals_of

# Added up, these give a hand's points in the low byte, and above it four bits for each length.
_TALLIES = [CARD_HCP[card] | 256 << 4 * (card // TRICKS) for card in range(len(DECK))]
_TRIAL, _ENOUGH = 300, 3  # counting two seats is slow to begin, and pays if fewer fit than this
_ANY = Limits()


class Dealer:
    """Seats are 0 to 3, clockwise from North."""

    def __init__(self, wanted: Mapping[Seat | Side, Limits]) -> None:
        seats = [wanted.get(seat, _ANY) for seat in Seat]
        self._given = [tuple([card._ordinal for card in each.cards]) for each in seats]
        self._free = frozenset(range(len(DECK))).difference(*self._given)
        self._allowed = {
            n: hcp_by_shape(each) for n, each in enumerate(seats) if stated(each).keys() - {"cards"}
        }
        self._by_tally = {
            seat: {
                sum(n << 4 * suit for suit, n in enumerate(shape)): hcp
                for shape, hcp in allowed.items()
            }
            for seat, allowed in self._allowed.items()
        }
        self._sides: dict[tuple[int, ...], Limits] = {
            (n, n + 2): wanted[side] for n, side in enumerate(Side) if side in wanted
        }
        # Those with limits first, so that a failure is soon found.
        self._order = list(dict.fromkeys([*self._allowed, *range(4)]))
        self._counted = functools.cache(self._count)

    def _chance_alone(self, seat: int) -> Fraction:
        return Fraction(
            self._counted((seat,)).count, comb(len(self._free), TRICKS - len(self._given[seat]))
        )

    def probability(self) -> Fraction:
        seats = tuple(sorted(set(self._allowed).union(*self._sides)))
        if len(seats) > 2:
            raise InvalidValueError("no_exact_probability")
        others = [TRICKS - len(self._given[seat]) for seat in range(4) if seat not in seats]
        ways = (self._counted(seats).count if seats else 1) * deals_of(sum(others), others)
        return Fraction(ways, deals_of(len(DECK), [TRICKS] * 4))

    @functools.cached_property
    def plan(self) -> tuple[int, ...]:
        """The seats to count. A trial with its own seed chooses them, so it is always the same."""
        rarest = sorted(self._allowed, key=self._chance_alone)
        plans = [tuple(rarest[:1]), *self._sides]
        plans += [tuple(sorted(rarest[:2]))] if len(rarest) > 1 else []
        found = {}
        for seats in plans:
            if seats and not self._counted(seats).count:
                return seats
            rng = Random(0)
            trials = (self.attempt(rng, seats) for _ in range(_TRIAL))
            found[seats] = len(list(islice(filter(None, trials), _ENOUGH)))
            if found[seats] == _ENOUGH:
                break
        return max(reversed(found), key=found.__getitem__)

    def impossible_seats(self) -> tuple[int, ...]:
        """Those of which counting shows that they cannot hold what is asked."""
        return self.plan if self.plan and not self._counted(self.plan).count else ()

    def attempt(self, rng: Random, seats: tuple[int, ...]) -> list[Cards] | None:
        hands = list(self._given)
        if seats:
            for seat, hand in zip(seats, self._counted(seats).draw(rng), strict=True):
                hands[seat] = hand
        rest = sorted(self._free.difference(*hands))
        for seat in self._order:
            if seat in seats:
                continue
            hands[seat] += _take(rest, TRICKS - len(hands[seat]), rng)
            if seat in self._by_tally:
                shape, hcp = divmod(sum(map(_TALLIES.__getitem__, hands[seat])), 256)
                if hcp not in self._by_tally[seat].get(shape, ()):
                    return None
        is_met = all(_side_keeps(hands[a] + hands[b], each) for (a, b), each in self._sides.items())
        return hands if is_met else None

    def _count(self, seats: tuple[int, ...]) -> Counted:
        given = tuple(self._given[seat] for seat in seats)
        allowed = [self._allowed[s] if s in self._allowed else hcp_by_shape(_ANY) for s in seats]
        return Counted(tuple(sorted(self._free)), given, allowed, self._sides.get(seats, _ANY))


def _take(cards: list[int], count: int, rng: Random) -> Cards:
    """Remove so many at random. One large number makes all the choices, which is quicker."""
    size, taken = len(cards), []
    choices = rng.randrange(perm(size, count)) if count < size else 0
    for left in range(size, size - count, -1):
        choices, place = divmod(choices, left)
        taken.append(cards.pop(place))
    return tuple(taken)


def _side_keeps(cards: Cards, limits: Limits) -> bool:
    shape, hcp = divmod(sum(map(_TALLIES.__getitem__, cards)), 256)
    least, most = span_of(limits, "hcp")
    return least <= hcp <= most and all(
        fewest <= max(shape >> 4 * suit & 15 for suit in suits) <= longest
        for suits, (fewest, longest) in length_limits(limits)
    )
