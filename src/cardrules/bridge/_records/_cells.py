"""Contracts and numbers, from the text that a record keeps in its tags and their rows."""

import functools
import re

from cardrules._core.checks import require_between
from cardrules._core.errors import CardRulesError, ParseError
from cardrules._core.spelling import fold
from cardrules.bridge._call_text import is_passed_out
from cardrules.bridge._calls import Strain
from cardrules.bridge._contract import TRICKS, Contract
from cardrules.bridge._result import PASSED_OUT, PassedOut

UNKNOWN = frozenset({"", "?", "-", "--"})
NUMBER = r"[-+]?(?:[0-9]{1,9}(?:[.,][0-9]{0,20})?|[.,][0-9]{1,20})"


@functools.lru_cache(maxsize=512)
def read_contract(text: str) -> Contract | PassedOut:
    """Also ``P`` for a pass-out, and a last ``D`` or ``R`` for doubled or redoubled."""
    if text.upper() == "P" or is_passed_out(text):
        return PASSED_OUT
    if match := re.fullmatch(r"([1-7](?:[CDHS]|NT?))([DR])", text.upper()):
        text = match[1] + ("X" if match[2] == "D" else "XX")
    return Contract.parse(text)


def bare_strain(text: str) -> Strain | None:
    """The trumps of an end position, which stand where its contract would."""
    try:
        return Strain.parse(text)
    except CardRulesError:
        return None


def read_tricks(text: str, contract: Contract | PassedOut | None = None) -> int:
    """A total, or ``=``, ``+1`` or ``-2`` against a known contract."""
    text = text if text.isascii() else fold(text)
    if text.isascii() and text.isdecimal() and len(text) < 10:
        tricks = int(text)
    elif isinstance(contract, Contract) and re.fullmatch("=|[-+][0-9]{1,9}", text):
        tricks = contract.tricks_needed + (0 if text == "=" else int(text))
    else:
        raise ParseError("unreadable", expected="tricks")
    return require_between("tricks", tricks, 0, TRICKS)


def whole_number(text: str) -> int | None:
    match = re.fullmatch(r"([-+]?[0-9]{1,9})(?:[.,]0{0,2})?", text)
    return int(match[1]) if match else None
