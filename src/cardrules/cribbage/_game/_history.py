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
from cardrules._core.names import with_names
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
        """The discards, then the cards and goes, and then any counts."""
        return self._round.actions

    @property
    def events(self) -> tuple[Event, ...]:
        """All that has happened in this deal."""
        return self._events

    @functools.cached_property
    def _events(self) -> tuple[Event, ...]:
        told = tuple(KnownDeal.of(self._round).events())
        return with_names(
            (*told, self._revealed()) if self._round.to_act is None else told, self._sheet.names
        )

    def _revealed(self) -> Revealed:
        return Revealed(self.hands, Hand(self._round.crib))

    def __repr__(self) -> str:
        return f"<cribbage.PlayedDeal dealer={self.dealer}, actions={len(self.actions)}>"


Past: TypeAlias = History[Board, PlayedDeal]


def outcome_of(board: Board) -> GameWon | None:
    if not (won := winners(board)):
        return None
    was_played_out = board.resigned is None
    skunked = tuple(skunks(score, board.rules) * was_played_out for score in board.scores)
    points = game_points(won, skunked)
    return GameWon(won, board.scores, skunked, points, resigned=board.resigned, names=board.names)


def events_of(past: Past, now: KnownDeal | None) -> tuple[Event, ...]:
    names, left = past.sheet.names, past.interrupted and past.interrupted[1]
    return (
        *with_names(_head_starts(past.first_sheet), names),
        *chain.from_iterable(deal.events for deal in past.finished),
        *((*left.events, *with_names([left._revealed()], names)) if left else ()),
        *filter(None, [outcome_of(past.sheet)]),
        *with_names(now.events() if now else (), names),
    )


def _head_starts(board: Board) -> list[Scored]:
    if board.scores != opening_scores(board.dealer, board.rules):
        return []
    return [
        Scored(side, points, (ScoreItem("head_start", points),), "head_start", board.scores)
        for side, points in enumerate(board.scores)
        if points
    ]
