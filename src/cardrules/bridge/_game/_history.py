"""The deals of a game, and all that they tell."""

from __future__ import annotations

import functools
from collections.abc import Iterator
from itertools import chain
from typing import TypeAlias, final

import attrs

from cardrules._core.display import Worded
from cardrules._core.game_base import History
from cardrules._core.names import with_names
from cardrules.bridge._deal import Deal
from cardrules.bridge._game._events import Claimed, Event, GameWon, Revealed, Scored, Stopped
from cardrules.bridge._game._known_deal import KnownDeal
from cardrules.bridge._game._round import Action, Round
from cardrules.bridge._pads._honors import find_honors
from cardrules.bridge._pads._pad import ScorePad
from cardrules.bridge._play import Play
from cardrules.bridge._result import PASSED_OUT, PassedOut, Result


@final
@attrs.frozen(repr=False)
class PlayedDeal(Worded):
    """One of a game's ``deals``, finished or not, with every card known.

    .. versionadded:: 1.1
    """

    # Whole pads are not compared, or comparing two games would take the square of their length.
    _sheet: ScorePad = attrs.field(eq=lambda pad: (pad.vulnerability, pad._standing))
    _round: Round

    @property
    def deal(self) -> Deal:
        """The hands as dealt."""
        return self._round.deal

    @property
    def actions(self) -> tuple[Action, ...]:
        """The calls, or a minibridge declarer's choice, and then the cards."""
        return self._round.actions

    @property
    def play(self) -> Play | None:
        """The play so far, once there is a contract."""
        return self._round.play

    @property
    def claim(self) -> int | None:
        """All the tricks of declarer's side, if a claim ended the play."""
        return self._round.play.claimed if self._round.play else None

    @property
    def result(self) -> Result | PassedOut | None:
        """``None`` while the deal is in play."""
        if self._round.to_act is not None:
            return None
        return self._round.play.result if self._round.play else PASSED_OUT

    @property
    def events(self) -> tuple[Event, ...]:
        """All that has happened in this deal."""
        return self._events

    @functools.cached_property
    def _events(self) -> tuple[Event, ...]:
        return with_names(self._told(), self._sheet._names)

    def _revealed(self) -> Revealed:
        return Revealed(tuple(self.deal.values()))

    def _told(self) -> tuple[Event, ...]:
        told = tuple(KnownDeal.of(self._round).events(self._sheet))
        if self.result is None:
            return told
        pad = self._pad_after()
        claim = [] if self.claim is None else [Claimed(self.claim)]
        entry, points = pad._entries.last, pad._standing.points
        scored = Scored(entry.result, entry.lines, points, is_even_split=entry.is_even_split)
        return (*told, *claim, scored, self._revealed())

    def _pad_after(self) -> ScorePad:
        result, honors = self.result, None
        assert result is not None
        if isinstance(result, Result) and self._sheet._scores_honors:
            honors = find_honors(self.deal, result.contract.strain)
        return self._sheet.add(result, honors=honors)

    def __repr__(self) -> str:
        return f"<bridge.PlayedDeal {self.result or 'in play'}, actions={len(self.actions)}>"


Past: TypeAlias = History[ScorePad, PlayedDeal]


def outcome_of(pad: ScorePad) -> GameWon | None:
    if not pad.is_over:
        return None
    return GameWon(pad.winner.seats if pad.winner else (), pad._standing.points, names=pad._names)


def events_of(past: Past, now: KnownDeal | None) -> tuple[Event, ...]:
    return (
        *chain.from_iterable(deal.events for deal in past.finished),
        *with_names(_stopping(past), past.sheet._names),
        *filter(None, [outcome_of(past.sheet)]),
        *with_names(now.events(past.sheet) if now else (), past.sheet._names),
    )


def _stopping(past: Past) -> Iterator[Event]:
    if past.interrupted:
        before, left = past.interrupted
        yield from (*left.events, left._revealed()) if left else ()
        yield Stopped(past.sheet.lines[len(before.lines) :], past.sheet._standing.points)
