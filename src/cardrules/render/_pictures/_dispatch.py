"""The function that the other modules of this package add cases to."""

import functools
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from cardrules.render._layout._parts import Part, Stack, Text
from cardrules.render._text._dispatch import describe
from cardrules.render._words import Words

_DrawMany: TypeAlias = Callable[[Sequence[Any], Words], Part]
_MANY: dict[type, _DrawMany] = {}


@functools.singledispatch
def draw(thing: object, words: Words) -> Part:
    """The picture of a value. One that has none of its own is shown in words."""
    lines = describe(thing, words).splitlines() or [words("picture.nothing")]
    return Stack([Text(line) for line in lines], gap=4)


def drawing_many(kind: type) -> Callable[[_DrawMany], _DrawMany]:
    """Register one picture for a list or tuple that holds nothing but values of ``kind``."""
    return lambda function: _MANY.setdefault(kind, function)


@draw.register(list)
@draw.register(tuple)
def _several(things: Sequence[object], words: Words) -> Part:
    kinds = set(map(type, things))
    if len(kinds) == 1 and (together := _MANY.get(kinds.pop())):
        return together(things, words)
    return Stack([draw(thing, words) for thing in things] or [Text(words("picture.nothing"))])
