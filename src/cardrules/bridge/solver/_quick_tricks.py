"""Tricks that a side is sure of, seen without a search, and the cards that decide them."""

from collections.abc import Sequence

from cardrules.bridge.solver._suits import TOP, Suit


def leaders_tricks(
    suits: Sequence[Suit], trumps: Suit | None, leader: int, size: int, wanted: int
) -> int | None:
    """The deciding cards, if the side on lead can cash so many tricks at once."""
    own, deciding = _cashed(suits, trumps, leader, size, wanted)
    if own >= wanted:
        return deciding
    partner = leader ^ 2
    for suit in suits:
        if suit.best[partner] == 0 and suit.lengths[leader] and _is_safe(suit, trumps, leader):
            if trumps:  # with ruffs about, the two hands' winners need not add up
                own = deciding = 0
            more, also = _cashed(suits, trumps, partner, size, wanted - own)
            return deciding | also | TOP[suit.index][1] if own + more >= wanted else None
    return None


def _is_safe(suit: Suit, trumps: Suit | None, leader: int) -> bool:
    """Whether neither opponent can ruff the first round."""
    if trumps is None:
        return True
    left, right = (leader + 1) % 4, (leader + 3) % 4
    return bool(
        (suit.lengths[left] or not trumps.lengths[left])
        and (suit.lengths[right] or not trumps.lengths[right])
    )


def _cashed(
    suits: Sequence[Suit], trumps: Suit | None, seat: int, size: int, wanted: int
) -> tuple[int, int]:
    """One hand's winners, trumps first, counted until there are enough."""
    count = deciding = 0
    most, ruffers = size, []
    if trumps:
        if trumps.best[seat] == 0:
            count, tops = trumps.cashable
            deciding = TOP[trumps.index][min(tops, wanted)]
        ruffers = [
            each for each in ((seat + 1) % 4, (seat + 3) % 4) if trumps.lengths[each] > count
        ]
        if trumps.lengths[seat ^ 2] > count:  # with only trumps left, partner must take the lead
            most = count + size - trumps.lengths[seat ^ 2]
    for suit in suits:
        if count < wanted and suit.best[seat] == 0 and suit is not trumps:
            rounds, tops = suit.cashable
            for each in ruffers:
                rounds = min(rounds, suit.lengths[each])
            deciding |= TOP[suit.index][min(tops, rounds, wanted - count)]
            count += rounds
    return min(count, most), deciding


def trump_tricks(trumps: Suit, side: int, wanted: int) -> int | None:
    """The deciding cards, if a side's trumps are worth so many tricks whoever leads."""
    lengths = trumps.lengths
    longest = max(lengths[side], lengths[side + 2])
    if longest < wanted:
        return None
    # Each of their trumps can beat at most one of the longer hand's.
    if longest - lengths[1 - side] - lengths[3 - side] >= wanted:
        return 0
    # So too with the top cards alone, since no lower one beats them.
    held = [0] * 4
    for place, seat in enumerate(trumps.seats):
        held[seat] += 1
        if max(held[side], held[side + 2]) - held[1 - side] - held[3 - side] >= wanted:
            return TOP[trumps.index][place + 1]
    return None
