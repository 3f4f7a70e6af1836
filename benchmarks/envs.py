"""Steps a second in an environment, each with its whole observation."""

from collections.abc import Iterator
from random import Random

from benchmarks._race import seconds, verdict
from cardrules import bridge, cribbage, envs

STEPS = 50_000


def rate(game: cribbage.Game | bridge.Game) -> float:
    env, rng = envs.make(game), Random(1)

    def run() -> None:
        env.reset(seed=1)
        for _ in range(STEPS):
            seen, _, is_over, is_cut_short, _ = env.last()
            if is_over or is_cut_short:
                env.reset()
                seen = env.last()[0]
            env.step(rng.choice(seen["action_mask"].nonzero()[0].tolist()))

    return STEPS / seconds(run)


def rows() -> Iterator[str]:
    for name, game in (("cribbage", cribbage.Game()), ("bridge", bridge.Game(bridge.Duplicate()))):
        found = rate(game)
        yield f"{name}: {found:,.0f} steps a second; {verdict(found >= 10_000, '10,000')}"
