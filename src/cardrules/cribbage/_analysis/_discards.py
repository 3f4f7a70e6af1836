"""Ranks the discards by what the hand and the crib can be expected to score."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal, final

import attrs

from cardrules._core.cards import DECK, Card
from cardrules._core.checks import require
from cardrules._core.display import Explained, Worded
from cardrules._core.errors import InvalidValueError
from cardrules._core.hand import Hand, as_hand
from cardrules.cribbage._analysis._crib_odds import (
    CribOdds,
    PairWeights,
    random_odds,
    weighted_odds,
)
from cardrules.cribbage._analysis._weights import TO_OPPONENTS_CRIB, TO_OWN_CRIB
from cardrules.cribbage._combinations import NOBS_RANK
from cardrules.cribbage._discard import Discard, possible_discards
from cardrules.cribbage._rules import STANDARD, Rules
from cardrules.cribbage._show import hand_points

_OPPONENTS = ("random", "sensible")


@attrs.frozen
class DiscardOption(Worded):
    """One way to discard, and what comes of it on average."""

    discard: Hand
    keep: Hand
    own_crib: bool
    expected_hand: float
    expected_crib: float
    distribution: tuple[tuple[int, int], ...]
    """Each score that the hand can make, lowest first, with how many starters give it."""

    @property
    def action(self) -> Discard:
        """The discard, as ``Game.apply`` takes it.

        .. versionadded:: 1.1
        """
        return Discard(self.discard)

    @property
    def expected_net(self) -> float:
        """The hand plus one's own crib, or less the opponent's."""
        return self.expected_hand + (self.expected_crib if self.own_crib else -self.expected_crib)

    @property
    def least(self) -> int:
        """The hand's score with the worst starter."""
        return self.distribution[0][0]

    @property
    def most(self) -> int:
        """The hand's score with the best starter."""
        return self.distribution[-1][0]


@final
class DiscardTable(Explained, tuple[DiscardOption, ...]):
    """A tuple of every option, best first, that prints and draws as a table."""

    __slots__ = ()


def analyze_discards(
    cards: Iterable[Card | str] | str,
    *,
    own_crib: bool,
    rules: Rules = STANDARD,
    opponent: Literal["random", "sensible"] = "random",
) -> DiscardTable:
    """Rank every discard by its exact expected net points; in lowball, the fewest are best.

    With a ``"random"`` opponent, all unseen cards are equally likely to reach the crib. A
    ``"sensible"`` one discards as this analysis would, and needs the six-card game for two.

    >>> best = analyze_discards("5S 5H JD QC 2S 9H", own_crib=True)[0]
    >>> print(best.discard, round(best.expected_net, 2))
    2S 9H 16.93
    """
    hand = as_hand(cards)
    own_crib = require("own_crib", own_crib, bool)
    if len(hand) != require("rules", rules, Rules).cards_dealt:
        raise InvalidValueError("wrong_card_count", count=len(hand), expected=rules.cards_dealt)
    if require("opponent", opponent, str) not in _OPPONENTS:
        raise InvalidValueError("unknown_opponent", opponent=opponent, known=_OPPONENTS)
    if opponent == "random":
        return rank_discards(hand, own_crib, rules, None)
    if rules.cards_dealt != STANDARD.cards_dealt or rules.lowball:
        raise InvalidValueError("no_opponent_model")
    return rank_discards(hand, own_crib, rules, TO_OPPONENTS_CRIB if own_crib else TO_OWN_CRIB)


def rank_discards(
    hand: Hand, own_crib: bool, rules: Rules, weights: PairWeights | None
) -> DiscardTable:
    unseen = [card for card in DECK if not card._bit & hand._mask]
    if weights is None:
        odds = random_odds(unseen, rules.crib_size - rules.discard_size + 1)
    else:
        odds = weighted_odds(unseen, weights)
    by_rank = Counter(card.rank for card in unseen)
    one_of_each_rank = [(card, by_rank[rank]) for rank, card in {c.rank: c for c in unseen}.items()]
    every_starter = [(card, 1) for card in unseen]

    options = []
    for discard in possible_discards(hand._cards, rules.discard_size):
        keep = hand - discard.cards
        suits_matter = keep[0].suit is keep[-1].suit or any(card.rank is NOBS_RANK for card in keep)
        starters = every_starter if suits_matter else one_of_each_rank
        options.append(_option(discard.cards, keep, own_crib, rules, starters, odds))
    # Rounded, so that options which are truly equal keep the order of the cards.
    options.sort(key=lambda option: round(option.expected_net, 9), reverse=not rules.lowball)
    return DiscardTable(options)


def _option(
    discard: Hand,
    keep: Hand,
    own_crib: bool,
    rules: Rules,
    starters: list[tuple[Card, int]],
    odds: CribOdds,
) -> DiscardOption:
    counts: dict[int, int] = {}
    for starter, count in starters:
        points = hand_points(keep, starter, rules=rules)
        counts[points] = counts.get(points, 0) + count
    mean = sum([points * count for points, count in counts.items()]) / sum(counts.values())
    crib = odds.expected_crib(discard._cards, rules)
    return DiscardOption(discard, keep, own_crib, mean, crib, tuple(sorted(counts.items())))
