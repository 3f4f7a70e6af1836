"""Checks a traveller's matchpoints and IMPs, and the table's own against them."""

import re

import attrs

from cardrules.bridge._records._ranking import Column, Rows
from cardrules.bridge._records._record import Record
from cardrules.bridge._records._report import Report
from cardrules.bridge._records._spelling import NUMBER, UNKNOWN
from cardrules.bridge._records._traveller import TravellerRow

_COLUMN = r"(mp|percentage|imp)_(ns|ew)"
_TAG_FOR = {"mp": "ScoreMP", "percentage": "ScorePercentage", "imp": "ScoreIMP"}
"""The tag in which a table has the figure that a traveller has in a column."""


def check_comparisons(report: Report, rows: Rows | None, own: TravellerRow) -> TravellerRow:
    """What is left of the table's ``own`` figures, once the traveller has judged those it can."""
    record = report.record
    table = record._find("ScoreTable")
    if table is None:
        return own
    names = {n.lower(): n for n in table.columns if re.fullmatch(_COLUMN, n.lower())}.values()
    if rows is None:
        report.count("comparison", checked=False, times=len(table.rows) * len(names))
        return own
    columns = [Column(name, rows, record.tag("Scoring") or "") for name in names]
    is_sound = not any(finding.is_error for finding in report.findings)
    owns = [applied for column in columns if is_sound and (applied := column.applied_to(own))]
    for column in columns + owns:
        report.count("comparison", checked=column.is_clear, times=column.size)
    # The other columns follow from the first, so one finding stands for them all.
    misses = [(column.name, column.miss()) for column in columns]
    misses += [(tag_for(column.name), column.miss()) for column in owns]
    for subject, miss in misses:
        if miss:
            more = {"subject": subject, "other_lines": miss.other_lines}
            report.error(miss.code, miss.line, miss.recorded, miss.computed, **more)
            break
    else:
        for column in [column for column in columns if column.size and not column.is_clear][:1]:
            report.note("method_unclear", table._line, subject=column.name)
    judged = {column.name.lower() for column in owns}
    return attrs.evolve(own, cells=tuple(c for c in own.cells if c[0].lower() not in judged))


def tag_for(column: str) -> str:
    return _TAG_FOR[column.lower().partition("_")[0]]


def own_row(report: Report, scores: set[int]) -> TravellerRow:
    """The table's score and figures, as a traveller would have them."""
    record = report.record
    cells = [] if record.imps is None else [("IMP_NS", f"{record.imps:f}")]
    for kind in ("MP", "Percentage", "IMP"):
        text = record.tag(f"Score{kind}") or ""
        # IMPs stay a tag only if the two sides' do not mirror each other.
        figures = {} if kind == "IMP" else _by_side(text, record)
        cells += [(f"{kind}_{side}", figure) for side, figure in figures.items()]
        report.count("comparison", checked=False, times=text not in UNKNOWN and not figures)
    score = min(scores) if len(scores) == 1 else None
    line = record._line_of("imps")
    return TravellerRow(
        result=record.result,
        score=score,
        tables=1,
        is_adjusted=False,
        cells=tuple(cells),
        line=line,
    )


def _by_side(text: str, record: Record) -> dict[str, str]:
    if record.declarer and re.fullmatch(NUMBER, text):
        return {str(record.declarer.side): text}
    return dict(re.findall(rf"\b(NS|EW) ?({NUMBER})", text.upper()))
