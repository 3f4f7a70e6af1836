"""A whole event: its ranking, what a wrong score changed, and checks on the file's own totals.

.. versionadded:: 1.1
"""

from cardrules.bridge.club._checks import findings
from cardrules.bridge.club._ranking import Correction, correct, rank
from cardrules.bridge.club._values import Line, Match, Ranking, Row, Scorecard, Traveller

__all__ = [
    "Correction",
    "Line",
    "Match",
    "Ranking",
    "Row",
    "Scorecard",
    "Traveller",
    "correct",
    "findings",
    "rank",
]
