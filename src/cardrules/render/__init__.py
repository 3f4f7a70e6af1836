"""Words and pictures for everything that the rules return, in English and Japanese."""

from cardrules.render._aloud import aloud
from cardrules.render._json import json
from cardrules.render._pictures import Picture, html, svg
from cardrules.render._subjects import DealDiagram, PegBoard, ScoringTable
from cardrules.render._text import text
from cardrules.render._words import LANGUAGES

__all__ = [
    "LANGUAGES",
    "DealDiagram",
    "PegBoard",
    "Picture",
    "ScoringTable",
    "aloud",
    "html",
    "json",
    "svg",
    "text",
]
