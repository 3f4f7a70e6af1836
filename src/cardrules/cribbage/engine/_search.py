"""Looks ahead through the play, against every hand that the opponent may hold at once.

The opponent lays what :mod:`_habits` says, so each card of his parts the guesses into those that
would have laid it. We choose one card for all the guesses that remain, since we cannot tell them
apart. Chances and points are the non-dealer's throughout.
"""

import functools
from collections.abc import Callable, Sequence
from typing import TypeAlias

from cardrules.cribbage._internal import Order
from cardrules.cribbage.engine._habits import usual_card
from cardrules.cribbage.engine._piles import EMPTY, FAR, GO, NON_DEALER, Holding, Spot, step

Judge: TypeAlias = Callable[[int, int, int], float]
"""The chance to win when the play ends, from both players' needs and the opponent's show."""
Worth: TypeAlias = tuple[float, float]
"""The chance to win, and the dealer's need less the non-dealer's: each summed over guesses."""
Guesses: TypeAlias = Sequence[tuple[Holding, float, int]]

_CHOICES_AHEAD = 1  # after the card in question; a later choice is made by habit
_POINT = 1e-5  # its worth as a chance to win: too little to matter, but it settles ties


class Search:
    def __init__(self, player: int, judge: Judge) -> None:
        self._player, self._judge = player, judge
        self._sign = 1 if player == NON_DEALER else -1

    def cards(
        self, spot: Spot, held: Holding, guesses: Guesses, ahead: int = _CHOICES_AHEAD
    ) -> dict[int, Worth]:
        """What comes of laying each card that fits, or else of saying go."""
        fitting = {
            height: rest for height, rest in held.without.items() if height in spot[0].points
        }
        if len(fitting) < 2:
            ahead += 1  # this is no choice
        return {
            height: self._worth(step(spot, height), rest, guesses, ahead)
            for height, rest in (fitting or {GO: held}).items()
        }

    def merit(self, worth: Worth) -> float:
        return self._sign * (worth[0] + _POINT * worth[1])

    def _worth(self, spot: Spot, held: Holding, guesses: Guesses, ahead: int) -> Worth:
        order = spot[1]
        if order is None or not ahead or len(held.without) < 2:
            return self._played_out(spot, held, guesses)
        if order.to_act == self._player:
            return max(self.cards(spot, held, guesses, ahead - 1).values(), key=self.merit)
        chance = lead = 0.0
        for height, group in replies(spot, guesses).items():
            worth = self._worth(step(spot, height), held, group, ahead)
            chance += worth[0]
            lead += worth[1]
        return chance, lead

    def _played_out(self, start: Spot, ours: Holding, guesses: Guesses) -> Worth:
        """Both players finish by habit."""
        judge, is_non_dealer = self._judge, self._player == NON_DEALER
        chance = lead = 0.0
        for theirs, weight, show in guesses:
            hands = [ours, theirs] if is_non_dealer else [theirs, ours]
            non_dealer, dealer = _needs_at_the_end(start, hands)
            chance += weight * judge(non_dealer, dealer, show)
            lead += weight * (dealer - non_dealer)
        return chance, lead


def _needs_at_the_end(spot: Spot, hands: list[Holding]) -> tuple[int, int]:
    while (order := spot[1]) is not None:
        player = order.to_act or NON_DEALER
        height = usual_card(spot[0], hands[player], order)
        if height != GO:
            hands[player] = hands[player].without[height]
        spot = step(spot, height)
        pile, order, non_dealer, dealer = spot
        if pile is EMPTY and order is not None:  # many plays come to the same last counts
            points = _points_from_new_count(order, *hands)
            if points[0] < non_dealer and points[1] < dealer:
                return non_dealer - points[0], dealer - points[1]
    return spot[2], spot[3]


@functools.lru_cache(maxsize=1 << 16)
def _points_from_new_count(order: Order, *hands: Holding) -> tuple[int, int]:
    non_dealer, dealer = _needs_at_the_end((EMPTY, order, FAR, FAR), list(hands))
    return FAR - non_dealer, FAR - dealer


def replies(spot: Spot, guesses: Guesses) -> dict[int, list[tuple[Holding, float, int]]]:
    """The guesses by what the opponent would now do, each without the card laid."""
    pile, order, _, _ = spot
    assert order is not None
    groups: dict[int, list[tuple[Holding, float, int]]] = {}
    for held, weight, show in guesses:
        height = usual_card(pile, held, order)
        groups.setdefault(height, []).append((held.without.get(height, held), weight, show))
    return groups
