"""The parts that pictures are made of, and their colors. Lengths are in CSS pixels."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

INK = "#1f2428"
MUTED = "#5d6166"
RED = "#bf1e2e"
BLUE = "#1f569e"
GREEN = "#17603f"
GOLD = "#f2c14e"
WHITE = "#ffffff"
PAPER = "#fffdf8"
SHADE = "#f4efe2"
GLOW = "#fdf0c4"
RULE = "#ddd6c4"
EDGE = "#a39d8d"

FONTS = "Helvetica,Arial,'Hiragino Sans','Yu Gothic','Noto Sans CJK JP',sans-serif"
LINE_HEIGHT = 1.4
WIDEST = 540  # sentences wrap here
LARGEST_RIGID = 170  # a wider figure shrinks to fit a phone


class Text(NamedTuple):
    """Plain text, which the back ends escape."""

    text: str
    size: int = 14
    bold: bool = False
    color: str = INK
    wraps: bool = True


class Figure(NamedTuple):
    """A finished drawing. ``label`` stands in for it when it cannot be seen."""

    width: float
    height: float
    markup: str
    label: str = ""


class Stack(NamedTuple):
    """Parts one above another."""

    parts: Sequence[Part]
    gap: int = 10
    align: str = ""  # "<", "^" or ">"; by default, that of its surroundings


class Row(NamedTuple):
    """Parts side by side, going on to a new line when there is no room."""

    parts: Sequence[Part]
    gap: int = 10
    bottom: bool = False  # whether their bottoms line up, and not their middles


class Box(NamedTuple):
    """A part on a rounded background."""

    part: Part
    fill: str
    edge: str = "none"
    padding: tuple[int, int] = (10, 10)  # above and below, left and right
    hugs: bool = False  # whether it is only as wide as its part


class Line(NamedTuple):
    """A row of a table. A short one's last cell, or each cell by ``spans``, covers more columns."""

    cells: Sequence[Part]
    fill: str = "transparent"
    rule: int = 1  # the thickness of the line above it; from 2 up it is drawn in ink
    spans: Sequence[int] = ()
    is_head: bool = False

    def placed(self, columns: int) -> list[tuple[Part, int, int]]:
        """Each cell with its first column and its number of columns."""
        spans = self.spans or [*[1] * (len(self.cells) - 1), columns - len(self.cells) + 1]
        return [(cell, sum(spans[:i]), spans[i]) for i, cell in enumerate(self.cells)]


class Table(NamedTuple):
    lines: Sequence[Line]
    align: str  # "<", "^" or ">" for each column
    padding: tuple[int, int] = (5, 5)
    grows: int | None = None  # the column that takes the spare room, if not all
    even: bool = False  # whether the columns are equally wide
    divided: bool = False  # whether lines in ink run between the columns


Part: TypeAlias = Text | Figure | Stack | Row | Box | Table


def rule_color(thickness: int) -> str:
    return INK if thickness > 1 else RULE
