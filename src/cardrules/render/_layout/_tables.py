"""A plain table, written once for both text and pictures."""

from collections.abc import Sequence
from typing import NamedTuple

from cardrules.render._layout._columns import columns
from cardrules.render._layout._parts import MUTED, Line, Table, Text
from cardrules.render._layout._style import numeral


class Grid(NamedTuple):
    headings: Sequence[str]
    rows: Sequence[Sequence[object]]
    align: str  # a column on the left holds words, which may wrap

    def lines(self) -> list[str]:
        return columns([self.headings, *self.rows], self.align)

    def table(self) -> Table:
        lines = [
            Line([Text(name, 11, True, MUTED) for name in self.headings], rule=0, is_head=True)
        ]
        for row in self.rows:
            sides = zip(row, self.align, strict=True)
            lines.append(
                Line(
                    [
                        Text(str(cell), 13) if side == "<" else numeral(cell, size=13)
                        for cell, side in sides
                    ]
                )
            )
        return Table(lines, self.align, padding=(3, 4))
