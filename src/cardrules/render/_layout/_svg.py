"""Parts as SVG, where the layout that a browser would do has to be done here."""

import math
from collections.abc import Sequence
from itertools import accumulate

from cardrules.render._layout._lettering import escaped, lines_of, pieces, text_width
from cardrules.render._layout._parts import (
    FONTS,
    INK,
    LARGEST_RIGID,
    LINE_HEIGHT,
    WIDEST,
    Box,
    Figure,
    Line,
    Part,
    Row,
    Stack,
    Table,
    Text,
    rule_color,
)
from cardrules.render._layout._shapes import collage, element, lettering, moved, rectangle

_SLACK_BEFORE = {"<": 0, "^": 0.5, ">": 1}


def svg_document(part: Part, description: str, lang: str) -> str:
    figure = flattened(part)
    width, height = math.ceil(figure.width), math.ceil(figure.height)
    return element(
        "svg",
        element("title", escaped(description)) + figure.markup,
        xmlns="http://www.w3.org/2000/svg",
        width=width,
        height=height,
        viewBox=f"0 0 {width} {height}",
        role="img",
        lang=lang,
        font_family=FONTS,
        style="max-width:100%;height:auto;font-variant-emoji:text",
    )


def flattened(part: Part, *, at_least: float = 0) -> Figure:
    """A part as one figure, which keeps its arrangement at any size."""
    least, most = _widths(part)
    return _drawn(part, math.ceil(max(at_least, least, min(most, WIDEST))), "<")


def _widths(part: Part) -> tuple[float, float]:
    """The least room that a part can do with, and the most that it can use."""
    match part:
        case Text():
            return max(map(text_width, pieces(part)), default=0), text_width(part)
        case Figure():
            return min(part.width, LARGEST_RIGID), part.width
        case Stack() | Row():
            leasts, mosts = zip(*map(_widths, part.parts), strict=True)
            across = sum(mosts) + part.gap * (len(mosts) - 1)
            return max(leasts), across if isinstance(part, Row) else max(mosts)
        case Box():
            least, most = _widths(part.part)
            return least + 2 * part.padding[1], most + 2 * part.padding[1]
        case Table():
            leasts, mosts = zip(*_column_widths(part), strict=True)
            return sum(leasts), sum(mosts)


def _column_widths(table: Table) -> list[tuple[float, float]]:
    columns = len(table.align)
    found = [(0.0, 0.0)] * columns
    for line in table.lines:
        for cell, first, span in line.placed(columns):
            least, most = (each + 2 * table.padding[1] for each in _widths(cell))
            if span > 1:  # it makes do with what the other lines need
                least = most = least / span
            for column in range(columns) if table.even else range(first, first + span):
                found[column] = max(found[column][0], least), max(found[column][1], most)
    return found


def _drawn(part: Part, room: float, align: str) -> Figure:
    """A part as a figure that is exactly ``room`` wide."""
    match part:
        case Text():
            step, x = part.size * LINE_HEIGHT, room * _SLACK_BEFORE[align]
            lines = lines_of(part, room)
            markup = [lettering(line, x, (i + 0.5) * step, align) for i, line in enumerate(lines)]
            return Figure(room, step * len(lines), "".join(markup))
        case Figure():
            scale = room / part.width if part.width > room else 1
            x = (room - part.width * scale) * _SLACK_BEFORE[align]
            return Figure(room, part.height * scale, moved(part.markup, x, 0, scale=scale))
        case Stack():
            return _piled([_drawn(p, room, part.align or align) for p in part.parts], part.gap)
        case Row():
            return _row(part, room, align)
        case Box():
            return _box(part, room, align)
        case Table():
            widths = _shared_out(part, room)
            return _piled([_line(line, part, widths) for line in part.lines], 0)


def _piled(figures: Sequence[Figure], gap: float) -> Figure:
    tops = accumulate((figure.height + gap for figure in figures), initial=0.0)
    return collage((figure, 0, top) for figure, top in zip(figures, tops, strict=False))


def _row(row: Row, room: float, align: str) -> Figure:
    lines: list[list[Figure]] = [[]]
    for part in row.parts:
        figure = _drawn(part, min(room, _widths(part)[1]), align)
        if sum(each.width + row.gap for each in lines[-1]) + figure.width > room + 0.01:
            lines.append([])
        lines[-1].append(figure)
    return _piled([_drawn(_abreast(line, row), room, align) for line in lines], row.gap)


def _abreast(figures: Sequence[Figure], row: Row) -> Figure:
    height = max(figure.height for figure in figures)
    lefts = accumulate((figure.width + row.gap for figure in figures), initial=0.0)
    return collage(
        (figure, left, (height - figure.height) / (1 if row.bottom else 2))
        for figure, left in zip(figures, lefts, strict=False)
    )


def _box(box: Box, room: float, align: str) -> Figure:
    down, across = box.padding
    width = min(room, _widths(box)[1]) if box.hugs else room
    inside = _drawn(box.part, width - 2 * across, align)
    height = inside.height + 2 * down
    back = rectangle(0.5, 0.5, width - 1, height - 1, rx=8, fill=box.fill, stroke=box.edge)
    return _drawn(Figure(width, height, back + moved(inside.markup, across, down)), room, align)


def _shared_out(table: Table, room: float) -> list[float]:
    columns = _column_widths(table)
    least, most = map(sum, zip(*columns, strict=True))
    if room >= most and table.grows is not None:
        return [high + (room - most) * (i == table.grows) for i, (_, high) in enumerate(columns)]
    if room >= most or least == most:
        return [high * room / most for _, high in columns]
    return [low + (high - low) * (room - least) / (most - least) for low, high in columns]


def _line(line: Line, table: Table, widths: Sequence[float]) -> Figure:
    down, across = table.padding
    lefts = list(accumulate(widths, initial=0.0))
    cells = [
        (_drawn(cell, lefts[first + span] - lefts[first] - 2 * across, table.align[first]), first)
        for cell, first, span in line.placed(len(widths))
    ]
    height = line.rule + math.ceil(max(cell.height for cell, _ in cells)) + 2 * down
    markup = []
    if line.fill != "transparent":
        markup.append(rectangle(0, 0, lefts[-1], height, fill=line.fill))
    if line.rule:
        markup.append(rectangle(0, 0, lefts[-1], line.rule, fill=rule_color(line.rule)))
    for cell, first in cells:
        top = (line.rule + height - cell.height) / 2
        markup.append(moved(cell.markup, lefts[first] + across, top))
        if table.divided and first:
            markup.append(rectangle(lefts[first] - 1, 0, 2, height + 0.5, fill=INK))
    return Figure(lefts[-1], height, "".join(markup))
