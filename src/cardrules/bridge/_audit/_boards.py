"""Checks the IMPs and matchpoints that rest on the records of several tables."""

from collections import OrderedDict
from collections.abc import Hashable, Iterator
from typing import NamedTuple

import attrs

from cardrules.bridge._audit._methods import Column, Miss
from cardrules.bridge._audit._report import Counts, Report
from cardrules.bridge._comparisons import imps
from cardrules.bridge._records._awards import Award, Measure, own_figure_name
from cardrules.bridge._records._conditions import Conditions
from cardrules.bridge._records._finding import Finding
from cardrules.bridge._seats import Side

MOST_TABLES_WAITING = 1_000
"""A board's other tables are looked for among this many, so that memory stays flat."""

_IMPS = Measure("imps", Side.NS)


class _Table(NamedTuple):
    award: Award
    scores: tuple[int, ...]  # each that it may have earned, the recorded one first
    room: str
    identity: object  # None if nothing tells it from another table with the same result


class _Board(NamedTuple):
    number: int | None
    conditions: Conditions
    tables: list[_Table]


class Boards:
    """Gathers the tables of each board, and judges it once no more can come."""

    def __init__(self, counts: Counts) -> None:
        self._counts = counts
        self._waiting: OrderedDict[Hashable, _Board] = OrderedDict()
        self._size = 0
        self._file: str | None = None
        self._is_noted = False

    def add(self, report: Report, award: Award, scores: set[int]) -> list[Finding]:
        record, conditions = report.record, report.conditions
        findings = self.finish() if record.file != self._file else []
        self._file = record.file
        # Events reuse board numbers, so it takes the cards or the round to tell boards apart.
        deal = record.hands if any(record.hands) else conditions.occasion
        key = record.board, conditions.teams, deal
        board = self._waiting.setdefault(key, _Board(record.board, conditions, []))
        ordered = sorted(scores, key=lambda score: (score != record.score, score))
        identity = None
        if record.board is not None and (conditions.room or any(record.players)):
            result = record.contract, record.declarer, record.tricks, record.score, record.imps
            seating = conditions.room, record.players, record.tag("PairId_NS")
            identity = conditions.occasion, seating, result, record.calls
            if record.contract and any(earlier.identity == identity for earlier in board.tables):
                report.note("repeated_table", record.line)
                return findings
        board.tables.append(_Table(award, tuple(ordered), conditions.room, identity))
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
        for measure in dict.fromkeys(each for t in board.tables for each in t.award.figures):
            stated = [table.award for table in board.tables if measure in table.award.figures]
            is_clear, miss = _verdict(board, measure)
            self._counts["comparison", is_clear] += len(stated)
            misses += [(own_figure_name(measure), miss)] if miss else []
            unclear += [] if is_clear else [(own_figure_name(measure), stated[0].line)]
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


def _verdict(board: _Board, measure: Measure) -> tuple[bool, Miss | None]:
    """Whether the method behind one kind of figure is clear, and the first that breaks it."""
    if measure == _IMPS and _is_match(board):
        wrong = list(_wrong_swings(board))
        if len(wrong) == 2 and abs(wrong[0].recorded) != abs(wrong[1].recorded):
            return False, None  # no swing at all: each table was compared with a wider field
        others = tuple(miss.line for miss in wrong[1:] if miss.line)
        return True, wrong[0]._replace(other_lines=others) if wrong else None
    if len(board.tables) < 2:
        return False, None
    rows = [table.award for table in board.tables]
    column = Column(measure, rows, board.conditions, may_lack_rows=True)
    return column.is_clear and all(row.score is not None for row in rows), column.miss()


def _is_match(board: _Board) -> bool:
    """Whether the board has just the two tables of a team match, both with a score."""
    tables = board.tables
    has_teams = len(board.conditions.teams) == 2
    is_paired = has_teams or {table.room for table in tables} == {"open", "closed"}
    figures = filter(None, (table.award.figures.get(_IMPS) for table in tables))
    is_whole = not any(figure.needed_decimals for figure in figures)
    is_scored = len(tables) == 2 and all(table.scores for table in tables)
    return is_paired and is_whole and is_scored and board.conditions.may_be_match


def _wrong_swings(board: _Board) -> Iterator[Miss]:
    for table, other in (board.tables, board.tables[::-1]):
        figure = table.award.figures.get(_IMPS)
        swings = [imps(ours - theirs) for ours in table.scores for theirs in other.scores]
        if figure and figure.value not in swings:
            yield Miss("wrong_imps", table.award.line, int(figure.value), swings[0], ())
