"""A deal as one player sees it, and the events that tell it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from cardrules._core.cards import Card
from cardrules._core.hand import Hand
from cardrules.cribbage._board import from_dealers_left, heels_points, pegged
from cardrules.cribbage._game._events import (
    Cut,
    Dealt,
    Discarded,
    Event,
    Played,
    Revealed,
    SaidGo,
    Scored,
    Source,
)
from cardrules.cribbage._game._round import Round
from cardrules.cribbage._items import ScoreItem, item
from cardrules.cribbage._order import GO, Go, Order, first_order
from cardrules.cribbage._pegging import go_item
from cardrules.cribbage._play import PlayScore, score_play
from cardrules.cribbage._ranks import pips
from cardrules.cribbage._rules import Rules
from cardrules.cribbage._show import HandScore, score_hand


class Sight(NamedTuple):
    """What is known of a deal. ``None`` stands for hidden cards."""

    rules: Rules
    dealer: int
    scores: tuple[int, ...]  # before the deal
    hands: tuple[Hand | None, ...]
    discards: tuple[tuple[int, Hand | None], ...]  # each player's, in the order made
    starter: Card | None
    plays: tuple[Card | Go, ...]

    @classmethod
    def of(cls, deal: Round, viewer: int | None) -> Sight:
        """The deal as ``viewer`` sees it; ``None`` sees every hand."""
        layout = deal.layout
        seen = range(layout.rules.players) if viewer is None else (viewer,)
        return cls(
            layout.rules,
            layout.dealer,
            layout.scores,
            tuple(
                [Hand(hand) if player in seen else None for player, hand in enumerate(layout.hands)]
            ),
            tuple([(player, cards if player in seen else None) for player, cards in deal.discards]),
            None if deal.order is None else layout.starter,
            deal.plays,
        )

    def steps(self) -> Iterator[tuple[int, Card | Go, list[Card], Order]]:
        """Each play: who made it, the cards of its count so far, and the order after it."""
        order = first_order(from_dealers_left(self.dealer, self.rules)[0], self.rules)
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


class _Narrator:
    """Collects a deal's events, and keeps the score as it goes."""

    def __init__(self, sight: Sight) -> None:
        self.rules = sight.rules
        self.scores = sight.scores
        self.events: list[Event] = [Dealt(sight.dealer, sight.hands)]
        self.events += [Discarded(player, cards) for player, cards in sight.discards]
        if sight.starter:
            self.events.append(Cut(sight.starter))
            if points := heels_points(sight.starter):
                self._peg(sight.dealer, "heels", (item("heels", points, [sight.starter]),))
        self._tell_play(sight)

    def _tell_play(self, sight: Sight) -> None:
        for player, play, pile, order in sight.steps():
            score = score_play(pile)
            if play is GO:
                self.events.append(SaidGo(player, score.count))
            else:
                self.events.append(Played(player, play, score.count))
                if score.items:
                    self._peg(player, "play", score.items, score)
            if order.go_earner is not None:
                self._peg(order.go_earner, "go", (go_item(pile[-1], order),))

    def tell_show(self, deal: Round) -> None:
        for player, cards, crib in deal.show():
            score = score_hand(cards, deal.layout.starter, crib=crib, rules=self.rules)
            self._peg(player, "crib" if crib else "hand", score.items, score)

    def _peg(
        self,
        player: int,
        source: Source,
        items: tuple[ScoreItem, ...],
        score: HandScore | PlayScore | None = None,
    ) -> None:
        if self.rules.target not in self.scores:
            after = pegged(self.scores, player, sum(each.points for each in items), self.rules)
            self.events.append(
                Scored(player, sum(after) - sum(self.scores), items, source, after, score)
            )
            self.scores = after


def events_so_far(sight: Sight) -> tuple[Event, ...]:
    return tuple(_Narrator(sight).events)


def events_of_finished(deal: Round) -> tuple[Event, ...]:
    narrator = _Narrator(Sight.of(deal, None))
    narrator.tell_show(deal)
    return (*narrator.events, Revealed(tuple(map(Hand, deal.layout.hands)), Hand(deal.crib)))
