"""The order of the play: whose turn it is, when a count ends, and who leads the next.

Both a typed record and a game with cards step through these functions. They check nothing.
"""

from __future__ import annotations

from typing import NamedTuple

from cardrules._symbol import Symbol
from cardrules.cribbage._play import MAX_COUNT
from cardrules.cribbage._ranks import PIPS
from cardrules.cribbage._rules import Rules

GO_POINTS = 1


class Go(Symbol):
    """The type of :data:`GO`."""

    GO = "go"

    def __repr__(self) -> str:
        return "GO"


GO = Go.GO
"""The action of a player who holds cards and cannot lay one."""


class Table(NamedTuple):
    to_act: int | None  # None when the play is over
    heights: tuple[int, ...]  # the cards of this count
    total: int
    cards_left: tuple[int, ...]  # by player
    stuck: int  # a bit for each player who said go in this count, or has no cards
    last_player: int  # who laid the last card


def first_table(leader: int, rules: Rules) -> Table:
    return Table(leader, (), 0, (rules.hand_size,) * rules.players, 0, leader)


def after_card(table: Table, player: int, height: int, rules: Rules) -> tuple[Table, bool]:
    """The next table, and whether the last card now earns the point for go or last card."""
    left = list(table.cards_left)
    left[player] -= 1
    stuck = table.stuck if left[player] else table.stuck | 1 << player
    total = table.total + PIPS[height]
    following = None if total == MAX_COUNT else _next_player(player, stuck, rules.players)
    if following is None:
        return _next_count(tuple(left), player, rules), total < MAX_COUNT
    return Table(following, (*table.heights, height), total, tuple(left), stuck, player), False


def after_go(table: Table, player: int, rules: Rules) -> tuple[Table, bool]:
    """As :func:`after_card`, for a player who says go."""
    _, heights, total, left, stuck, last_player = table
    stuck |= 1 << player
    following = _next_player(player, stuck, rules.players)
    if following is None:
        return _next_count(left, last_player, rules), True
    return Table(following, heights, total, left, stuck, last_player), False


def _next_count(cards_left: tuple[int, ...], last_player: int, rules: Rules) -> Table:
    out = sum([1 << player for player, left in enumerate(cards_left) if not left])
    leader = None if rules.single_count else _next_player(last_player, out, rules.players)
    return Table(leader, (), 0, cards_left, out, last_player)


def _next_player(player: int, stuck: int, players: int) -> int | None:
    for _ in range(players):
        player = (player + 1) % players
        if not stuck >> player & 1:
            return player
    return None
