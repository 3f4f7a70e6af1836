"""Reads a file whose format is not known. Its text decides, because names mislead."""

import itertools
import re
from collections.abc import Iterator

from cardrules._core.errors import ParseError
from cardrules.bridge import Record
from cardrules.formats._lin import _reader as lin
from cardrules.formats._lin._address import is_address
from cardrules.formats._pbn import _reader as pbn
from cardrules.formats._source import MAX_TOKEN, reading_file

_FIRST_SIGN = re.compile(
    r"""(?P<pbn>^%[ ]?PBN | \[\s*\w{1,255}\s*["“] | \[(?:board|deal)\b)
    | (?:^|\|)[ \t]*(?:vg|rs|pn|qx|md|st|sv|mb)\|""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)


def read_either(pieces: Iterator[str], file: str | None) -> Iterator[Record]:
    head = ""
    with reading_file(file):
        while len(head) <= MAX_TOKEN and (piece := next(pieces, None)) is not None:
            head += piece
        sign = _FIRST_SIGN.search(head)
        if not sign and not is_address(head):
            raise ParseError("not_a_record")
    read = pbn.read if sign and sign["pbn"] else lin.read
    yield from read(itertools.chain([head], pieces), file)
