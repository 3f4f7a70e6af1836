"""The order of the play: whose turn it is, when a count ends, and who leads the next.

Both a typed record and a game with cards step through these states. They check nothing.
"""

from __future__ import annotations

import functools
from typing import Any

import attrs

from cardrules._core.symbol import Symbol
from cardrules.cribbage._play import MAX_COUNT
from cardrules.cribbage._rules import Rules

GO_POINTS = 1


class Go(Symbol):
    """The type of :data:`GO`."""

    GO = "go"

    def __repr__(self) -> str:
        return "GO"


GO = Go.GO
"""The action of a player who holds cards and cannot lay one."""


@attrs.frozen(slots=False, cache_hash=True)
class Order:
    """Where the play stands, apart from the ranks laid.

    There are few such states, so each is made once and remembers the states that follow it.
    """

    to_act: int | None  # None when the play is over
    cards_left: tuple[int, ...]  # by player
    said_go: frozenset[int]  # in this count
    last_player: int | None  # who laid the last card; None at the start of a count
    go_earner: int | None  # who has just earned the point for go or last card
    single_count: bool

    @functools.cached_property
    def next_players_cards(self) -> int:
        """How many cards the player after this one can still lay in this count."""
        assert self.to_act is not None
        following = (self.to_act + 1) % len(self.cards_left)
        return 0 if following in self.said_go else self.cards_left[following]

    def after_card(self, count: int) -> Order:
        return self._after_thirty_one if count == MAX_COUNT else self._after_other_card

    @functools.cached_property
    def after_go(self) -> Order:
        assert self.to_act is not None
        assert self.last_player is not None
        return self._going_on(
            self.to_act, self.cards_left, self.said_go | {self.to_act}, self.last_player
        )

    @functools.cached_property
    def _after_other_card(self) -> Order:
        player, cards_left = self._one_laid()
        return self._going_on(player, cards_left, self.said_go, player)

    @functools.cached_property
    def _after_thirty_one(self) -> Order:
        return self._next_count(*self._one_laid(), go_earner=None)

    def __reduce__(self) -> tuple[object, ...]:
        return _order, attrs.astuple(self, recurse=False)  # and not the states that follow

    def _one_laid(self) -> tuple[int, tuple[int, ...]]:
        assert self.to_act is not None
        return self.to_act, tuple(
            left - (each == self.to_act) for each, left in enumerate(self.cards_left)
        )

    def _going_on(
        self, player: int, cards_left: tuple[int, ...], said_go: frozenset[int], last: int
    ) -> Order:
        following = _next_player(player, cards_left, said_go)
        if following is None:
            return self._next_count(last, cards_left, go_earner=last)
        return _order(following, cards_left, said_go, last, None, self.single_count)

    def _next_count(self, last: int, cards_left: tuple[int, ...], go_earner: int | None) -> Order:
        leader = None if self.single_count else _next_player(last, cards_left, frozenset())
        return _order(leader, cards_left, frozenset(), None, go_earner, self.single_count)


@functools.cache
def _order(*fields: Any) -> Order:
    return Order(*fields)


def first_order(leader: int, rules: Rules) -> Order:
    return _order(
        leader, (rules.hand_size,) * rules.players, frozenset(), None, None, rules.single_count
    )


def _next_player(player: int, cards_left: tuple[int, ...], said_go: frozenset[int]) -> int | None:
    clockwise = ((player + steps) % len(cards_left) for steps in range(1, len(cards_left) + 1))
    return next((each for each in clockwise if cards_left[each] and each not in said_go), None)
