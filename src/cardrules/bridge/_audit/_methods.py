"""Checks the matchpoints, percentages and IMPs of all the tables of a board.

Files seldom say how these were worked out, and sometimes misname the column. So the usual methods
are tried, and a row is wrong only if the file names the method or most other rows bear it out.
"""

import copy
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from cardrules.bridge._audit._wider_field import fits_a_datum, fits_more_tables, is_in_order
from cardrules.bridge._comparisons import butler_datum, cross_imps, imps, matchpoints
from cardrules.bridge._records._awards import Award, Measure, Unit
from cardrules.bridge._records._conditions import Conditions
from cardrules.bridge._records._finding import ErrorCode
from cardrules.bridge._seats import Side

_FEWEST_SEPARATE_TABLES = 4
_MOST_TABLES = 10_000
_MOST_MISSING_TABLES = 4
_MOST_DROPPED = 10
_MOST_SCORES = 500  # different ones: more than the scoring table has


class _Cell(NamedTuple):
    row: Award
    score: int  # as the column's side sees it
    value: Fraction
    decimals: int  # those that count


class _Method(NamedTuple):
    code: ErrorCode
    awards: Mapping[int, Fraction | int]  # for each score
    is_named: bool = False  # the file says that it uses this method
    can_show_errors: bool = True  # false if a near miss may just be a variant of it
    divisor: int = 1  # 2 for the halved scale of matchpoints


class Miss(NamedTuple):
    code: ErrorCode
    line: int | None
    recorded: int | float
    computed: int | float
    other_lines: tuple[int, ...]


class Column:
    """One column of figures, and the method that it follows, if that is clear."""

    def __init__(
        self,
        measure: Measure,
        rows: list[Award],
        conditions: Conditions,
        *,
        may_lack_rows: bool = False,
    ) -> None:
        self.measure = measure
        self._cells = _cells(rows, measure)
        self.size = len(self._cells)
        self._method = None
        if self._cells:
            self._method = _best_method(rows, measure, self._cells, conditions, may_lack_rows)
        self.is_clear = self._method is not None

    def miss(self) -> Miss | None:
        """The first wrong figure, with the lines of any others."""
        if not (self._method and (wrong := _misses(self._method, self._cells))):
            return None
        first, others = wrong[0], tuple(cell.row.line for cell in wrong[1:] if cell.row.line)
        award = _shown(self._method.awards[first.score])
        return Miss(self._method.code, first.row.line, _shown(first.value), award, others)

    def applied_to(self, row: Award) -> "Column | None":
        """The same method for one more figure, which stands for a table that is already ranked."""
        cells = _cells([row], self.measure)
        if not (self._method and cells and cells[0].score in self._method.awards):
            return None
        other = copy.copy(self)
        other._cells, other.size = cells, len(cells)
        return other


def _cells(rows: list[Award], measure: Measure) -> list[_Cell]:
    figures = [
        (row, _sign(measure) * row.score, row.figures[measure])
        for row in rows
        if row.score is not None and row.tables and not row.is_adjusted and measure in row.figures
    ]
    # Some programs round, and then pad with zeros.
    most = max((figure.needed_decimals for *_, figure in figures), default=0)
    return [
        _Cell(row, score, figure.value, min(most, figure.decimals))
        for row, score, figure in figures
    ]


def _sign(measure: Measure) -> int:
    return 1 if measure.side is Side.NS else -1


def _best_method(
    rows: list[Award],
    measure: Measure,
    cells: list[_Cell],
    conditions: Conditions,
    may_lack_rows: bool,
) -> _Method | None:
    """A method that fits every cell, or else one that is clear enough to call a cell wrong."""
    tables = sum(row.tables for row in rows)
    real = [
        (row.score, row.tables) for row in rows if row.score is not None and not row.is_adjusted
    ]
    if tables > _MOST_TABLES or len({score for score, _ in real}) > _MOST_SCORES:
        return None
    scores = [_sign(measure) * score for score, times in real for _ in range(times)]
    if measure.unit == "imps":
        methods = _imp_methods(scores, tables, cells, _sign(measure), conditions.is_butler)
    else:
        methods = _matchpoint_methods(scores, tables, cells, measure.unit)
    evident: list[tuple[int, _Method]] = []
    for method in methods:
        misses = _misses(method, cells)
        if not misses:
            return method
        is_evident = _is_borne_out(method, cells, misses)
        if may_lack_rows:
            # A missing table moves only the matchpoints above it, so those need a known top.
            is_known = method.is_named or method.code != "wrong_matchpoints"
            is_clear = is_evident and is_known and len(cells) >= _FEWEST_SEPARATE_TABLES
        else:
            is_clear = is_evident or method.is_named
        if method.can_show_errors and is_clear:
            evident.append((len(misses), method))
    # A split or weighted score moves the others in ways that the file does not show.
    if conditions.has_old_imp_scale or not all(row.is_average for row in rows if row.score is None):
        return None
    if not evident:
        return None
    best = min(evident, key=lambda each: each[0])[1]
    is_named = any(method.is_named for _, method in evident)
    return best if is_named or not _fits_a_wider_field(best, cells, scores) else None


