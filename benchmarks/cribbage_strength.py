"""How well ``cribbage_bot`` plays, and how its self-play compares with published figures."""

from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from random import Random

from benchmarks._race import verdict
from cardrules import bots, cribbage

GAMES = 10_000


def greedy_bot(view: cribbage.View, rng: Random) -> cribbage.Action:
    """Keep the best expected hand, and take the most points now; ties are broken at random."""
    if view.phase == "discard":
        options = cribbage.analyze_discards(view.hand, own_crib=view.player == view.dealer)
        return cribbage.Discard(
            max(options, key=lambda each: (each.expected_hand, rng.random())).discard
        )
    actions = view.legal_actions()
    if len(actions) == 1:
        return actions[0]
    return max(actions, key=lambda card: (cribbage.play_points([*view.pile, card]), rng.random()))


def self_play(seed: int) -> Counter[str]:
    """One game's tally. The last deal is cut short, so its points are left out."""
    rng, game, tally = Random(seed), cribbage.Game(), Counter()
    while not game.is_over:
        dealer, before = game.dealer, game.scores
        game = game.deal(rng)
        while game.to_act is not None:
            game = game.apply(bots.cribbage_bot(game.view(game.to_act), rng))
        if not game.is_over:
            gained = [now - then for now, then in zip(game.scores, before, strict=True)]
            tally.update(deals=1, dealer=gained[dealer], other=gained[1 - dealer])
    tally.update(first_dealer_won=game.winners == (0,))
    return tally


def rows() -> Iterator[str]:
    with ProcessPoolExecutor() as pool:
        for rival, target in ((bots.random_bot, 0.99), (greedy_bot, 0.62)):
            result = bots.duel(
                cribbage.Game(), bots.cribbage_bot, rival, games=GAMES, executor=pool
            )
            low, high = result.win_rate_interval
            yield (
                f"cribbage_bot against {rival.__name__}, {GAMES:,} games: {result.win_rate:.1%} "
                f"({low:.1%} to {high:.1%}), margin {result.margin:+.1f}; "
                + verdict(result.win_rate >= target, f"{target:.0%}")
            )
        tally = sum(pool.map(self_play, range(GAMES), chunksize=100), Counter())
    first = tally["first_dealer_won"] / GAMES
    dealer, other = (tally[role] / tally["deals"] for role in ("dealer", "other"))
    yield (
        f"self-play, {GAMES:,} games: the first dealer wins {first:.1%} (published 55.5% to 56%); "
        f"points a deal, dealer {dealer:.2f} (16.2), non-dealer {other:.2f} (10.2)"
    )
