"""Makes the cribbage engine's tables, in three steps that each use the one before.

``pegging``  searches the play of every four ranks, as dealer and not, against what a sensible
             opponent keeps, and tallies the points.
``first``    makes a rough win table, from deals in which ``cribbage_bot`` ignores the score.
``wins``     lets the engine play deals against itself from scores all over the board, mostly near
             the end. Each score then takes the deals that were played nearest to it. Run it again
             to refine the table: the engine plays by the last one.

Run ``python tools/engine_tables.py``, or name some steps. All of it takes about 40 minutes of one
core, and is seeded. The last two need NumPy.
"""

import argparse
import struct
from collections import Counter
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from math import exp, log
from pathlib import Path
from random import Random
from typing import NamedTuple

from cardrules import bots, cribbage
from cardrules.cribbage import engine
from cardrules.cribbage._internal import KEEPS, first_order, height_of
from cardrules.cribbage.engine import _tables
from cardrules.cribbage.engine._beliefs import MOST_POINTS, guess_hands, unseen_besides
from cardrules.cribbage.engine._estimates import estimate_cards, estimate_discards
from cardrules.cribbage.engine._piles import EMPTY, FAR, GO, holding, step
from cardrules.cribbage.engine._search import Search, replies
from cardrules.cribbage.engine._tables import BYTE, LONGEST_GAME, MOST_PEGGED, WORD

FOLDER = Path(_tables.__file__).parent / "tables"
PEGGING_GUESSES = 700
PLAYING_GUESSES = 80  # fewer than in earnest, for speed
MIDDLE = 40  # from this need up, the score hardly changes the play
NEIGHBORS = 0.1  # the share of all deals that a score takes


def pegging_entry(player: int, keep: tuple[int, ...]) -> bytes:
    search = Search(player, lambda *_: 0.0)
    guesses = guess_hands(unseen_besides(keep), (), 1, deals=not player, most=PEGGING_GUESSES)
    tally: Counter[tuple[int, int, bool]] = Counter()

    def follow(spot, held, guesses, is_first):
        points = FAR - spot[2 + player], FAR - spot[3 - player]
        is_first = is_first if points[1] else points[0] > 0
        if spot[1] is None:
            tally[*points, is_first] += sum(guess[1] for guess in guesses)
        elif spot[1].to_act == player:
            fitting = [height for height in held.without if height in spot[0].points] or [GO]
            if len(fitting) > 1:
                worths = search.cards(spot, held, guesses)
                fitting.sort(key=lambda height: -search.merit(worths[height]))
            follow(step(spot, fitting[0]), held.without.get(fitting[0], held), guesses, is_first)
        else:
            for height, group in replies(spot, guesses).items():
                follow(step(spot, height), held, group, is_first)

    start = EMPTY, first_order(0, cribbage.STANDARD), FAR, FAR
    follow(start, holding(keep), guesses, False)
    at_least = [
        sum(chance for key, chance in tally.items() if key[side] >= least)
        for side in (0, 1)
        for least in range(1, MOST_PEGGED + 1)
    ]
    both = {key: chance for key, chance in tally.items() if key[0] and key[1]}
    first = sum(chance for key, chance in both.items() if key[2]) / sum(both.values())
    return bytes(round(BYTE * chance) for chance in (*at_least, first))


class Deal(NamedTuple):
    """A whole deal, played as if the non-dealer (player 1) and dealer had these needs."""

    needs: tuple[int, int]
    awards: list[tuple[int, int]]  # each player and his points, in order
    shows: tuple[int, ...]  # as in ShowOdds


def play_deal(by_engine: bool, seed: str) -> Deal:
    rng = Random(seed)
    needs = [_some_need(rng), _some_need(rng)] if by_engine else [MIDDLE] * 2
    game = cribbage.Game(cribbage.Rules(target=FAR)).deal(rng)
    while (player := game.to_act) is not None:
        view = game.view(player)
        left = [need - score for need, score in zip(needs[::-1], game.scores, strict=True)]
        # Nearby scores borrow this deal, so it goes on after somebody would have been out.
        left = left if min(left) > 0 else [max(1, each) for each in left]
        game = game.apply(
            _engines_action(view, left) if by_engine else bots.cribbage_bot(view, rng)
        )
    scored = [event for event in game.events if event.kind == "scored"]
    shows = [event.points for event in scored[-3:]]
    suits = sum(item.points for item in scored[-3].items if item.kind in ("flush", "nobs"))
    return Deal(tuple(needs), [(e.player, e.points) for e in scored], (*shows, suits))


def _some_need(rng: Random) -> int:
    if rng.random() < 0.25:
        return rng.randint(MIDDLE, LONGEST_GAME)
    return round(exp(rng.uniform(log(1.5), log(MIDDLE + 1))) - 1)


