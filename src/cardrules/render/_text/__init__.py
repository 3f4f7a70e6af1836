"""Plain text. Each module here registers the kinds of value that it can put into words."""

from cardrules.render._text import (  # noqa: F401 (each registers its cases)
    _bidding,
    _bridge,
    _bridge_game,
    _core,
    _cribbage,
    _cribbage_game,
    _discards,
    _disputes,
    _duel,
    _pads,
    _quiz,
    _records,
    _subjects,
)
from cardrules.render._text._dispatch import describe
from cardrules.render._words import Words


def text(thing: object, *, lang: str = "en") -> str:
    """Explain a score, an error or any other value of this library.

    >>> from cardrules import bridge
    >>> text(bridge.Result.parse("4HX by S -1"), lang="ja")
    '南の4♥X、1ダウン'
    """
    return describe(thing, Words(lang))
