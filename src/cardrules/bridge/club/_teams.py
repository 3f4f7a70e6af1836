"""The matches of a teams event."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction

from cardrules import bridge
from cardrules.bridge.club._event import Board, Table
from cardrules.bridge.club._pairs import Earned, artificial
from cardrules.bridge.club._values import Match

_Meeting = tuple[str, str, tuple[str, ...]]  # the session, the round, and who is North-South first


def matches(boards: Sequence[Board]) -> tuple[list[Match], list[Earned], list[bridge.Finding]]:
    """Also what each table earned; and the tables that have no other to be compared with."""
    swings: dict[_Meeting, list[int]] = defaultdict(list)
    earned, unmatched = [], []
    for board in boards:
        waiting: dict[_Meeting, list[Table]] = defaultdict(list)
        for given in board.tables:
            table = given._replace(entrants=given.teams or given.entrants)
            here, there = ((table.session, table.round, table.entrants[::way]) for way in (1, -1))
            if not waiting[there]:
                waiting[here].append(table)
                continue
            other = waiting[there].pop(0)
            swing = _swing(other, table)
            earned.append(Earned(board.number, other, [Fraction(swing), Fraction(-swing)], 1))
            earned.append(Earned(board.number, table, [Fraction(-swing), Fraction(swing)], 1))
            if here in swings:
                swings[here].append(-swing)
            else:
                swings[there].append(swing)
        lines = (table.line for tables in waiting.values() for table in tables)
        unmatched += [
            bridge.Finding("not_ranked", line, True, board=board.number) for line in lines
        ]
    return [_match(meeting, each) for meeting, each in swings.items()], earned, unmatched


def _swing(first: Table, second: Table) -> int:
    """For the team that sat North-South at the first table."""
    if first.scores and second.scores:
        return bridge.imps(first.scores[0] + second.scores[1])
    percents = first.percents[:1] + second.percents[1:]
    return int(artificial(Fraction(sum(percents), len(percents)), "teams"))


def _match(meeting: _Meeting, swings: list[int]) -> Match:
    session, round_, teams = meeting
    won, lost = sum(each for each in swings if each > 0), -sum(each for each in swings if each < 0)
    return Match(
        session,
        round_,
        teams,
        len(swings),
        (won, lost),
        bridge.victory_points(won - lost, boards=len(swings)),
    )
