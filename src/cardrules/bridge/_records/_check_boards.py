"""Checks the IMPs and matchpoints that rest on the records of several tables."""

import re
from collections import OrderedDict
from collections.abc import Hashable, Iterator
from typing import NamedTuple

import attrs

from cardrules.bridge._comparisons import imps
from cardrules.bridge._records._check_comparisons import tag_for
from cardrules.bridge._records._finding import Finding
from cardrules.bridge._records._ranking import Column, Miss
from cardrules.bridge._records._record import Record
from cardrules.bridge._records._report import Counts
from cardrules.bridge._records._spelling import whole_number
from cardrules.bridge._records._traveller import TravellerRow

MOST_TABLES_WAITING = 1_000
"""A board's other tables are looked for among this many, so that memory stays flat."""

_NOT_A_MATCH = "cross|butler|datum|imp_19|cavendish|pairs|individual|bam|mp[12]|matchpoints"


class _Table(NamedTuple):
    row: TravellerRow
    scores: tuple[int, ...]  # each that it may have earned, the recorded one first
    room: str


class _Board(NamedTuple):
    number: int | None
    has_teams: bool
    scoring: str
    tables: list[_Table]


class Boards:
    """Gathers the tables of each board, and judges it once no more can come."""

    def __init__(self, counts: Counts) -> None:
        self._counts = counts
        self._waiting: OrderedDict[Hashable, _Board] = OrderedDict()
        self._size = 0
        self._file: str | None = None
        self._is_noted = False

    def add(self, record: Record, row: TravellerRow, scores: set[int]) -> list[Finding]:
        findings = self.finish() if record.file != self._file else []
        self._file = record.file
        teams = frozenset(filter(None, (record.tag("HomeTeam"), record.tag("VisitTeam"))))
        # Events reuse board numbers, so it takes the cards or the round to tell boards apart.
        occasion = tuple(record.tag(name) for name in ("Event", "Stage", "Round"))
        key = record.board, teams, record.hands if any(record.hands) else occasion
        scoring = f"{record.tag('Scoring') or ''};{record.tag('Competition') or ''}".lower()
        board = self._waiting.setdefault(key, _Board(record.board, len(teams) == 2, scoring, []))
        ordered = sorted(scores, key=lambda score: (score != record.score, score))
        board.tables.append(_Table(row, tuple(ordered), (record.tag("Room") or "").lower()))
        self._size += 1
        if self._size > MOST_TABLES_WAITING:
            findings += self._judge(self._waiting.popitem(last=False)[1])
        return findings

    def finish(self) -> list[Finding]:
        findings = [finding for board in self._waiting.values() for finding in self._judge(board)]
        self._waiting.clear()
        self._is_noted = False
        return findings

    def _judge(self, board: _Board) -> list[Finding]:
        self._size -= len(board.tables)
        misses: list[tuple[str, Miss]] = []
        unclear: list[tuple[str, int | None]] = []
        for name in dict.fromkeys(name for t in board.tables for name, _ in t.row.cells):
            stated = [table.row for table in board.tables if table.row.cell(name)]
            is_clear, miss = _verdict(board, name)
            self._counts["comparison", is_clear] += len(stated)
            misses += [(tag_for(name), miss)] if miss else []
            unclear += [] if is_clear else [(tag_for(name), stated[0].line)]
        file, number = self._file, board.number
        if misses:  # the other figures follow from the first
            subject, (code, line, recorded, computed, others) = misses[0]
            finding = Finding(code, line, True, recorded, computed, other_lines=others)
        elif unclear and not self._is_noted:  # once a file; the summary counts the rest
            self._is_noted = True
            subject, line = unclear[0]
            finding = Finding("method_unclear", line, False)
        else:
            return []
        return [attrs.evolve(finding, file=file, board=number, subject=subject)]


def _verdict(board: _Board, name: str) -> tuple[bool, Miss | None]:
    """Whether the method behind one kind of figure is clear, and the first that breaks it."""
    if name == "IMP_NS" and _is_match(board):
        wrong = list(_wrong_swings(board))
        if len(wrong) == 2 and abs(wrong[0].recorded) != abs(wrong[1].recorded):
            return False, None  # no swing at all: each table was compared with a wider field
        others = tuple(miss.line for miss in wrong[1:] if miss.line)
        return True, wrong[0]._replace(other_lines=others) if wrong else None
    if len(board.tables) < 2:
        return False, None
    rows = [(table.row, table.row.score) for table in board.tables]
    column = Column(name, rows, board.scoring, may_lack_rows=True)
    return column.is_clear and all(score is not None for _, score in rows), column.miss()


def _is_match(board: _Board) -> bool:
    """Whether the board has just the two tables of a team match, both with a score."""
    tables = board.tables
    is_paired = board.has_teams or {table.room for table in tables} == {"open", "closed"}
    is_whole = all(whole_number(table.row.cell("IMP_NS") or "0") is not None for table in tables)
    is_scored = len(tables) == 2 and all(table.scores for table in tables)
    return is_paired and is_whole and is_scored and not re.search(_NOT_A_MATCH, board.scoring)


def _wrong_swings(board: _Board) -> Iterator[Miss]:
    for table, other in (board.tables, board.tables[::-1]):
        recorded = whole_number(table.row.cell("IMP_NS") or "")
        swings = [imps(ours - theirs) for ours in table.scores for theirs in other.scores]
        if recorded is not None and recorded not in swings:
            yield Miss("wrong_imps", table.row.line, recorded, swings[0], ())
