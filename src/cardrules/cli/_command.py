"""What the commands share: their exit statuses, their answers, and the files that they read."""

import argparse
import contextlib
import errno
import json
import os
import re
import sys
from collections.abc import Iterator
from typing import Any, BinaryIO

from cardrules import ParseError, bridge, formats, render
from cardrules.cli._console import Phrases, write

OK, FAULT_FOUND, BAD_INPUT = 0, 1, 2
_MOST_BYTES = 5_000_001


def answer(options: argparse.Namespace, thing: object, data: object = None) -> None:
    """Print ``thing`` in words; for ``--json``, print ``data``, or else the thing's own fields."""
    if options.json:
        write(render.json(thing if data is None else data, lang=options.lang))
    else:
        write(render.text(thing, lang=options.lang))


def data_of(thing: object, lang: str) -> Any:
    return json.loads(render.json(thing, lang=lang))


def records_in(name: str, encoding: str | None, phrases: Phrases) -> "Iterator[bridge.Record]":
    """The records of a file, of standard input for ``-``, or of a handviewer address."""
    with _opening(name, phrases):
        if re.match(r"(?i)https?://|www\.bridgebase\.", name):
            yield from formats.loads(name)
        else:
            yield from formats.load(_standard_input() if name == "-" else name, encoding=encoding)


def saved_text(name: str, phrases: Phrases) -> bytes:
    """A small file. More than a save may hold is not read, but enough for it to be refused."""
    with _opening(name, phrases):
        if name == "-":
            return _standard_input().read(_MOST_BYTES)
        with open(name, "rb") as file:
            return file.read(_MOST_BYTES)


def _standard_input() -> BinaryIO:
    if sys.stdin is None:
        raise OSError(errno.EBADF, os.strerror(errno.EBADF))
    return sys.stdin.buffer


@contextlib.contextmanager
def _opening(name: str, phrases: Phrases) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        problem = phrases.system_error(error)
        raise ParseError("cannot_open_record", file=name, problem=problem) from None
