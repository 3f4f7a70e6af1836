"""Derives how often a sensible player keeps each four ranks, and rewrites the module of them.

Every set of six ranks counts as often as it is dealt. The player prefers the discards that the
analysis does, and is less sure the closer they are. Run ``python tools/derive_keeps.py`` after
``derive_discard_weights.py``; it takes about a minute.
"""

import textwrap
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from math import comb, exp, prod, sqrt
from pathlib import Path

from derive_discard_weights import hands

from cardrules import cribbage
from cardrules.cribbage._analysis import _keeps
from cardrules.cribbage._internal import KEEPS, height_of

TEMPERATURE = 0.2  # a discard that is this many points worse is made a third as often
RAREST = 0.0005

HEADER = '''"""How often a sensible player keeps each four ranks, if he is dealt them.

A byte is 255 times the square root of the chance, and the order is that of ``KEEPS``. Written by
tools/derive_keeps.py.
"""
'''


def table(own_crib: bool) -> bytes:
    kept: Counter[tuple[int, ...]] = Counter()
    for hand, ways in hands():
        options = cribbage.analyze_discards(hand, own_crib=own_crib, opponent="sensible")
        likes = [exp((o.expected_net - options[0].expected_net) / TEMPERATURE) for o in options]
        for option, like in zip(options, likes, strict=True):
            kept[tuple(sorted(map(height_of, option.keep)))] += ways * like / sum(likes)
    dealt = {k: prod(comb(4, n) for n in Counter(k).values()) * comb(48, 2) for k in KEEPS}
    return bytes(round(255 * sqrt(max(RAREST, kept[k] / dealt[k]))) for k in KEEPS)


def source(name: str, data: bytes) -> str:
    rows = "".join(f'    "{row}"\n' for row in textwrap.wrap(data.hex(), 92))
    return f"\n{name} = (\n{rows})\n"


def main() -> None:
    with ProcessPoolExecutor() as pool:
        dealers, others = pool.map(table, (True, False))
    text = HEADER + source("BY_DEALER", dealers) + source("BY_NON_DEALER", others)
    Path(_keeps.__file__).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
