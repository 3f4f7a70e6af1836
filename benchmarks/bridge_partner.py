"""The tricks that ``BridgeBot`` gives away against double dummy, with itself in every seat."""

import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import fmean, stdev
from unittest import mock

from benchmarks._race import verdict
from cardrules import bots, bridge
from cardrules.bridge import solver

SEED = "partner"  # no tuning saw it
DEALS = 310  # a few are passed out
TARGETS = {"easy": (None, None), "medium": (1.3, 1.2), "expert": (0.6, 0.9)}


def play(level: str, seed: str, board: int) -> tuple[bridge.Game, list[float]]:
    """The finished deal, and the time that each action took."""
    rng, bot, times = Random(f"{seed}/{board}"), bots.BridgeBot(level), []
    game = bridge.Game(bridge.Duplicate(boards=1, first_board=board)).deal(rng)
    while game.to_act is not None:
        start = time.process_time()
        game = game.apply(bot(game.view(game.to_act), rng))
        times.append(time.process_time() - start)
    return game, times


def given_away(level: str, board: int) -> tuple[int, int, float] | None:
    game, times = play(level, SEED, board)
    if game.deals[0].play is None:
        return None
    review = solver.review(game)
    side = review.play.declarer.side
    costs = [
        sum(m.cost for m in review.mistakes if m.seat.side is s) for s in (side, side.opponents)
    ]
    return *costs, sum(times)


def slowest_pure_card(board: int) -> float:
    with mock.patch("cardrules.bridge.solver._solving._has_dds", return_value=False):
        return max(play("medium", SEED, board)[1])


def rows() -> Iterator[str]:
    boards = range(1, DEALS + 1)
    with ProcessPoolExecutor() as pool:
        for level, targets in TARGETS.items():
            *costs, times = zip(
                *filter(None, pool.map(partial(given_away, level), boards)), strict=True
            )
            for role, cost, most in zip(("as declarer", "in defense"), costs, targets, strict=True):
                spread = 1.96 * stdev(cost) / len(cost) ** 0.5
                met = f"; {verdict(fmean(cost) <= most, str(most))}" if most else ""
                yield f"{level} {role}, {len(cost)} deals: {fmean(cost):.2f} +- {spread:.2f}{met}"
            mean = fmean(times)
            yield f"{level}, all four seats: {mean:.2f} s a deal; {verdict(mean <= 5, '5 s')}"
        worst = max(pool.map(slowest_pure_card, boards))
        yield f"medium's slowest card in pure Python: {worst:.2f} s; {verdict(worst <= 1, '1 s')}"
