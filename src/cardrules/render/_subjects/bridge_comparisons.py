"""Par."""

from cardrules import bridge
from cardrules.render._dispatch import describe
from cardrules.render._json import export_with
from cardrules.render._layout._parts import Line, Part, Stack, Table, Text
from cardrules.render._layout._style import title
from cardrules.render._pictures import draw
from cardrules.render._subjects.bridge import call_card
from cardrules.render._words import Words


def par_heading(par: bridge.Par, words: Words) -> str:
    side = max(bridge.Side, key=par.net)
    return words(
        "par.heading" if par.results else "par.passed_out",
        side=side,
        points=par.net(side),
        vulnerability=par.vulnerability,
        dealer=par.dealer,
    )


@describe.register
def _par_text(par: bridge.Par, words: Words) -> str:
    return "\n".join([par_heading(par, words), *(f"  {words.name(r)}" for r in par.results)])


@draw.register
def _par_picture(par: bridge.Par, words: Words) -> Part:
    lines = [Line([call_card(r.contract, words), Text(words.name(r))]) for r in par.results]
    return Stack(
        [title(par_heading(par, words)), *([Table(lines, "<<", grows=1)] if lines else [])]
    )


export_with(bridge.Par, score=lambda par: par.net(bridge.Side.NS))
