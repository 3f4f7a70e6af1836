"""Text tables that line up when some characters are double width."""

import unicodedata
from collections.abc import Sequence


def width(text: str) -> int:
    """The columns that a terminal gives to ``text``."""
    return sum(
        0 if unicodedata.combining(each) else 2 if unicodedata.east_asian_width(each) in "WF" else 1
        for each in text
    )


def columns(rows: Sequence[Sequence[object]], align: str, *, indent: int = 0) -> list[str]:
    """Lay out ``rows``; ``align`` has a ``<`` or ``>`` for each column. A row may be short."""
    cells = [[*map(str, row), *[""] * (len(align) - len(row))] for row in rows]
    widths = [max(map(width, column)) for column in zip(*cells, strict=True)]
    return [(" " * indent + "  ".join(map(_padded, row, widths, align))).rstrip() for row in cells]


def _padded(cell: str, size: int, side: str) -> str:
    gap = " " * (size - width(cell))
    return cell + gap if side == "<" else gap + cell
