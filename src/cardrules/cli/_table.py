"""What a game in the terminal needs to know of either game, and how its screen looks."""

from __future__ import annotations

import abc
import os
import re
import sys
from random import Random
from typing import Any

from cardrules.cli._console import Phrases, write

_CARD = re.compile(r"\b([2-9TJQKA])([SHDC])\b")
_RED_CARD = re.compile(r"(?:10|[1-9JQKA])[♥♦]|[♥♦](?:10|[2-9JQKA])?")
_SYMBOLS = dict(zip("SHDC", "♠♥♦♣", strict=True))


class Screen:
    def __init__(self, name: str) -> None:
        self._name = name
        is_plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
        # The old console of Windows would print the codes.
        is_able = os.name != "nt" or "WT_SESSION" in os.environ
        self._has_color = bool(sys.stdout and sys.stdout.isatty() and is_able and not is_plain)

    def say(self, text: str, *, bold: bool = False) -> None:
        """With cards as they look, and the player's name just as it is."""
        parts = text.split(self._name) if _CARD.search(self._name) else [text]
        shown = self._name.join(_CARD.sub(_with_symbol, part) for part in parts)
        if self._has_color:
            shown = _RED_CARD.sub(lambda card: f"\x1b[31m{card[0]}\x1b[39m", shown)
            shown = f"\x1b[1m{shown}\x1b[22m" if bold else shown
        write(shown)

    def ask(self, question: str) -> str:
        """A line, or ``EOFError``."""
        self.say(question, bold=True)
        write("> ", end="")
        line = sys.stdin.readline(10_002) if sys.stdin else ""
        if not (line and sys.stdin.isatty()):
            write("")  # no terminal has echoed a newline
        if not line:
            raise EOFError
        return line.strip()


def _with_symbol(card: re.Match[str]) -> str:
    return card[1].replace("T", "10") + _SYMBOLS[card[2]]


class Table(abc.ABC):
    """One person, and a bot in every other seat."""

    name: str
    me: Any

    def __init__(self, bot: Any, phrases: Phrases) -> None:
        self.bot, self.phrases = bot, phrases

    def is_mine(self, game: Any) -> bool:
        """Whether the person has something to decide."""
        return bool(game.to_act == self.me)

    @abc.abstractmethod
    def picture(self, game: Any) -> str:
        """The board or table, as the person sees it."""

    @abc.abstractmethod
    def question(self, game: Any) -> str: ...

    @abc.abstractmethod
    def hint(self, game: Any, rng: Random) -> str: ...

    @abc.abstractmethod
    def given_up(self, game: Any) -> Any: ...

    @abc.abstractmethod
    def review(self, game: Any) -> None: ...

    def is_worth_telling(self, event: Any) -> bool:
        return bool(event.kind != "revealed")
