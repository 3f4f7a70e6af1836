"""Reference players, and a fair way to compare two. A bot is ``(view, rng) -> action``."""

from cardrules.bots._bridge_bot import bridge_bot
from cardrules.bots._cribbage_bot import cribbage_bot
from cardrules.bots._duel import DuelResult, duel
from cardrules.bots._random_bot import random_bot

__all__ = ["DuelResult", "bridge_bot", "cribbage_bot", "duel", "random_bot"]
