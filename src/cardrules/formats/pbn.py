"""Portable Bridge Notation 2.1.

>>> from cardrules.formats import pbn
>>> [record] = pbn.loads('[Contract "4H"] [Declarer "S"] [Result "11"] [Score "NS 450"]')
>>> record.result, record.score, record.deal
(Result.parse('4H by S +1'), 450, None)
"""

from collections.abc import Iterable, Iterator

from cardrules.bridge import Record
from cardrules.formats._pbn._reader import read
from cardrules.formats._pbn._writer import write
from cardrules.formats._source import FilePath, as_records, file_name, file_pieces, text_pieces

__all__ = ["dumps", "load", "loads"]


def load(path: FilePath, *, encoding: str | None = None) -> Iterator[Record]:
    """Read a file as it is iterated, one record for each table.

    UTF-8, UTF-16 and Latin-1 are recognized; name any other ``encoding``. A damaged board is a
    record with ``faults``. A file that holds no board, or passes a limit, raises ``ParseError``.
    """
    return read(file_pieces(path, encoding), file_name(path))


def loads(text: str) -> list[Record]:
    """Read text, as :func:`load` reads a file."""
    return list(read(text_pieces(text), None))


def dumps(records: Iterable[Record]) -> str:
    """Write records, from either format or from ``Record.of``. Save the text as UTF-8."""
    return write(as_records(records))
