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


def saved_game(name: str, kind: Any, phrases: Phrases) -> Any:
    from cardrules.formats import saves

    # More than a save may hold is not read, but enough for it to be refused.
    with opened(name, phrases) as file:
        data = file.read(_MOST_BYTES)
    try:
        return saves.loads(data, kind=kind)
    except ParseError as error:
        raise type(error)(error.code, **{"file": name, **error.details}) from None


def text_in(name: str, encoding: str | None, phrases: Phrases) -> str:
    """A small file of plain text, in UTF-8 unless it says or is said to be otherwise."""
    with opened(name, phrases) as file:
        data = file.read(_MOST_BYTES)
    if len(data) == _MOST_BYTES:
        raise ParseError("text_too_long", file=name, length=len(data), limit=_MOST_BYTES - 1)
    guesses = ["utf-16"] if data[:2] in (b"\xff\xfe", b"\xfe\xff") else ["utf-8-sig", "cp932"]
    for guess in [encoding] if encoding else guesses:
        try:
            return data.decode(guess)
        except LookupError:
            raise ParseError("unknown_encoding", encoding=guess) from None
        except ValueError:
            continue
    raise ParseError("wrong_encoding", file=name, encoding=encoding or guesses[0])


@contextlib.contextmanager
def opened(name: str, phrases: Phrases) -> Iterator[BinaryIO]:
    with _opening(name, phrases):
        if name == "-":
            yield _standard_input()
        else:
            with open(name, "rb") as file:
                yield file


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
