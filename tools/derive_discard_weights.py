"""Derives the weights of the sensible opponent, and rewrites the module that holds them.

Every set of six ranks is dealt once, with seeded suits, and counts as often as it occurs. The
opponent takes the best discard by the analysis: first against a random player, and then against
the weights of the round before. Run it as ``python tools/derive_discard_weights.py``; it takes a
few minutes.
"""

import random
from collections import Counter
from itertools import combinations_with_replacement
from math import comb, prod
from pathlib import Path

from cardrules import Card, Hand, Suit, cribbage
from cardrules.cribbage._analysis import _weights
from cardrules.cribbage._analysis._discards import rank_discards
from cardrules.cribbage._ranks import RANK_AT, height_of

ROUNDS = 3
SCALE = 100 * comb(52, 2) / comb(52, 6)  # a player who discards at random would have all 100

HEADER = '''"""How readily a sensible player discards two given cards; 100 is as at random.

A row is the lower rank, from the ace; its entries pair that rank with itself and each higher one.
Written by tools/derive_discard_weights.py.
"""
'''


def hands() -> list[tuple[Hand, int]]:
    rng = random.Random(1)
    dealt = []
    for heights in combinations_with_replacement(RANK_AT, 6):
        held = Counter(heights)
        if ways := prod(comb(4, count) for count in held.values()):
            cards = [
                Card(RANK_AT[h], suit)
                for h, n in held.items()
                for suit in rng.sample(list(Suit), n)
            ]
            dealt.append((Hand(cards), ways))
    return dealt


def derive(
    dealt: list[tuple[Hand, int]], own_crib: bool, rival: list[list[int]] | None
) -> list[list[int]]:
    tossed: Counter[tuple[int, ...]] = Counter()
    for hand, ways in dealt:
        best = rank_discards(hand, own_crib, cribbage.STANDARD, rival)[0]
        tossed[tuple(sorted(map(height_of, best.discard)))] += ways
    # At least 1, so that no crib is taken to be impossible.
    return [
        [
            max(1, round(SCALE * tossed[low, high] / (6 if low == high else 16)))
            for high in range(low, 14)
        ]
        for low in RANK_AT
    ]


def source(name: str, weights: list[list[int]]) -> str:
    rows = "".join(f"    {tuple(row)},\n" for row in weights)
    return f"\n{name} = (\n{rows})\n"


def main() -> None:
    dealt = hands()
    own = None
    for _ in range(ROUNDS):
        theirs = derive(dealt, False, own)
        own = derive(dealt, True, theirs)
    text = HEADER + source("TO_OWN_CRIB", own) + source("TO_OPPONENTS_CRIB", theirs)
    Path(_weights.__file__).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
