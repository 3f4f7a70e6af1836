"""How a sensible player pegs: he takes points, avoids giving them, and likes to have an answer.

The engine expects this of its opponent, and reads his cards by it. It ignores the score.
"""

import functools
from array import array
from collections.abc import Sequence
from math import comb, exp
from typing import NamedTuple

from cardrules import DECK
from cardrules.cribbage._internal import GO_POINTS, Order
from cardrules.cribbage.engine._piles import GO, HEIGHTS, SUITS, Holding, Pile

_TEMPERATURE = 0.3  # a card that looks this many points worse is laid a third as often
_WHIM = 0.1  # the share of cards that are laid for no reason that is known here


class _Prospect(NamedTuple):
    """What follows from leaving a pile to the other player, on average."""

    reply: float  # his points, less ours if he must say go
    answers: Sequence[float]  # what holding each height would then score
    stuck: Sequence[float]  # the go that is lost, by the lowest height held


def usual_card(pile: Pile, held: Holding, order: Order) -> int:
    """What the player to act lays, or ``GO``."""
    heights = held.heights
    if heights[0] not in pile.points:
        return GO
    if len(heights) == 1 or heights[1] not in pile.points:
        return heights[0]
    rival_cards = order.next_players_cards
    known = _choices(pile, rival_cards, len(heights))
    if not known[held.place]:
        appeals = _appeals(pile, held, rival_cards)
        known[held.place] = max(appeals, key=appeals.__getitem__)
    return known[held.place]


@functools.lru_cache(maxsize=1 << 15)
def _choices(pile: Pile, rival_cards: int, cards: int) -> bytearray:
    """The usual card from each holding of so many cards; 0 until it is first needed."""
    return bytearray(comb(len(HEIGHTS) + cards - 1, cards))


def chance_of_laying(height: int, pile: Pile, held: Holding, order: Order) -> float:
    """How likely a real player is to do this. Only what is illegal is ruled out."""
    appeals = _appeals(pile, held, order.next_players_cards)
    if height == GO:
        return float(not appeals)
    likes = {each: exp(appeal / _TEMPERATURE) for each, appeal in appeals.items()}
    return (1 - _WHIM) * likes[height] / sum(likes.values()) + _WHIM / len(likes)


def _appeals(pile: Pile, held: Holding, rival_cards: int) -> dict[int, float]:
    """For each card that fits, highest first, the points that it seems to gain."""
    appeals = {}
    for height, rest in reversed(held.without.items()):
        if height in pile.points:
            reply, answers, stuck = _prospect(pile.after(height), rival_cards)
            appeal = pile.points[height] - reply - stuck[rest.heights[0] if rest.heights else GO]
            for other in rest.without:
                appeal += answers[other]
            appeals[height] = appeal
    return appeals


@functools.lru_cache(maxsize=1 << 15)
def _prospect(pile: Pile, rival_cards: int) -> _Prospect:
    replies = _replies(pile, rival_cards)
    says_go = 1 - sum(replies.values())
    reply = -GO_POINTS * says_go if pile.points else 0.0
    answers = [says_go * pile.points.get(height, 0) for height in (GO, *HEIGHTS)]
    stuck = [0.0] * len(answers)
    for height, chance in replies.items():
        reply += chance * pile.points[height]
        fitting = pile.after(height).points
        for answer, points in fitting.items():
            answers[answer] += chance * points
        for lowest in (GO, *HEIGHTS[len(fitting) :]) if fitting else ():
            stuck[lowest] += chance * GO_POINTS
    return _Prospect(reply, array("f", answers), array("f", stuck))


def _replies(pile: Pile, cards: int) -> dict[int, float]:
    """The chance of each reply from so many random cards, if the most points are taken."""
    chances: dict[int, float] = {}
    others, hands = len(DECK), comb(len(DECK), cards)
    for points in sorted(set(pile.points.values()), reverse=True) if cards else ():
        heights = [height for height, each in pile.points.items() if each == points]
        left = others - SUITS * len(heights)
        # He holds none of the better replies, and at least one of these.
        chance = (comb(others, cards) - comb(left, cards)) / hands
        chances |= dict.fromkeys(heights, chance / len(heights))
        others = left
    return chances
