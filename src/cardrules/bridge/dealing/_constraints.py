"""What is asked of a deal."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from fractions import Fraction
from functools import partial
from random import Random
from typing import final

from cardrules import DECK, Hand, InvalidValueError, bridge
from cardrules._core.cards import mask_of
from cardrules._core.checks import require, require_between, value_or_text, wrong_type
from cardrules._core.display import Worded
from cardrules._core.errors import reading
from cardrules.bridge import Deal, Seat, Side
from cardrules.bridge.dealing._clashes import clash_in
from cardrules.bridge.dealing._dealer import Dealer
from cardrules.bridge.dealing._limits import GROUPS, Limits, joined, stated
from cardrules.bridge.dealing._promises import System, promised
from cardrules.bridge.dealing._reading import read_conditions, read_limits, read_who

_SEATS = tuple(Seat)
Predicate = Callable[[Deal], object]
Conditions = (
    Mapping[Seat, Limits | str]
    | Mapping[Side, Limits | str]
    | Mapping[Seat | Side, Limits | str]
    | Mapping[str, Limits | str]
)


@final
class Constraints(Worded, Mapping[Seat | Side, Limits]):
    """An immutable mapping from seats and sides to their limits, and a predicate ``where``.

    >>> wanted = Constraints.parse("S: 15-17 balanced; N: 10+, 4+ spades")
    >>> bridge.high_card_points(wanted.deal(Random(1))[Seat.SOUTH]) in (15, 16, 17)
    True
    >>> Constraints({Seat.NORTH: Limits(cards="AS")}).probability()
    Fraction(1, 4)
    """

    __slots__ = ("_dealer", "_wanted", "_where")

    def __init__(self, conditions: Conditions, *, where: Predicate | None = None) -> None:
        if not isinstance(conditions, Mapping):
            raise wrong_type("conditions", "a mapping (Constraints.parse reads text)", conditions)
        if where is not None and not callable(where):
            raise wrong_type("where", "a function of a Deal", where)
        self._wanted = _merged(
            (
                who if isinstance(who, Seat | Side) else read_who(who),
                value_or_text("limits", limits, Limits, read_limits),
            )
            for who, limits in conditions.items()
        )
        for side in Side:
            if more := stated(self._wanted.get(side, Limits())).keys() - {"hcp", *GROUPS}:
                shown = Limits(**{name: getattr(self._wanted[side], name) for name in more})
                raise InvalidValueError("not_for_a_side", side=side, clash=(shown,))
        mask_of([card for limits in self._wanted.values() for card in limits.cards])
        self._where, self._dealer = where, Dealer(self._wanted)
        if clash := clash_in(self._wanted, self._dealer):
            raise InvalidValueError("no_such_deal", conditions=tuple(clash.items()))

    @classmethod
    def parse(cls, text: str, *, where: Predicate | None = None) -> Constraints:
        """Read conditions in English or Japanese. Their ``str`` reads back, but for ``where``."""
        with reading(text=text):
            return cls(_merged(read_conditions(text)), where=where)

    @classmethod
    def of(
        cls,
        auction: bridge.Auction | str,
        *,
        system: System = "beginner",
        pad: bridge.ScorePad | None = None,
        where: Predicate | None = None,
    ) -> Constraints:
        """What the calls of an auction promise, as ``bridge.explain_calls`` has it."""
        return cls(_merged(promised(auction, system, pad)), where=where)

    def deal(self, rng: Random, *, tries: int = 50_000) -> Deal:
        """A deal that fits. It is an error if so many ``tries`` find none."""
        require("rng", rng, Random)
        dealer, refused = self._dealer, 0
        for _ in range(require_between("tries", tries, 1, 10**9)):
            if hands := dealer.attempt(rng, dealer.plan):
                deal = Deal(
                    {
                        seat: Hand(map(DECK.__getitem__, hand))
                        for seat, hand in zip(_SEATS, hands, strict=True)
                    }
                )
                if self._where is None or self._where(deal):
                    return deal
                refused += 1
        if refused:
            raise InvalidValueError("predicate_never_holds", count=refused)
        raise InvalidValueError("no_deal_found", count=tries)

    def probability(self) -> Fraction:
        """The exact chance that a shuffled pack fits.

        That is known for limits on one or two seats, with given cards on any; otherwise, or with a
        predicate, it is an error.
        """
        if self._where is not None:
            raise InvalidValueError("no_exact_probability")
        return self._dealer.probability()

    def __getitem__(self, who: Seat | Side) -> Limits:
        return self._wanted[who]

    def __iter__(self) -> Iterator[Seat | Side]:
        return iter(self._wanted)

    def __len__(self) -> int:
        return len(self._wanted)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Constraints):
            return NotImplemented
        return (self._wanted, self._where) == (other._wanted, other._where)

    def __hash__(self) -> int:
        return hash(frozenset(self._wanted.items()))

    def __reduce__(self) -> tuple[object, ...]:
        return partial(Constraints, where=self._where), (self._wanted,)

    def __repr__(self) -> str:
        where = f", where={self._where!r}" if self._where else ""
        return f"Constraints.parse({str(self)!r}{where})"


def _merged(conditions: Iterable[tuple[Seat | Side, Limits]]) -> dict[Seat | Side, Limits]:
    merged: dict[Seat | Side, Limits] = {}
    for who, limits in conditions:
        merged[who] = joined(merged[who], limits) if who in merged else limits
    return {who: limits for who, limits in merged.items() if stated(limits)}
