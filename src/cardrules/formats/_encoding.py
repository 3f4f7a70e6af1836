"""A file's bytes as text, in the encoding that it names or else in the one that it shows.

Text is UTF-8 until a byte says otherwise. The bytes around that one then decide, for the rest of
the file, between Shift-JIS, EUC-JP and Windows' Latin-1.
"""

import codecs
import contextlib
import re
from collections.abc import Iterator
from typing import BinaryIO

from cardrules._core.checks import require
from cardrules._core.errors import InvalidValueError, ParseError

PIECE = 1 << 16

_WESTERN = "cp1252"
_JAPANESE = ("euc_jis_2004", "cp932")
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
# What Windows saves as "Shift-JIS" has characters that the standard lacks, and names of its own.
_WINDOWS_JAPANESE = re.compile(r"(?i)(?:x-|cs)?(?:s(?:hift)?[-_]?jis|windows[-_]?(?:31j|932))")
_STRAY_BYTES = {
    0xDC00 + byte: bytes([byte]).decode(_WESTERN, "ignore") or chr(byte) for byte in range(128, 256)
}
_WHOLE_CHARACTERS = re.compile(rb"(?s).*[\x00-\x2f]")  # no such byte is part of a longer character
_STRETCH = re.compile(rb"[\x30-\xff]+")
_KANA = re.compile("[ぁ-ヺ]")
# Another alphabet, read as Latin-1: whole words of accents, or signs inside a word.
_GARBLED = re.compile("[\xa1-\xff]{4}|[\x80-\x9f]|[A-Za-z][£¥±³¶¹¼¾¿][a-z]")


def named_codec(encoding: str | None) -> str | None:
    codec = None if encoding is None else _codec(require("encoding", encoding, str))
    if encoding is not None and codec is None:
        raise InvalidValueError("unknown_encoding", encoding=encoding)
    return codec


def _codec(name: str) -> str | None:
    name = "cp932" if _WINDOWS_JAPANESE.fullmatch(name) else name.removeprefix("x-")
    try:
        "".encode(name)  # refuses codecs that are not for text
        found = codecs.lookup(name).name
    except (LookupError, ValueError):
        return None
    return "cp932" if found == "shift_jis" else found


_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


class Decoder:
    """Decodes one file. ``doubt`` is the line and the guess, if the guess may be wrong."""

    def __init__(self, codec: str | None = None) -> None:
        self._codec = codec
        self._guess: str | None = None
        self._line = 1
        self.doubt: tuple[int, str] | None = None

    def pieces(self, file: BinaryIO) -> Iterator[str]:
        data = file.read(PIECE)
        if data.startswith(_WORKBOOKS):
            raise ParseError("is_a_workbook")
        codec = self._codec or _evident_codec(data)
        for text in self._strictly(file, data, codec) if codec else self._by_guess(file, data):
            self._line += text.count("\n")
            yield text

    def _strictly(self, file: BinaryIO, data: bytes, codec: str) -> Iterator[str]:
        decoder = codecs.getincrementaldecoder(codec)()
        while True:
            try:
                text = decoder.decode(data, final=not data)
            except UnicodeError as error:
                if isinstance(error, UnicodeDecodeError):
                    self._line += error.object[: error.start].decode(codec, "ignore").count("\n")
                raise ParseError("wrong_encoding", line=self._line, encoding=codec) from None
            yield text
            if not data:
                return
            data = file.read(PIECE)

    def _by_guess(self, file: BinaryIO, data: bytes) -> Iterator[str]:
        while data:
            following = file.read(PIECE)
            whole = _WHOLE_CHARACTERS.match(data) if following else None
            end = whole.end() if whole else len(data)
            yield self.decode(data[:end], following)
            data = data[end:] + following

    def decode(self, data: bytes, following: bytes = b"") -> str:
        if self._guess not in _JAPANESE:
            try:
                return data.decode()
            except UnicodeDecodeError as error:
                if self._guess is None:
                    self._guess, is_sure = _likeliest(data + following)
                    line = self._line + data.count(b"\n", 0, error.start)
                    self.doubt = None if is_sure else (line, _NAMES[self._guess])
        if self._guess == _WESTERN:
            return _as_western(data)
        lines = data.splitlines(keepends=True)
        return "".join([self._japanese_line(line, number) for number, line in enumerate(lines)])

    def _japanese_line(self, line: bytes, number: int) -> str:
        """Files get pasted together, so a line may be in another encoding after all."""
        assert self._guess is not None
        with contextlib.suppress(UnicodeDecodeError):
            text = line.decode()
            if text.isascii() or max(text) >= "\u2000":
                return text
        try:
            return line.decode(self._guess)
        except UnicodeDecodeError:
            self.doubt = self.doubt or (self._line + number, _NAMES[self._guess])
            return line.decode(self._guess, "surrogateescape").translate(_STRAY_BYTES)


