"""``--claim``, which turns a scoring command into a check."""

import argparse
from typing import Protocol

from cardrules.cli._command import FAULT_FOUND, OK, Parser, answer


class _Verdict(Protocol):
    @property
    def correct(self) -> bool: ...


def add_claim(parser: Parser, meaning: str) -> None:
    parser.add_argument("--claim", type=int, metavar="N", help=f"{meaning}; exits 1 if it is wrong")


def answer_verdict(options: argparse.Namespace, verdict: _Verdict) -> int:
    answer(options, verdict)
    return OK if verdict.correct else FAULT_FOUND
