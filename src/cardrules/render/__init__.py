"""Words and pictures for everything that the rules return, in English and Japanese."""

import typing as _typing

from cardrules._core.lazy import lazy_names as _lazy_names
from cardrules.render._dispatch import text
from cardrules.render._json import json
from cardrules.render._words import LANGUAGES

if _typing.TYPE_CHECKING:
    from cardrules.render._pictures import Picture, html, svg
    from cardrules.render._sheet import sheet
    from cardrules.render._subjects.bridge_deal import DealDiagram
    from cardrules.render._subjects.cribbage import aloud
    from cardrules.render._subjects.peg_board import PegBoard
    from cardrules.render._subjects.scoring_table import ScoringTable
else:
    __getattr__, __dir__ = _lazy_names(
        __name__,
        {
            "_pictures": "Picture html svg",
            "_sheet": "sheet",
            "_subjects.bridge_deal": "DealDiagram",
            "_subjects.cribbage": "aloud",
            "_subjects.peg_board": "PegBoard",
            "_subjects.scoring_table": "ScoringTable",
        },
    )

__all__ = [
    "LANGUAGES",
    "DealDiagram",
    "PegBoard",
    "Picture",
    "ScoringTable",
    "aloud",
    "html",
    "json",
    "sheet",
    "svg",
    "text",
]
