"""Plain text. Each module here registers the kinds of value that it can put into words."""

import importlib
import pkgutil

from cardrules.render._text._dispatch import describe
from cardrules.render._words import Words

for _module in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{_module.name}")


def text(thing: object, *, lang: str = "en") -> str:
    """Explain a score, an error or any other value of this library.

    >>> from cardrules import bridge
    >>> text(bridge.Result.parse("4HX by S -1"), lang="ja")
    '南の4♥X、1ダウン'
    """
    return describe(thing, Words(lang))
