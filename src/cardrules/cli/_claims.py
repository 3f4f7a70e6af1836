"""``--claim``, which turns a scoring command into a check."""

import argparse

from cardrules.cli._command import BAD_INPUT, FAULT_FOUND, OK, Parser, answer
from cardrules.render._text._disputes import AnyVerdict, is_judged


def add_claim(parser: Parser, meaning: str) -> None:
    parser.add_argument("--claim", type=int, metavar="N", help=f"{meaning}; exits 1 if it is wrong")


def answer_verdict(options: argparse.Namespace, verdict: AnyVerdict) -> int:
    answer(options, verdict)
    return OK if verdict.correct else FAULT_FOUND if is_judged(verdict) else BAD_INPUT
