"""The matchpoints, percentages and IMPs that a record gives its tables, as numbers."""

import re
from collections.abc import Mapping
from fractions import Fraction
from typing import Literal, NamedTuple, TypeAlias

from cardrules.bridge._records._cells import NUMBER, UNKNOWN, whole_number
from cardrules.bridge._records._parts import Tag
from cardrules.bridge._records._record import Record
from cardrules.bridge._records._traveller import TravellerRow
from cardrules.bridge._seats import Side

Unit: TypeAlias = Literal["matchpoints", "percentage", "imps"]


class Measure(NamedTuple):
    """What a column of figures counts, and for whom."""

    unit: Unit
    side: Side


class Figure(NamedTuple):
    value: Fraction
    decimals: int  # as written
    needed_decimals: int  # without the zeros at the end


class Award(NamedTuple):
    """A score, and what it is said to have earned against the other tables."""

    score: int | None  # as North-South see it
    figures: Mapping[Measure, Figure]
    line: int | None
    tables: int = 1
    is_adjusted: bool = False
    is_average: bool = False  # adjusted, and not to a split or weighted score
    top: int | None = None  # what the two sides' matchpoints add up to
    datum: int | None = None


_STEMS: dict[Unit, str] = {"matchpoints": "MP", "percentage": "Percentage", "imps": "IMP"}
_MEASURES = {
    f"{stem}_{side}".lower(): Measure(unit, side) for unit, stem in _STEMS.items() for side in Side
}


def measures_of(table: Tag) -> dict[Measure, str]:
    """The columns of figures in a traveller, each with its name."""
    return {_MEASURES[name.lower()]: name for name in table.columns if name.lower() in _MEASURES}


def own_figure_name(measure: Measure) -> str:
    """The tag in which one table has the figure that a traveller has in a column."""
    return f"Score{_STEMS[measure.unit]}"


def row_award(row: TravellerRow, score: int | None) -> Award:
    cell = {name.lower(): text for name, text in reversed(row.cells) if text not in UNKNOWN}
    texts = {measure: cell[name].rstrip("%") for name, measure in _MEASURES.items() if name in cell}
    scores = (cell.get("score_ns", ""), cell.get("score_ew", ""))
    has_score = any(re.fullmatch(r"\^?[-+]?[0-9.]+", text) for text in scores)
    return Award(
        score,
        _figures(texts),
        row.line,
        row.tables,
        row.is_adjusted,
        is_average=row.is_adjusted and not has_score,
        top=_top(cell.get("mp_ns", ""), cell.get("mp_ew", "")),
        datum=whole_number(cell.get("butlerdatum", "")),
    )


def own_award(record: Record, score: int | None) -> tuple[Award, int]:
    """The figures of the record's own table, and how many more it has that are no numbers."""
    texts = {} if record.imps is None else {Measure("imps", Side.NS): f"{record.imps:f}"}
    unread = 0
    for unit, stem in _STEMS.items():
        text = record.tag(f"Score{stem}") or ""
        # IMPs stay a tag only if the two sides' do not mirror each other.
        by_side = {} if unit == "imps" else _by_side(text, record)
        texts |= {Measure(unit, side): figure for side, figure in by_side.items()}
        unread += text not in UNKNOWN and not by_side
    top = _top(*(texts.get(Measure("matchpoints", side), "") for side in Side))
    return Award(score, _figures(texts), record._line_of("imps"), top=top), unread


def _by_side(text: str, record: Record) -> dict[Side, str]:
    if record.declarer and re.fullmatch(NUMBER, text):
        return {record.declarer.side: text}
    pairs = re.findall(rf"\b(NS|EW) ?({NUMBER})", text.upper())
    return {Side(side): figure for side, figure in pairs}


def _figures(texts: Mapping[Measure, str]) -> dict[Measure, Figure]:
    return {measure: _figure(text) for measure, text in texts.items() if re.fullmatch(NUMBER, text)}


def _figure(text: str) -> Figure:
    number = text.replace(",", ".")
    decimals = number.partition(".")[2]
    return Figure(Fraction(number), len(decimals), len(decimals.rstrip("0")))


def _top(*texts: str) -> int | None:
    if not all(re.fullmatch(NUMBER, text) for text in texts):
        return None
    return round(sum(_figure(text).value for text in texts))
