"""A file's text, in bounded pieces, whatever its encoding and line ends."""

import codecs
import io
import itertools
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager
from typing import BinaryIO, TypeAlias

from cardrules._core.checks import require, wrong_type
from cardrules._core.errors import InvalidValueError, ParseError, reading
from cardrules.bridge import Record

FilePath: TypeAlias = str | os.PathLike[str]

MAX_TOKEN = 100_000
"""The most characters in a PBN line or comment, or in a LIN value."""
MAX_BOARD_SIZE = 2_000_000
"""The most characters in a board, with any text before it that belongs to no board."""
MAX_TURNS = 1_000
"""The most calls in an auction, or cards in a play. The longest legal auction has 319."""

_PIECE = 1 << 16
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
# What Windows saves as "Shift-JIS" has characters that the standard lacks.
_SUPERSETS = {"shift_jis": "cp932"}
_STRAY_BYTES = {
    0xDC00 + byte: bytes([byte]).decode("cp1252", "ignore") or chr(byte) for byte in range(128, 256)
}


def file_name(path: FilePath) -> str:
    return os.fsdecode(path)


def reading_file(file: str | None) -> AbstractContextManager[None]:
    """Errors raised inside name the file, if there is one."""
    return reading() if file is None else reading(file=file)


def as_records(records: Iterable[Record]) -> Iterator[Record]:
    if isinstance(records, str) or not isinstance(records, Iterable):
        raise wrong_type("records", "an iterable of Record", records)
    return (require("each record", record, Record) for record in records)


def text_pieces(text: str) -> Iterator[str]:
    require("text", text, str)
    return _tidied(text[start : start + _PIECE] for start in range(0, len(text), _PIECE))


def file_pieces(path: FilePath, encoding: str | None) -> Iterator[str]:
    """The file is opened when the first piece is asked for; a bad encoding is refused now."""
    codec = _named_codec(encoding)

    def decoded() -> Iterator[str]:
        with open(path, "rb") as file:
            yield from _decoded(file, codec)

    return _tidied(decoded())


def stream_pieces(stream: BinaryIO, encoding: str | None) -> Iterator[str]:
    if isinstance(stream, io.TextIOBase) or not hasattr(stream, "read"):
        raise wrong_type("path", "a path, or a stream of bytes", stream)
    return _tidied(_decoded(stream, _named_codec(encoding)))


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


def with_latin_1(text: str) -> str:
    """Read each byte that was not UTF-8 as Latin-1, one by one: files get pasted together."""
    return text if text.isascii() else text.translate(_STRAY_BYTES)


def token_too_long(line: int) -> ParseError:
    return ParseError("token_too_long", line=line, limit=MAX_TOKEN)


def too_many_turns(line: int) -> ParseError:
    return ParseError("too_many_turns", line=line, limit=MAX_TURNS)


def board_too_long(line: int) -> ParseError:
    return ParseError("board_too_long", line=line, limit=MAX_BOARD_SIZE)


def _named_codec(encoding: str | None) -> str | None:
    codec = None if encoding is None else _codec(require("encoding", encoding, str))
    if encoding is not None and codec is None:
        raise InvalidValueError("unknown_encoding", encoding=encoding)
    return codec


def _codec(name: str) -> str | None:
    try:
        "".encode(name)  # refuses codecs that are not for text
        found = codecs.lookup(name).name
    except (LookupError, ValueError):
        return None
    return _SUPERSETS.get(found, found)


def _decoded(file: BinaryIO, codec: str | None) -> Iterator[str]:
    data = file.read(_PIECE)
    codec = codec or _evident_codec(data)
    decoder = codecs.getincrementaldecoder(codec or "utf-8")(
        "strict" if codec else "surrogateescape"
    )
    line = 1
    while True:
        try:
            text = decoder.decode(data, final=not data)
        except UnicodeError as error:
            if isinstance(error, UnicodeDecodeError):
                line += error.object[: error.start].decode(codec or "", "ignore").count("\n")
            raise ParseError("wrong_encoding", line=line, encoding=codec) from None
        line += text.count("\n")
        yield text if codec else with_latin_1(text)
        if not data:
            return
        data = file.read(_PIECE)


def _evident_codec(head: bytes) -> str | None:
    """What the start of a file shows or declares; ``None`` for UTF-8 or Latin-1."""
    for mark, codec in _BYTE_ORDER_MARKS.items():
        if head.startswith(mark):
            return None if codec == "utf-8" else codec
    for codec, high_bytes in (("utf-16-le", head[1::2]), ("utf-16-be", head[::2])):
        if head.count(0) * 0.9 < high_bytes.count(0) > len(high_bytes) / 2:
            return codec
    declared = re.search(rb"(?im)^%[ \t]*content-type:.{0,80}charset=\"?([-\w]{1,40})", head)
    named = declared and _codec(declared[1].decode())
    if not named or named.startswith("utf") or named in ("iso8859-1", "cp1252", "ascii"):
        return None
    # A file saved again as UTF-8 keeps its old declaration.
    as_utf8 = codecs.getincrementaldecoder("utf-8")("replace").decode(head)
    return named if head.isascii() or "\ufffd" in as_utf8 else None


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
