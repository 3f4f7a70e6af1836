"""``cardrules bridge audit``."""

import argparse
import json
import re
import sys
import time
from collections.abc import Iterator

from cardrules import ParseError, render
from cardrules._core.plain import Plain, plain
from cardrules.bridge import Auditor, Finding, Record
from cardrules.cli._command import BAD_INPUT, FAULT_FOUND, OK, Commands, add_command
from cardrules.cli._console import write
from cardrules.render._json import error_data
from cardrules.render._text._columns import width
from cardrules.render._text._records import finding_message
from cardrules.render._words import Words, printable

_PROGRESS_SECONDS = 0.5
_LONGEST_NAME = 40


def register(commands: Commands) -> None:
    examples = [
        "bridge audit club.pbn",
        "bridge audit round1.lin round2.lin --errors-only",
        "bridge audit results.pbn --encoding shift_jis --json",
    ]
    summary = "replay PBN or LIN files, and report what does not add up"
    audit = add_command(commands, "audit", _audit, summary, examples)
    audit.add_argument(
        "files",
        nargs="+",
        metavar="FILE",
        help="a PBN or LIN file, - for standard input, or a handviewer address (never fetched)",
    )
    audit.add_argument("--encoding", help="needed unless it is UTF-8, UTF-16 or Latin-1")
    audit.add_argument(
        "--errors-only", action="store_true", help="count notes, but do not list them"
    )


def _audit(options: argparse.Namespace) -> int:
    auditor, output = Auditor(), _Output(options)
    refusals: list[ParseError] = []
    try:
        for name in options.files:
            try:
                for count, record in enumerate(_records(name, options.encoding), 1):
                    output.findings(auditor.check(record))
                    output.progress(name, count)
            except ParseError as refusal:  # one bad file does not hide the others
                refusals.append(refusal)
            output.findings(auditor.finish())
    finally:
        output.clear()
    summary = auditor.summary()
    if len(options.files) == len(refusals) == 1 and not summary.records:
        raise refusals[0]
    if options.json:
        output.end_json(plain(summary), [error_data(each, options.lang) for each in refusals])
    elif summary.records or not refusals:
        write(render.text(summary, lang=options.lang))
    for each in refusals:
        write(f"cardrules: {render.text(each, lang=options.lang)}", to=sys.stderr)
    return BAD_INPUT if refusals else FAULT_FOUND if summary.errors else OK


def _records(name: str, encoding: str | None) -> Iterator[Record]:
    # Imported here, so that the other commands do not wait for the readers.
    from cardrules.formats._load import _read as read_either
    from cardrules.formats._source import file_pieces, stream_pieces, text_pieces

    try:
        if re.match(r"(?i)https?://|www\.bridgebase\.", name):
            yield from read_either(text_pieces(name), None)
        elif name == "-":
            yield from read_either(stream_pieces(sys.stdin.buffer, encoding), None)
        else:
            yield from read_either(file_pieces(name, encoding), name)
    except OSError as error:
        raise ParseError("cannot_open_record", file=name, problem=error.strerror) from None


class _Output:
    """Prints findings as they come, with a line of progress below them on a terminal."""

    def __init__(self, options: argparse.Namespace) -> None:
        self._options = options
        self._words = Words(options.lang)
        self._is_terminal = sys.stderr.isatty()
        self._due = time.monotonic() + _PROGRESS_SECONDS
        self._progress_width = 0
        self._has_begun = False

    def findings(self, findings: list[Finding]) -> None:
        for finding in findings:
            if finding.is_error or not self._options.errors_only:
                self.clear()
                self._finding(finding)

    def progress(self, name: str, count: int) -> None:
        if self._is_terminal and time.monotonic() >= self._due:
            self.clear()
            file = printable(name[-_LONGEST_NAME:])
            text = self._words("audit.progress", file=file, records=count)
            write(text, to=sys.stderr, end="")
            self._due, self._progress_width = time.monotonic() + _PROGRESS_SECONDS, width(text)

    def clear(self) -> None:
        if self._progress_width:
            write(f"\r{' ' * self._progress_width}\r", to=sys.stderr, end="")
            self._progress_width = 0

    def end_json(self, summary: Plain, refused: Plain) -> None:
        start = "" if self._has_begun else '{"findings": ['
        write(f'{start}], "summary": {json.dumps(summary)}, "refused": {json.dumps(refused)}}}')

    def _finding(self, finding: Finding) -> None:
        if not self._options.json:
            write(render.text(finding, lang=self._options.lang))
            return
        data = plain(finding)
        assert isinstance(data, dict)
        data["message"] = finding_message(finding, self._words)
        # A line for each, so that progress never lands in the middle of one.
        write(("," if self._has_begun else '{"findings": [\n') + json.dumps(data))
        self._has_begun = True
