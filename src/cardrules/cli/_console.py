"""The command line's own sentences, and printing that survives any console."""

import errno
import functools
import sys
import time
import tomllib
from collections.abc import Callable
from importlib import resources
from typing import Any, Self, TextIO

from cardrules import render

_SUIT_LETTERS = str.maketrans("♠♥♦♣", "SHDC")


@functools.cache
def catalog(lang: str) -> dict[str, dict[str, str]]:
    file = resources.files("cardrules.cli") / "catalogs" / f"{lang}.toml"
    return tomllib.loads(file.read_text(encoding="utf-8"))


class Phrases:
    """One language. ``phrases("quiz.number", number=1, count=5)`` gives a sentence."""

    def __init__(self, lang: str) -> None:
        self.lang = lang

    def __call__(self, key: str, /, **values: Any) -> str:
        section, _, name = key.rpartition(".")
        return catalog(self.lang)[section][name].format(**values)

    def __contains__(self, key: str) -> bool:
        section, _, name = key.rpartition(".")
        return name in catalog(self.lang).get(section, ())

    def text(self, thing: object) -> str:
        """One of the library's values, in the library's words."""
        return render.text(thing, lang=self.lang)

    def system_error(self, error: OSError) -> str:
        code = errno.errorcode.get(error.errno or 0, "")
        key = f"system.{code}" if f"system.{code}" in self else "system.other"
        return self(key, code=code, message=error.strerror or error)


def printable(text: str) -> str:
    """A user's text, with nothing in it that a terminal would obey."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


def write(text: str, *, end: str = "\n") -> None:
    _write(text, sys.stdout, end)


def warn(text: str, *, end: str = "\n") -> None:
    """Write to standard error. If that is closed or full, the exit status still tells."""
    try:
        _write(text, sys.stderr, end)
    except (OSError, ValueError):
        sys.stderr = None  # or Python would try again as it exits, and change the status


def _write(text: str, stream: TextIO | None, end: str) -> None:
    """Where the text cannot be encoded, suits become letters and the rest escapes."""
    if stream is None:  # it was closed before the program began
        return
    encoding = stream.encoding or "utf-8"
    try:
        text.encode(encoding)
    except UnicodeEncodeError:
        text = text.translate(_SUIT_LETTERS).encode(encoding, "backslashreplace").decode(encoding)
    print(text, file=stream, end=end, flush=True)


class Progress:
    """A line on a terminal that says how far a long job is, and is wiped before other output."""

    _SECONDS = 0.5

    def __init__(self) -> None:
        self._due = time.monotonic() + self._SECONDS
        self._width = 0

    def show(self, text: str) -> None:
        if time.monotonic() >= self._due and sys.stderr and sys.stderr.isatty():
            self.clear()
            warn(text, end="")
            self._due = time.monotonic() + self._SECONDS
            self._width = sum(1 if each.isascii() else 2 for each in text)

    def counter(self, phrases: Phrases) -> Callable[[int, int], None]:
        """For the library's ``progress`` arguments."""
        return lambda done, total: self.show(phrases("progress.done", done=done, total=total))

    def clear(self) -> None:
        if self._width:
            warn(f"\r{' ' * self._width}\r", end="")
            self._width = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.clear()
