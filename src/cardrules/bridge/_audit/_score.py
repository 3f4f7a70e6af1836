"""Checks a table's score, and the score on each row of a traveller."""

from itertools import product

from cardrules.bridge._audit._auction import Readings
from cardrules.bridge._audit._report import Report
from cardrules.bridge._contract import Contract, Doubling
from cardrules.bridge._disputes import Slip, check_contract
from cardrules.bridge._records._awards import Award, row_award
from cardrules.bridge._records._finding import Finding
from cardrules.bridge._records._record import Record
from cardrules.bridge._records._traveller import TravellerRow, read_rows
from cardrules.bridge._result import PASSED_OUT, PassedOut, Result
from cardrules.bridge._seats import Side, Vulnerability, vulnerability_of

_YEARS_OF_OLD_TABLE = range(1901, 1988)
_OLD_REDOUBLE_SHORTFALL = 50  # making it redoubled earned 50, not 100


def check_score(report: Report, readings: Readings, tricks: tuple[int, ...]) -> set[int]:
    """The scores that the table may have earned for North-South."""
    record = report.record
    outcomes: list[Result | PassedOut] = [
        Result(contract, declarer, taken)
        for contract, declarer, taken in product(readings.contracts, readings.declarers, tricks)
        if isinstance(contract, Contract)
    ]
    if PASSED_OUT in readings.contracts and record.calls:
        outcomes.insert(readings.contracts.index(PASSED_OUT) * len(outcomes), PASSED_OUT)
    scores = {score for outcome in outcomes for score in _scores(outcome, record)}
    if record.score is None:
        if report.conditions.has_score_text:
            report.count("score", checked=False)
        return scores
    line = record._line_of("score")
    if record.contract is PASSED_OUT and not record.calls and not record.score:
        report.count("score", checked=False)
        return set()
    if record.contract is PASSED_OUT and not record.calls:
        report.note("adjusted_score", line, record.score, 0)
    if not outcomes or record.score in scores:
        report.count("score", checked=bool(outcomes))
    elif _is_other_scoring(report, outcomes[0], record.score):
        report.note(
            "other_scoring", line, record.score, _nearest(outcomes[0], record, record.score)
        )
        report.count("score", checked=False)
    elif _has_ruling(report):
        report.note(
            "adjusted_score", line, record.score, _nearest(outcomes[0], record, record.score)
        )
        report.count("score", checked=False)
    else:
        _report_wrong(report, outcomes[0], record.score, line)
        report.count("score", checked=True)
    return scores | {record.score}


def _has_ruling(report: Report) -> bool:
    """Whether the file marks an irregularity for which a director may have changed the score."""
    marked = ("auction_irregular", "marked_lead", "marked_revoke")
    return any(finding.code in marked for finding in report.findings)


def check_traveller(report: Report) -> list[Award] | None:
    """What each row earned, or ``None`` if the rows cannot be ranked because one is wrong."""
    record = report.record
    table = record._traveller_table()
    if table is None:
        return []
    faults: list[Finding] = []
    rows = list(read_rows(table, faults))
    for fault in faults:
        more = {"subject": fault.subject, "reason": fault.reason}
        report.error("unreadable", fault.line, fault.recorded, **more)
    awards: list[Award] = []
    wrong: list[tuple[TravellerRow, Result | PassedOut, int]] = []
    for row in rows:
        scores = _scores(row.result, record) if row.result and not row.is_adjusted else set()
        is_checked = bool(scores) and row.score is not None
        if row.result and row.score is not None and scores and row.score not in scores:
            if _is_other_scoring(report, row.result, row.score):
                computed = _nearest(row.result, record, row.score)
                report.note("other_scoring", row.line, row.score, computed)
                is_checked = False
            else:
                wrong.append((row, row.result, row.score))
        report.count("traveller_row", checked=is_checked)
        is_worked_out = row.score is None and len(scores) == 1
        awards.append(row_award(row, min(scores) if is_worked_out else row.score))
    report.count("traveller_row", checked=False, times=len(table.rows) - len(rows))
    if len(wrong) > 1 and (marking := _marking_used(record, rows)):
        lines = tuple(row.line for row, *_ in wrong[1:] if row.line)
        recorded = record.vulnerability
        report.error("wrong_vulnerability", wrong[0][0].line, recorded, marking, other_lines=lines)
        return awards
    for row, result, score in wrong:
        _report_wrong(report, result, score, row.line)
    return None if wrong or faults or len(rows) < len(table.rows) else awards


def _marking_used(record: Record, rows: list[TravellerRow]) -> Vulnerability | None:
    """The vulnerability nearest to the board's at which every row is right."""
    stated = record.vulnerability
    for changed in ({Side.NS}, {Side.EW}, set(Side)) if stated else ():
        sides = {side for side in Side if stated and stated.includes(side)}
        marking = vulnerability_of(*sides ^ changed)
        if all(
            row.result.net(Side.NS, marking) == row.score
            for row in rows
            if row.result and row.score is not None and not row.is_adjusted
        ):
            return marking
    return None


def _markings(record: Record) -> tuple[Vulnerability, ...]:
    stated = record.vulnerability
    return (stated,) if stated else (Vulnerability.NONE, Vulnerability.BOTH)


def _scores(outcome: Result | PassedOut, record: Record) -> set[int]:
    return {outcome.net(Side.NS, marking) for marking in _markings(record)}


def _nearest(outcome: Result | PassedOut, record: Record, score: int) -> int:
    return min(sorted(_scores(outcome, record)), key=lambda each: abs(each - score))


def _slips(outcome: Result | PassedOut, record: Record, score: int) -> tuple[Slip, ...]:
    if not isinstance(outcome, Result):
        return ()
    side = outcome.declarer.side
    marking = min(_markings(record), key=lambda each: abs(outcome.net(Side.NS, each) - score))
    return check_contract(
        outcome.contract,
        tricks=outcome.tricks,
        vulnerable=marking.includes(side),
        claimed=score if side is Side.NS else -score,
    ).causes


def _report_wrong(
    report: Report, outcome: Result | PassedOut, score: int, line: int | None
) -> None:
    record = report.record
    computed, causes = _nearest(outcome, record, score), _slips(outcome, record, score)
    report.error("wrong_score", line, score, computed, causes=causes, result=outcome)


def _is_other_scoring(report: Report, outcome: Result | PassedOut, score: int) -> bool:
    """Whether the file shows that it does not follow today's duplicate table."""
    record, conditions = report.record, report.conditions
    if not conditions.is_duplicate:
        return True
    is_old = conditions.has_old_imp_scale or conditions.year in _YEARS_OF_OLD_TABLE
    if not (is_old and isinstance(outcome, Result)):
        return False
    if outcome.contract.doubling is Doubling.REDOUBLED and outcome.margin >= 0:
        return abs(_nearest(outcome, record, score)) - abs(score) == _OLD_REDOUBLE_SHORTFALL
    return any(slip.kind == "old_undertrick_scale" for slip in _slips(outcome, record, score))
