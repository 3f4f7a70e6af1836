"""The table of duplicate scores."""

from collections.abc import Iterator

import attrs

from cardrules import bridge
from cardrules._core.checks import is_between
from cardrules._core.display import Explained
from cardrules.bridge._internal import BOOK, MAX_LEVEL, TRICKS
from cardrules.render._dispatch import describe
from cardrules.render._layout._columns import columns
from cardrules.render._layout._parts import INK, RED, SHADE, Line, Part, Stack, Table, Text
from cardrules.render._layout._style import head, numeral, title
from cardrules.render._pictures import draw
from cardrules.render._words import Words

# Strains that score alike share their rows.
_ALIKE = (
    (bridge.Strain.CLUBS, bridge.Strain.DIAMONDS),
    (bridge.Strain.HEARTS, bridge.Strain.SPADES),
    (bridge.Strain.NO_TRUMP,),
)

ScoreRows = list[tuple[int, ...]]


@attrs.frozen(kw_only=True)
class ScoringTable(Explained):
    """The duplicate score of every result at bridge."""

    level: int | None = attrs.field(
        default=None, validator=attrs.validators.optional(is_between(1, MAX_LEVEL))
    )
    """The one level of contract to show, if not all seven."""


def scoring_sections(table: ScoringTable, words: Words) -> Iterator[tuple[str, ScoreRows]]:
    """Each heading and its rows: a number of tricks, then the six scores for that many."""
    levels = [table.level] if table.level else range(1, MAX_LEVEL + 1)
    for level in levels:
        for strains in _ALIKE:
            names = words("picture.contracts", bids=[bridge.Bid(level, each) for each in strains])
            made = range(BOOK + level, TRICKS + 1)
            yield names, [(tricks, *_scores(level, strains[0], tricks)) for tricks in made]
    needed = BOOK + levels[-1]
    downs = range(1, needed + 1)
    rows = [(-down, *_scores(levels[-1], bridge.Strain.NO_TRUMP, needed - down)) for down in downs]
    yield words("picture.undertricks"), rows


def _scores(level: int, strain: bridge.Strain, tricks: int) -> Iterator[int]:
    for vulnerable in (False, True):
        for doubling in bridge.Doubling:
            contract = bridge.Contract(level, strain, doubling)
            yield bridge.contract_points(contract, tricks=tricks, vulnerable=vulnerable)


@describe.register
def _scoring_table_text(table: ScoringTable, words: Words) -> str:
    plain = (words("bridge.not_vulnerable"), words("bridge.vulnerable"))
    rows: list[tuple[object, ...]] = [
        ("", words("picture.tricks"), plain[0], "X", "XX", plain[1], "X", "XX")
    ]
    for heading, scores in scoring_sections(table, words):
        rows += [("" if i else heading, *row) for i, row in enumerate(scores)]
    return "\n".join([words("picture.scoring_table"), *columns(rows, "<>>>>>>>")])


@draw.register
def _scoring_table_picture(table: ScoringTable, words: Words) -> Part:
    names = [words("picture.not_vul"), "X", "XX", words("picture.vul"), "X", "XX"]
    lines = []
    for heading, rows in scoring_sections(table, words):
        lines.append(Line([Text(heading, bold=True)], SHADE, rule=2, is_head=True))
        lines.append(head(words("picture.tricks"), *names))
        for tricks, *scores in rows:
            cells = [numeral(s, size=12, color=RED if i > 2 else INK) for i, s in enumerate(scores)]
            lines.append(Line([numeral(tricks, bold=True, size=12), *cells]))
    return Stack([title(words("picture.scoring_table")), Table(lines, "<>>>>>>", padding=(2, 4))])
