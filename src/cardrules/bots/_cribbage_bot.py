"""A cribbage player: it discards by the analysis, and pegs with an eye on the replies."""

import functools
from collections import Counter
from math import comb
from random import Random

from cardrules import DECK, Card, Rank, cribbage
from cardrules.bots._random_bot import choices
from cardrules.cribbage._internal import MAX_COUNT

Ranks = tuple[Rank, ...]

_PIPS = {rank: cribbage.pips(rank) for rank in Rank}
_GOING_OUT = 10  # how many points it is worth to be the first to reach the target


def cribbage_bot(view: cribbage.View, rng: Random) -> cribbage.Action:
    """Play any variant of cribbage. The choice depends on the view alone, so ``rng`` is unused."""
    actions = choices(view, cribbage.View)
    if len(actions) == 1:
        return actions[0]
    if view.phase == "discard":
        return _best_discard(view).action
    if view.phase == "show" and view.starter:
        is_crib = next(e.source for e in reversed(view.events) if e.kind == "shown") == "crib"
        return cribbage.Count(
            cribbage.hand_points(view.shown, view.starter, crib=is_crib, rules=view.rules)
        )
    outlook = _Outlook(view)
    pile, held = tuple(card.rank for card in view.pile), [card.rank for card in view.hand]
    cards = [action for action in actions if isinstance(action, Card)]
    choose = min if view.rules.lowball else max
    return choose(cards, key=lambda card: outlook.after_laying(card.rank, pile, held))


def _best_discard(view: cribbage.View) -> cribbage.DiscardOption:
    rules = view.rules
    own_crib = (view.player - view.dealer) % rules.sides == 0
    is_modeled = len(view.hand) == 6 and not rules.lowball
    table = cribbage.analyze_discards(
        view.hand, own_crib=own_crib, rules=rules, opponent="sensible" if is_modeled else "random"
    )
    if rules.lowball:
        return table[0]
    needed = rules.target - view.points(view.player)

    def worth(option: cribbage.DiscardOption) -> float:
        # The hand counts before the crib, so near the end its chance of going out matters more.
        pegged = 3 if own_crib else 2
        enough = sum(count for points, count in option.distribution if points + pegged >= needed)
        chance = enough / sum(count for _, count in option.distribution)
        return option.expected_net + _GOING_OUT * chance

    return max(table, key=worth)


class _Outlook:
    """Looks three cards ahead: ours, the next player's likely reply, and our best answer."""

    def __init__(self, view: cribbage.View) -> None:
        seen = {
            view.starter,
            *view.hand,
            *view.discard,
            *(c for cards in view.played for c in cards),
        }
        self.unseen = Counter(card.rank for card in DECK if card not in seen)
        rival = (view.player + 1) % view.rules.players
        self.rival_cards = 0 if rival in view.said_go else view.cards_left[rival]
        self.we_need = view.rules.target - view.points(view.player)
        self.rival_needs = view.rules.target - view.points(rival)

    def after_laying(self, rank: Rank, pile: Ranks, held: list[Rank]) -> float:
        """Our points less the rival's."""
        pile, rest = (*pile, rank), list(held)
        rest.remove(rank)
        worth = _worth(_points(pile), self.we_need)
        if _room(pile) == 0:
            return worth
        stuck = 1.0
        for reply, chance in self._replies(pile):
            after = (*pile, reply)
            answer = _best_answer(after, rest)
            if answer is None:
                answer = -1 if _room(after) else 0
            worth += chance * (answer - _worth(_points(after), self.rival_needs))
            stuck -= chance
        return worth + stuck * (1 + (_best_answer(pile, rest) or 0))

    def _replies(self, pile: Ranks) -> list[tuple[Rank, float]]:
        """The chance of each reply, from a rival who takes the most points on offer."""
        room = _room(pile)
        by_points: dict[int, list[Rank]] = {}
        for rank in self.unseen:
            if _PIPS[rank] <= room:
                by_points.setdefault(_points((*pile, rank)), []).append(rank)
        replies = []
        others = self.unseen.total()
        hands = comb(others, self.rival_cards)
        for points in sorted(by_points, reverse=True):
            cards = sum(self.unseen[rank] for rank in by_points[points])
            # The rival holds none of the better replies, and one of these.
            chance = (
                comb(others, self.rival_cards) - comb(others - cards, self.rival_cards)
            ) / hands
            replies += [
                (rank, chance * self.unseen[rank] / cards) for rank in by_points[points] if chance
            ]
            others -= cards
        return replies


def _worth(points: int, needed: int) -> float:
    return points + _GOING_OUT * (points >= needed)


def _best_answer(pile: Ranks, held: list[Rank]) -> int | None:
    room = _room(pile)
    return max((_points((*pile, rank)) for rank in held if _PIPS[rank] <= room), default=None)


@functools.lru_cache(maxsize=1 << 16)
def _room(pile: Ranks) -> int:
    return MAX_COUNT - sum(map(cribbage.pips, pile))


@functools.lru_cache(maxsize=1 << 16)
def _points(pile: Ranks) -> int:
    return cribbage.play_points(pile)
