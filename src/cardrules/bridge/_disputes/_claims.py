"""Judging a claimed score."""

import functools
from itertools import product

import attrs

from cardrules._core.checks import require
from cardrules._core.display import Explained
from cardrules.bridge._calls import BIDS
from cardrules.bridge._contract import TRICKS, Contract, Doubling
from cardrules.bridge._disputes._slips import Slip, slips
from cardrules.bridge._scoring import ContractScore, score_contract


@attrs.frozen
class Verdict(Explained):
    """Whether a claimed score is right, and if not, how it may have come about."""

    claimed: int
    score: ContractScore
    """The right score."""
    causes: tuple[Slip, ...]
    """Each slip that alone gives exactly the claim, the simplest first. There may be none."""

    @property
    def correct(self) -> bool:
        """Whether the claim is the right score."""
        return self.claimed == self.score.total

    @property
    def alternatives(self) -> tuple[ContractScore, ...]:
        """The results that do give declarer a wrong claim at this vulnerability, nearest first."""
        if self.correct:
            return ()
        return tuple(
            sorted(_by_total(self.score.vulnerable).get(self.claimed, ()), key=self._distance)
        )

    def _distance(self, other: ContractScore) -> tuple[int, int]:
        ours, theirs = self.score.contract, other.contract
        steps = (
            theirs.level - ours.level,
            theirs.doubling._ordinal - ours.doubling._ordinal,
            other.tricks - self.score.tricks,
        )
        return theirs.strain is not ours.strain, sum(map(abs, steps))


def check_contract(
    contract: Contract | str, *, tricks: int, vulnerable: bool, claimed: int
) -> Verdict:
    """Check a duplicate score. ``claimed`` is declarer's: negative if the defenders scored.

    >>> verdict = check_contract("4HX", tricks=9, vulnerable=True, claimed=-100)
    >>> verdict.correct, verdict.score.total, [slip.kind for slip in verdict.causes]
    (False, -200, ['wrong_vulnerability', 'forgotten_double'])
    """
    score = score_contract(contract, tricks=tricks, vulnerable=vulnerable)
    claimed = require("claimed", claimed, int)
    error = claimed - score.total
    if not error:
        return Verdict(claimed, score, ())
    causes = [slip for slip in slips(score) if slip.points == error]
    if not _is_possible(claimed):
        causes.append(Slip("impossible_total", error))
    return Verdict(claimed, score, tuple(causes))


def _is_possible(points: int) -> bool:
    """Whether any deal gives a side these points. A pass-out gives 0."""
    tables = (_by_total(False), _by_total(True))
    return not points or any(points in table or -points in table for table in tables)


@functools.cache
def _by_total(vulnerable: bool) -> dict[int, list[ContractScore]]:
    found: dict[int, list[ContractScore]] = {}
    for bid, doubling, tricks in product(BIDS, Doubling, range(TRICKS + 1)):
        contract = Contract(bid.level, bid.strain, doubling)
        score = score_contract(contract, tricks=tricks, vulnerable=vulnerable)
        found.setdefault(score.total, []).append(score)
    return found
