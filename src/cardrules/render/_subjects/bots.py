"""A duel's result."""

import math

from cardrules.bots import DuelResult
from cardrules.render._dispatch import describe
from cardrules.render._json import export_with
from cardrules.render._words import Words


@describe.register
def _duel_text(result: DuelResult, words: Words) -> str:
    rates, margins = result.win_rate_interval, result.margin_interval
    margin_key = "duel.margin" if math.isfinite(margins[0]) else "duel.bare_margin"
    lines = [
        words(
            "duel.record",
            games=result.games,
            wins=result.wins,
            losses=result.losses,
            ties=result.ties,
        ),
        words("duel.win_rate", rate=result.win_rate, low=rates[0], high=rates[1]),
        words(margin_key, margin=result.margin, low=margins[0], high=margins[1]),
    ]
    if result.unfinished:
        lines.append(words("duel.unfinished", unfinished=result.unfinished))
    return "\n".join(lines)


export_with(DuelResult, "games", "win_rate")
