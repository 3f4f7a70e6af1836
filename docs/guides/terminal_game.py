"""Play cribbage or minibridge against the computer: python terminal_game.py [bridge] [ja]"""

import sys
from collections.abc import Callable
from random import Random
from typing import Any, TypeVar

from cardrules import GameState, PlayerView, bots, bridge, cribbage, render

Action = TypeVar("Action")
View = TypeVar("View", bound=PlayerView[Any, Any])


def ask(actions: tuple[Action, ...], lang: str) -> Action:
    menu = {str(number): action for number, action in enumerate(actions, start=1)}
    print(*(f"[{key}] {render.text(each, lang=lang)}" for key, each in menu.items()), sep="  ")
    while (key := input("> ").strip()) not in menu:
        print(f"1-{len(menu)}?")
    return menu[key]


def play(
    game: GameState[Any, Action, View], bot: Callable[[View, Random], Action], lang: str
) -> None:
    you, rng, told = game.players[0], Random(), 0
    while not game.is_over:
        if game.to_act is None:
            game = game.deal(rng)
        elif game.to_act == you:
            print(f"\n{render.text(game.view(you), lang=lang)}")
            game = game.apply(ask(game.legal_actions(), lang))
        else:
            game = game.apply(bot(game.view(game.to_act), rng))
        events = game.view(you).events
        print(render.text(events[told:], lang=lang))
        told = len(events)


if __name__ == "__main__":
    lang = "ja" if "ja" in sys.argv else "en"
    try:
        if "bridge" in sys.argv:
            play(bridge.Game(bridge.Minibridge()), bots.bridge_bot, lang)
        else:
            play(cribbage.Game(), bots.cribbage_bot, lang)
    except (EOFError, KeyboardInterrupt):
        print()
