"""Checks a traveller's matchpoints and IMPs, and the table's own against them."""

from cardrules.bridge._audit._methods import Column
from cardrules.bridge._audit._report import Report
from cardrules.bridge._records._awards import Award, measures_of, own_award, own_figure_name


def check_comparisons(report: Report, rows: list[Award] | None, scores: set[int]) -> Award:
    """What is left of the table's own figures, once the traveller has judged those it can."""
    own, unread = own_award(report.record, min(scores) if len(scores) == 1 else None)
    report.count("comparison", checked=False, times=unread)
    table = report.record._traveller_table()
    if table is None:
        return own
    names = measures_of(table)
    if rows is None:
        report.count("comparison", checked=False, times=len(table.rows) * len(names))
        return own
    columns = [Column(measure, rows, report.conditions) for measure in names]
    is_sound = not any(finding.is_error for finding in report.findings)
    owns = [applied for column in columns if is_sound and (applied := column.applied_to(own))]
    for column in columns + owns:
        report.count("comparison", checked=column.is_clear, times=column.size)
    # The other columns follow from the first, so one finding stands for them all.
    misses = [(names[column.measure], column.miss()) for column in columns]
    misses += [(own_figure_name(column.measure), column.miss()) for column in owns]
    for subject, miss in misses:
        if miss:
            more = {"subject": subject, "other_lines": miss.other_lines}
            report.error(miss.code, miss.line, miss.recorded, miss.computed, **more)
            break
    else:
        for column in [column for column in columns if column.size and not column.is_clear][:1]:
            report.note("method_unclear", table._line, subject=names[column.measure])
    judged = {column.measure for column in owns}
    left = {measure: figure for measure, figure in own.figures.items() if measure not in judged}
    return own._replace(figures=left)
