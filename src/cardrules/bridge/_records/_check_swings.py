"""Checks the IMPs of a team match, which rest on both tables of a board."""

import re
from collections import OrderedDict
from collections.abc import Hashable
from typing import NamedTuple

from cardrules.bridge._comparisons import imps
from cardrules.bridge._records._finding import Finding
from cardrules.bridge._records._record import Record
from cardrules.bridge._records._report import Counts

MOST_BOARDS_WAITING = 500
"""A board's other table is looked for among this many boards, so that memory stays flat."""

_OTHER_METHODS = "cross|butler|datum|imp_19|cavendish|pairs|individual|bam|mp[12]|matchpoints"


class _Table(NamedTuple):
    scores: tuple[int, ...]  # each that it may have earned, the recorded one first
    has_imps: bool
    imps: int | None  # None unless they can be a swing
    room: str
    line: int | None


class _Board(NamedTuple):
    number: int | None
    has_teams: bool
    tables: list[_Table]


class Swings:
    def __init__(self, counts: Counts) -> None:
        self._counts = counts
        self._waiting: OrderedDict[Hashable, _Board] = OrderedDict()
        self._file: str | None = None
        self._is_noted = False

    def add(self, record: Record, scores: set[int], *, is_ranked: bool) -> list[Finding]:
        """Take in a table, and judge any boards that can wait no longer."""
        findings = self.finish() if record.file != self._file else []
        self._file = record.file
        teams = frozenset(filter(None, (record.tag("HomeTeam"), record.tag("VisitTeam"))))
        # Events reuse board numbers, so it takes the cards or the round to tell boards apart.
        occasion = [record.tag(name) for name in ("Event", "Stage", "Round")]
        key = record.board, teams, record.hands if any(record.hands) else tuple(occasion)
        board = self._waiting.setdefault(key, _Board(record.board, len(teams) == 2, []))
        table = _table(record, scores, is_ranked)
        if len(board.tables) < 3:
            board.tables.append(table)
        else:  # three tables already show that this is no match
            self._counts["comparison", False] += table.has_imps
        if len(self._waiting) > MOST_BOARDS_WAITING:
            findings += self._judge(self._waiting.popitem(last=False)[1])
        return findings

    def finish(self) -> list[Finding]:
        findings = [finding for board in self._waiting.values() for finding in self._judge(board)]
        self._waiting.clear()
        self._is_noted = False
        return findings

    def _judge(self, board: _Board) -> list[Finding]:
        stated = [table for table in board.tables if table.has_imps]
        is_match = _is_match(board)
        self._counts["comparison", is_match] += len(stated)
        file, number = self._file, board.number
        if stated and not is_match and not self._is_noted:
            self._is_noted = True  # once a file; the summary counts the rest
            line = stated[0].line
            return [
                Finding("method_unclear", line, False, file=file, board=number, subject="ScoreIMP")
            ]
        if not is_match:
            return []
        wrong = [
            (table, imps(table.scores[0] - other.scores[0]))
            for table, other in (board.tables, board.tables[::-1])
            if table.has_imps
            and table.imps not in {imps(a - b) for a in table.scores for b in other.scores}
        ]
        others = tuple(table.line for table, _ in wrong[1:] if table.line)
        return [
            Finding(
                "wrong_imps",
                table.line,
                True,
                table.imps,
                swing,
                file=file,
                board=number,
                subject="ScoreIMP",
                other_lines=others,
            )
            for table, swing in wrong[:1]
        ]


def _table(record: Record, scores: set[int], is_ranked: bool) -> _Table:
    swing = None
    if record.imps is not None and record.imps == int(record.imps):
        method = f"{record.tag('Scoring')};{record.tag('Competition')}".lower()
        swing = None if re.search(_OTHER_METHODS, method) else int(record.imps)
    return _Table(
        tuple(sorted(scores, key=lambda score: (score != record.score, score))),
        record.imps is not None and not is_ranked,
        swing,
        (record.tag("Room") or "").lower(),
        record._line_of("imps"),
    )


def _is_match(board: _Board) -> bool:
    """Whether the board has just the two tables of a match, both with a score."""
    tables = board.tables
    is_paired = board.has_teams or {table.room for table in tables} == {"open", "closed"}
    is_scored = all(t.scores and (t.imps is not None or not t.has_imps) for t in tables)
    return len(tables) == 2 and is_paired and is_scored
