"""Checks a traveller's matchpoints, percentages and IMPs.

Files seldom say how these were worked out, and sometimes misname the column. So the usual methods
are tried, and a row is wrong only if the file names the method or most other rows bear it out.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import NamedTuple

from cardrules.bridge._comparisons import butler_datum, cross_imps, imps, matchpoints
from cardrules.bridge._records._finding import ErrorCode
from cardrules.bridge._records._report import Report
from cardrules.bridge._records._spelling import NUMBER, whole_number
from cardrules.bridge._records._traveller import TravellerRow

_COLUMN = r"(mp|percentage|imp)_(ns|ew)"
_MOST_TABLES = 10_000
_MOST_MISSING_TABLES = 4
_MOST_DROPPED = 10
_MOST_SCORES = 500  # different ones: more than the scoring table has


class _Cell(NamedTuple):
    row: TravellerRow
    score: int  # as the column's side sees it
    text: str
    value: Fraction


class _Method(NamedTuple):
    code: ErrorCode
    awards: Mapping[int, Fraction | int]  # for each score
    is_named: bool = False  # the file says that it uses this method
    can_accuse: bool = True  # false if a near miss may just be a variant of it


def check_ranking(report: Report, rows: list[tuple[TravellerRow, int | None]] | None) -> bool:
    """Whether the table's own IMPs were checked too."""
    record = report.record
    for name in ("ScoreMP", "ScorePercentage", "ScoreIMP"):
        report.count("comparison", checked=False, times=record.tag(name) is not None)
    table = record._find("ScoreTable")
    columns = [c for c in table.columns if re.fullmatch(_COLUMN, c.lower())] if table else []
    if table is None or not columns:
        return False
    if rows is None:
        report.count("comparison", checked=False, times=len(table.rows) * len(columns))
        return False
    is_own_checked = False
    problems: list[tuple[str, _Method | None, list[_Cell]]] = []
    for column in {name.lower(): name for name in columns}.values():
        cells = _cells(rows, column)
        method = _best_method(report, rows, column, cells) if cells else None
        report.count("comparison", checked=method is not None, times=len(cells))
        wrong = _misses(method, cells) if method else cells
        if wrong:
            problems.append((column, method, wrong))
        elif method and column.lower() == "imp_ns" and method.code == "wrong_imps":
            is_own_checked = _check_own_imps(report, method)
    # The other columns follow from the first, so one finding stands for them all.
    for column, method, wrong in sorted(problems, key=lambda problem: problem[1] is None)[:1]:
        if method is None:
            report.note("method_unclear", table._line, subject=column)
        else:
            first, lines = wrong[0], tuple(cell.row.line for cell in wrong[1:] if cell.row.line)
            values = _shown(first.value), _shown(method.awards[first.score])
            report.error(method.code, first.row.line, *values, subject=column, other_lines=lines)
    return is_own_checked


def _cells(rows: list[tuple[TravellerRow, int | None]], column: str) -> list[_Cell]:
    sign = _sign(column)
    texts = ((row, score, (row.cell(column) or "").rstrip("%")) for row, score in rows)
    return [
        _Cell(row, sign * score, text, _value(text))
        for row, score, text in texts
        if score is not None and row.tables and not row.is_adjusted and re.fullmatch(NUMBER, text)
    ]


def _sign(column: str) -> int:
    return 1 if column.lower().endswith("ns") else -1


def _best_method(
    report: Report, rows: list[tuple[TravellerRow, int | None]], column: str, cells: list[_Cell]
) -> _Method | None:
    """A method that fits every cell, or else one that is clear enough to call a cell wrong."""
    tables = sum(row.tables for row, _ in rows)
    real = [(row, score) for row, score in rows if score is not None and not row.is_adjusted]
    scoring = (report.record.tag("Scoring") or "").lower()
    if tables > _MOST_TABLES or len({score for _, score in real}) > _MOST_SCORES:
        return None
    scores = [_sign(column) * score for row, score in real for _ in range(row.tables)]
    kind = column.lower().partition("_")[0]
    if kind == "imp":
        methods = _imp_methods(scores, tables, cells, scoring, _sign(column))
    else:
        methods = _matchpoint_methods(scores, tables, cells, kind)
    accusers: list[tuple[int, _Method]] = []
    for method in methods:
        misses = _misses(method, cells)
        if not misses:
            return method
        borne_out = {cell.score for cell in cells} - {cell.score for cell in misses}
        is_evident = 2 * len(misses) < len(cells) and len(borne_out) > 1
        if method.can_accuse and (method.is_named or is_evident):
            accusers.append((len(misses), method))
    # A split or weighted score moves the others in ways that the file does not show.
    if "imp_19" in scoring or not all(_is_average(row) for row, score in rows if score is None):
        return None
    return min(accusers, key=lambda accuser: accuser[0])[1] if accusers else None


