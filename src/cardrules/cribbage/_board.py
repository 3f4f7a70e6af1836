"""The board: pegging points, the instant of the win, and skunks."""

from cardrules._core.cards import Card, Rank
from cardrules.cribbage._rules import Rules

SKUNK_MARGINS = (31, 61)  # how far short of the target a skunk and a double skunk are
_HEELS_POINTS = 2


def opening_scores(dealer: int, rules: Rules) -> tuple[int, ...]:
    return tuple(
        0 if side == dealer % rules.sides else rules.head_start for side in range(rules.sides)
    )


def pegged(scores: tuple[int, ...], player: int, points: int, rules: Rules) -> tuple[int, ...]:
    """The scores after ``player`` takes ``points``. Nothing counts once a side is out."""
    if rules.target in scores:
        return scores
    after, side = list(scores), player % len(scores)
    after[side] = min(after[side] + points, rules.target)
    return tuple(after)


def heels_points(starter: Card) -> int:
    return _HEELS_POINTS if starter.rank is Rank.JACK else 0


def from_dealers_left(dealer: int, rules: Rules) -> tuple[int, ...]:
    """The order of the discards and of the show."""
    return (*range(dealer + 1, rules.players), *range(dealer + 1))


def winners(scores: tuple[int, ...], rules: Rules) -> tuple[int, ...]:
    if rules.target not in scores:
        return ()
    out = scores.index(rules.target)
    side = 1 - out if rules.lowball else out
    return tuple(range(side, rules.players, rules.sides))


def skunks(score: int, rules: Rules) -> int:
    if rules.lowball:
        return 0
    return sum(rules.target - score >= margin for margin in SKUNK_MARGINS)
