"""Reads a file whose format is not known. Its text decides, because names mislead."""

import itertools
import os
import re
from collections.abc import Iterator
from typing import BinaryIO

from cardrules._core.errors import ParseError
from cardrules.bridge import Record
from cardrules.formats._lin import _reader as lin
from cardrules.formats._lin._address import is_address
from cardrules.formats._pbn import _reader as pbn
from cardrules.formats._source import (
    MAX_TOKEN,
    FilePath,
    file_name,
    file_pieces,
    reading_file,
    stream_pieces,
    text_pieces,
)

_FIRST_SIGN = re.compile(
    r"""(?P<pbn>^%[ ]?PBN | \[\s*\w{1,255}\s*["“] | \[(?:board|deal)\b)
    | (?:^|\|)[ \t]*(?:vg|rs|pn|qx|md|st|sv|mb)\|""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)


def load(path: FilePath | BinaryIO, *, encoding: str | None = None) -> Iterator[Record]:
    """Read a file of bridge records as it is iterated. Its content shows its format.

    ``path`` may also be a stream of bytes, such as ``sys.stdin.buffer``; it is left open, and its
    records have no ``file``. A damaged board is a record with ``faults``. A file that holds no
    board, or passes a limit, raises ``ParseError``.
    """
    if isinstance(path, str | bytes | os.PathLike):
        return _read(file_pieces(path, encoding), file_name(path))
    return _read(stream_pieces(path, encoding), None)


def loads(text: str) -> list[Record]:
    """Read text, as :func:`load` reads a file. A handviewer address is read, and never fetched.

    >>> [record] = loads("md|3|sv|n|mb|1N|mb|p|mb|3N|mb|p|mb|p|mb|p|mc|10|")
    >>> record.result
    Result.parse('3NT by N +1')
    """
    return list(_read(text_pieces(text), None))


def _read(pieces: Iterator[str], file: str | None) -> Iterator[Record]:
    head = ""
    with reading_file(file):
        while len(head) <= MAX_TOKEN and (piece := next(pieces, None)) is not None:
            head += piece
        sign = _FIRST_SIGN.search(head)
        if not sign and not is_address(head):
            raise ParseError("not_a_record")
    read = pbn.read if sign and sign["pbn"] else lin.read
    yield from read(itertools.chain([head], pieces), file)
