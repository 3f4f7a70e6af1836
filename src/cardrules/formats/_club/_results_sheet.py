"""Bridge results in a spreadsheet, a table's on each row."""

import contextlib
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from cardrules import CardRulesError, ParseError
from cardrules._core.spelling import fold, spellings
from cardrules.bridge import Finding, Record, Result, Seat, Vulnerability
from cardrules.bridge._internal import unreadable
from cardrules.formats._club._columns import NAMES, require_one_view, settle_columns, settle_tricks
from cardrules.formats._club._spreadsheet import Header, find_header, split
from cardrules.formats._club._travellers import Cells, board_number, board_record
from cardrules.formats._source import reading_file

_WRITTEN_ONCE = ("Board", "Section", "Session")  # as merged cells are saved
_UNDOUBLED = ("", "-", "0", "n", "no", "false", "なし")
_DOUBLES = spellings({"x": "x|*|d|dbl|y|yes|true|1|ダブル", "xx": "xx|**|r|rdbl|2|リダブル"})
_OUTCOMES = {"plus", "Contract", "Score_NS", "Score_EW", "score", "result", "points"}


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
        carried: Cells = {}
        for line, texts in rows:
            cells = carried | {
                name: text for name, text in zip(columns, texts, strict=False) if text
            }
            carried = {name: cells[name] for name in _WRITTEN_ONCE if name in cells}
            wrong: list[Finding] = []
            key = cells.get("Session", ""), board_number(cells.pop("Board", ""), line, wrong)
            if "minus" in header.columns and "Score_EW" in cells:
                cells["Score_EW"] = cells["Score_EW"].lstrip("-−▲")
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
    """A double may have its own column; declarer and tricks may share the contract's cell."""
    if "Contract" not in cells:
        return cells
    text, mark = fold(cells["Contract"][:80]), fold(cells.get("Doubled", "")[:20])
    if mark not in _UNDOUBLED and not text.endswith("x"):
        cells["Contract"] = text = text + _DOUBLES.get(mark, f" {mark}")
    if "Declarer" not in cells:
        with contextlib.suppress(CardRulesError):
            result = Result.parse(f"{text} {cells.get('Result', '')}")
            cells |= {
                "Contract": str(result.contract),
                "Declarer": str(result.declarer),
                "Result": str(result.tricks),
            }
    elif "Result" not in cells and (match := re.fullmatch(r"([1-7].*?) ?(=|[-+][0-9]{1,2})", text)):
        cells |= {"Contract": match[1], "Result": match[2]}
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
