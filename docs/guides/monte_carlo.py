"""A player for any game: it imagines the hidden cards, and plays out each action."""

from random import Random
from typing import Any, TypeVar

from cardrules import GameState, PlayerView

Action = TypeVar("Action")


def monte_carlo_bot(view: PlayerView[Any, Action], rng: Random, samples: int = 20) -> Action:
    worlds = [view.sample(rng) for _ in range(samples)]

    def total_lead(action: Action) -> int:
        return sum(lead_after(world.apply(action), view.player, rng) for world in worlds)

    return max(view.legal_actions(), key=total_lead)


def lead_after(game: GameState[Any, Any, Any], player: object, rng: Random) -> int:
    """Finish the deal at random, and say how far ahead of our neighbor we are."""
    while game.to_act is not None:
        game = game.apply(rng.choice(game.legal_actions()))
    rival = game.players[game.players.index(player) - 1]
    return game.points(player) - game.points(rival)
