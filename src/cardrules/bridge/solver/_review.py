"""Each card of a play that cost a trick."""

from __future__ import annotations

import contextlib
from collections.abc import Callable

import attrs

from cardrules import Card, IllegalActionError, bridge
from cardrules._core.display import Explained, Worded
from cardrules.bridge import Seat
from cardrules.bridge._internal import TRICKS
from cardrules.bridge.solver._claims import declarers_total
from cardrules.bridge.solver._position import Position, play_of
from cardrules.bridge.solver._solving import Using, solver_for


@attrs.frozen
class Mistake(Worded):
    """A card that cost its side tricks."""

    trick: int
    """Its number, from 1."""
    seat: Seat
    """The hand that it came from, which may be dummy."""
    card: Card
    cost: int
    better: tuple[Card, ...]
    """The cards that would have cost nothing."""


@attrs.frozen
class Review(Explained):
    """A play, judged with all four hands in view: a mistake may have been the best guess."""

    play: bridge.Play
    mistakes: tuple[Mistake, ...]
    """In the order played."""
    totals: tuple[int, ...]
    """Declarer's tricks with the best play from there on: at the start, and after each card."""


def review(
    source: bridge.Record | bridge.Game | bridge.Play,
    *,
    using: Using = None,
    progress: Callable[[int, int], object] | None = None,
) -> Review:
    """Judge every card, as far as they are known. Of a game, it is the latest deal.

    ``progress`` is called with the cards done and their total.
    """
    whole, solver = play_of(source), solver_for(using)
    play = bridge.Play(whole.deal, whole.contract, whole.declarer)
    position = Position.of(play)
    totals, mistakes = [declarers_total(play, solver.tricks(position))], []
    for done, card in enumerate(whole.cards, start=1):
        before, number, total = position, len(play.tricks) + 1, totals[-1]
        play = play.apply(card)
        if play.turn is not None:
            position = position.apply(card)
            if len(before.legal_cards()) > 1:
                own = total if play.turn.side is play.declarer.side else TRICKS - total
                guess = own - play.tricks_won(play.turn.side)
                total = declarers_total(play, solver.tricks(position, guess))
        if cost := abs(total - totals[-1]):
            values = solver.card_values(before)
            better = tuple([each for each in values if values[each] == values[card] + cost])
            mistakes.append(Mistake(number, before.turn, card, cost, better))
        totals.append(total)
        if progress:
            progress(done, len(whole.cards))
    claim = source.claim if isinstance(source, bridge.Record) else None
    if claim is not None and not whole.is_over:
        with contextlib.suppress(IllegalActionError):  # the audit reports an impossible claim
            whole = whole.claim(claim)
    return Review(whole, tuple(mistakes), tuple(totals))
