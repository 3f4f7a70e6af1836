"""Deals the cards that a player cannot see, uniformly among the layouts that fit.

The hidden cards fall into groups whose members the player cannot tell apart: the same seats may
hold them and, in minibridge, they have the same points. Each way to split a group among the seats
is weighed by the exact number of whole layouts that it leads to.
"""

import functools
from collections import defaultdict
from collections.abc import Iterator
from math import comb
from random import Random
from typing import NamedTuple

from cardrules._core.cards import DECK, Card
from cardrules.bridge._contract import TRICKS
from cardrules.bridge._deal import Deal
from cardrules.bridge._evaluation import CARD_HCP, high_card_points
from cardrules.bridge._game._known_deal import KnownDeal
from cardrules.bridge._game._round import Announcements
from cardrules.bridge._seats import CLOCKWISE, Seat

Counts = tuple[int, ...]  # a number for each hidden seat


class _Group(NamedTuple):
    points: int  # of each card
    may_hold: tuple[bool, ...]
    size: int


class _Need(NamedTuple):
    """What each hidden seat has yet to be dealt."""

    cards: Counts
    points: Counts

    def after(self, split: Counts, group: _Group) -> "_Need":
        return _Need(
            tuple([need - got for need, got in zip(self.cards, split, strict=True)]),
            tuple(
                [need - got * group.points for need, got in zip(self.points, split, strict=True)]
            ),
        )


def sample_deal(known: KnownDeal, rng: Random) -> Deal:
    """A deal that would look like ``known``."""
    hands, voids = _shown(known)
    hidden = [seat for seat in CLOCKWISE if len(hands[seat]) < TRICKS]
    announced = known.bidding.points if isinstance(known.bidding, Announcements) else None
    need = _Need(
        tuple(TRICKS - len(hands[seat]) for seat in hidden),
        tuple(
            announced[seat._ordinal] - high_card_points(hands[seat]) if announced else 0
            for seat in hidden
        ),
    )
    seen = {card for hand in hands.values() for card in hand}
    alike: dict[tuple[int, tuple[bool, ...]], list[Card]] = defaultdict(list)
    for card in DECK:
        if card not in seen:
            may_hold = tuple([(seat, card.suit) not in voids for seat in hidden])
            alike[CARD_HCP[card._ordinal] if announced else 0, may_hold].append(card)
    piles = sorted(alike.items(), key=lambda pile: pile[0], reverse=True)
    groups = tuple(_Group(*key, len(cards)) for key, cards in piles)

    for index, (_, cards) in enumerate(piles):
        split = _choose_split(groups[index:], need, rng)
        need = need.after(split, groups[index])
        rng.shuffle(cards)
        for seat, count in zip(hidden, split, strict=True):
            hands[seat] += [cards.pop() for _ in range(count)]
    return Deal(hands)


def _shown(known: KnownDeal) -> tuple[dict[Seat, list[Card]], set[object]]:
    """The cards that each seat is known to have been dealt, and each (seat, suit) shown void."""
    hands: dict[Seat, list[Card]] = {seat: [] for seat in CLOCKWISE}
    voids: set[object] = set()
    for trick in known.tricks:
        for seat, card in trick.turns:
            hands[seat].append(card)
            if card.suit is not trick.cards[0].suit:
                voids.add((seat, trick.cards[0].suit))
    for seat, hand in [*zip(CLOCKWISE, known.hands, strict=True), *filter(None, [known.dummy])]:
        if hand is not None:
            hands[seat] = list(hand)
    return hands, voids


def _choose_split(groups: tuple[_Group, ...], need: _Need, rng: Random) -> Counts:
    # Whole numbers throughout: the counts are too large for floats to keep exact.
    ticket = rng.randrange(_layouts(groups, need))
    splits = _weighed_splits(groups, need)
    while ticket >= 0:
        split, weight = next(splits)
        ticket -= weight
    return split


@functools.lru_cache(maxsize=1 << 16)
def _layouts(groups: tuple[_Group, ...], need: _Need) -> int:
    """In how many ways the groups can meet the need.

    The needs add to just what the groups hold, so if none is exceeded, each is met exactly.
    """
    return sum(weight for _, weight in _weighed_splits(groups, need)) if groups else 1


def _weighed_splits(groups: tuple[_Group, ...], need: _Need) -> Iterator[tuple[Counts, int]]:
    group = groups[0]
    most = tuple(
        min(cards, points // group.points if group.points else cards) if may_hold else 0
        for cards, points, may_hold in zip(need.cards, need.points, group.may_hold, strict=True)
    )
    for split, ways in _splits(group.size, most):
        yield split, ways * _layouts(groups[1:], need.after(split, group))


def _splits(size: int, most: Counts) -> Iterator[tuple[Counts, int]]:
    """Each way to share out ``size`` cards by number, and how many ways by card that stands for."""
    if not most:
        yield (), 1
        return
    for first in range(max(0, size - sum(most[1:])), min(size, most[0]) + 1):
        for rest, ways in _splits(size - first, most[1:]):
            yield (first, *rest), comb(size, first) * ways