def _fits_a_wider_field(method: _Method, cells: list[_Cell], scores: list[int]) -> bool:
    figures = [(cell.score, cell.value) for cell in cells]
    if method.code == "wrong_matchpoints":
        return fits_more_tables(figures, scores, method.divisor)
    return method.code == "wrong_imps" and fits_a_datum(figures)


def _is_borne_out(method: _Method, cells: list[_Cell], misses: list[_Cell]) -> bool:
    """Whether too many figures fit the method for that to be chance."""
    scores = {cell.score for cell in cells} - {cell.score for cell in misses}
    if 2 * len(misses) >= len(cells) or len(scores) < 2:
        return False
    # Two percentages or IMP figures can fit by chance: a top and a bottom do in any field.
    is_in_doubt = len(scores) == 2 and method.code != "wrong_matchpoints"
    return not (is_in_doubt and is_in_order([(cell.score, cell.value) for cell in cells]))


def _matchpoint_methods(
    scores: list[int], tables: int, cells: list[_Cell], unit: Unit
) -> Iterator[_Method]:
    tops = Counter(cell.row.top for cell in cells if cell.row.top is not None)
    top = max(sorted(tops), key=tops.__getitem__, default=0)
    sizes = [tables, len(scores), *range(tables + 1, tables + _MOST_MISSING_TABLES + 1)]
    sizes += [size for size in (top + 1, top // 2 + 1) if tables < size <= _MOST_TABLES]
    for size in dict.fromkeys(sizes):
        full = 2 * (size - 1)
        for place, points in enumerate(_scaled_up(scores, size, tables)):
            awards = dict(zip(scores, points, strict=True))
            for divisor in (1, 2) if unit == "matchpoints" else ():
                scaled = {score: award / divisor for score, award in awards.items()}
                has_top = divisor * top == full > 0
                is_named = has_top and size == tables and not place
                yield _Method("wrong_matchpoints", scaled, is_named, has_top or not top, divisor)
            if full:
                percentages = {score: 100 * award / full for score, award in awards.items()}
                yield _Method("wrong_percentage", percentages, can_show_errors=size == tables)


def _scaled_up(scores: list[int], size: int, tables: int) -> Iterator[Sequence[Fraction]]:
    """Matchpoints in a field of ``size``: by Neuberg's formula, and then by older customs."""
    yield matchpoints(scores, expected=size)
    if 1 < len(scores) < size == tables:
        among_themselves = matchpoints(scores)
        yield [award + size - len(scores) for award in among_themselves]  # a tie with each average
        yield [award * (size - 1) / (len(scores) - 1) for award in among_themselves]


def _imp_methods(
    scores: list[int], tables: int, cells: list[_Cell], sign: int, is_butler: bool
) -> Iterator[_Method]:
    def against(datum: int) -> dict[int, int]:
        return {score: imps(score - datum) for score in set(scores)}

    datums = {cell.row.datum for cell in cells}
    if len(datums) == 1 and (datum := datums.pop()) is not None:
        yield _Method("wrong_imps", against(sign * datum), is_named=True)
    sums = dict(zip(scores, cross_imps(scores), strict=True))
    yield _Method("wrong_imps", sums)
    has_decimals = any(cell.decimals for cell in cells)
    for divisor in filter(None, (len(scores) - 1, len(scores))):
        shares = {score: total / divisor for score, total in sums.items()}
        yield _Method("wrong_imps", shares, can_show_errors=has_decimals and tables == len(scores))
    most = (len(scores) - 1) // 2
    for drop in dict.fromkeys([*range(min(most, _MOST_DROPPED) + 1), len(scores) // 10, most]):
        for rounding in (0, -10, 10):
            awards = against(butler_datum(scores, drop=drop) + rounding)
            yield _Method("wrong_imps", awards, can_show_errors=is_butler and not has_decimals)
    yield from _matchpoint_methods(scores, tables, cells, "percentage")


def _misses(method: _Method, cells: list[_Cell]) -> list[_Cell]:
    return [cell for cell in cells if not _agrees(cell, method)]


def _agrees(cell: _Cell, method: _Method) -> bool:
    """Whether the figure is the award, rounded or cut off."""
    award = method.awards[cell.score]
    gap = abs(cell.value - award)
    if cell.decimals:
        return gap < Fraction(1, 10**cell.decimals)
    if method.code == "wrong_matchpoints":  # half a matchpoint is never rounded away
        return 2 * gap < 1
    return 2 * gap <= 1 or (method.code == "wrong_percentage" and cell.value == int(award))


def _shown(number: Fraction | int) -> int | float:
    return int(number) if number == int(number) else round(float(number), 2)
