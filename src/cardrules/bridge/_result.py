"""How a deal ended."""

from __future__ import annotations

import attrs

from cardrules._core.checks import is_a, is_between, require, wrong_type
from cardrules._core.display import Drawn
from cardrules._core.errors import reading
from cardrules._core.symbol import Symbol
from cardrules.bridge._call_text import is_passed_out, read_result
from cardrules.bridge._contract import TRICKS, Contract, contract_from
from cardrules.bridge._scoring import contract_points
from cardrules.bridge._seats import Seat, Side, Vulnerability


@attrs.frozen(repr=False)
class Result(Drawn):
    """A contract, its declarer, and all the tricks that declarer's side took.

    >>> result = Result.parse("4HX by S -1")
    >>> result.tricks, result.net(Side.EW, Vulnerability.NS)
    (9, 200)
    """

    contract: Contract = attrs.field(validator=is_a(Contract))
    declarer: Seat = attrs.field(validator=is_a(Seat))
    tricks: int = attrs.field(validator=is_between(0, TRICKS))

    @classmethod
    def parse(cls, text: str) -> Result:
        """Read a result such as ``4HX by S -1``, ``3NTN+1`` or ``4H by S, 9 tricks``."""
        with reading(text=text):
            contract, declarer, tricks = read_result(text)
            return cls(contract_from(contract), Seat(declarer), tricks)

    @property
    def margin(self) -> int:
        """The overtricks, or the undertricks as a negative number."""
        return self.tricks - self.contract.tricks_needed

    def net(self, side: Side, vulnerability: Vulnerability) -> int:
        """The duplicate score as ``side`` sees it: negative if the other side scored."""
        declaring = self.declarer.side
        vulnerable = require("vulnerability", vulnerability, Vulnerability).includes(declaring)
        points = contract_points(self.contract, tricks=self.tricks, vulnerable=vulnerable)
        return points if require("side", side, Side) is declaring else -points

    def __hash__(self) -> int:
        return hash((self.contract, self.declarer, self.tricks))  # the same in every process

    def __str__(self) -> str:
        outcome = f"{self.margin:+}" if self.margin else "="
        return f"{self.contract} by {self.declarer} {outcome}"

    def __repr__(self) -> str:
        return f"Result.parse('{self}')"


class PassedOut(Symbol):
    """The type of :data:`PASSED_OUT`."""

    PASSED_OUT = "passed out"

    def net(self, side: Side, vulnerability: Vulnerability) -> int:
        """Always 0, so that any outcome of a deal can be asked for its score."""
        require("side", side, Side)
        require("vulnerability", vulnerability, Vulnerability)
        return 0

    def __repr__(self) -> str:
        return "PASSED_OUT"


PASSED_OUT = PassedOut.PASSED_OUT
"""The outcome of a deal in which nobody bid."""


def as_outcome(result: Result | PassedOut | str) -> Result | PassedOut:
    if isinstance(result, str):
        return PASSED_OUT if is_passed_out(result) else Result.parse(result)
    if not isinstance(result, Result | PassedOut):
        raise wrong_type("result", "Result, PASSED_OUT or str", result)
    return result


def flat_result(outcome: Result | PassedOut | None) -> dict[str, int | str | None]:
    if not isinstance(outcome, Result):
        return {"contract": None if outcome is None else "Pass", "declarer": None, "tricks": None}
    return {
        "contract": str(outcome.contract),
        "declarer": str(outcome.declarer),
        "tricks": outcome.tricks,
    }
