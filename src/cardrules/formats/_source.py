"""A file's text, in bounded pieces, whatever its encoding and line ends."""

import collections
import io
import itertools
import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager
from typing import BinaryIO, NamedTuple, TypeAlias

import attrs

from cardrules._core.checks import require, wrong_type
from cardrules._core.errors import InvalidValueError, ParseError, reading
from cardrules.bridge import Finding, Record
from cardrules.formats._encoding import PIECE, Decoder, named_codec

FilePath: TypeAlias = str | os.PathLike[str]
Reader: TypeAlias = Callable[[Iterable[str], str | None], Iterator[Record]]

MAX_TOKEN = 100_000
"""The most characters in a PBN line or comment, or in a LIN value."""
MAX_BOARD_SIZE = 2_000_000
"""The most characters in a board, with any text before it that belongs to no board."""
MAX_TURNS = 1_000
"""The most calls in an auction, or cards in a play. The longest legal auction has 319."""


def reading_file(file: str | None) -> AbstractContextManager[None]:
    """Errors raised inside name the file, if there is one."""
    return reading() if file is None else reading(file=file)


def as_records(records: Iterable[Record]) -> Iterator[Record]:
    if isinstance(records, str) or not isinstance(records, Iterable):
        raise wrong_type("records", "an iterable of Record", records)
    return (require("each record", record, Record) for record in records)


class Source(NamedTuple):
    """Text that comes decoded, and with one kind of line end."""

    pieces: Iterator[str]
    file: str | None
    decoder: Decoder

    @classmethod
    def of_text(cls, text: str) -> "Source":
        starts = range(0, len(require("text", text, str)), PIECE)
        return cls(_tidied(text[start : start + PIECE] for start in starts), None, Decoder())

    @classmethod
    def of(cls, path: FilePath | BinaryIO, encoding: str | None) -> "Source":
        if isinstance(path, str | bytes | os.PathLike):
            return cls.of_file(path, encoding)
        return cls.of_stream(path, encoding)

    @classmethod
    def of_file(cls, path: FilePath, encoding: str | None) -> "Source":
        """The file is opened when the first piece is asked for; a bad encoding is refused now."""
        decoder = Decoder(named_codec(encoding))

        def decoded() -> Iterator[str]:
            with open(path, "rb") as file:
                yield from decoder.pieces(file)

        return cls(_tidied(decoded()), os.fsdecode(path), decoder)

    @classmethod
    def of_stream(cls, stream: BinaryIO, encoding: str | None) -> "Source":
        if isinstance(stream, io.TextIOBase) or not hasattr(stream, "read"):
            raise wrong_type("path", "a path, or a stream of bytes", stream)
        decoder = Decoder(named_codec(encoding))
        return cls(_tidied(decoder.pieces(stream)), None, decoder)

    def records(self, read: Reader) -> Iterator[Record]:
        """What ``read`` makes of it. A doubt about the encoding goes with the board concerned."""
        records = read(self.pieces, self.file)
        for record in records:
            if self.decoder.doubt:
                break
            yield record
        else:
            return
        line, encoding = self.decoder.doubt
        note = Finding("doubtful_encoding", line, False, encoding)
        following: list[Record] = []
        try:
            for later in records:
                if (later.line or 0) > line:
                    following.append(later)
                    break
                yield record
                record = later
        except ParseError:
            yield attrs.evolve(record, faults=(note, *record.faults))
            raise
        yield attrs.evolve(record, faults=(note, *record.faults))
        yield from itertools.chain(following, records)


def readable(text: str, read: Reader) -> str:
    """What a writer wrote, unless its own reader would refuse it, as for passing a limit."""
    try:
        collections.deque(Source.of_text(text).records(read), maxlen=0)
    except ParseError as error:
        details = {name: value for name, value in error.details.items() if name != "line"}
        raise InvalidValueError(error.code, **details) from None
    return text


def lines_of(pieces: Iterable[str]) -> Iterator[tuple[int, str]]:
    """Each line with its number."""
    return enumerate(itertools.chain.from_iterable(_runs_of_lines(pieces)), 1)


def _runs_of_lines(pieces: Iterable[str]) -> Iterator[list[str]]:
    count, rest = 0, ""
    for piece in pieces:
        lines = (rest + piece).split("\n")
        if max(map(len, lines)) > MAX_TOKEN:
            short = list(itertools.takewhile(lambda line: len(line) <= MAX_TOKEN, lines))
            yield short
            raise token_too_long(count + len(short) + 1)
        rest = lines.pop()
        count += len(lines)
        yield lines
    yield [rest] if rest else []


def token_too_long(line: int) -> ParseError:
    return ParseError("token_too_long", line=line, limit=MAX_TOKEN)


def too_many_turns(line: int) -> ParseError:
    return ParseError("too_many_turns", line=line, limit=MAX_TURNS)


def board_too_long(line: int) -> ParseError:
    return ParseError("board_too_long", line=line, limit=MAX_BOARD_SIZE)


def _tidied(pieces: Iterable[str]) -> Iterator[str]:
    """One kind of line end, and no byte-order marks, padding or terminal colors."""
    held = ""
    for piece in pieces:
        text = held + piece
        # A line end can straddle two pieces. Converted twice, it is CR CR LF.
        held = "\r\r" if text.endswith("\r\r") else "\r" if text.endswith("\r") else ""
        text = text.removesuffix(held).replace("\r\r\n", "\n").replace("\r\n", "\n")
        text = text.replace("\r", "\n").replace("\ufeff", "")
        text = text.replace("\x1a", " ").replace("\x00", " ")
        yield re.sub(r"\x1b\[[0-9;]{0,20}m", "", text) if "\x1b" in text else text
    yield "\n" * len(held)
