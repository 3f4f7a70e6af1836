"""Every variant of both games, and ways to play them."""

from random import Random

import attrs

from cardrules import bridge, cribbage
from cardrules.cribbage import Rules

CRIBBAGE = {
    "standard": cribbage.Game(),
    "home-120": cribbage.Game(cribbage.HOME_120, dealer=1),
    "to-61": cribbage.Game(Rules(target=61)),
    "three": cribbage.Game(Rules(players=3), dealer=2, scores=(60, 70, 80)),
    "four": cribbage.Game(Rules(players=4), dealer=3),
    "five-card": cribbage.Game(cribbage.FIVE_CARD),
    "seven-card": cribbage.Game(cribbage.SEVEN_CARD, scores=(100, 90)),
    "muggins": cribbage.Game(Rules(counting="muggins"), names=("Red", "<b>青</b>")),
    "claimed-three": cribbage.Game(Rules(players=3, counting="claimed")),
    "claimed-five-card": cribbage.Game(attrs.evolve(cribbage.FIVE_CARD, counting="claimed")),
    "lowball": cribbage.Game(Rules(lowball=True), scores=(90, 90)),
}
BRIDGE = {
    "duplicate": bridge.Game(bridge.Duplicate(boards=2, first_board=7)),
    "marked-board": bridge.Game(bridge.Duplicate(boards=1, markings=[("W", "Both")])),
    "rubber": bridge.Game(bridge.Rubber(dealer="E").add("3NT by N =", honors=("W", 150))),
    "chicago": bridge.Game(bridge.Chicago(opponents_vulnerable=True)),
    "classic-chicago": bridge.Game(bridge.CLASSIC_CHICAGO, names={bridge.Seat.SOUTH: "Red"}),
    "minibridge": bridge.Game(bridge.Minibridge(deals=2)),
    "ebu-minibridge": bridge.Game(bridge.EBU_MINIBRIDGE),
}
VARIANTS = CRIBBAGE | BRIDGE


def some_action(game, rng):
    """A random action, but mostly a low call: random bidders would never make a contract."""
    actions = game.legal_actions()
    if game.phase == "auction" and rng.random() < 0.98:
        return bridge.PASS if rng.random() < 0.6 else rng.choice(actions[:6])
    return rng.choice(actions)


def states(game, seed):
    """Every state of one whole game, from the first to the last."""
    rng = Random(seed)
    yield game
    while not game.is_over:
        if game.to_act is None:
            game = game.deal(rng)
        elif isinstance(game, bridge.Game) and game.phase == "play" and rng.random() < 0.02:
            view = game.view(game.to_act)
            game = game.claim(
                view.tricks_won(view.declarer.side) + rng.randint(0, 13 - len(view.tricks))
            )
        else:
            game = game.apply(some_action(game, rng))
        yield game