_NAMES = {_WESTERN: "Latin-1", "cp932": "Shift-JIS", "euc_jis_2004": "EUC-JP"}


def _as_western(data: bytes) -> str:
    """Each byte that is not UTF-8 as Latin-1, one by one."""
    return data.decode("utf-8", "surrogateescape").translate(_STRAY_BYTES)


def _likeliest(data: bytes) -> tuple[str, bool]:
    """The encoding of bytes that are not UTF-8, and whether it is beyond doubt."""
    foreign = [each for each in _STRETCH.findall(data) if not _is_utf8(each)]
    shares = {codec: _japanese_share(foreign, codec) for codec in _JAPANESE}
    codec = max(shares, key=shares.__getitem__)
    if shares[codec] >= 0.6:
        # Chinese and Korean also make sense as EUC-JP, but for the kana.
        has_kana = _KANA.search(b" ".join(foreign).decode(codec, "ignore"))
        return codec, codec == "cp932" or bool(has_kana)
    return _WESTERN, shares[codec] < 0.2 and not _GARBLED.search(_as_western(b" ".join(foreign)))


def _is_utf8(data: bytes) -> bool:
    return "\ufffd" not in data.decode("utf-8", "replace")


def _japanese_share(stretches: list[bytes], codec: str) -> float:
    """How much of what is not ASCII reads as words of everyday Japanese."""
    good = total = 0
    for stretch in stretches:
        text = stretch.decode(codec, "replace")
        for run in re.finditer("[^\x00-\x7f]+", text):
            word = run[0]
            total += len(word)
            if "\ufffd" in text or 2 * sum(map(_is_everyday, word)) < len(word):
                continue
            # An accent and the letter after it can make one kanji, inside a Western word.
            is_apart = not re.search("[A-Za-z]", text) and word.encode(codec)[-1] >= 0x80
            is_half_width = "\uff61" <= word[0] <= "\uff9f"  # these take one byte each
            if len(word) > 1 + is_half_width or (is_apart and not is_half_width):
                good += len(word)
    return good / total if total else 0.0


def _is_everyday(character: str) -> bool:
    """Punctuation, kana, and the 2,965 common kanji, which JIS puts before the rare ones."""
    first = character.encode("euc_jp", "replace")[0]
    return first == 0x8E or 0xA1 <= first <= 0xA5 or 0xB0 <= first <= 0xCF


def _evident_codec(head: bytes) -> str | None:
    """What the start of a file shows or declares; ``None`` if that is left to its text."""
    for mark, codec in _BYTE_ORDER_MARKS.items():
        if head.startswith(mark):
            return None if codec == "utf-8" else codec
    for codec, high_bytes in (("utf-16-le", head[1::2]), ("utf-16-be", head[::2])):
        if head.count(0) * 0.9 < high_bytes.count(0) > len(high_bytes) / 2:
            return codec
    declared = re.search(rb"(?im)^%[ \t]*content-type:.{0,80}charset=\"?([-\w]{1,40})", head)
    declared = declared or re.match(rb"\s*<\?xml[^>]{0,80}encoding=[\"']([-\w]{1,40})", head)
    named = declared and _codec(declared[1].decode())
    if not named or named.startswith("utf") or named in ("iso8859-1", "cp1252", "ascii"):
        return None
    # A file saved again as UTF-8 keeps its old declaration.
    as_utf8 = codecs.getincrementaldecoder("utf-8")("replace").decode(head)
    return named if head.isascii() or "\ufffd" in as_utf8 else None
