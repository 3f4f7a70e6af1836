"""What happens in a game of cribbage."""

from typing import Literal, TypeAlias

import attrs

from cardrules._core.cards import Card
from cardrules._core.display import Worded
from cardrules._core.hand import Hand
from cardrules.cribbage._items import ScoreItem
from cardrules.cribbage._play import PlayScore
from cardrules.cribbage._show import HandScore

Source: TypeAlias = Literal["head_start", "heels", "play", "go", "hand", "crib"]


@attrs.frozen
class Dealt(Worded):
    """A deal began."""

    kind: Literal["dealt"] = attrs.field(default="dealt", init=False, repr=False)
    dealer: int
    hands: tuple[Hand | None, ...]
    """By player; ``None`` for a hand that the viewer may not see."""


@attrs.frozen
class Discarded(Worded):
    """A player gave cards to the crib."""

    kind: Literal["discarded"] = attrs.field(default="discarded", init=False, repr=False)
    player: int
    cards: Hand | None
    """``None`` if the viewer may not see them."""


@attrs.frozen
class Cut(Worded):
    """The starter was turned up."""

    kind: Literal["cut"] = attrs.field(default="cut", init=False, repr=False)
    starter: Card


@attrs.frozen
class Played(Worded):
    """A player laid a card."""

    kind: Literal["played"] = attrs.field(default="played", init=False, repr=False)
    player: int
    card: Card
    count: int


@attrs.frozen
class SaidGo(Worded):
    """A player could not lay a card."""

    kind: Literal["go"] = attrs.field(default="go", init=False, repr=False)
    player: int
    count: int


@attrs.frozen
class Scored(Worded):
    """A player took points. Every hand and crib that is counted has one, even for nothing."""

    kind: Literal["scored"] = attrs.field(default="scored", init=False, repr=False)
    player: int
    points: int
    """What was pegged: less than the items add to, if the target came first."""
    items: tuple[ScoreItem, ...]
    source: Source
    scores: tuple[int, ...]
    """Each side's score afterward."""
    score: HandScore | PlayScore | None = None
    """The full score of a hand, a crib or a card in the play."""


@attrs.frozen
class Revealed(Worded):
    """A deal ended, and its cards became public."""

    kind: Literal["revealed"] = attrs.field(default="revealed", init=False, repr=False)
    hands: tuple[Hand, ...]
    """By player, as dealt."""
    crib: Hand


@attrs.frozen
class GameWon(Worded):
    """The game ended."""

    kind: Literal["game_won"] = attrs.field(default="game_won", init=False, repr=False)
    winners: tuple[int, ...]
    scores: tuple[int, ...]
    skunks: tuple[int, ...]
    """By side: 1 if it was skunked, 2 if double skunked, else 0."""
    game_points: tuple[int, ...]
    """By side, on the American Cribbage Congress scale: 2 for a win, 3 with any skunk."""


Event: TypeAlias = Dealt | Discarded | Cut | Played | SaidGo | Scored | Revealed | GameWon
"""Anything in ``events``."""
