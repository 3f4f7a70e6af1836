"""Pictures. Each module here registers the kinds of value that it can draw."""

import attrs

from cardrules.render._layout._html import html_fragment
from cardrules.render._layout._parts import EDGE, PAPER, Box
from cardrules.render._layout._svg import svg_document
from cardrules.render._pictures import (  # noqa: F401 (each registers its cases)
    _bidding,
    _bridge,
    _bridge_game,
    _cards,
    _compass,
    _cribbage,
    _cribbage_game,
    _discards,
    _disputes,
    _pads,
    _peg_board,
    _quiz,
    _records,
)
from cardrules.render._pictures._dispatch import draw
from cardrules.render._text import text
from cardrules.render._text._dispatch import describe
from cardrules.render._words import Words


def html(thing: object, *, lang: str = "en") -> str:
    """Draw anything that :func:`text` takes as a fragment of HTML, which fits itself to the page.

    It has no script, style sheet, id or address. A value that has no picture is shown in words.
    """
    return html_fragment(*_on_paper(thing, lang), lang)


def svg(thing: object, *, lang: str = "en") -> str:
    """Draw the same picture as :func:`html`, as a complete SVG image.

    >>> from cardrules import Card
    >>> "<title>10♥</title>" in svg(Card.parse("TH"))
    True
    """
    return svg_document(*_on_paper(thing, lang), lang)


def _on_paper(thing: object, lang: str) -> tuple[Box, str]:
    """The picture of ``thing``, and its description."""
    words = Words(lang, symbols=True)
    description = " ".join(describe(thing, words).split()) or words("picture.nothing")
    return Box(draw(thing, words), PAPER, EDGE, (12, 12)), description


@attrs.frozen(repr=False)
class Picture:
    """A value that a notebook draws, and ``print`` explains, in the language that you choose.

    >>> from cardrules import bridge
    >>> Picture(bridge.Result.parse("3NT by S +1"), lang="ja")
    南の3NT、1オーバートリック
    """

    thing: object
    lang: str = attrs.field(default="en", kw_only=True)

    def __attrs_post_init__(self) -> None:
        repr(self)  # a notebook would hide an error that came only when it draws

    def __repr__(self) -> str:
        return text(self.thing, lang=self.lang)

    def _repr_html_(self) -> str:
        return html(self.thing, lang=self.lang)
