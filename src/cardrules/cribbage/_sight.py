"""A deal as one player sees it, and the events that tell it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from cardrules._cards import Card
from cardrules._hand import Hand
from cardrules.cribbage._board import from_dealers_left, heels_points, pegged
from cardrules.cribbage._events import Cut, Dealt, Discarded, Event, Played, SaidGo, Scored, Source
from cardrules.cribbage._items import ScoreItem, item
from cardrules.cribbage._pegging import go_item
from cardrules.cribbage._play import PlayScore, score_play
from cardrules.cribbage._ranks import height_of
from cardrules.cribbage._round import Round
from cardrules.cribbage._rules import Rules
from cardrules.cribbage._show import HandScore, score_hand
from cardrules.cribbage._table import GO, Go, Table, after_card, after_go, first_table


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
        rules, dealer, scores, hands, _, starter = deal.layout
        seen = range(rules.players) if viewer is None else (viewer,)
        made = zip(from_dealers_left(dealer, rules), deal.discards, strict=False)
        return cls(
            rules,
            dealer,
            scores,
            tuple([Hand(hand) if player in seen else None for player, hand in enumerate(hands)]),
            tuple([(player, each.cards if player in seen else None) for player, each in made]),
            None if deal.table is None else starter,
            deal.plays,
        )

    def steps(self) -> Iterator[tuple[int, Card | Go, Table, int | None]]:
        """Each play: who made it, the table before it, and who then earned a go point."""
        table = first_table(next(from_dealers_left(self.dealer, self.rules)), self.rules)
        for play in self.plays:
            before, player = table, table.to_act
            assert player is not None
            if play is GO:
                table, earns_go = after_go(table, player, self.rules)
            else:
                table, earns_go = after_card(table, player, height_of(play), self.rules)
            yield player, play, before, table.last_player if earns_go else None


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
        laid: list[Card] = []
        for player, play, table, go_earner in sight.steps():
            if play is GO:
                self.events.append(SaidGo(player, table.total))
            else:
                laid.append(play)
                score = score_play(laid[-len(table.heights) - 1 :])
                self.events.append(Played(player, play, score.count))
                if score.items:
                    self._peg(player, "play", score.items, score)
            if go_earner is not None:
                cards_remain = len(laid) < self.rules.players * self.rules.hand_size
                self._peg(go_earner, "go", (go_item(laid[-1], cards_remain=cards_remain),))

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
    return tuple(narrator.events)
