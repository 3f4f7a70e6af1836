"""Par: the end of an auction in which everyone knows what can be made."""

import functools
from collections.abc import Mapping
from typing import TypeAlias

import attrs

from cardrules._core.checks import require, require_between, wrong_type
from cardrules._core.display import Explained
from cardrules._core.errors import InvalidValueError
from cardrules.bridge._calls import BIDS, Bid, Strain
from cardrules.bridge._contract import TRICKS, Contract, Doubling
from cardrules.bridge._result import Result
from cardrules.bridge._seats import (
    Seat,
    Side,
    Vulnerability,
    as_seat,
    as_vulnerability,
    seat_after,
)

Table: TypeAlias = Mapping[tuple[Seat, Strain], int]


@attrs.frozen
class Par(Explained):
    """The score that neither side can improve on, and the contracts that give it."""

    results: tuple[Result, ...]
    """For each strain and declarer, the lowest contract that holds the score.

    Empty if nobody can make anything, so that the deal is passed out.
    """
    dealer: Seat
    vulnerability: Vulnerability

    def net(self, side: Side) -> int:
        """The par score as ``side`` sees it."""
        require("side", side, Side)
        return self.results[0].net(side, self.vulnerability) if self.results else 0


def par(tricks: Table, *, dealer: Seat | str, vulnerability: Vulnerability | str) -> Par:
    """Find par from the tricks that each seat can take as declarer in each strain.

    A contract that fails is doubled. The seats bid in turn from the dealer, which matters when
    both sides can make the same contract.

    >>> tricks = {(seat, strain): 6 for seat in Seat for strain in Strain}
    >>> tricks[Seat.SOUTH, Strain.HEARTS], tricks[Seat.EAST, Strain.SPADES] = 10, 8
    >>> found = par(tricks, dealer="N", vulnerability="NS")
    >>> found.results, found.net(Side.NS)
    ((Result.parse('4SX by E -2'),), 300)
    """
    dealer = as_seat("dealer", dealer)
    vulnerability = as_vulnerability(vulnerability)
    tricks = checked_table(tricks)
    results = {(bid, seat): _result(bid, seat, tricks) for bid in BIDS for seat in Seat}
    # Every score here is North-South's, which they raise and East-West lower.
    scores = {key: result.net(Side.NS, vulnerability) for key, result in results.items()}

    def bid_round(first: Seat, turns: int, lowest: int, if_all_pass: int) -> int:
        """The score when ``turns`` seats from ``first`` may each bid, from ``BIDS[lowest]`` up."""
        score = if_all_pass
        for steps in reversed(range(turns)):
            seat = seat_after(first, steps)
            prefers = max if seat.side is Side.NS else min
            score = prefers([score, *(after(bid, seat) for bid in BIDS[lowest:])])
        return score

    @functools.cache
    def after(bid: Bid, seat: Seat) -> int:
        return bid_round(seat.left, 3, bid._ordinal + 1, scores[bid, seat])

    def would_be_outbid(bid: Bid, seat: Seat) -> bool:
        """Whether the opponents have a higher bid that, if left in, they would prefer."""
        sign = 1 if seat.side is Side.NS else -1
        return any(
            sign * scores[higher, opponent] < sign * scores[bid, seat]
            for higher in BIDS[bid._ordinal + 1 :]
            for opponent in seat.side.opponents.seats
        )

    score = bid_round(dealer, 4, 0, 0)
    lowest: dict[tuple[Strain, Seat], Result] = {}
    for (bid, seat), result in results.items():
        if scores[bid, seat] == after(bid, seat) == score and not would_be_outbid(bid, seat):
            lowest.setdefault((bid.strain, seat), result)
    return Par(tuple(lowest.values()), dealer, vulnerability)


def _result(bid: Bid, declarer: Seat, tricks: Table) -> Result:
    taken = tricks[declarer, bid.strain]
    contract = Contract(bid.level, bid.strain)
    if taken < contract.tricks_needed:
        contract = Contract(bid.level, bid.strain, Doubling.DOUBLED)
    return Result(contract, declarer, taken)


def checked_table(tricks: Table) -> dict[tuple[Seat, Strain], int]:
    if not isinstance(tricks, Mapping):
        raise wrong_type("tricks", "a mapping from (Seat, Strain) to int", tricks)
    checked = {}
    for seat in Seat:
        for strain in Strain:
            if (seat, strain) not in tricks:
                raise InvalidValueError("incomplete_trick_table", seat=seat, strain=strain)
            checked[seat, strain] = require_between("tricks", tricks[seat, strain], 0, TRICKS)
    return checked
