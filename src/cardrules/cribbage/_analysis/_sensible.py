"""What a sensible player keeps and discards, in the six-card game for two."""

import functools
from collections.abc import Callable, Sequence
from itertools import combinations_with_replacement

from cardrules._core.cards import DECK, Card, Suit
from cardrules._core.checks import require
from cardrules._core.errors import InvalidValueError
from cardrules.cribbage._analysis import _keeps, _weights
from cardrules.cribbage._analysis._crib_odds import PairWeights, weighted_odds
from cardrules.cribbage._ranks import RANK_AT, Face, rank_of
from cardrules.cribbage._rules import STANDARD, Rules

_OPPONENTS = ("random", "sensible")

KEEPS = {
    heights: place
    for place, heights in enumerate(combinations_with_replacement(RANK_AT, STANDARD.hand_size))
}
"""Every four heights, lowest first, with their place in a table."""


def is_sensible(opponent: str, rules: Rules) -> bool:
    """Check an ``opponent`` argument, and tell which it is."""
    if require("opponent", opponent, str) not in _OPPONENTS:
        raise InvalidValueError("unknown_opponent", opponent=opponent, known=_OPPONENTS)
    if opponent == "sensible" and (rules.cards_dealt != STANDARD.cards_dealt or rules.lowball):
        raise InvalidValueError("no_opponent_model")
    return opponent == "sensible"


def discard_weights(*, own_crib: bool) -> PairWeights:
    return _weights.TO_OWN_CRIB if own_crib else _weights.TO_OPPONENTS_CRIB


@functools.cache
def keep_weights(*, own_crib: bool) -> dict[tuple[int, ...], float]:
    """The chance that four given cards are kept, by one who is dealt them. None is quite 0."""
    table = bytes.fromhex(_keeps.BY_DEALER if own_crib else _keeps.BY_NON_DEALER)
    return {heights: (table[place] / 255) ** 2 for heights, place in KEEPS.items()}


def with_suits(faces: Sequence[Face]) -> list[Card]:
    """The cards themselves, or for bare ranks any cards of those ranks."""
    ranks = list(map(rank_of, faces))
    return [
        face if isinstance(face, Card) else Card(face, tuple(Suit)[ranks[:place].count(face)])
        for place, face in enumerate(faces)
    ]


def sensible_crib_chances(
    dealt: Sequence[Face], *, own_crib: bool
) -> Callable[[Sequence[Face]], list[float]]:
    """For each discard from these cards, the chance of each crib score by rank."""
    seen = with_suits(dealt)
    unseen = [card for card in DECK if card not in seen]
    return weighted_odds(unseen, discard_weights(own_crib=not own_crib)).rank_chances
