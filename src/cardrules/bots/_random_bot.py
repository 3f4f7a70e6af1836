"""The bot that plays any game, badly."""

from random import Random
from typing import Any, TypeVar

from cardrules import IllegalActionError, PlayerView

ActionT = TypeVar("ActionT")


def random_bot(view: PlayerView[Any, ActionT], rng: Random) -> ActionT:
    """Take any legal action, each as likely as the next."""
    return rng.choice(choices(view))


def choices(view: PlayerView[Any, ActionT]) -> tuple[ActionT, ...]:
    if actions := view.legal_actions():
        return actions
    raise IllegalActionError("not_to_act")
