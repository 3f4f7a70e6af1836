"""What each result of a pairs event earns, and each pair's total."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from cardrules import bridge
from cardrules.bridge._internal import AVERAGE_IMPS
from cardrules.bridge.club._event import Board, Table

MATCHPOINTS = ("matchpoints", "plain_matchpoints")
_EVEN = 50


class Earned(NamedTuple):
    board: int
    table: Table
    awards: list[Fraction]  # by side: a percentage, or IMPs
    weight: int


def earnings(
    boards: Sequence[Board], method: str, *, drop: int = 0, by_session: bool = True
) -> list[Earned]:
    """``by_session`` lets an artificial score follow the pair's other boards (Law 12C2c)."""
    most = max(len(board.tables) for board in boards)
    earned = [each for board in boards for each in _board(board, method, drop, most)]
    if by_session and any(each.table.percents for each in earned):
        usual = averages([each for each in earned if not each.table.percents])
        for each in earned:
            for side, percent in enumerate(each.table.percents):
                if percent in (40, 60) and each.table.entrants[side] in usual:
                    better = max if percent > _EVEN else min
                    each.awards[side] = better(each.awards[side], usual[each.table.entrants[side]])
    return earned


def _board(board: Board, method: str, drop: int, most: int) -> Iterator[Earned]:
    real = [table for table in board.tables if table.scores]
    columns = [
        iter(_awards([table.scores[side] for table in real], method, drop, most)) for side in (0, 1)
    ]
    weight = max(1, len(real) - 1) if method == "plain_matchpoints" else 1
    for table in board.tables:
        awards = (
            [next(each) for each in columns]
            if table.scores
            else [artificial(each, method) for each in table.percents]
        )
        yield Earned(board.number, table, awards, weight)


def artificial(percent: int | Fraction, method: str) -> Fraction:
    if method in MATCHPOINTS:
        return Fraction(percent)
    return Fraction(AVERAGE_IMPS * ((percent > _EVEN) - (percent < _EVEN)))


def _awards(scores: list[int], method: str, drop: int, most: int) -> Sequence[Fraction]:
    if method in MATCHPOINTS:
        tables = most if method == "matchpoints" else len(scores)
        points = bridge.matchpoints(scores, expected=tables)
        return [each * _EVEN / (tables - 1) if tables > 1 else Fraction(_EVEN) for each in points]
    if method == "cross_imps" or not scores:
        return bridge.cross_imps(scores, average=True)
    return list(map(Fraction, bridge.butler(scores, drop=min(drop, (len(scores) - 1) // 2))))


def averages(earned: Sequence[Earned]) -> dict[str, Fraction]:
    """Each pair's percentage, or its IMPs a board."""
    sums: dict[str, Fraction] = defaultdict(Fraction)
    weights: dict[str, int] = defaultdict(int)
    for each in earned:
        for entrant, award in zip(each.table.entrants, each.awards, strict=True):
            sums[entrant] += award if each.weight == 1 else award * each.weight
            weights[entrant] += each.weight
    return {entrant: total / weights[entrant] for entrant, total in sums.items()}


def boards_played(earned: Sequence[Earned]) -> Counter[str]:
    return Counter(entrant for each in earned for entrant in each.table.entrants)


def totals(earned: Sequence[Earned], method: str) -> dict[str, Fraction]:
    """IMPs are factored up to the most boards that any pair played."""
    scale = 1 if method in MATCHPOINTS else max(boards_played(earned).values())
    return {entrant: scale * average for entrant, average in averages(earned).items()}
