"""Turns the lines of a traveller into a record, whose table has the columns that PBN names."""

import contextlib
import re
from collections.abc import Mapping
from typing import Any

from cardrules import CardRulesError, ParseError, bridge
from cardrules._core.spelling import fold
from cardrules.bridge import Finding, Record, Tag
from cardrules.bridge._internal import (
    MAX_BOARD,
    UNKNOWN,
    artificial_percents,
    is_not_played,
    read_contract,
    unreadable,
    whole_number,
)

Cells = dict[str, str]

_SCORES = ("Score_NS", "Score_EW")


def table(name: str, rows: list[tuple[int, Cells]]) -> Tag:
    columns = list(dict.fromkeys(column for _, cells in rows for column in cells))
    filled = [[cells.get(column, "-") for column in columns] for _, cells in rows]
    lines = tuple(line for line, _ in rows)
    return Tag(name, ";".join(columns), filled, line=lines[0], row_lines=lines)


def board_record(
    board: int | None,
    rows: list[tuple[int, Cells]],
    tags: Mapping[str, str],
    faults: list[Finding],
    **fields: Any,
) -> Record:
    """A board has the markings of its number, unless ``fields`` give others."""
    rows = [(line, _tidied(cells, line, faults)) for line, cells in rows]
    named = [Tag(name, value) for name, value in tags.items() if value]
    if board:
        fields = {
            "dealer": bridge.board_dealer(board),
            "vulnerability": bridge.board_vulnerability(board),
        } | fields
    tables = [table("ScoreTable", rows)] if rows else []
    return Record(board=board, tags=(*named, *tables), faults=tuple(faults), **fields)


def board_number(text: str, line: int, faults: list[Finding]) -> int | None:
    number = whole_number(fold(text[:20]))
    if number is None or not 0 < number <= MAX_BOARD:
        faults.append(unreadable("Board", text, line, ParseError("unreadable", expected="board")))
        return None
    return number


def _tidied(given: Cells, line: int, faults: list[Finding]) -> Cells:
    """What is neither a score nor a ruling is reported here: the audit would take it for one."""
    cells = {name: text for name, text in given.items() if text not in UNKNOWN}
    for name in ("Contract", *_SCORES):
        text = cells.get(name, "")
        if not text or whole_number(text) is not None or is_not_played(text):
            continue
        plain = _plain(text, is_score=name in _SCORES)
        if percents := artificial_percents(text) if not plain else ():
            sides = _SCORES if name != "Score_EW" or len(percents) > 1 else _SCORES[1:]
            cells |= {side: f"{each}%" for side, each in zip(sides, percents, strict=False)}
        elif plain:
            cells[name] = plain
        elif name in _SCORES or not text[0].isdigit():  # the audit reports a contract like 4Z
            reason = ParseError("unreadable", expected="score" if name in _SCORES else "contract")
            faults.append(unreadable(name, text, line, reason))
    for name in _SCORES if "Contract" not in cells else ():  # or else the audit works it out
        if (whole_number(cells.get(name, "")) or 0) % 10:
            faults.append(unreadable(name, cells[name], line, ParseError("score_not_in_tens")))
    return cells


def _plain(text: str, *, is_score: bool) -> str | None:
    """A score or a contract, as the library writes it."""
    folded = fold(text[:40])
    if is_score and (match := re.fullmatch(r"([-+▲△]?) ?([0-9]{1,9}|[0-9][,. ][0-9]{3})", folded)):
        return ("-" if match[1] in ("-", "▲", "△") else "") + re.sub("[^0-9]", "", match[2])
    with contextlib.suppress(CardRulesError):
        contract = read_contract(folded.replace("パスアウト", "パス").replace("パス", "pass"))
        if contract is bridge.PASSED_OUT:
            return "Pass"
        return None if is_score else str(contract)
    return None
