"""Puts the commands together, runs one, and turns errors into exit statuses."""

import argparse
import contextlib
import os
import re
import sys
from collections.abc import Sequence

from cardrules import CardRulesError, __version__, render
from cardrules.cli import _audit, _bid, _bridge, _cribbage, _discard, _quiz
from cardrules.cli._command import BAD_INPUT, Parser, add_common_options, add_parser, examples_text
from cardrules.cli._console import write

_INTERRUPTED, _PIPE_CLOSED = 130, 141  # as a shell reports those signals

_CRIBBAGE_EXAMPLES = ['cribbage hand "5H 5D 5S JC" --starter 5C', 'cribbage play "7 6 5 6 7"']
_BRIDGE_EXAMPLES = ['bridge auction "1H P 4H P P P" --dealer N', "bridge score 4S --tricks 11"]


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command line and return its exit status."""
    options = argparse.Namespace(json=False, lang="en")
    # A hand that is void in spades may begin "-.", which argparse would take for an option.
    arguments = [
        re.sub(r"^-(?= ?\.)", "—", each)
        for each in (sys.argv[1:] if arguments is None else arguments)
    ]
    try:
        # Read these two first, so that even a usage error honors them.
        early = Parser(prog="cardrules", add_help=False, allow_abbrev=False)
        add_common_options(early)
        early.parse_known_args(arguments, options)
        _parser().parse_args(arguments, options)
        return int(options.run(options))
    except CardRulesError as error:
        _report(error, options)
        return BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:  # the output is closed or full
        # Python flushes once more as it exits, and would complain again.
        with contextlib.suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return _PIPE_CLOSED
        write(f"cardrules: {error.strerror}", to=sys.stderr)
        return BAD_INPUT


def _parser() -> Parser:
    parser = Parser(
        prog="cardrules",
        description="Exact, explained cribbage and contract bridge.",
        epilog=examples_text(_CRIBBAGE_EXAMPLES + _BRIDGE_EXAMPLES),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"cardrules {__version__}")
    add_common_options(parser)
    top = parser.add_subparsers(required=True)
    cribbage = add_parser(top, "cribbage", "score and analyze cribbage", _CRIBBAGE_EXAMPLES)
    bridge = add_parser(top, "bridge", "score, check and bid bridge", _BRIDGE_EXAMPLES)
    for commands, modules in (
        (cribbage.add_subparsers(required=True), (_cribbage, _discard)),
        (bridge.add_subparsers(required=True), (_bridge, _bid, _audit)),
        (top, (_quiz,)),
    ):
        for module in modules:
            module.register(commands)
    return parser


def _report(error: CardRulesError, options: argparse.Namespace) -> None:
    message = render.text(error, lang=options.lang)
    write(f"cardrules: {message}", to=sys.stderr)
    if options.json:
        write(render.json(error, lang=options.lang))
