"""The deals of a game, and all that they tell."""

from __future__ import annotations

import functools
from itertools import chain
from typing import TypeAlias, final

import attrs

from cardrules._core.cards import Card
from cardrules._core.display import Worded
from cardrules._core.game_base import History
from cardrules._core.hand import Hand
from cardrules.cribbage._board import Board, game_points, opening_scores, skunks, winners
from cardrules.cribbage._discard import Action
from cardrules.cribbage._game._events import Event, GameWon, Revealed, Scored
from cardrules.cribbage._game._known_deal import KnownDeal
from cardrules.cribbage._game._round import Round
from cardrules.cribbage._items import ScoreItem


@final
@attrs.frozen(repr=False)
class PlayedDeal(Worded):
    """One of a game's ``deals``, finished or not, with every card known.

    .. versionadded:: 1.1
    """

    _sheet: Board
    _round: Round

    @property
    def dealer(self) -> int:
        """Who dealt, and owns the crib."""
        return self._sheet.dealer

    @property
    def hands(self) -> tuple[Hand, ...]:
        """By player, as dealt."""
        return tuple(map(Hand, self._round.layout.hands))

    @property
    def dealt_to_crib(self) -> Hand:
        """The cards that went straight to the crib, as one does with three players."""
        return Hand(self._round.layout.crib)

    @property
    def starter(self) -> Card:
        """The starter, even if it has not been cut yet."""
        return self._round.layout.starter

    @property
    def actions(self) -> tuple[Action, ...]:
        """The discards, and then the cards and goes."""
        return self._round.actions

    @property
    def events(self) -> tuple[Event, ...]:
        """All that has happened in this deal."""
        return self._events

    @functools.cached_property
    def _events(self) -> tuple[Event, ...]:
        told = tuple(KnownDeal.of(self._round, None).events())
        is_finished = self._round.to_act is None
        return (*told, Revealed(self.hands, Hand(self._round.crib))) if is_finished else told

    def __repr__(self) -> str:
        return f"<cribbage.PlayedDeal dealer={self.dealer}, actions={len(self.actions)}>"


Past: TypeAlias = History[Board, PlayedDeal]


def outcome_of(board: Board) -> GameWon | None:
    scores, rules = board.scores, board.rules
    won = winners(scores, rules)
    if not won:
        return None
    skunked = tuple(skunks(score, rules) for score in scores)
    return GameWon(won, scores, skunked, game_points(scores, rules))


def events_of(past: Past, now: KnownDeal | None) -> tuple[Event, ...]:
    return (
        *_head_starts(past.first_sheet),
        *chain.from_iterable(deal.events for deal in past.finished),
        *filter(None, [outcome_of(past.sheet)]),
        *(now.events() if now else ()),
    )


def _head_starts(board: Board) -> list[Scored]:
    if board.scores != opening_scores(board.dealer, board.rules):
        return []
    return [
        Scored(side, points, (ScoreItem("head_start", points),), "head_start", board.scores)
        for side, points in enumerate(board.scores)
        if points
    ]
