"""Games that were played on a real board: one result, a match, and a club night's standings."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import final

import attrs

from cardrules._core.checks import is_a, is_between, require, require_between, wrong_type
from cardrules._core.display import Explained, Worded
from cardrules._core.errors import IllegalActionError, InvalidValueError
from cardrules._core.names import checked_names
from cardrules.cribbage._board import Board
from cardrules.cribbage._game._events import GameWon
from cardrules.cribbage._game._history import outcome_of
from cardrules.cribbage._rules import STANDARD, Rules

_LONGEST_MATCH = 999


def result(
    first: int, second: int, *, rules: Rules = STANDARD, names: Iterable[str] = ()
) -> GameWon:
    """The outcome of a game of two sides, from its final scores. Just one must be the target.

    >>> result(121, 88).game_points
    (3, 0)

    .. versionadded:: 1.1
    """
    target = require("rules", rules, Rules).target
    scores = tuple([require_between("score", each, 0, target) for each in (first, second)])
    if rules.sides != len(scores):
        raise InvalidValueError("wrong_score_count", count=len(scores), expected=rules.sides)
    outcome = outcome_of(Board(rules, 0, scores, checked_names(names, rules.players)))
    if outcome is None or first == second:
        raise InvalidValueError("not_a_final_score", scores=scores, target=target)
    return outcome


def _two_names(names: Iterable[str]) -> tuple[str, ...]:
    return checked_names(names, 2)


def _as_games(games: Iterable[GameWon]) -> tuple[GameWon, ...]:
    return tuple([require("each game", game, GameWon) for game in games])


@final
@attrs.frozen
class Match(Explained):
    """The best of an odd number of games between two players. :meth:`add` returns a new one.

    >>> Match(3).add(121, 88).add(121, 119).winner
    0

    .. versionadded:: 1.1
    """

    best_of: int = attrs.field(validator=is_between(1, _LONGEST_MATCH))
    rules: Rules = attrs.field(default=STANDARD, validator=is_a(Rules), kw_only=True)
    names: tuple[str, ...] = attrs.field(default=(), converter=_two_names, kw_only=True)
    games: tuple[GameWon, ...] = attrs.field(
        default=(), converter=_as_games, kw_only=True, repr=False
    )

    def __attrs_post_init__(self) -> None:
        if self.best_of % 2 == 0:
            raise InvalidValueError("even_match", count=self.best_of)
        for sides in (self.rules.sides, *(len(game.scores) for game in self.games)):
            if sides != 2:
                raise InvalidValueError("wrong_score_count", count=sides, expected=2)
        named = {
            names for names in (self.names, *(game.names for game in self.games)) if len(names) == 2
        }
        if len(named) > 1:
            raise InvalidValueError("names_differ")
        earlier = [game.winners[0] for game in self.games[:-1]]
        if 2 * max(map(earlier.count, (0, 1))) > self.best_of:
            raise IllegalActionError("match_is_over")

    @property
    def wins(self) -> tuple[int, ...]:
        """The games that each side has won."""
        return tuple(sum(side in game.winners for game in self.games) for side in (0, 1))

    @property
    def winner(self) -> int | None:
        """The side that has won more than half."""
        return next((side for side, won in enumerate(self.wins) if 2 * won > self.best_of), None)

    @property
    def is_over(self) -> bool:
        """Whether it has been won."""
        return self.winner is not None

    def add(self, first: int | GameWon, second: int | None = None) -> Match:
        """The match with one more game: its two final scores, or a game's ``outcome``."""
        if not isinstance(first, GameWon):
            names = self.names if self.rules.players == 2 else ()
            first = result(first, require("second", second, int), rules=self.rules, names=names)
        return attrs.evolve(self, games=(*self.games, first))

    def undo(self) -> Match:
        """The match without its last game."""
        if not self.games:
            raise IllegalActionError("nothing_to_undo")
        return attrs.evolve(self, games=self.games[:-1])


@attrs.frozen
class Standing(Worded):
    """One player's line in the standings.

    .. versionadded:: 1.1
    """

    place: int
    name: str
    game_points: int
    won: int
    spread: int
    """The points that the player won by, less those lost by."""
    played: int
    is_shared: bool
    """Whether others are level on everything."""


@attrs.frozen
class Standings(Explained):
    """A club night, by game points, then games won, then spread.

    .. versionadded:: 1.1
    """

    rows: tuple[Standing, ...]

    def flat_rows(self) -> list[dict[str, int | str]]:
        """The rows as plain values, for a data frame or a CSV file."""
        return [attrs.asdict(row) for row in self.rows]


def standings(games: Iterable[GameWon | tuple[str, int, str, int]]) -> Standings:
    """Rank the players of some games, each a named outcome or ``(name, score, name, score)``.

    >>> [row.name for row in standings([("Red", 121, "Blue", 100), ("Blue", 121, "Red", 80)]).rows]
    ['Blue', 'Red']

    .. versionadded:: 1.1
    """
    cards: dict[str, list[tuple[int, int, int]]] = defaultdict(list)
    for game in map(named_outcome, games):
        # Nobody gains spread from a player who resigned while ahead.
        margin = max(0, 2 * game.scores[game.winners[0]] - sum(game.scores))
        for side, name in enumerate(game.names):
            has_won = side in game.winners
            cards[name].append((game.game_points[side], has_won, margin if has_won else -margin))
    totals = {name: tuple(map(sum, zip(*card, strict=True))) for name, card in cards.items()}
    ranked = sorted(totals.values(), reverse=True)
    alike = Counter(ranked)
    places = {total: place for place, total in reversed(list(enumerate(ranked, start=1)))}
    rows = [
        Standing(
            places[points, won, spread],
            name,
            points,
            won,
            spread,
            len(cards[name]),
            alike[points, won, spread] > 1,
        )
        for name, (points, won, spread) in totals.items()
    ]
    return Standings(tuple(sorted(rows, key=lambda row: row.place)))


def named_outcome(game: GameWon | tuple[str, int, str, int]) -> GameWon:
    if not isinstance(game, GameWon):
        if not isinstance(game, tuple | list) or len(game) != 4:
            raise wrong_type("each game", "a GameWon, or (name, score, name, score)", game)
        game = result(game[1], game[3], names=(game[0], game[2]))
    if len(set(filter(None, game.names))) != len(game.scores) or len(game.names) != 2:
        raise InvalidValueError("needs_two_names")
    return game
