"""A ranking and its parts."""

from __future__ import annotations

from decimal import Decimal
from typing import Literal, TypeAlias

import attrs

from cardrules import InvalidValueError
from cardrules._core.checks import require
from cardrules._core.display import Explained, Worded
from cardrules.bridge import Finding, PassedOut, Result, Side
from cardrules.bridge._internal import flat_result

Method: TypeAlias = Literal["matchpoints", "plain_matchpoints", "cross_imps", "butler", "teams"]
Flat: TypeAlias = list[dict[str, int | float | str | None]]


@attrs.frozen
class Row(Worded):
    """One pair's or team's place."""

    place: int
    entrant: str
    """The file's label. A number that repeats gets its section or direction: ``A:3``, ``3NS``."""
    score: float
    """A percentage, IMPs, or a team's victory points."""
    names: str
    boards: int
    direction: Side | None
    """Where North-South and East-West are ranked apart."""
    is_shared: bool


@attrs.frozen
class Line(Worded):
    """One table's result on one board."""

    session: str
    """Empty unless the file names it."""
    board: int
    ns: str
    ew: str
    result: Result | PassedOut | None
    score: int | None
    """As North-South see it; ``None`` for an artificial score."""
    ns_award: float
    """A percentage, or IMPs."""
    ew_award: float


@attrs.frozen
class Match(Worded):
    """One match of a teams event. The pairs are by team."""

    session: str
    round: str
    teams: tuple[str, ...]
    boards: int
    imps: tuple[int, ...]
    victory_points: tuple[Decimal, ...]


@attrs.frozen
class Traveller(Explained):
    """Every result of one board."""

    board: int
    method: Method
    lines: tuple[Line, ...]


@attrs.frozen
class Scorecard(Explained):
    """Every result of one pair or team."""

    row: Row
    method: Method
    lines: tuple[Line, ...]


@attrs.frozen
class Ranking(Explained):
    """The result of an event."""

    title: str
    method: Method
    rows: tuple[Row, ...]
    """The best first; with two winners, all of North-South and then East-West."""
    lines: tuple[Line, ...] = attrs.field(repr=False)
    matches: tuple[Match, ...] = attrs.field(repr=False)
    findings: tuple[Finding, ...]
    """Each result that could not be ranked, and each pair that has a board twice."""

    def traveller(self, board: int, *, session: str | None = None) -> Traveller:
        """One board's results; by default, in the first session that played it."""
        board = require("board", board, int)
        every = [line for line in self.lines if line.board == board]
        session = every[0].session if every and session is None else session
        if lines := tuple(line for line in every if line.session == session):
            return Traveller(board, self.method, lines)
        raise InvalidValueError("no_such_board", board=board)

    def scorecard(self, entrant: str) -> Scorecard:
        """One pair's or team's results."""
        for row in self.rows:
            if row.entrant == require("entrant", entrant, str):
                lines = tuple(line for line in self.lines if entrant in (line.ns, line.ew))
                return Scorecard(row, self.method, lines)
        raise InvalidValueError(
            "no_such_entrant", word=entrant, known=[row.entrant for row in self.rows[:3]]
        )

    def flat_rows(self) -> Flat:
        """The rows as plain values, for a data frame or a CSV file."""
        return [
            attrs.asdict(row) | {"direction": row.direction and str(row.direction)}
            for row in self.rows
        ]

    def flat_lines(self) -> Flat:
        """The lines in the same way."""
        return [
            {
                "session": line.session,
                "board": line.board,
                "ns": line.ns,
                "ew": line.ew,
                **flat_result(line.result),
            }
            | {"score": line.score, "ns_award": line.ns_award, "ew_award": line.ew_award}
            for line in self.lines
        ]
