"""Any value as a picture."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

import attrs

from cardrules.render._dispatch import BySubject, describe, load_subject, text
from cardrules.render._layout._html import html_fragment
from cardrules.render._layout._parts import EDGE, PAPER, Box, Part, Stack, Text
from cardrules.render._layout._svg import svg_document
from cardrules.render._words import Words

_DrawMany: TypeAlias = Callable[[Sequence[Any], Words], Part]
_MANY: dict[type, _DrawMany] = {}


@BySubject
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
    kinds: list[type] = list(set(map(type, things)))
    if len(kinds) == 1:
        load_subject(kinds[0])
        if together := _MANY.get(kinds[0]):
            return together(things, words)
    return Stack([draw(thing, words) for thing in things] or [Text(words("picture.nothing"))])


def html(thing: object, *, lang: str = "en") -> str:
    """Draw anything that :func:`text` takes as a fragment of HTML, which fits itself to the page.

    It has no script, style sheet or id, and fetches nothing. A value that has no picture is shown
    in words.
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
