"""Cards and hands."""

from collections.abc import Sequence

from cardrules import Card, Hand
from cardrules.render._layout._cards import cards, rows_of_cards
from cardrules.render._layout._parts import Part
from cardrules.render._layout._style import felt
from cardrules.render._pictures import draw, drawing_many
from cardrules.render._words import Words


@draw.register
def _card_picture(card: Card, words: Words) -> Part:
    return felt(cards([card], words))


@draw.register(Hand)
@drawing_many(Card)
def _laid_out_picture(faces: Sequence[Card], words: Words) -> Part:
    return felt(*rows_of_cards(faces, words))
