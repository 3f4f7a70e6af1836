"""HTML."""

from html import escape

from cardrules.render._text import text


def html(thing: object, *, lang: str = "en") -> str:
    """The explanation of ``thing`` as a fragment of HTML."""
    return f"<pre>{escape(text(thing, lang=lang))}</pre>"
