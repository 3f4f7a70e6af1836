"""Naive cribbage scoring on plain strings such as "5H". It shares nothing with the library."""

from itertools import combinations

ORDER = "A23456789TJQK"


def value(card):
    return min(ORDER.index(card[0]) + 1, 10)


def is_run(cards):
    return len(cards) >= 3 and "".join(sorted((c[0] for c in cards), key=ORDER.index)) in ORDER


def show(hand, starter, crib=False, crib_flush=True):
    cards = [*hand, starter]
    subsets = [s for size in range(2, len(cards) + 1) for s in combinations(cards, size)]
    points = 2 * sum(sum(map(value, s)) == 15 for s in subsets)
    points += 2 * sum(a[0] == b[0] for a, b in combinations(cards, 2))
    runs = [set(s) for s in subsets if is_run(s)]
    points += sum(len(run) for run in runs if not any(run < other for other in runs))
    if len({card[1] for card in cards}) == 1:
        points += len(cards) if crib_flush or not crib else 0
    elif len({card[1] for card in hand}) == 1 and not crib:
        points += len(hand)
    return points + ("J" + starter[1] in hand)


def play(pile):
    points = 2 * (sum(map(value, pile)) in (15, 31))
    tails = [pile[-size:] for size in range(1, len(pile) + 1)]
    points += max({1: 0, 2: 2, 3: 6, 4: 12}[len(t)] for t in tails if len({c[0] for c in t}) == 1)
    return points + max((len(tail) for tail in tails if is_run(tail)), default=0)
