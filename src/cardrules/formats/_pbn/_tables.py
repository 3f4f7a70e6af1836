"""The rows after a tag such as ScoreTable."""

import re

from cardrules._errors import ParseError
from cardrules.bridge import Finding, Tag
from cardrules.bridge._records._finding import unreadable
from cardrules.bridge._records._parts import column_names
from cardrules.formats._pbn._scanner import STRING, Entry, unescaped

_CELL = re.compile(rf"{STRING}|(\S+)")


def read_table(entry: Entry, comments: list[str], faults: list[Finding]) -> Tag:
    width = len(column_names(entry.value))
    by_line: dict[int, list[str]] = {}
    for line, text, is_comment in entry.pieces:
        if not is_comment:
            by_line.setdefault(line, []).extend(_cells(text))
    lines = list(by_line.items())
    for line, cells in _take_closing_prose(lines, width):
        comments.append(" ".join(cells))
        faults.append(Finding("stray_text", line, False, comments[-1]))
    rows = _rewrapped(lines, width) or lines
    if entry.key == "scoretable":  # the one table that the audit reads
        for line, cells in rows:
            if len(cells) != width:
                error = ParseError("wrong_cell_count", count=len(cells), expected=width)
                faults.append(unreadable(entry.name, " ".join(cells), line, error))
    return Tag(
        entry.name,
        entry.value.strip(),
        [cells for _, cells in rows],
        line=entry.line,
        row_lines=tuple([line for line, _ in rows]),
    )


def _cells(text: str) -> list[str]:
    if '"' not in text:
        return text.split()
    return [bare or unescaped(quoted) for quoted, bare in _CELL.findall(text)]


def _take_closing_prose(
    lines: list[tuple[int, list[str]]], width: int
) -> list[tuple[int, list[str]]]:
    """Remove and return what a program printed below the table, such as "Generated 90 hands"."""

    def begins_with_a_word(cells: list[str]) -> bool:
        return (
            bool(re.fullmatch(r"[^\W\d_]{3,}:?|[-=_*#]{3,}", cells[0]))
            and cells[0].upper() != "PASS"
        )

    end = len(lines)
    while end and begins_with_a_word(lines[end - 1][1]):
        end -= 1
    if end == 0:  # the first column holds words
        while end < len(lines) and len(lines[end][1]) == width:
            end += 1
    elif all(len(cells) == width for _, cells in lines[end:]) and end < len(lines):
        # Rows such as "AVE 1 50.0" are rows, unless a blank line sets them apart.
        end = len(lines) if lines[end][0] == lines[end - 1][0] + 1 else end
    prose = lines[end:]
    del lines[end:]
    return prose


def _rewrapped(lines: list[tuple[int, list[str]]], width: int) -> list[tuple[int, list[str]]]:
    """Rows need not match lines. Empty if they do, or if the cells do not come out even."""
    whole = sum(len(cells) == width for _, cells in lines)
    cells = [(line, cell) for line, row in lines for cell in row] if whole < len(lines) else []
    if not width or len(cells) % width:
        return []
    rows = [cells[start : start + width] for start in range(0, len(cells), width)]
    # A short row and a long one are two damaged rows, and not a shift of all those between.
    starts = {(row[0][0], tuple(cell for _, cell in row)) for row in rows}
    if any(len(row) == width and (line, tuple(row)) not in starts for line, row in lines):
        return []
    return [(row[0][0], [cell for _, cell in row]) for row in rows]
