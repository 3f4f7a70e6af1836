"""A deal as one player knows it, and the events that tell it."""

from __future__ import annotations

from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from cardrules._core.cards import Card
from cardrules._core.hand import Hand
from cardrules.cribbage._board import Board, from_dealers_left, heels_points
from cardrules.cribbage._count import Count
from cardrules.cribbage._game._events import (
    Cut,
    Dealt,
    Discarded,
    Event,
    Played,
    SaidGo,
    Scored,
    Shown,
)
from cardrules.cribbage._game._round import Award, Round
from cardrules.cribbage._items import ScoreItem, item
from cardrules.cribbage._order import GO, Go, Order, first_order
from cardrules.cribbage._pegging import go_item
from cardrules.cribbage._play import PlayScore, score_play
from cardrules.cribbage._ranks import pips
from cardrules.cribbage._show import HandScore, score_hand


class KnownDeal(NamedTuple):
    """What is known of a deal. ``None`` stands for hidden cards."""

    board: Board  # before the deal
    hands: tuple[Hand | None, ...]
    discards: tuple[tuple[int, Hand | None], ...]  # each player's, in the order made
    starter: Card | None
    plays: tuple[Card | Go, ...]
    awards: tuple[Award, ...]
    counts: tuple[Count, ...]
    shown: tuple[Shown, ...]  # what was turned up for each count, and for the one that is due

    @classmethod
    def of(cls, deal: Round, seen: Container[int] = range(4)) -> KnownDeal:
        """The deal as it is known to one who has seen these players' hands."""
        layout, counted = deal.layout, deal.counts_made
        turned_up = counted + deal.is_showing
        return cls(
            layout.board,
            tuple(
                [Hand(hand) if player in seen else None for player, hand in enumerate(layout.hands)]
            ),
            tuple([(player, cards if player in seen else None) for player, cards in deal.discards]),
            None if deal.order is None else layout.starter,
            deal.plays,
            deal.awards,
            tuple([each for each in deal.actions if isinstance(each, Count)]) if counted else (),
            tuple([Shown(p, Hand(cards), source) for p, source, cards in deal.shows[:turned_up]])
            if turned_up
            else (),
        )

    def steps(self) -> Iterator[tuple[int, Card | Go, list[Card], Order]]:
        """Each play: who made it, the cards of its count so far, and the order after it."""
        rules = self.board.rules
        order = first_order(from_dealers_left(self.board.dealer, rules)[0], rules)
        pile: list[Card] = []
        for play in self.plays:
            player = order.to_act
            assert player is not None
            if play is GO:
                order = order.after_go
            else:
                pile = [play] if order.last_player is None else [*pile, play]
                order = order.after_card(sum(map(pips, pile)))
            yield player, play, pile, order

    def events(self) -> Iterator[Event]:
        yield Dealt(self.board.dealer, self.hands)
        yield from (Discarded(player, cards) for player, cards in self.discards)
        if self.starter:
            yield Cut(self.starter)
            yield from self._scored(len(self.discards), (), None)
        for step, (player, play, pile, order) in enumerate(self.steps(), len(self.discards) + 1):
            count = sum(map(pips, pile))
            yield SaidGo(player, count) if play is GO else Played(player, play, count)
            yield from self._scored(step, pile, order)
        for step, shown in enumerate(self.shown, len(self.discards) + len(self.plays) + 1):
            yield shown
            yield from self._scored(step, (), None)

    def _scored(self, step: int, pile: Sequence[Card], order: Order | None) -> Iterator[Scored]:
        """The awards that followed so many actions, with their reasons."""
        before = self.board.scores
        for award in self.awards:
            if award.step == step:
                items, score = self._reasons(award, pile, order)
                points = sum(award.scores) - sum(before)
                yield Scored(
                    award.player,
                    points,
                    items,
                    award.source,
                    award.scores,
                    score,
                    verdict=award.verdict,
                )
            before = award.scores

    def _reasons(
        self, award: Award, pile: Sequence[Card], order: Order | None
    ) -> tuple[tuple[ScoreItem, ...], HandScore | PlayScore | None]:
        assert self.starter is not None
        if verdict := award.verdict:
            is_own = award.source in ("hand", "crib")
            return (verdict.score.items, verdict.score) if is_own else ((), None)
        if order is None:
            return (item("heels", heels_points(self.starter), [self.starter]),), None
        if award.source == "go":
            return (go_item(pile[-1], order),), None
        score: HandScore | PlayScore
        if award.source == "play":
            score = score_play(pile)
        else:
            is_crib = award.source == "crib"
            score = score_hand(award.shown, self.starter, crib=is_crib, rules=self.board.rules)
        return score.items, score
