"""The rows of a ScoreTable, as values."""

from collections.abc import Callable, Iterator
from typing import TypeVar

import attrs

from cardrules._core.checks import require_between
from cardrules._core.errors import CardRulesError
from cardrules.bridge._contract import Contract
from cardrules.bridge._records._cells import UNKNOWN, read_contract, read_tricks, whole_number
from cardrules.bridge._records._finding import Finding, unreadable
from cardrules.bridge._records._parts import Tag
from cardrules.bridge._result import PASSED_OUT, PassedOut, Result
from cardrules.bridge._seats import Seat

T = TypeVar("T")

MAX_TABLES = 1_000_000
"""The most tables that one row may stand for."""


@attrs.frozen(kw_only=True)
class TravellerRow:
    """One line of a board's traveller. What the row does not say is ``None``."""

    result: Result | PassedOut | None
    score: int | None
    """As North-South see it."""
    tables: int
    """How many tables the row stands for."""
    is_adjusted: bool
    """Whether it holds an average, a split score or another ruling in place of a table score."""
    cells: tuple[tuple[str, str], ...]
    """Every column's name and text."""
    line: int | None = attrs.field(default=None, eq=False)

    def cell(self, column: str) -> str | None:
        """The text in a column, whose name may be in any case."""
        wanted = column.lower()
        texts = (text for name, text in self.cells if name.lower() == wanted)
        return next((text for text in texts if text not in UNKNOWN), None)


def read_rows(table: Tag, faults: list[Finding]) -> Iterator[TravellerRow]:
    """The rows that fill the columns. Cells that cannot be read are added to ``faults``."""
    columns = table.columns
    lines = table._row_lines or [table._line] * len(table.rows)
    for cells, line in zip(table.rows, lines, strict=False):
        if len(cells) == len(columns):
            yield _row(tuple(zip(columns, cells, strict=True)), line, faults)


def _row(
    cells: tuple[tuple[str, str], ...], line: int | None, faults: list[Finding]
) -> TravellerRow:
    known = {name.lower(): text for name, text in cells if text not in UNKNOWN}

    def read(column: str, parse: Callable[[str], T]) -> T | None:
        text = known.get(column.lower())
        try:
            return None if text is None else parse(text.lstrip("^"))
        except CardRulesError as error:
            faults.append(unreadable(column, text or "", line, error))
            return None

    scores = [known.get("score_ns"), known.get("score_ew")]
    named = known.get("contract", "")
    is_pass = any(text.upper() == "PASS" for text in scores if text)
    score, is_adjusted = (0, False) if is_pass else _score(*scores)
    result: Result | PassedOut | None = PASSED_OUT if is_pass and not named else None
    if named[:1].isdigit() and "%" not in named and "/" not in named:
        contract = read("Contract", read_contract)
        if isinstance(contract, Contract):
            declarer = read("Declarer", Seat.parse)
            tricks = read("Result", lambda text: read_tricks(text, contract))
            if declarer and tricks is not None:
                result = Result(contract, declarer, tricks)
    elif named.upper() in ("P", "AP") or named.upper().startswith("PASS"):
        result = PASSED_OUT
    elif named:  # programs write an average, or "not played", where the contract would be
        is_adjusted = True
    tables = read("Multiplicity", _tables)
    return TravellerRow(
        result=result,
        score=score,
        tables=1 if tables is None else tables,
        is_adjusted=is_adjusted,
        cells=cells,
        line=line,
    )


def _tables(text: str) -> int:
    number = whole_number(text)
    return require_between("Multiplicity", -1 if number is None else number, 0, MAX_TABLES)


def _score(north_south: str | None, east_west: str | None) -> tuple[int | None, bool]:
    """The score for North-South, and whether the two columns hold a ruling instead."""
    views = set()
    for text, sign in ((north_south, 1), (east_west, -1)):
        if text is not None:
            number = whole_number(text)
            if number is None:
                return None, True
            views.add(sign * number)
    if len(views) > 1:
        views.discard(0)  # some programs fill the losers' column with 0
    return (None, True) if len(views) > 1 else (next(iter(views), None), False)
