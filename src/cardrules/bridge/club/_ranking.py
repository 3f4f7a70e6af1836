"""Ranks an event, as it was recorded or as its contracts say."""

import re
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import get_args

import attrs

from cardrules import InvalidValueError
from cardrules._core.checks import require, require_between
from cardrules._core.display import Explained
from cardrules.bridge import Finding, Record, Side
from cardrules.bridge.club._event import Board, Event, Table
from cardrules.bridge.club._pairs import Earned, boards_played, earnings, totals
from cardrules.bridge.club._teams import matches
from cardrules.bridge.club._values import Line, Match, Method, Ranking, Row

_MOST_DROPPED = 1000


def rank(
    records: Iterable[Record],
    *,
    method: Method | None = None,
    winners: int | None = None,
    drop: int = 0,
) -> Ranking:
    """Rank the pairs or teams of one event by the scores as recorded, or else by the contracts.

    The method is the file's, or else matchpoints. There are two ``winners`` if the file says so,
    or if it is silent and no pair changes direction. ``drop`` is for the datum of ``"butler"``.
    """
    event = Event(records)
    return _ranked(event, event.boards, method, winners, drop)


@attrs.frozen
class Correction(Explained):
    """An event as it was recorded, and with each wrong score put right by its contract."""

    recorded: Ranking
    corrected: Ranking
    scores: tuple[tuple[Line, Line], ...]
    """Each result that was changed, before and after."""

    @property
    def moves(self) -> tuple[tuple[Row, Row], ...]:
        """Each row whose place changes, before and after."""
        before = {row.entrant: row for row in self.recorded.rows}
        pairs = ((before[row.entrant], row) for row in self.corrected.rows)
        return tuple(
            (old, new)
            for old, new in pairs
            if (old.place, old.is_shared) != (new.place, new.is_shared)
        )


def correct(
    records: Iterable[Record],
    *,
    method: Method | None = None,
    winners: int | None = None,
    drop: int = 0,
) -> Correction:
    """What the wrong scores changed. The options are those of :func:`rank`."""
    event = Event(records)
    right = [Board(number, list(map(_put_right, tables))) for number, tables in event.boards]
    before, after = (_ranked(event, each, method, winners, drop) for each in (event.boards, right))
    lines = zip(before.lines, after.lines, strict=True)
    return Correction(
        before, after, tuple((old, new) for old, new in lines if old.score != new.score)
    )


def _put_right(table: Table) -> Table:
    right = table.right_score
    return table if right is None else table._replace(scores=(right, -right))


def method_of(event: Event) -> Method:
    scoring, kind = (event.tags.get(name, "").lower() for name in ("scoring", "competition"))
    for word, name in (
        ("individual", "individual"),
        ("bam", "point_a_board"),
        ("aggregate", "aggregate"),
    ):
        if word in scoring + kind:
            raise InvalidValueError("event_not_ranked", kind=name)
    if kind == "pairs" and re.search("(?i)vp|swiss", event.tags.get("matchscoring", "")):
        raise InvalidValueError("event_not_ranked", kind="swiss_pairs")
    if kind != "pairs" and any(table.teams for board in event.boards for table in board.tables):
        return "teams"
    if "butler" in scoring:
        return "butler"
    return "cross_imps" if re.search("(?<![a-z])imp|cross|cavendish", scoring) else "matchpoints"


def _ranked(
    event: Event, boards: Sequence[Board], method: Method | None, winners: int | None, drop: int
) -> Ranking:
    method = method_of(event) if method is None else method
    if require("method", method, str) not in get_args(Method):
        raise InvalidValueError("unknown_method", word=method, known=get_args(Method))
    drop = require_between("drop", drop, 0, _MOST_DROPPED if method == "butler" else 0)
    if winners is not None:
        winners = require_between("winners", winners, 1, 1 if method == "teams" else 2)
    played: list[Match] = []
    findings = [*event.findings]
    if method == "teams":
        played, earned, unmatched = matches(boards)
        findings += [attrs.evolve(each, file=event.file) for each in unmatched]
    else:
        earned = earnings(boards, method, drop=drop) if boards else []
        findings += _played_twice(event)
    if not earned:
        raise InvalidValueError("nothing_to_rank")
    scores = _victory_points(played) if played else totals(earned, method)
    counts = {each: n // (2 if played else 1) for each, n in boards_played(earned).items()}
    fields = {None: scores} if played else _fields(event, earned, scores, winners)
    rows = [
        row for side, field in fields.items() for row in _placed(field, side, event.names, counts)
    ]
    return Ranking(
        event.tags.get("event", ""),
        method,
        tuple(rows),
        tuple(map(_line, earned)),
        tuple(played),
        tuple(findings),
    )


def _played_twice(event: Event) -> Iterator[Finding]:
    for board in event.boards:
        seen = set()
        for table in board.tables:
            for entrant in table.entrants:
                if entrant in seen:
                    yield Finding(
                        "played_twice",
                        table.line,
                        True,
                        entrant,
                        file=event.file,
                        board=board.number,
                    )
                seen.add(entrant)


def _victory_points(played: list[Match]) -> dict[str, Fraction]:
    points: dict[str, Fraction] = defaultdict(Fraction)
    for match in played:
        for team, won in zip(match.teams, match.victory_points, strict=True):
            points[team] += Fraction(won)
    return points


def _fields(
    event: Event, earned: list[Earned], scores: dict[str, Fraction], winners: int | None
) -> dict[Side | None, dict[str, Fraction]]:
    north, east = (Counter(each.table.entrants[side] for each in earned) for side in (0, 1))
    if winners is None:
        stated = event.tags.get("winners", "")
        winners = int(stated) if stated in ("1", "2") else 1 if north.keys() & east.keys() else 2
    if winners == 1:
        return {None: scores}
    sat = {each: Side.NS if north[each] >= east[each] else Side.EW for each in scores}
    return {
        side: {each: score for each, score in scores.items() if sat[each] is side} for side in Side
    }


def _placed(
    scores: Mapping[str, Fraction],
    direction: Side | None,
    names: Mapping[str, str],
    boards: Mapping[str, int],
) -> Iterator[Row]:
    ranked, alike = sorted(scores.values()), Counter(scores.values())
    for entrant in sorted(scores, key=lambda each: (-scores[each], len(each), each)):
        score = scores[entrant]
        place = 1 + len(ranked) - bisect_right(ranked, score)
        yield Row(
            place,
            entrant,
            float(score),
            names.get(entrant, ""),
            boards[entrant],
            direction,
            alike[score] > 1,
        )


def _line(earned: Earned) -> Line:
    table, (ours, theirs) = earned.table, earned.awards
    score = table.scores[0] if table.scores else None
    return Line(
        table.session,
        earned.board,
        table.entrants[0],
        table.entrants[1],
        table.result,
        score,
        float(ours),
        float(theirs),
    )
