"""Scoring in which part-scores add up toward a game: rubber, and classic Chicago."""

import attrs

from cardrules.bridge._pads._pad import PadLine, ScorePad, lines_for
from cardrules.bridge._result import Result
from cardrules.bridge._scoring import GAME_POINTS


def split_at_the_line(pad: ScorePad, result: Result) -> tuple[tuple[PadLine, ...], bool]:
    """A result's lines without any part-score or game bonus, and whether they complete a game."""
    side = result.declarer.side
    items = [
        item
        for item in pad._duplicate_items(result)
        if item.kind not in ("part_score_bonus", "game_bonus")
    ]
    lines = tuple(
        attrs.evolve(line, below=line.kind == "contract_tricks") for line in lines_for(side, items)
    )
    toward_game = pad._standing.part_scores[side._ordinal] + sum(
        line.points for line in lines if line.below
    )
    return lines, toward_game >= GAME_POINTS
