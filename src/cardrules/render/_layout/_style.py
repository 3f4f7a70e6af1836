"""The pieces that give all the pictures one look."""

from collections.abc import Iterable, Sequence

from cardrules.render._layout._parts import (
    GLOW,
    GREEN,
    INK,
    MUTED,
    RED,
    SHADE,
    WHITE,
    Box,
    Figure,
    Line,
    Part,
    Row,
    Stack,
    Table,
    Text,
)
from cardrules.render._layout._shapes import element, path
from cardrules.render._layout._svg import flattened
from cardrules.render._words import Words

BLANK = Text("")


def title(text: str, *beside: Part) -> Part:
    heading = Text(text, 17, bold=True)
    return Row([heading, *beside], gap=8) if beside else heading


def chip(text: Text, fill: str, edge: str = "none") -> Part:
    return Box(Stack([text], align="^"), fill, edge, padding=(2, 8), hugs=True)


def badge(text: str, fill: str = GREEN, color: str = WHITE, size: int = 14) -> Part:
    return chip(Text(text, size, True, color, wraps=False), fill)


def points_badge(points: int, words: Words) -> Part:
    return badge(words("picture.points", points=points), RED if points < 0 else GREEN)


def numeral(value: object, *, bold: bool = False, color: str = INK, size: int = 14) -> Text:
    """A number or a short word, which is never broken."""
    return Text(str(value), size, bold, color, wraps=False)


def small(text: str) -> Text:
    return Text(text, 12, color=MUTED)


def head(*names: str, spans: Sequence[int] = ()) -> Line:
    cells = [Text(name, 11, True, MUTED, wraps=len(names) == 1) for name in names]
    if len(names) == 1:
        return Line([Stack(cells, align="<")], rule=0, spans=spans, is_head=True)
    return Line(cells, rule=0, spans=spans, is_head=True)


def total_line(*cells: str | int, spans: Sequence[int] = ()) -> Line:
    return Line([numeral(cell, bold=True) for cell in cells], SHADE, rule=2, spans=spans)


def notes(sentences: Iterable[str]) -> list[Part]:
    """A shaded panel of remarks, or nothing if there are none."""
    texts = [Text(each, 13) for each in sentences]
    return [Box(Stack(texts, gap=5), SHADE, padding=(8, 10))] if texts else []


def felt(*parts: Part) -> Part:
    """A card table."""
    return Box(Stack(parts, align="^"), GREEN, padding=(10, 8))


def captioned(*heaps: tuple[Figure, str], gap: int = 14) -> Figure:
    """Heaps of cards on the felt, each with its name under it. They shrink together on a phone."""
    named = [Stack([heap, numeral(name, color=WHITE, size=12)], 3, "^") for heap, name in heaps]
    label = "; ".join(f"{name}: {heap.label}" for heap, name in heaps)
    return flattened(Row(named, gap, bottom=True))._replace(label=label)


def mark(is_good: bool, words: Words) -> Figure:
    """A tick or a cross."""
    stroke = "M6 11.5l3.5 3.5l6.5-7.5" if is_good else "M7 7l8 8m0-8l-8 8"
    disk = element("circle", cx=11, cy=11, r=10.5, fill=GREEN if is_good else RED)
    sign = path(stroke, fill="none", stroke=WHITE, stroke_width=2.4, stroke_linecap="round")
    return Figure(22, 22, disk + sign, words("picture.good" if is_good else "picture.bad"))


def marked(is_good: bool, heading: str, words: Words) -> Part:
    """A heading with a tick or a cross before it."""
    line = Line([mark(is_good, words), Text(heading, 16, bold=True)], rule=0)
    return Table([line], "<<", padding=(0, 3), grows=1)


def bullets(sentences: Iterable[str]) -> list[Part]:
    """A list of points, or nothing if there are none."""
    lines = [Line([numeral("•"), Text(each)], rule=0) for each in sentences]
    return [Box(Table(lines, "<<", (2, 3), grows=1), GLOW, padding=(6, 8))] if lines else []
