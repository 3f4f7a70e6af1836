"""Bridge results in a spreadsheet, a table's on each row."""

import contextlib
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from cardrules import CardRulesError, ParseError
from cardrules._core.spelling import fold
from cardrules.bridge import Finding, Record, Result, Seat, Vulnerability
from cardrules.bridge._internal import unreadable
from cardrules.formats._club._columns import NAMES, require_one_view, settle_columns, settle_tricks
from cardrules.formats._club._spreadsheet import Header, find_header, split
from cardrules.formats._club._travellers import Cells, board_number, board_record
from cardrules.formats._source import reading_file

_OUTCOMES = {"Contract", "Score_NS", "Score_EW", "score", "result", "points"}


def _header(head: str) -> Header | None:
    return find_header(
        head, NAMES, lambda columns: "Board" in columns and bool(_OUTCOMES.intersection(columns))
    )


def recognizes(head: str) -> bool:
    return _header(head) is not None


def read(pieces: Iterable[str], file: str | None) -> Iterator[Record]:
    with reading_file(file):
        header, title, found = split(pieces, _header)
        rows = list(found)
        if header is None or not rows:
            raise ParseError("not_a_record")
        columns = settle_columns(header, [cells for _, cells in rows])
        boards: dict[tuple[str, int | None], list[tuple[int, Cells]]] = defaultdict(list)
        faults: dict[tuple[str, int | None], list[Finding]] = defaultdict(list)
        number = ""
        for line, texts in rows:
            cells = {name: text for name, text in zip(columns, texts, strict=False) if text}
            number, wrong = cells.pop("Board", number), list[Finding]()  # often written only once
            key = cells.get("Session", ""), board_number(number, line, wrong)
            if any(texts[len(columns) :]):
                reason = ParseError("wrong_cell_count", count=len(texts), expected=len(columns))
                wrong.append(unreadable("Board", header.delimiter.join(texts), line, reason))
            boards[key].append((line, _with_result(cells)))
            faults[key] += wrong
        settle_tricks([cells for each in boards.values() for _, cells in each], header, columns)
        records = [
            board_record(
                key[1],
                lines,
                {"Event": " ".join(title), "Session": key[0]},
                faults[key],
                file=file,
                line=lines[0][0],
                **_markings(lines, faults[key]),
            )
            for key, lines in boards.items()
        ]
        require_one_view(records, header, columns)
    yield from records


def _with_result(cells: Cells) -> Cells:
    """The declarer or the tricks may share the contract's cell, as in 4H by S +1 or 4H+1."""
    if "Contract" in cells and not ("Declarer" in cells and "Result" in cells):
        text = fold(cells["Contract"][:80])
        if (
            match := re.fullmatch(r"([1-7].*?) ?(=|[-+][0-9]{1,2})", text)
            if "Result" not in cells and "Declarer" in cells
            else None
        ):
            return cells | {"Contract": match[1], "Result": match[2]}
        with contextlib.suppress(CardRulesError):
            result = Result.parse(f"{text} {cells.get('Result', '')}")
            cells |= {
                "Contract": str(result.contract),
                "Declarer": str(result.declarer),
                "Result": str(result.tricks),
            }
    return cells


def _markings(rows: list[tuple[int, Cells]], faults: list[Finding]) -> dict[str, Any]:
    marked: dict[str, Any] = {}
    for line, cells in rows:
        for name, column, kind in (
            ("dealer", "Dealer", Seat),
            ("vulnerability", "Vulnerable", Vulnerability),
        ):
            try:
                if (
                    column in cells
                    and marked.setdefault(name, value := kind.parse(cells[column])) is not value
                ):
                    raise ParseError("differs_on_one_board")
            except CardRulesError as error:
                faults.append(unreadable(column, cells[column], line, error))
    return marked
