"""One deal of a game, with every card known."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from cardrules._cards import Card
from cardrules._errors import IllegalActionError
from cardrules.cribbage._board import from_dealers_left, heels_points, pegged
from cardrules.cribbage._discard import Action, Discard, possible_discards
from cardrules.cribbage._play import MAX_COUNT, pile_points
from cardrules.cribbage._ranks import CARD_HEIGHT, PIPS, pips
from cardrules.cribbage._rules import Rules
from cardrules.cribbage._show import hand_points
from cardrules.cribbage._table import GO, GO_POINTS, Go, Table, after_card, after_go, first_table

Cards = tuple[Card, ...]


class Layout(NamedTuple):
    """All that is fixed when the cards are dealt. Each group of cards is in deck order."""

    rules: Rules
    dealer: int
    scores: tuple[int, ...]
    hands: tuple[Cards, ...]
    crib: Cards  # the cards dealt straight to it
    starter: Card


class Round(NamedTuple):
    layout: Layout
    discards: tuple[Discard, ...]  # in the order made
    plays: tuple[Card | Go, ...]
    held: tuple[Cards, ...]
    table: Table | None  # None until the starter is cut
    scores: tuple[int, ...]
    to_act: int | None  # None when the deal has ended

    @classmethod
    def begin(cls, layout: Layout) -> Round:
        first = next(from_dealers_left(layout.dealer, layout.rules))
        return cls(layout, (), (), layout.hands, None, layout.scores, first)

    @property
    def actions(self) -> tuple[Action, ...]:
        return self.discards + self.plays

    def legal_actions(self, player: int) -> tuple[Action, ...]:
        if self.table is None:
            return possible_discards(self.held[player], self.layout.rules.discard_size)
        room = MAX_COUNT - self.table.total
        hand = self.held[player]
        return tuple([card for card in hand if PIPS[CARD_HEIGHT[card._index]] <= room]) or (GO,)

    def apply(self, player: int, action: Action) -> Round:
        if isinstance(action, Discard):
            if self.table is not None:
                raise IllegalActionError("discards_are_over", player=player)
            return self._discard(player, action)
        if self.table is None:
            raise IllegalActionError("must_discard", player=player)
        if action is GO:
            return self._say_go(player, self.table)
        return self._lay(player, action, self.table)

    def _discard(self, player: int, discard: Discard) -> Round:
        rules, dealer, scores, _, _, starter = self.layout
        cards = discard.cards._cards
        if len(cards) != rules.discard_size:
            raise IllegalActionError(
                "wrong_discard_size", count=len(cards), expected=rules.discard_size
            )
        held = self.held
        for card in cards:
            held = _without(held, player, card)
        discards = (*self.discards, discard)
        following = (player + 1) % rules.players
        if player != dealer:
            return Round(self.layout, discards, (), held, None, scores, following)
        scores = pegged(scores, dealer, heels_points(starter), rules)
        to_act = None if rules.target in scores else following
        return Round(self.layout, discards, (), held, first_table(following, rules), scores, to_act)

    def _lay(self, player: int, card: Card, table: Table) -> Round:
        held = _without(self.held, player, card)
        height = CARD_HEIGHT[card._index]
        if table.total + PIPS[height] > MAX_COUNT:
            position, count = len(self.plays) + 1, table.total + pips(card)
            raise IllegalActionError("past_31", card=card, count=count, position=position)
        rules = self.layout.rules
        scores = pegged(self.scores, player, pile_points((*table.heights, height)), rules)
        return self._after_play(card, held, scores, *after_card(table, player, height, rules))

    def _say_go(self, player: int, table: Table) -> Round:
        if self.legal_actions(player) != (GO,):
            raise IllegalActionError("must_play", player=player)
        return self._after_play(
            GO, self.held, self.scores, *after_go(table, player, self.layout.rules)
        )

    def _after_play(
        self,
        play: Card | Go,
        held: tuple[Cards, ...],
        scores: tuple[int, ...],
        table: Table,
        earns_go: bool,
    ) -> Round:
        layout = self.layout
        rules = layout.rules
        if earns_go:
            scores = pegged(scores, table.last_player, GO_POINTS, rules)
        if table.to_act is None:
            for player, cards, crib in self.show():
                points = hand_points(cards, layout.starter, crib=crib, rules=rules)
                scores = pegged(scores, player, points, rules)
        to_act = None if rules.target in scores else table.to_act
        return Round(layout, self.discards, (*self.plays, play), held, table, scores, to_act)

    def show(self) -> Iterator[tuple[int, list[Card], bool]]:
        """Who counts which cards, in order, and whether they are the crib."""
        rules, dealer, _, hands, dealt_crib, _ = self.layout
        crib = list(dealt_crib)
        for player, discard in zip(from_dealers_left(dealer, rules), self.discards, strict=True):
            given = discard.cards._cards
            crib += given
            yield player, [card for card in hands[player] if card not in given], False
        yield dealer, crib, True


def _without(held: tuple[Cards, ...], player: int, card: Card) -> tuple[Cards, ...]:
    hand = held[player]
    if card not in hand:
        raise IllegalActionError("card_not_held", card=card)
    place = hand.index(card)
    return (*held[:player], hand[:place] + hand[place + 1 :], *held[player + 1 :])