def _is_average(row: TravellerRow) -> bool:
    texts = (row.cell("Score_NS") or "", row.cell("Score_EW") or "")
    return row.is_adjusted and not any(re.fullmatch(r"\^?[-+]?[0-9.]+", text) for text in texts)


def _matchpoint_methods(
    scores: list[int], tables: int, cells: list[_Cell], kind: str
) -> Iterator[_Method]:
    tops = Counter(_tops(cells))
    top = max(sorted(tops), key=tops.__getitem__, default=0)
    sizes = [tables, len(scores), *range(tables + 1, tables + _MOST_MISSING_TABLES + 1)]
    sizes += [size for size in (top + 1, top // 2 + 1) if tables < size <= _MOST_TABLES]
    for size in dict.fromkeys(sizes):
        awards = dict(zip(scores, matchpoints(scores, expected=size), strict=True))
        full = 2 * (size - 1)
        if kind == "mp":
            is_whole = size == tables
            yield _Method("wrong_matchpoints", awards, is_whole and top == full > 0)
            halved = {score: award / 2 for score, award in awards.items()}
            yield _Method("wrong_matchpoints", halved, is_whole and 2 * top == full > 0)
        if full:
            percentages = {score: 100 * award / full for score, award in awards.items()}
            yield _Method("wrong_percentage", percentages, can_accuse=size == tables)


def _tops(cells: list[_Cell]) -> list[int]:
    """What the two sides' matchpoints add up to, on each row that gives both."""
    pairs = ((cell.row.cell("MP_NS") or "", cell.row.cell("MP_EW") or "") for cell in cells)
    numbers = (pair for pair in pairs if all(re.fullmatch(NUMBER, text) for text in pair))
    return [round(sum(map(_value, pair))) for pair in numbers]


def _imp_methods(
    scores: list[int], tables: int, cells: list[_Cell], scoring: str, sign: int
) -> Iterator[_Method]:
    def against(datum: int) -> dict[int, int]:
        return {score: imps(score - datum) for score in set(scores)}

    datums = {whole_number(cell.row.cell("ButlerDatum") or "") for cell in cells}
    if len(datums) == 1 and (datum := datums.pop()) is not None:
        yield _Method("wrong_imps", against(sign * datum), is_named=True)
    sums = dict(zip(scores, cross_imps(scores), strict=True))
    yield _Method("wrong_imps", sums)
    has_decimals = any(_decimals(cell.text) for cell in cells)
    for divisor in filter(None, (len(scores) - 1, len(scores))):
        shares = {score: total / divisor for score, total in sums.items()}
        yield _Method("wrong_imps", shares, can_accuse=has_decimals and tables == len(scores))
    most = (len(scores) - 1) // 2
    for drop in dict.fromkeys([*range(min(most, _MOST_DROPPED) + 1), len(scores) // 10, most]):
        for rounding in (0, -10, 10):
            awards = against(butler_datum(scores, drop=drop) + rounding)
            yield _Method("wrong_imps", awards, can_accuse="butler" in scoring and not has_decimals)
    yield from _matchpoint_methods(scores, tables, cells, "percentage")


def _misses(method: _Method, cells: list[_Cell]) -> list[_Cell]:
    return [
        cell
        for cell in cells
        if not _agrees(cell.text, cell.value, method.awards[cell.score], method)
    ]


def _agrees(text: str, value: Fraction, award: Fraction | int, method: _Method) -> bool:
    """Whether ``text`` is the award, rounded or cut off."""
    gap, decimals = abs(value - award), _decimals(text)
    if decimals:
        return gap < Fraction(1, 10**decimals)
    # Half a matchpoint is never rounded away.
    return 2 * gap < 1 if method.code == "wrong_matchpoints" else 2 * gap <= 1


def _check_own_imps(report: Report, method: _Method) -> bool:
    record = report.record
    if record.imps is None or record.score is None or record.score not in method.awards:
        return False
    award = method.awards[record.score]
    if not any(finding.is_error for finding in report.findings):
        if not _agrees(f"{record.imps:f}", Fraction(record.imps), award, method):
            values = _shown(Fraction(record.imps)), _shown(award)
            report.error("wrong_imps", record._line_of("imps"), *values, subject="ScoreIMP")
        report.count("comparison", checked=True)
        return True
    return False


def _value(text: str) -> Fraction:
    return Fraction(text.replace(",", "."))


def _decimals(text: str) -> int:
    return len(text.replace(",", ".").partition(".")[2])


def _shown(number: Fraction | int) -> int | float:
    return int(number) if number == int(number) else round(float(number), 2)
