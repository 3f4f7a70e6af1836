"""The function that the other modules of this package add cases to."""

import functools

from cardrules._core.checks import wrong_type
from cardrules.render._words import Words


@functools.singledispatch
def describe(thing: object, _words: Words) -> str:
    raise wrong_type("thing", "a value from cardrules", thing)


@describe.register(list)
@describe.register(tuple)
def _several(things: list[object] | tuple[object, ...], words: Words) -> str:
    return "\n".join(describe(thing, words) for thing in things)
