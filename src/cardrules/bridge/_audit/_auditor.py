"""Runs the checks on each record, and keeps the totals."""

from collections import Counter
from collections.abc import Iterable
from typing import get_args

import attrs

from cardrules._core.checks import require
from cardrules._core.display import Explained
from cardrules.bridge._audit._auction import check_auction
from cardrules.bridge._audit._boards import Boards
from cardrules.bridge._audit._comparisons import check_comparisons
from cardrules.bridge._audit._play import check_deal, check_play
from cardrules.bridge._audit._report import CheckKind, Counts, Report
from cardrules.bridge._audit._score import check_score, check_traveller
from cardrules.bridge._records._finding import Finding
from cardrules.bridge._records._record import Record


@attrs.frozen
class AuditTally:
    """How many things of one kind were checked, and how many were there but could not be."""

    kind: CheckKind
    checked: int
    unchecked: int


@attrs.frozen
class AuditSummary(Explained):
    """The totals of an audit."""

    records: int
    errors: int
    notes: int
    tallies: tuple[AuditTally, ...]
    """One for each kind, in the order of the checks."""

    @property
    def checked(self) -> int:
        """How many things were checked, of all kinds."""
        return sum(tally.checked for tally in self.tallies)

    @property
    def unchecked(self) -> int:
        """How many things the records hold that could not be checked."""
        return sum(tally.unchecked for tally in self.tallies)


class Auditor:
    """Checks records as they come. It keeps totals, and neither records nor findings."""

    def __init__(self) -> None:
        self._records = 0
        self._severities: Counter[bool] = Counter()
        self._counts: Counts = Counter()
        self._boards = Boards(self._counts)

    def check(self, record: Record) -> list[Finding]:
        report = Report(require("each record", record, Record), self._counts)
        report.findings += [
            attrs.evolve(fault, file=record.file, board=record.board) for fault in record.faults
        ]
        is_deal_sound = check_deal(report)
        readings = check_auction(report)
        tricks = check_play(report, readings, is_deal_sound=is_deal_sound)
        scores = check_score(report, readings, tricks)
        award = check_comparisons(report, check_traveller(report), scores)
        earlier = self._boards.add(report, award, scores)
        self._records += 1
        return self._counted(earlier + sorted(report.findings, key=lambda each: each.line or 0))

    def finish(self) -> list[Finding]:
        """What could be judged only once all the tables of a board had been seen."""
        return self._counted(self._boards.finish())

    def add(self, findings: Iterable[Finding]) -> list[Finding]:
        """Count findings that were made elsewhere, and hand them back."""
        return self._counted([require("each finding", each, Finding) for each in findings])

    def summary(self) -> AuditSummary:
        counts = self._counts
        tallies = (AuditTally(k, counts[k, True], counts[k, False]) for k in get_args(CheckKind))
        errors, notes = self._severities[True], self._severities[False]
        return AuditSummary(self._records, errors, notes, tuple(tallies))

    def _counted(self, findings: list[Finding]) -> list[Finding]:
        self._severities.update(finding.is_error for finding in findings)
        return findings
