"""Two bots play the same deals from both sides."""

from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from functools import partial
from math import inf, sqrt
from random import Random
from statistics import fmean, variance
from typing import Any, NamedTuple, TypeVar

import attrs

from cardrules import GameState, IllegalActionError, InvalidValueError
from cardrules._core.checks import require, require_between, wrong_type
from cardrules._core.display import Explained

ActionT = TypeVar("ActionT")
ViewT = TypeVar("ViewT")

_Z = 1.96  # standard errors in a 95% interval
_T = (inf, 12.706, 4.303, 3.182, 2.776, 2.571, 2.447)
_BATCHES = 50  # enough for smooth progress and balanced workers, and few enough to send cheaply
_MAX_COUNT = 100_000_000


@attrs.frozen
class DuelResult(Explained):
    """How the first bot did. The intervals are 95%, and approximate below some 60 games."""

    wins: int
    losses: int
    ties: int
    unfinished: int
    """How many games were stopped at ``max_deals``, and given to whoever had more points."""
    win_rate_interval: tuple[float, float]
    margin: float
    """The first bot's points less the second's, on average. In lowball, less is better."""
    margin_interval: tuple[float, float]

    @property
    def games(self) -> int:
        """How many were played."""
        return self.wins + self.losses + self.ties

    @property
    def win_rate(self) -> float:
        """The share of games won, counting a tie as half."""
        return (self.wins + self.ties / 2) / self.games


class _Outcome(NamedTuple):
    won: float  # 1, 0, or a half for a tie
    margin: float
    is_unfinished: bool


def duel(
    game: GameState[Any, ActionT, ViewT],
    first: Callable[[ViewT, Random], ActionT],
    second: Callable[[ViewT, Random], ActionT],
    *,
    games: int = 1000,
    seed: int = 1,
    executor: Executor | None = None,
    progress: Callable[[int, int], object] | None = None,
    max_deals: int = 100,
) -> DuelResult:
    """Play ``game`` out ``games`` times, each set of deals once from each side.

    The bots take alternate seats. One ``seed`` gives one result, whatever the ``executor``;
    to reach another process, the bots must pickle. ``progress`` is called with the games done
    and the total. Bad bidders may never finish a rubber, so after ``max_deals`` a game goes to
    the side with more points.

    >>> from cardrules import bots, cribbage
    >>> duel(cribbage.Game(), bots.cribbage_bot, bots.random_bot, games=4).win_rate
    1.0
    """
    games = require_between("games", games, 2, _MAX_COUNT)
    if games % 2:
        raise InvalidValueError("odd_number_of_games", games=games)
    max_deals = require_between("max_deals", max_deals, 1, _MAX_COUNT)
    if not isinstance(game, GameState):
        raise wrong_type("game", "a Game", game)
    if executor is not None and not isinstance(executor, Executor):
        raise wrong_type("executor", "a concurrent.futures.Executor", executor)
    if game.is_over:
        raise IllegalActionError("game_is_over")
    play = partial(_play_sets, game, (first, second), require("seed", seed, int), max_deals)
    sets = range(games // 2)
    size = -(-len(sets) // _BATCHES)
    batches = [sets[start : start + size] for start in sets[::size]]
    outcomes: list[_Outcome] = []
    for batch in executor.map(play, batches) if executor else map(play, batches):
        outcomes += batch
        if progress:
            progress(len(outcomes), games)
    return _summarize(outcomes)


def _play_sets(
    game: GameState[Any, ActionT, ViewT],
    bots: tuple[Callable[[ViewT, Random], ActionT], ...],
    seed: int,
    max_deals: int,
    sets: range,
) -> list[_Outcome]:
    return [
        _play(game, bots, side, f"{seed}/{number}", max_deals) for number in sets for side in (0, 1)
    ]


def _play(
    game: GameState[Any, ActionT, ViewT],
    bots: tuple[Callable[[ViewT, Random], ActionT], ...],
    side: int,
    seed: str,
    max_deals: int,
) -> _Outcome:
    firsts, seconds = game.players[side::2], game.players[1 - side :: 2]
    # The deals have a generator of their own, so that nothing a bot draws can change them.
    deals = Random(f"{seed}/deals")
    rngs = {player: Random(f"{seed}/{seat}") for seat, player in enumerate(game.players)}
    for _ in range(max_deals):
        if game.to_act is None:
            game = game.deal(deals)
        while (player := game.to_act) is not None:
            game = game.apply(bots[player in seconds](game.view(player), rngs[player]))
        if game.is_over:
            break
    margin = fmean(map(game.points, firsts)) - fmean(map(game.points, seconds))
    if game.winners:
        won = float(game.winners[0] in firsts)
    else:
        won = float(margin > 0) if margin and not game.is_over else 0.5
    return _Outcome(won, margin, not game.is_over)


def _summarize(outcomes: list[_Outcome]) -> DuelResult:
    won, margins, unfinished = zip(*outcomes, strict=True)
    margin = fmean(margins)
    spread = _t(len(margins) // 2 - 1) * sqrt(_variance_of_mean(margins))
    return DuelResult(
        wins=won.count(1),
        losses=won.count(0),
        ties=won.count(0.5),
        unfinished=sum(unfinished),
        win_rate_interval=_wilson_interval(won),
        margin=margin,
        margin_interval=(margin - spread, margin + spread),
    )


def _t(degrees: int) -> float:
    """Student's t for a 95% interval: from the table for a few sets, and then by its series."""
    if degrees < len(_T):
        return _T[degrees]
    return _Z + (_Z**3 + _Z) / (4 * degrees) + (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / (96 * degrees**2)


def _by_set(values: tuple[float, ...]) -> Iterator[float]:
    """The two games of a set share their cards, so only the sets are independent."""
    return map(fmean, zip(values[::2], values[1::2], strict=True))


def _variance_of_mean(values: tuple[float, ...]) -> float:
    sets = len(values) // 2
    return variance(_by_set(values)) / sets if sets > 1 else inf


def _wilson_interval(won: tuple[float, ...]) -> tuple[float, float]:
    """Wilson's interval, for as many independent games as would vary as much as these."""
    rate, spread = fmean(won), _variance_of_mean(won)
    n = rate * (1 - rate) / spread if 0 < spread < inf else len(won) / 2
    center = rate + _Z**2 / (2 * n)
    half = _Z * sqrt(rate * (1 - rate) / n + _Z**2 / (4 * n**2))
    low, high = ((center + sign * half) / (1 + _Z**2 / n) for sign in (-1, 1))
    return max(0.0, min(low, rate)), min(1.0, max(high, rate))
