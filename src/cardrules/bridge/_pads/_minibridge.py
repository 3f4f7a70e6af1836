"""Minibridge: who declares, what may be chosen, and its score."""

from typing import final

import attrs

from cardrules._core.checks import is_between
from cardrules._core.errors import InvalidValueError
from cardrules.bridge._calls import Bid, Strain
from cardrules.bridge._contract import Doubling
from cardrules.bridge._pads._pad import MAX_DEALS, PadEntry, ScorePad, lines_for
from cardrules.bridge._result import Result
from cardrules.bridge._scoring import ScoreItem, game_in
from cardrules.bridge._seats import Seat, Vulnerability, as_dealer, seat_after

_MAX_POINTS = 10_000
CHOICES = tuple(sorted([*(Bid(1, strain) for strain in Strain), *map(game_in, Strain)]))


def minibridge_declarer(announced: tuple[int, ...], dealer: Seat) -> Seat | None:
    """The stronger hand of the stronger side, by seat; ``None`` if the sides are equal."""

    def strength(seat: Seat) -> tuple[int, int]:
        return announced[seat._ordinal] + announced[seat.partner._ordinal], announced[seat._ordinal]

    # Of equal hands, max keeps the first to announce.
    best = max((seat_after(dealer, steps) for steps in range(4)), key=strength)
    return best if 2 * strength(best)[0] > sum(announced) else None


@final
@attrs.frozen(kw_only=True, repr=False)
class Minibridge(ScorePad):
    """Bridge without an auction. A contract is at the one level (part-score) or at game level.

    A deal whose points split 20-20 is dealt again: enter ``"redeal"``, or ``PASSED_OUT``.

    >>> Minibridge().add("4H by S =").points(Seat.SOUTH.side)
    620
    """

    first_dealer: Seat = attrs.field(default=Seat.NORTH, alias="dealer", converter=as_dealer)
    deals: int = attrs.field(default=4, validator=is_between(1, MAX_DEALS))
    """How many are played."""
    game_bonus: int = attrs.field(default=500, validator=is_between(1, _MAX_POINTS))
    undertrick: int = attrs.field(default=100, validator=is_between(1, _MAX_POINTS))
    """What each trick down costs."""

    @property
    def dealer(self) -> Seat:
        return seat_after(self.first_dealer, self._standing.deals)

    @property
    def vulnerability(self) -> Vulnerability:
        return Vulnerability.NONE

    @property
    def is_over(self) -> bool:
        return self._standing.deals == self.deals

    @property
    def _redeals_a_pass_out(self) -> bool:
        return True

    @property
    def _splits_points(self) -> bool:
        return True

    def _entry(self, result: Result) -> PadEntry:
        contract = result.contract
        if (
            Bid(contract.level, contract.strain) not in CHOICES
            or contract.doubling is not Doubling.UNDOUBLED
        ):
            raise InvalidValueError("not_a_minibridge_contract", contract=contract, choices=CHOICES)
        rates = {"game_bonus": self.game_bonus, "undertricks": self.undertrick * result.margin}
        items = [
            ScoreItem(i.kind, rates.get(i.kind, i.points), i.tricks)
            for i in self._duplicate_items(result)
        ]
        return PadEntry(
            self.dealer, self.vulnerability, result, lines_for(result.declarer.side, items)
        )


EBU_MINIBRIDGE = Minibridge(game_bonus=300, undertrick=50)
"""An empty pad with the English Bridge Union's scores."""
