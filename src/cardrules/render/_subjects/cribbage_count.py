"""A player's count."""

from cardrules import cribbage
from cardrules.render._dispatch import describe
from cardrules.render._json import export_as_notation
from cardrules.render._words import Words


@describe.register
def _count_text(count: cribbage.Count, words: Words) -> str:
    return words("picture.points", points=count.points)


export_as_notation(cribbage.Count)
