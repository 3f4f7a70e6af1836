"""What ``bridge_bot``'s card play is worth, against random play in the same contracts."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from math import sqrt
from random import Random
from statistics import fmean, stdev

from cardrules import bots, bridge

DEALS = 2000


def tricks(game: bridge.Game, declarer, defenders, rng: Random) -> int:
    while game.to_act is not None:
        view = game.view(game.to_act)
        game = game.apply((declarer if view.player is view.declarer else defenders)(view, rng))
    return game.pad.entries[0].result.tricks


def gains(seed: int) -> tuple[int, int] | None:
    """The tricks gained as declarer and in defense, on one deal that the bots have bid."""
    rng = Random(seed)
    game = bridge.Game(bridge.Duplicate(boards=1)).deal(rng)
    while game.phase == "auction":
        game = game.apply(bots.bridge_bot(game.view(game.to_act), rng))
    if game.is_over:
        return None
    base = tricks(game, bots.random_bot, bots.random_bot, rng)
    declaring = tricks(game, bots.bridge_bot, bots.random_bot, rng)
    defending = tricks(game, bots.random_bot, bots.bridge_bot, rng)
    return declaring - base, base - defending


def rows() -> Iterator[str]:
    with ProcessPoolExecutor() as pool:
        played = list(filter(None, pool.map(gains, range(DEALS), chunksize=50)))
    for role, gained in zip(("as declarer", "in defense"), zip(*played, strict=True), strict=True):
        error = 1.96 * stdev(gained) / sqrt(len(gained))
        gain = f"{fmean(gained):+.2f} +/- {error:.2f}"
        yield f"bridge_bot {role}, {len(gained):,} contracts: {gain} tricks"
