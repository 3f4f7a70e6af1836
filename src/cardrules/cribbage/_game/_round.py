"""One deal of a game, with every card known."""

from __future__ import annotations

from collections.abc import Iterator

import attrs

from cardrules._core.cards import Card, without
from cardrules._core.errors import IllegalActionError
from cardrules._core.hand import Hand
from cardrules.cribbage._board import from_dealers_left, heels_points, pegged
from cardrules.cribbage._discard import Action, Discard, possible_discards
from cardrules.cribbage._order import GO, GO_POINTS, Go, Order, first_order
from cardrules.cribbage._play import MAX_COUNT, pile_points
from cardrules.cribbage._ranks import CARD_HEIGHT, MOST_PIPS, PIPS
from cardrules.cribbage._rules import Rules
from cardrules.cribbage._show import hand_points

Cards = tuple[Card, ...]


# Nothing changes these two, but they are made on the hot path, where freezing costs too much.
@attrs.define(unsafe_hash=True)
class Layout:
    """All that is fixed when the cards are dealt. Each group of cards is in deck order."""

    rules: Rules
    dealer: int
    scores: tuple[int, ...]
    hands: tuple[Cards, ...]
    crib: Cards  # the cards dealt straight to it
    starter: Card


@attrs.define(unsafe_hash=True)
class Round:
    layout: Layout
    actions: tuple[Action, ...]  # a discard by each player, and then the plays
    held: tuple[Cards, ...]
    kept: tuple[Cards, ...]  # the hands for the show: what was held after the discards
    crib: Cards
    scores: tuple[int, ...]
    to_act: int | None  # None when the deal has ended
    order: Order | None = None  # None until the starter is cut
    heights: tuple[int, ...] = ()  # of the cards of this count
    count: int = 0

    @classmethod
    def begin(cls, layout: Layout) -> Round:
        first = (layout.dealer + 1) % layout.rules.players
        return cls(layout, (), layout.hands, layout.hands, layout.crib, layout.scores, first)

    @property
    def discards(self) -> list[tuple[int, Hand]]:
        """Who gave which cards, in the order given."""
        players = from_dealers_left(self.layout.dealer, self.layout.rules)
        made = zip(players, self.actions, strict=False)
        return [(player, action.cards) for player, action in made if type(action) is Discard]

    @property
    def plays(self) -> tuple[Card | Go, ...]:
        return tuple([action for action in self.actions if not isinstance(action, Discard)])

    def legal_actions(self, player: int) -> tuple[Action, ...]:
        hand = self.held[player]
        if self.order is None:
            return possible_discards(hand, self.layout.rules.discard_size)
        room = MAX_COUNT - self.count
        if room >= MOST_PIPS:
            return hand
        return tuple([card for card in hand if CARD_HEIGHT[card._ordinal] <= room]) or (GO,)

    def discard(self, player: int, discard: Discard) -> Round:
        if self.order is not None:
            raise IllegalActionError("discards_are_over", player=player)
        layout, cards = self.layout, discard.cards._cards
        rules = layout.rules
        if len(cards) != rules.discard_size:
            raise IllegalActionError(
                "wrong_discard_size", count=len(cards), expected=rules.discard_size
            )
        held = self.held
        for card in cards:
            held = without(held, player, card)
        actions, crib = (*self.actions, discard), self.crib + cards
        following = (player + 1) % rules.players
        if player != layout.dealer:
            return Round(layout, actions, held, held, crib, self.scores, following)
        scores = pegged(self.scores, player, heels_points(layout.starter), rules)
        to_act = None if rules.target in scores else following
        return Round(
            layout, actions, held, held, crib, scores, to_act, first_order(following, rules)
        )

    def play(self, player: int, play: Card | Go) -> Round:
        if self.order is None:
            raise IllegalActionError("must_discard", player=player)
        held, scores, heights, count = self.held, self.scores, self.heights, self.count
        rules = self.layout.rules
        if play is GO:
            if self.legal_actions(player)[0] is not GO:
                raise IllegalActionError("must_play", player=player)
            order = self.order.after_go
        else:
            held = without(held, player, play)
            height = CARD_HEIGHT[play._ordinal]
            heights += (height,)
            count += PIPS[height]
            if count > MAX_COUNT:
                position = len(self.plays) + 1
                raise IllegalActionError("past_31", card=play, count=count, position=position)
            if points := pile_points(heights):
                scores = pegged(scores, player, points, rules)
            order = self.order.after_card(count)
        if order.last_player is None:
            heights, count, scores = (), 0, self._after_count(order, scores)
        to_act = None if rules.target in scores else order.to_act
        return Round(
            self.layout,
            self.actions + (play,),
            held,
            self.kept,
            self.crib,
            scores,
            to_act,
            order,
            heights,
            count,
        )

    def _after_count(self, order: Order, scores: tuple[int, ...]) -> tuple[int, ...]:
        """The scores with any go point, and with the show if this count was the last."""
        rules, starter = self.layout.rules, self.layout.starter
        if order.go_earner is not None:
            scores = pegged(scores, order.go_earner, GO_POINTS, rules)
        if order.to_act is None:
            for player, cards, crib in self.show():
                scores = pegged(
                    scores, player, hand_points(cards, starter, crib=crib, rules=rules), rules
                )
        return scores

    def show(self) -> Iterator[tuple[int, Cards, bool]]:
        """Who counts which cards, in order, and whether they are the crib."""
        dealer = self.layout.dealer
        for player in from_dealers_left(dealer, self.layout.rules):
            yield player, self.kept[player], False
        yield dealer, self.crib, True
