"""A game up to its current deal. All of this is public, so views share it."""

from __future__ import annotations

import functools
from itertools import chain

import attrs

from cardrules.cribbage._board import opening_scores, skunks, winners
from cardrules.cribbage._game._events import Event, GameWon, Scored
from cardrules.cribbage._game._round import Round
from cardrules.cribbage._game._sight import events_of_finished
from cardrules.cribbage._items import ScoreItem
from cardrules.cribbage._rules import Rules

_WIN_POINTS, _SKUNK_POINTS = 2, 3


@attrs.frozen
class FinishedDeal:
    round: Round

    @functools.cached_property
    def events(self) -> tuple[Event, ...]:
        return events_of_finished(self.round)


@attrs.define(unsafe_hash=True)  # never changed; see Round
class History:
    rules: Rules
    first_dealer: int
    first_scores: tuple[int, ...]
    deals: tuple[FinishedDeal, ...] = ()
    scores: tuple[int, ...] = attrs.field(init=False)
    is_over: bool = attrs.field(init=False)
    dealer: int = attrs.field(init=False)

    def __attrs_post_init__(self) -> None:
        self.scores = self.deals[-1].round.scores if self.deals else self.first_scores
        self.is_over = self.rules.target in self.scores
        self.dealer = (self.first_dealer + len(self.deals) - self.is_over) % self.rules.players

    @property
    def outcome(self) -> GameWon | None:
        won = winners(self.scores, self.rules)
        if not won:
            return None
        skunked = tuple(skunks(score, self.rules) for score in self.scores)
        prize = _SKUNK_POINTS if any(skunked) else _WIN_POINTS
        game_points = tuple(prize if side in won else 0 for side in range(self.rules.sides))
        return GameWon(won, self.scores, skunked, game_points)

    @property
    def events(self) -> tuple[Event, ...]:
        told = chain.from_iterable(deal.events for deal in self.deals)
        return (*self._head_starts(), *told, *filter(None, [self.outcome]))

    def _head_starts(self) -> list[Scored]:
        scores = self.first_scores
        if scores != opening_scores(self.first_dealer, self.rules):
            return []
        return [
            Scored(side, points, (ScoreItem("head_start", points),), "head_start", scores)
            for side, points in enumerate(scores)
            if points
        ]

    def with_deals(self, deals: tuple[FinishedDeal, ...]) -> History:
        return History(self.rules, self.first_dealer, self.first_scores, deals)
