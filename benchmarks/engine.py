"""The cribbage engine: its strength, its speed, and how well self-play bears out its table.

No tuning saw these seeds, nor did the tables.
"""

import resource
import time
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import fmean, stdev

from benchmarks._race import verdict
from benchmarks.cribbage_strength import greedy_bot
from cardrules import bots, cribbage
from cardrules.cribbage import engine

SEED = 1100
EASY, MEDIUM, EXPERT = map(bots.CribbageBot, ("easy", "medium", "expert"))
# The dealer's score first, with the deals to play from it.
SCORES = {(0, 0): 150, (60, 70): 250, (95, 100): 600, (105, 112): 1500}
SCORES |= {(116, 113): 1500, (118, 118): 8000, (119, 120): 8000}


def rollout_bot(view: cribbage.View, rng: Random) -> cribbage.Action:
    """Built another way: it pegs by playing out sampled deals greedily, and has no tables."""
    actions = view.legal_actions()
    if view.phase == "discard":
        return cribbage.analyze_discards(view.hand, own_crib=view.player == view.dealer)[0].action
    if len(actions) == 1:
        return actions[0]
    samples = [view.sample(rng) for _ in range(8)]

    def margin(game: cribbage.Game) -> int:
        while game.to_act is not None:
            game = max(map(game.apply, game.legal_actions()), key=partial(lead, game.to_act))
        return lead(view.player, game)

    return max(actions, key=lambda card: sum(margin(each.apply(card)) for each in samples))


def lead(player: int, game: cribbage.Game) -> int:
    return game.points(player) - game.points(1 - player)


def strength(pool: Executor) -> Iterator[str]:
    for first, second, games, target in (
        (EXPERT, bots.cribbage_bot, 4000, 0.6),
        (EXPERT, greedy_bot, 400, None),
        (bots.cribbage_bot, greedy_bot, 400, None),
        (EXPERT, rollout_bot, 400, None),
        (bots.cribbage_bot, rollout_bot, 400, None),
        (EXPERT, MEDIUM, 200, None),
        (MEDIUM, EASY, 1000, None),
    ):
        result = bots.duel(cribbage.Game(), first, second, games=games, seed=SEED, executor=pool)
        low, high = result.win_rate_interval
        names = " against ".join(
            getattr(bot, "level", "") or bot.__name__ for bot in (first, second)
        )
        met = f"; {verdict(result.win_rate >= target, f'{target:.0%}')}" if target else ""
        yield (
            f"{names}, {games:,} games: {result.win_rate:.1%} ({low:.1%} to {high:.1%}), "
            f"margin {result.margin:+.1f}{met}"
        )


def after_one_deal(scores: tuple[int, int], number: int) -> float:
    """The dealer's result, or his chance by the table. If every score holds, so do whole games."""
    rng = Random(f"{SEED}/{scores}/{number}")
    game = cribbage.Game(scores=scores).deal(rng)
    while game.to_act is not None:
        game = game.apply(EXPERT(game.view(game.to_act), rng))
    return engine.win_chance(game.scores, dealer=game.dealer)


def calibration(pool: Executor) -> Iterator[str]:
    for scores, deals in SCORES.items():
        found = list(pool.map(partial(after_one_deal, scores), range(deals), chunksize=50))
        table, spread = engine.win_chance(scores, dealer=0), 1.96 * stdev(found) / deals**0.5
        yield (
            f"dealer at {scores}: table {table:.1%}, self-play {fmean(found):.1%} +- {spread:.1%} "
            f"in {deals:,} deals; {verdict(abs(table - fmean(found)) <= 0.02, 'within 2 points')}"
        )


def speed() -> list[str]:
    """In a new process, so that the time to fill the engine's memory counts."""
    rng, times, reviews = Random(SEED), [], []
    for number in range(40):
        game = cribbage.Game()
        while not game.is_over:
            game = game.deal(rng)
            while game.to_act is not None:
                view, start = game.view(game.to_act), time.process_time()
                game = game.apply(EXPERT(view, rng))
                times.append(time.process_time() - start)
        if not number:
            first = sum(times)  # a review in a new process does just this work
        elif number < 6:
            start = time.process_time()
            engine.review(game)
            reviews.append(time.process_time() - start)
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    mean, worst = 1000 * fmean(times), 1000 * max(times)
    return [
        f"a move, over {len(times):,}: {mean:.1f} ms; {verdict(mean <= 15, '15 ms')}",
        f"the slowest move: {worst:.0f} ms; {verdict(worst <= 1000, '1 s')}",
        f"a review: {fmean(reviews):.1f} s, at first {first:.1f}; {verdict(first <= 10, '10 s')}",
        f"memory: {megabytes:.0f} MB; {verdict(megabytes <= 150, '150 MB')}",
    ]


def rows() -> Iterator[str]:
    with ProcessPoolExecutor(1) as alone:
        yield from alone.submit(speed).result()
    with ProcessPoolExecutor() as pool:
        yield from strength(pool)
        yield from calibration(pool)
