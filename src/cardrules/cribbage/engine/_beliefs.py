"""What the opponent may hold, and what the crib may be worth, from what one player has seen."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cardrules.cribbage import STANDARD
from cardrules.cribbage._internal import Order, discard_weights, keep_weights, rank_points
from cardrules.cribbage.engine._habits import chance_of_laying
from cardrules.cribbage.engine._piles import GO, HEIGHTS, SUITS, Holding, Pile, holding

Heights = tuple[int, ...]

MOST_POINTS = 29


class Guess(NamedTuple):
    """One hand that the opponent may have."""

    held: Holding  # what is left of it
    chance: float
    show: int  # its points by rank


class Sighting(NamedTuple):
    """A card that the opponent laid, or his go, and what he faced."""

    height: int
    pile: Pile
    order: Order


def unseen_besides(seen: Iterable[int]) -> list[int]:
    """How many cards of each height are unseen."""
    counts = Counter(seen)
    return [0, *(SUITS - counts[height] for height in HEIGHTS)]


def guess_hands(
    unseen: Sequence[int], sightings: Sequence[Sighting], starter: int, *, deals: bool, most: int
) -> list[Guess]:
    """Hands, weighed by the ways to be dealt each, by how often it is kept, and by its play."""
    laid = tuple([each.height for each in sightings if each.height != GO])
    kept = keep_weights(own_crib=deals)
    weights = {}
    for rest, ways in _draws(unseen, STANDARD.hand_size - len(laid)):
        whole = tuple(sorted(rest + laid)) if laid else rest
        weight, held = ways * kept[whole], holding(whole)
        for height, pile, order in sightings:
            weight *= chance_of_laying(height, pile, held, order)
            held = held.without.get(height, held)
        if weight:
            weights[rest] = weight
    weights = _thinned(weights, most)
    total = sum(weights.values())
    return [
        Guess(holding(rest), weight / total, rank_points(tuple(sorted((*rest, *laid, starter)))))
        for rest, weight in weights.items()
    ]


def _draws(unseen: Sequence[int], size: int) -> list[tuple[Heights, int]]:
    """Each way to draw so many cards by rank, and how many ways by card it stands for."""
    draws: list[tuple[Heights, int]] = [((), 1)]
    for _ in range(size):
        draws = [
            ((*drawn, height), ways * (unseen[height] - alike) // (alike + 1))
            for drawn, ways in draws
            for height in HEIGHTS[drawn[-1] - 1 if drawn else 0 :]
            if (alike := drawn.count(height)) < unseen[height]
        ]
    return draws


def _thinned(weights: dict[Heights, float], most: int) -> dict[Heights, float]:
    """About ``most`` hands that stand for them all, taken at even steps of weight."""
    if len(weights) <= most:
        return weights
    share = sum(weights.values()) / most
    for _ in range(3):  # a likely hand stays whole, and so leaves more places for the others
        rare = [weight for weight in weights.values() if weight < share]
        share = sum(rare) / (most - len(weights) + len(rare))
    kept, owed = {}, share / 2
    for hand, weight in weights.items():
        if weight >= share:
            kept[hand] = weight
        elif (owed := owed + weight) >= share:
            kept[hand] = share
            owed -= share
    return kept


def crib_chances(known: Sequence[int], unseen: Sequence[int], *, deals: bool) -> list[float]:
    """The chance of each score by rank, given our two cards in the crib and the starter."""
    weights = discard_weights(own_crib=deals)
    tally = [0.0] * (MOST_POINTS + 1)
    for (low, high), ways in _draws(unseen, STANDARD.discard_size):
        points = rank_points(tuple(sorted((low, high, *known))))
        tally[points] += ways * weights[low - 1][high - low]
    total = sum(tally)
    return [each / total for each in tally]
