"""What every command shares: its parser, its common options and its answer."""

import argparse
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NoReturn, TypeAlias

from cardrules import ParseError, render
from cardrules.cli._console import write

OK, FAULT_FOUND, BAD_INPUT = 0, 1, 2


class Parser(argparse.ArgumentParser):
    """A parser whose errors are ours, so that they are one line and can be JSON."""

    def error(self, message: str) -> NoReturn:
        raise ParseError("usage", problem=message, command=self.prog)


if TYPE_CHECKING:
    Commands: TypeAlias = argparse._SubParsersAction[Parser]
else:
    Commands = argparse._SubParsersAction


def add_parser(commands: Commands, name: str, summary: str, examples: Sequence[str]) -> Parser:
    parser = commands.add_parser(
        name,
        help=summary,
        description=summary,
        epilog=examples_text(examples),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    add_common_options(parser)
    return parser


def add_command(
    commands: Commands,
    name: str,
    run: Callable[[argparse.Namespace], int],
    summary: str,
    examples: Sequence[str],
) -> Parser:
    """Add a command. ``run`` prints the answer and returns the exit status."""
    parser = add_parser(commands, name, summary, examples)
    parser.set_defaults(run=run)
    return parser


def examples_text(examples: Sequence[str]) -> str:
    return "\n  cardrules ".join(["examples:", *examples])


def add_common_options(parser: Parser) -> None:
    # They may stand before or after the command, so no level may put a default over another's.
    unset = argparse.SUPPRESS
    parser.add_argument("--json", action="store_true", default=unset, help="answer in JSON")
    parser.add_argument(
        "--lang", choices=render.LANGUAGES, default=unset, help="language (default: en)"
    )


def answer(options: argparse.Namespace, thing: object, data: object = None) -> None:
    """Print ``thing`` in words; for ``--json``, print ``data``, or else the thing's own fields."""
    if options.json:
        write(render.json(thing if data is None else data))
    else:
        write(render.text(thing, lang=options.lang))