def _engines_action(view: cribbage.View, needs: list[int]) -> cribbage.Action:
    actions = view.legal_actions()
    if len(actions) == 1:
        return actions[0]
    now = engine.Situation(
        view.hand,
        own_crib=view.player == view.dealer,
        scores=[LONGEST_GAME - needs[each] for each in (view.player, 1 - view.player)],
        starter=view.starter,
        play=view.plays,
        discard=view.discard,
    )

    def merit(estimate):
        return round(estimate.win_chance, 4), estimate.points

    if view.phase == "discard":
        return max(estimate_discards(now), key=lambda keep: merit(keep.estimate)).option.action
    estimates = estimate_cards(now, PLAYING_GUESSES).estimates
    return max(actions, key=lambda card: merit(estimates[height_of(card)]))


def win_table(deals: list[Deal], share: float) -> list[float]:
    """The dealer's chances, from the shortest games up: each deal leads to a shorter one."""
    import numpy as np

    # For each player and need, the award at which he goes out; and his points in all.
    out_at = np.full((2, LONGEST_GAME + 1, len(deals)), FAR, dtype=np.int16)
    totals = np.zeros((2, len(deals)), dtype=int)
    for number, deal in enumerate(deals):
        for place, (player, points) in enumerate(deal.awards):
            before = totals[player, number]
            out_at[player, before + 1 : before + points + 1, number] = place
            totals[player, number] += points

    def nearness(needs):
        return np.log(1 + np.minimum(needs, MIDDLE))

    played_at = nearness(np.array([deal.needs for deal in deals]))
    wins = np.zeros((LONGEST_GAME + 1,) * 2)
    weights = {}
    needs = range(1, LONGEST_GAME + 1)
    for dealer, other in sorted(((a, b) for a in needs for b in needs), key=sum):
        key = min(other, MIDDLE), min(dealer, MIDDLE)
        if key not in weights:
            distance = np.hypot(*(played_at - nearness(np.array(key))).T)
            # Far from the end a wider circle does no harm, and errors there add up over deals.
            reach = 1.25 * np.quantile(distance, min(1, share * (1 + 3 * min(key) / MIDDLE))) + 1e-9
            near = np.flatnonzero(distance < reach).astype(np.int32)
            weights[key] = near, (1 - (distance[near] / reach) ** 2).astype(np.float32)
        near, weight = weights[key]
        ours, theirs = out_at[0, dealer, near], out_at[1, other, near]
        later = (
            1
            - wins[np.maximum(other - totals[1, near], 0), np.maximum(dealer - totals[0, near], 0)]
        )
        outcome = np.where(np.minimum(ours, theirs) < FAR, ours < theirs, later)
        wins[dealer, other] = np.average(outcome, weights=weight)
    # Needing less never hurts; this takes out what noise says otherwise.
    table = wins[1:, 1:]
    lower = np.minimum.accumulate(np.minimum.accumulate(table, 0)[:, ::-1], 1)[:, ::-1]
    upper = np.maximum.accumulate(np.maximum.accumulate(table[::-1], 0)[::-1], 1)
    return list(((lower + upper) / 2).flat)


def write_chances(name: str, chances: list[float]) -> None:
    data = struct.pack(f"<{len(chances)}H", *(round(WORD * chance) for chance in chances))
    (FOLDER / f"{name}.bin").write_bytes(data)


def make(name: str, pool: Executor, deals: int, seed: int) -> None:
    if name == "pegging":
        players = (pool.map(partial(pegging_entry, p), KEEPS, chunksize=20) for p in (0, 1))
        (FOLDER / "pegging.bin").write_bytes(b"".join(b"".join(each) for each in players))
        return
    by_engine = name == "wins"
    seeds = [f"tables/{name}/{seed}/{n}" for n in range(deals if by_engine else 10_000)]
    played = list(pool.map(partial(play_deal, by_engine), seeds, chunksize=100))
    write_chances("wins", win_table(played, NEIGHBORS if by_engine else 1))
    if not by_engine:
        tallies = [Counter(column) for column in zip(*(d.shows for d in played), strict=True)]
        points = range(MOST_POINTS + 1)
        write_chances("shows", [tally[n] / len(played) for tally in tallies for n in points])


def main() -> None:
    parser = argparse.ArgumentParser(description="Make the cribbage engine's tables.")
    parser.add_argument("steps", nargs="*", default=["pegging", "first", "wins"])
    parser.add_argument("--deals", type=int, default=36_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    for name in options.steps:
        with ProcessPoolExecutor() as pool:  # new workers read the new tables
            make(name, pool, options.deals, options.seed)
        print(f"{name}: done", flush=True)


if __name__ == "__main__":
    main()
