"""Learns cribbage by trial: it keeps the average reward of each choice that it can tell apart."""

from collections import defaultdict
from random import Random

import numpy as np

from cardrules import bots, cribbage, envs

FIELD = envs.fields(cribbage.Game())
PAIRS = [(a, b) for a in range(52) for b in range(a + 1, 52)]  # the discards, from number 100
totals, tries = defaultdict(float), defaultdict(int)


def choices(seen):
    """Each legal action, as what matters of it: the ranks kept, or the rank laid and on what."""
    numbers, legal = seen["observation"], np.flatnonzero(seen["action_mask"]).tolist()
    if legal[0] >= 100:
        hand = np.flatnonzero(numbers[FIELD["hand"]]).tolist()
        return {n: tuple(c // 4 for c in hand if c not in PAIRS[n - 100]) for n in legal}
    count = round(31 * numbers[FIELD["count"]][0])
    last = numbers[FIELD["laid_order"]].argmax() // 4
    return {n: (count, n // 4, count > 0 and n // 4 == last) for n in legal}


def policy(seen):
    options = choices(seen)
    return max(options, key=lambda n: totals[options[n]] / (tries[options[n]] + 2))


def train(deals):
    rng = Random(1)
    env = envs.make(
        cribbage.Game(), bots={1: bots.random_bot}, reward="points", skip_forced=True, max_deals=1
    )
    for seed in range(deals):
        env.reset(seed=seed)
        made = []
        for _ in env.agent_iter():
            seen, reward, is_over, is_cut_short, _ = env.last()
            # A discard answers for the whole deal, and a card for what follows it at once.
            for key in {*made[:1], *made[-1:]}:
                totals[key] += reward
            if is_over or is_cut_short:
                break
            options = choices(seen)
            action = rng.choice(list(options))
            made.append(options[action])
            tries[made[-1]] += 1
            env.step(action)


if __name__ == "__main__":
    train(25_000)
    print(bots.duel(cribbage.Game(), envs.as_bot(policy), bots.random_bot, games=200))
