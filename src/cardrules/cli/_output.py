"""Writing a file: whole or not at all, and never over one that was read."""

import argparse
import contextlib
import os
import shutil
import sys
from collections.abc import Iterable
from pathlib import Path

from cardrules import InvalidValueError
from cardrules.cli._console import Phrases, write


def require_other_file(options: argparse.Namespace, inputs: Iterable[str]) -> None:
    for name in inputs if options.output else ():
        with contextlib.suppress(OSError, ValueError, AttributeError):
            read = os.fstat(sys.stdin.fileno()) if name == "-" else os.stat(name)
            is_same = os.path.samestat(read, os.stat(options.output))
            if is_same and os.path.isfile(options.output):
                break
    else:
        return
    raise InvalidValueError("output_is_input", file=options.output)


def write_file(options: argparse.Namespace, text: str) -> None:
    """To ``--output`` or else standard output, as UTF-8 whatever the console is."""
    if options.output not in (None, "-"):
        save(options.output, text, Phrases(options.lang))
    elif hasattr(sys.stdout, "buffer"):
        sys.stdout.flush()
        sys.stdout.buffer.write(text.encode("utf-8", "replace"))
        sys.stdout.buffer.flush()
    else:
        write(text, end="")


def save(name: str, text: str, phrases: Phrases) -> None:
    data, path = text.encode("utf-8", "replace"), Path(name)
    try:
        if path.exists() and not path.is_file():  # a device or a pipe cannot be replaced
            path.write_bytes(data)
        else:
            _replace(path.resolve(), data)
    except OSError as error:
        problem = phrases.system_error(error)
        raise InvalidValueError("cannot_write_file", file=name, problem=problem) from None


def _replace(path: Path, data: bytes) -> None:
    draft = path.with_name(f".cardrules-{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
