"""A spreadsheet that was saved as text: its header, and the rows under it."""

import csv
import itertools
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple

from cardrules import ParseError
from cardrules._core.spelling import fold
from cardrules.formats._club._xml import within_limit
from cardrules.formats._source import lines_of

_DELIMITERS = ",;\t"
_TITLE_LINES = 50  # the header must be among the first so many


class Header(NamedTuple):
    line: int
    delimiter: str
    texts: list[str]
    columns: list[str]  # what each is known as, or ""


def _key(text: str) -> str:
    plain = fold(text[:80])
    return (
        plain if plain in ("+", "-", "+/-") else re.sub(r"[\W_]|(?:number|no\.?|番号)$", "", plain)
    )


def known_as(table: Mapping[str, str]) -> dict[str, str]:
    return {_key(word): column for column, words in table.items() for word in words.split("|")}


def find_header(
    head: str, names: Mapping[str, str], will_do: Callable[[list[str]], bool]
) -> Header | None:
    for number, line in enumerate(head.split("\n", _TITLE_LINES)[:_TITLE_LINES], start=1):
        for delimiter in _DELIMITERS if len(line) < 10_000 else ():
            texts = [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter), [])]
            columns = [names.get(_key(text), "") for text in texts]
            if will_do(columns):
                return Header(number, delimiter, texts, columns)
    return None


def split(
    pieces: Iterable[str], find: Callable[[str], Header | None]
) -> tuple[Header | None, list[str], Iterator[tuple[int, list[str]]]]:
    """The header, the lines of the title, and each row that is not empty, with its line."""
    lines = (text + "\n" for _, text in lines_of(within_limit(pieces)))
    first = list(itertools.islice(lines, _TITLE_LINES))
    header = find("".join(first))
    if header is None:
        return None, [], iter(())
    title = [
        text
        for line in first[: max(0, header.line - 1)]
        if (text := line.strip(f'{_DELIMITERS}" \n'))
    ]
    return header, title, _rows(itertools.chain(first[header.line :], lines), header)


def _as_typed(cell: str) -> str:
    """Without the apostrophe that keeps it text, or the decimals of a whole number."""
    text = cell.strip().removeprefix("'")
    return text[:-2] if text.endswith(".0") and text[:-2].lstrip("-").isdecimal() else text


def _rows(lines: Iterator[str], header: Header) -> Iterator[tuple[int, list[str]]]:
    # Strictly, so that a quote left open is an error and does not swallow the rows after it.
    reader, done = (
        csv.reader(lines, delimiter=header.delimiter, skipinitialspace=True, strict=True),
        0,
    )
    try:
        for row in reader:
            cells = list(map(_as_typed, row))
            if any(cells) and cells != header.texts:
                yield header.line + done + 1, cells
            done = reader.line_num
    except csv.Error:
        raise ParseError("broken_quotes", line=header.line + done + 1) from None
