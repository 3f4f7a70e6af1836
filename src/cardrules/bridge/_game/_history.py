"""A game up to its current deal. All of this is public, so views share it."""

from __future__ import annotations

import functools
from itertools import chain
from typing import NamedTuple

import attrs

from cardrules.bridge._game._events import Claimed, Event, GameWon, Revealed, Scored
from cardrules.bridge._game._round import Round
from cardrules.bridge._game._sight import Sight
from cardrules.bridge._pads._honors import find_honors
from cardrules.bridge._pads._pad import PadEntry, ScorePad, Standing
from cardrules.bridge._result import PASSED_OUT


@attrs.frozen
class FinishedDeal:
    round: Round
    entry: PadEntry
    before: Standing  # with the entries cut short, this gives the pad back for undo
    scores: tuple[int, ...]

    @functools.cached_property
    def events(self) -> tuple[Event, ...]:
        entry, play = self.entry, self.round.play
        told = Sight.of(self.round, None).events(entry.dealer, entry.vulnerability)
        claim = [] if play is None or play.claimed is None else [Claimed(play.claimed)]
        scored = Scored(entry.result, entry.lines, self.scores)
        return (*told, *claim, scored, Revealed(tuple(self.round.deal.values())))


class History(NamedTuple):
    first_pad: ScorePad
    pad: ScorePad
    deals: tuple[FinishedDeal, ...] = ()

    @property
    def outcome(self) -> GameWon | None:
        if not self.pad.is_over:
            return None
        winner = self.pad.winner
        return GameWon(winner.seats if winner else (), self.pad._standing.points)

    @property
    def events(self) -> tuple[Event, ...]:
        return (
            *chain.from_iterable(deal.events for deal in self.deals),
            *filter(None, [self.outcome]),
        )

    def with_deal(self, ended: Round) -> History:
        result = ended.play.result if ended.play else None
        honors = None
        if result and self.pad._scores_honors:
            honors = find_honors(ended.deal, result.contract.strain)
        pad = self.pad.add(result or PASSED_OUT, honors=honors)
        deal = FinishedDeal(ended, pad.entries[-1], self.pad._standing, pad._standing.points)
        return History(self.first_pad, pad, self.deals + (deal,))

    def without_last_deal(self) -> History:
        pad = self.pad._changed(entries=self.pad.entries[:-1], _standing=self.deals[-1].before)
        return History(self.first_pad, pad, self.deals[:-1])
