"""Verdicts and par."""

from cardrules import bridge, cribbage
from cardrules.render._layout._parts import Line, Part, Stack, Table, Text
from cardrules.render._pictures._bridge import call_card
from cardrules.render._pictures._dispatch import draw
from cardrules.render._pictures._style import bullets, marked, notes, title
from cardrules.render._text._disputes import (
    AnyVerdict,
    par_heading,
    verdict_causes,
    verdict_heading,
    verdict_notes,
)
from cardrules.render._words import Words


def cause_parts(verdict: AnyVerdict, words: Words) -> list[Part]:
    lead, slips = verdict_causes(verdict, words)
    return [*map(Text, lead), *bullets(slips)]


@draw.register(cribbage.Verdict)
@draw.register(bridge.Verdict)
def _verdict(verdict: AnyVerdict, words: Words) -> Part:
    return Stack(
        [
            marked(verdict.correct, verdict_heading(verdict, words), words),
            *cause_parts(verdict, words),
            *notes(verdict_notes(verdict, words)),
            draw(verdict.score, words),
        ]
    )


@draw.register
def _par(par: bridge.Par, words: Words) -> Part:
    lines = [Line([call_card(r.contract, words), Text(words.name(r))]) for r in par.results]
    return Stack(
        [title(par_heading(par, words)), *([Table(lines, "<<", grows=1)] if lines else [])]
    )
