"""Printing that survives a console with a narrow encoding."""

import sys
from typing import TextIO

_SUIT_LETTERS = str.maketrans("♠♥♦♣", "SHDC")


def write(text: str, *, to: TextIO | None = None, end: str = "\n") -> None:
    """Print ``text``. Where it cannot be encoded, suits become letters and the rest escapes."""
    stream = to or sys.stdout
    if stream is None:  # it was closed before the program began
        return
    encoding = stream.encoding or "utf-8"
    try:
        text.encode(encoding)
    except UnicodeEncodeError:
        text = text.translate(_SUIT_LETTERS).encode(encoding, "backslashreplace").decode(encoding)
    print(text, file=stream, end=end, flush=True)
