"""Words and pictures for everything that the rules return, in English and Japanese."""

from cardrules.render._aloud import aloud
from cardrules.render._html import html
from cardrules.render._text import text
from cardrules.render._words import LANGUAGES

__all__ = ["LANGUAGES", "aloud", "html", "text"]
