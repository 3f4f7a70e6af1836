"""The function that the other modules of this package add cases to."""

import functools

from cardrules.render._layout._parts import Part, Stack, Text
from cardrules.render._text._dispatch import describe
from cardrules.render._words import Words


@functools.singledispatch
def draw(thing: object, words: Words) -> Part:
    """The picture of a value. One that has none of its own is shown in words."""
    lines = describe(thing, words).splitlines() or [words("picture.nothing")]
    return Stack([Text(line) for line in lines], gap=4)
