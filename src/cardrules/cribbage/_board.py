"""The board: pegging points, the instant of the win, and skunks."""

from __future__ import annotations

from typing import NamedTuple

from cardrules._core.cards import Rank
from cardrules.cribbage._ranks import Face, rank_of
from cardrules.cribbage._rules import Rules

SKUNK_MARGINS = (31, 61)  # how far short of the target a skunk and a double skunk are
HEELS_POINTS = 2
_WIN_POINTS, _SKUNK_POINTS = 2, 3


class Board(NamedTuple):
    """How a game stands between deals."""

    rules: Rules
    dealer: int  # of the next deal; after the end, of the last
    scores: tuple[int, ...]
    names: tuple[str, ...] = ()
    resigned: int | None = None

    @property
    def is_over(self) -> bool:
        return self.rules.target in self.scores or self.resigned is not None

    def after_deal(self, scores: tuple[int, ...]) -> Board:
        goes_on = self.rules.target not in scores
        return Board(self.rules, (self.dealer + goes_on) % self.rules.players, scores, self.names)


def opening_scores(dealer: int, rules: Rules) -> tuple[int, ...]:
    return tuple(
        0 if side == dealer % rules.sides else rules.head_start for side in range(rules.sides)
    )


def pegged(scores: tuple[int, ...], player: int, points: int, rules: Rules) -> tuple[int, ...]:
    """The scores after ``player`` takes ``points``. They stop at the target."""
    after, side = list(scores), player % len(scores)
    after[side] = min(after[side] + points, rules.target)
    return tuple(after)


def heels_points(starter: Face) -> int:
    return HEELS_POINTS if rank_of(starter) is Rank.JACK else 0


def from_dealers_left(dealer: int, rules: Rules) -> tuple[int, ...]:
    """The order of the discards and of the show."""
    return (*range(dealer + 1, rules.players), *range(dealer + 1))


def winners(board: Board) -> tuple[int, ...]:
    rules = board.rules
    if board.resigned is not None:
        side = 1 - board.resigned % rules.sides
    elif board.is_over:
        out = board.scores.index(rules.target)
        side = 1 - out if rules.lowball else out
    else:
        return ()
    return tuple(range(side, rules.players, rules.sides))


def skunks(score: int, rules: Rules) -> int:
    if rules.lowball:
        return 0
    return sum(rules.target - score >= margin for margin in SKUNK_MARGINS)


def game_points(won: tuple[int, ...], skunked: tuple[int, ...]) -> tuple[int, ...]:
    prize = _SKUNK_POINTS if any(skunked) else _WIN_POINTS
    return tuple(prize if side in won else 0 for side in range(len(skunked)))
