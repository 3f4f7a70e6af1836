"""From points to the chance to win, in the order that points are counted.

That order is his heels, the play, the non-dealer's hand, and the dealer's hand and crib. If nobody
is out by then, the win table takes over. Every chance here is the non-dealer's.
"""

import functools
from collections.abc import Sequence
from operator import mul
from typing import TypeAlias

from cardrules.cribbage._internal import HEELS_POINTS
from cardrules.cribbage.engine._piles import NON_DEALER
from cardrules.cribbage.engine._search import Judge
from cardrules.cribbage.engine._tables import dealers_chances, show_odds

Chances: TypeAlias = Sequence[float]
"""The chance of each number of points, from 0."""

_HEAD_START = 1.6  # how the odds of pegging out first grow with each point fewer that is needed


def mean(chances: Chances) -> float:
    return sum([points * chance for points, chance in enumerate(chances)])


def added(first: Chances, second: Chances) -> list[float]:
    """The sum of two scores that have nothing to do with each other."""
    total = [0.0] * (len(first) + len(second) - 1)
    others = [(points, chance) for points, chance in enumerate(second) if chance]
    for points, chance in enumerate(first):
        if chance:
            for more, other in others:
                total[points + more] += chance * other
    return total


def tilted(chances: Chances, average: float) -> list[float]:
    """Much the same chances, leaning just enough to have this average."""
    center = mean(chances)
    spread = sum([chance * (points - center) ** 2 for points, chance in enumerate(chances)])
    lean = (average - center) / spread
    return [chance * (1 + lean * (points - center)) for points, chance in enumerate(chances)]


def _before_dealer_counts(non_dealer: int, dealer: int, dealers_points: Chances) -> float:
    """With both needs given. The non-dealer deals next, so the table is read from his side."""
    if non_dealer <= 0:
        return 1.0
    after_each_score = dealers_chances()[non_dealer][max(dealer, 0) : 0 : -1]
    return float(sum(map(mul, dealers_points, after_each_score)))


def judge_of(player: int, own_show: int, crib: Chances) -> Judge:
    """The chance as the play ends, for a player who knows his own hand."""
    suits = show_odds().hands_suits
    is_non_dealer = player == NON_DEALER
    dealers_unknown = added(crib, suits) if is_non_dealer else crib
    non_dealers_unknown = [1.0] if is_non_dealer else suits

    @functools.cache
    def after_hands(non_dealer: int, dealer: int) -> float:
        return sum(
            [
                chance * _before_dealer_counts(non_dealer - points, dealer, dealers_unknown)
                for points, chance in enumerate(non_dealers_unknown)
                if chance
            ]
        )

    @functools.cache
    def judge(non_dealer: int, dealer: int, opponents_show: int) -> float:
        if non_dealer <= 0 or dealer <= 0:
            return float(non_dealer <= 0)
        if is_non_dealer:
            return after_hands(non_dealer - own_show, dealer - opponents_show)
        return after_hands(non_dealer - opponents_show, dealer - own_show)

    return judge


def before_the_cut(
    needs: tuple[int, int],
    pegging: tuple[Chances, Chances],
    shows: tuple[Chances, Chances],
    *,
    scores_first: float,
    heels: float,
) -> float:
    """The chance for a whole deal. Each pair has the non-dealer's first."""
    non_dealer, dealer = needs
    non_dealers_play, dealers_play = pegging
    survives = 1.0
    if dealer <= HEELS_POINTS:
        survives -= heels
    else:
        dealers_play = added(dealers_play, [1 - heels, *[0.0] * (HEELS_POINTS - 1), heels])
    pegs_out, dealer_pegs_out = sum(non_dealers_play[non_dealer:]), sum(dealers_play[dealer:])
    odds = scores_first * _HEAD_START ** (dealer - non_dealer)
    is_beaten_to_it = (1 - scores_first) / (1 - scores_first + odds)
    chance = pegs_out * (1 - dealer_pegs_out * is_beaten_to_it)
    # These leave out the plays in which somebody pegged out, and so add to less than 1.
    non_dealers = added(non_dealers_play[:non_dealer], shows[0])
    dealers = added(dealers_play[:dealer], shows[1])
    chance += sum(non_dealers[non_dealer:]) * (1 - dealer_pegs_out)
    for points, share in enumerate(non_dealers[:non_dealer]):
        if share:
            chance += share * _before_dealer_counts(non_dealer - points, dealer, dealers)
    return survives * chance
