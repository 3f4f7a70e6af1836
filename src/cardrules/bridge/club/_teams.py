"""The matches of a teams event."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction

from cardrules import bridge
from cardrules.bridge.club._event import Board, Table
from cardrules.bridge.club._pairs import Earned, artificial
from cardrules.bridge.club._values import Match


def matches(boards: Sequence[Board]) -> tuple[list[Match], list[Earned], list[bridge.Finding]]:
    """Also what each table earned; and the tables that have no other to be compared with."""
    swings: dict[tuple[str, tuple[str, ...]], list[int]] = defaultdict(list)
    earned, unmatched = [], []
    for board in boards:
        waiting: dict[tuple[str, tuple[str, ...]], Table] = {}
        for given in board.tables:
            table = given._replace(entrants=given.teams or given.entrants)
            other = waiting.pop((table.round, table.entrants[::-1]), None)
            if other is None:
                unmatched += (
                    [(board.number, waiting[key])]
                    if (key := (table.round, table.entrants)) in waiting
                    else []
                )
                waiting[key] = table
                continue
            swing = _swing(other, table)
            earned.append(Earned(board.number, other, [Fraction(swing), Fraction(-swing)], 1))
            earned.append(Earned(board.number, table, [Fraction(-swing), Fraction(swing)], 1))
            if (table.round, table.entrants) in swings:
                swings[table.round, table.entrants].append(-swing)
            else:
                swings[table.round, other.entrants].append(swing)
        unmatched += [(board.number, table) for table in waiting.values()]
    found = [_match(round_, teams, each) for (round_, teams), each in swings.items()]
    left = [
        bridge.Finding("not_ranked", table.line, True, board=number) for number, table in unmatched
    ]
    return found, earned, left


def _swing(first: Table, second: Table) -> int:
    """For the team that sat North-South at the first table."""
    if first.scores and second.scores:
        return bridge.imps(first.scores[0] + second.scores[1])
    percents = first.percents[:1] + second.percents[1:]
    return int(artificial(Fraction(sum(percents), len(percents)), "teams"))


def _match(round_: str, teams: tuple[str, ...], swings: list[int]) -> Match:
    won, lost = sum(each for each in swings if each > 0), -sum(each for each in swings if each < 0)
    return Match(
        round_,
        teams,
        len(swings),
        (won, lost),
        bridge.victory_points(won - lost, boards=len(swings)),
    )
