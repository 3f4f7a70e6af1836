"""What learners take for a score, in the show and in the play."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from cardrules._core.cards import Card
from cardrules.cribbage._combinations import NOBS_RANK
from cardrules.cribbage._items import SHORTEST_RUN, NearMiss, NearMissKind, near_miss
from cardrules.cribbage._ranks import RANK_AT, Face, cards_among, height_of, pips, rank_of
from cardrules.cribbage._rules import Rules

_FLUSH_LOOKALIKE = 4


def in_show(hand: Sequence[Face], starter: Face, *, crib: bool, rules: Rules) -> Iterator[NearMiss]:
    if isinstance(starter, Card):
        yield from _flush_misses(cards_among(hand), starter, crib, rules)
    if rank_of(starter) is NOBS_RANK:
        yield near_miss("starter_jack_is_not_nobs", [starter])
    yield from _wraps([*hand, starter])


def _flush_misses(
    hand: Sequence[Card], starter: Card, crib: bool, rules: Rules
) -> Iterator[NearMiss]:
    like_starter = [card for card in hand if card.suit is starter.suit]
    if len(like_starter) == len(hand) - 1:
        yield near_miss("starter_completes_no_flush", [*like_starter, starter])
    elif crib and len({card.suit for card in hand}) == 1:
        if not rules.crib_flush:
            yield near_miss("crib_flush_not_played", hand)
        elif not like_starter:
            yield near_miss("crib_flush_needs_starter", hand)


def _wraps(faces: Sequence[Face]) -> Iterator[NearMiss]:
    """The longest run that goes from the king on to the ace."""
    by_height = {height_of(face): face for face in faces}
    high = [*takewhile(by_height.__contains__, reversed(RANK_AT))][::-1]
    low = [*takewhile(by_height.__contains__, RANK_AT)]
    if high and low and len(high + low) >= SHORTEST_RUN:
        yield near_miss("run_does_not_wrap", [by_height[height] for height in high + low])


def in_play(pile: Sequence[Face], kinds: set[str]) -> Iterator[NearMiss]:
    """The near misses of the last card of ``pile``, which scored items of these ``kinds``."""
    heights = [height_of(face) for face in pile]
    if tail := _run_with_repeats(heights):
        kind: NearMissKind = "no_double_run_in_play" if "run" in kinds else "repeat_breaks_run"
        yield near_miss(kind, pile[-tail:])
    if len(pile) >= 2 and heights[-1] != heights[-2]:
        if heights[-3:-2] == heights[-1:]:
            yield near_miss("pair_not_adjacent", pile[-3:])
        elif pips(pile[-1]) == pips(pile[-2]):
            yield near_miss("tens_are_no_pair", pile[-2:])
    tails = [pile[start:] for start in range(len(pile))]
    wraps = [miss for tail in tails for miss in _wraps(tail) if len(miss.ranks) == len(tail)]
    yield from wraps[:1]
    last = cards_among(pile[-_FLUSH_LOOKALIKE:])
    if len(last) == _FLUSH_LOOKALIKE and len({card.suit for card in last}) == 1:
        yield near_miss("no_flush_in_play", last)
    if "thirty_one" in kinds:
        yield near_miss("no_go_at_thirty_one", pile[-1:])


def _run_with_repeats(heights: Sequence[int]) -> int:
    """The length of the longest tail that the show would call a double run or better, or 0."""
    for length in range(len(heights), SHORTEST_RUN, -1):
        distinct = set(heights[-length:])
        if SHORTEST_RUN <= len(distinct) < length and max(distinct) - min(distinct) < len(distinct):
            return length
    return 0
