"""What the two games do alike: keep their history, undo it and replay it.

A game is a *sheet* that keeps the score (a peg board, a score pad), the deals that led to it, and
the *round* now in play. A round is one deal with every card known.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any, Generic, Protocol, Self, TypeVar

import attrs

from cardrules._core.display import Explained
from cardrules._core.errors import IllegalActionError
from cardrules._core.log import Log

ActionT = TypeVar("ActionT")


class Sheet(Protocol):
    @property
    def is_over(self) -> bool: ...


class Round(Protocol[ActionT]):
    @property
    def to_act(self) -> object:
        """``None`` when the deal has ended."""

    @property
    def actions(self) -> tuple[ActionT, ...]: ...

    def as_dealt(self) -> Self: ...

    def apply(self, action: ActionT) -> Self: ...


SheetT = TypeVar("SheetT", bound=Sheet)
RoundT = TypeVar("RoundT", bound=Round[Any])


class DealOnSheet(Protocol):
    """A round, and the sheet as it stood when the cards were dealt."""

    @property
    def _sheet(self) -> Any: ...

    @property
    def _round(self) -> Any: ...


DealT = TypeVar("DealT", bound=DealOnSheet)


@attrs.define(unsafe_hash=True)  # treated as frozen; really freezing it would slow every deal
class History(Generic[SheetT, DealT]):
    """A game without the round in play. Every player may know all this, so views share it."""

    first_sheet: SheetT
    sheet: SheetT
    finished: Log[DealT] = attrs.field(default=Log())
    interrupted: tuple[SheetT, DealT | None] | None = None
    """If the players ended the game early: the sheet before that, and the deal that they left."""

    def with_deal(self, deal: DealT, sheet: SheetT) -> Self:
        return type(self)(self.first_sheet, sheet, self.finished.plus(deal))


class GameBase(Explained, Generic[SheetT, RoundT, DealT, ActionT]):
    __slots__ = ("_history", "_round")

    _history: History[SheetT, DealT]
    _round: RoundT | None  # None between deals
    _deal_type: Callable[[SheetT, RoundT], DealT]

    @property
    def is_over(self) -> bool:
        """Whether the whole game has ended."""
        return self._history.sheet.is_over

    @property
    def start(self) -> Self:
        """The game before its first deal.

        .. versionadded:: 1.1
        """
        first = self._history.first_sheet
        return self._of(History(first, first), None)

    @property
    def deals(self) -> tuple[DealT, ...]:
        """Every deal so far, the one in play included, with its hidden cards.

        .. versionadded:: 1.1
        """
        past, now = self._history, self._round
        left = past.interrupted[1] if past.interrupted else None
        latest = left if now is None else self._deal_type(past.sheet, now)
        return (*past.finished, *filter(None, [latest]))

    def replay(self) -> Iterator[tuple[Self, ActionT]]:
        """Every action so far, as a pair: the game that it was applied to, and the action.

        .. versionadded:: 1.1
        """
        first = self._history.first_sheet
        earlier: Log[DealT] = Log()
        for deal in self.deals:
            history = History(first, deal._sheet, earlier)
            for stage, action in zip(_stages(deal._round), deal._round.actions, strict=False):
                yield self._of(history, stage), action
            earlier = earlier.plus(deal)

    def undo(self) -> Self:
        """The game before its last action, claim or deal, or before it was ended early."""
        past, latest = self._history, self._round
        if past.interrupted:
            sheet, left = past.interrupted
            return self._of(
                History(past.first_sheet, sheet, past.finished), left._round if left else None
            )
        if latest is None:
            if not past.finished:
                raise IllegalActionError("nothing_to_undo")
            deal = past.finished.last
            past = History(past.first_sheet, deal._sheet, past.finished.without_last())
            latest = deal._round
        *_, previous = None, *_stages(latest)
        return self._of(past, previous)

    @classmethod
    def _of(cls, history: History[SheetT, DealT], now: RoundT | None) -> Self:
        game = object.__new__(cls)
        game._history, game._round = history, now
        return game

    def _ended_early(self, sheet: SheetT) -> Self:
        past, now = self._history, self._round
        left = None if now is None else self._deal_type(past.sheet, now)
        return self._of(History(past.first_sheet, sheet, past.finished, (past.sheet, left)), None)

    def _require_between_deals(self) -> None:
        if self.is_over:
            raise IllegalActionError("game_is_over")
        if self._round is not None:
            raise IllegalActionError("deal_in_progress")

    def _no_deal_error(self) -> IllegalActionError:
        if self.is_over:
            return IllegalActionError("game_is_over")
        return IllegalActionError("not_dealt")

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, type(self)):
            return NotImplemented
        return (self._round, self._history) == (other._round, other._history)

    def __hash__(self) -> int:
        finished = self._history.finished
        return hash((self._round, finished.last._round if finished else None, len(finished)))


def _stages(latest: RoundT) -> Iterator[RoundT]:
    """Each state that a round has been in before this one."""
    stage = latest.as_dealt()
    for action in latest.actions:
        yield stage
        stage = stage.apply(action)
    if stage.to_act != latest.to_act:  # it was ended by a claim, which is not an action
        yield stage
