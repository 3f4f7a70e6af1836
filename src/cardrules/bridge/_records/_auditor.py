"""Runs the checks on each record, and keeps the totals."""

from collections import Counter
from typing import get_args

import attrs

from cardrules._core.checks import require
from cardrules.bridge._records._audit import AuditSummary, AuditTally
from cardrules.bridge._records._check_auction import check_auction
from cardrules.bridge._records._check_boards import Boards
from cardrules.bridge._records._check_comparisons import check_comparisons, own_row
from cardrules.bridge._records._check_play import check_deal, check_play
from cardrules.bridge._records._check_score import check_score, check_traveller
from cardrules.bridge._records._finding import Finding
from cardrules.bridge._records._record import Record
from cardrules.bridge._records._report import CheckKind, Counts, Report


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
        row = check_comparisons(report, check_traveller(report), own_row(report, scores))
        earlier = self._boards.add(record, row, scores)
        self._records += 1
        return self._counted(earlier + sorted(report.findings, key=lambda each: each.line or 0))

    def finish(self) -> list[Finding]:
        """What could be judged only once all the tables of a board had been seen."""
        return self._counted(self._boards.finish())

    def summary(self) -> AuditSummary:
        counts = self._counts
        tallies = (AuditTally(k, counts[k, True], counts[k, False]) for k in get_args(CheckKind))
        errors, notes = self._severities[True], self._severities[False]
        return AuditSummary(self._records, errors, notes, tuple(tallies))

    def _counted(self, findings: list[Finding]) -> list[Finding]:
        self._severities.update(finding.is_error for finding in findings)
        return findings
