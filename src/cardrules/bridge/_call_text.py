"""Reads typed calls, contracts and results into plain notation."""

import re
from typing import NamedTuple

from cardrules._core.errors import ParseError
from cardrules._core.spelling import NUMBERS, SEPARATORS, SUITS, any_of, fold, spellings
from cardrules.bridge._seats import SEATS

ALL_PASS = "AP"
BOOK, MAX_LEVEL = 6, 7

STRAINS = SUITS | spellings(
    {"NT": "n|nt|notrump|notrumps|no trump|no trumps|no-trump|no-trumps|ノートランプ|ノートラ"}
)
_DOUBLES = {"X": "x|dbl|double|ダブル", "XX": "xx|rdbl|redbl|redouble|リダブル"}
_CALLS = spellings(
    {**_DOUBLES, "Pass": "p|pass|no bid|パス", ALL_PASS: "ap|all pass|all-pass|allpass|オールパス"}
)
_DOUBLINGS = spellings(_DOUBLES) | spellings({"X": "*|doubled", "XX": "**|x x|redoubled"})
_PASSED_OUT = {
    "passed out",
    "passed-out",
    "pass out",
    "passout",
    "pass",
    "all pass",
    "ap",
    "パスアウト",
}

_NUMBER = rf"(?:[0-9]{{1,3}}+|{any_of(NUMBERS)})"
_BID = rf"(?P<level>{_NUMBER}) ?(?P<strain>{any_of(STRAINS)})"
_DOUBLING = any_of(word.replace("*", r"\*") for word in _DOUBLINGS)
_GAP = f"[{SEPARATORS}]*"
_CALL = rf"{_GAP}(?:{_BID}|(?P<word>{any_of(_CALLS)}))(?: ?!+)?(?=[{SEPARATORS}]|$)"
_CONTRACT = rf"{_BID}(?:,? ?(?P<doubling>{_DOUBLING}))?"
_SEAT = rf"{_GAP}(?:by ?)?(?P<seat>{any_of(SEATS)})"
_MADE = "(?:made|making|makes|メイク)"

# How a result can end: each pattern, and the sign of its number against the contract.
_OUTCOMES = {
    "=|just made|made exactly|ジャストメイク": 1,
    rf"(?:\+|plus|up) ?({_NUMBER})": 1,
    rf"(?:made with )?({_NUMBER}) ?(?:over|overtricks?|アップ|オーバー|オーバートリック)": 1,
    rf"(?:-|ー|minus|down|off|ダウン) ?({_NUMBER})": -1,
    rf"({_NUMBER}) ?(?:down|off|ダウン)": -1,
}


class ContractText(NamedTuple):
    level: int
    strain: str
    doubling: str


class ResultText(NamedTuple):
    contract: ContractText
    declarer: str
    tricks: int


def read_calls(text: str) -> list[str | tuple[int, str]]:
    """Each call as its notation or ``ALL_PASS``, and each bid as its level and strain."""
    folded = fold(text)
    pattern = re.compile(_CALL)
    calls: list[str | tuple[int, str]] = []
    position = 0
    while position < len(folded):
        match = pattern.match(folded, position)
        if not match:
            word = re.split(f"[{SEPARATORS}]", folded[position:].lstrip(SEPARATORS))[0]
            _refuse_french(word)
            if "-" in word.strip("-"):
                raise ParseError("hyphenated_calls", word=word)
            raise ParseError("not_a_call", word=word, position=len(calls) + 1)
        word = match["word"]
        calls.append(_CALLS[word] if word else (_number(match["level"]), STRAINS[match["strain"]]))
        position = match.end()
    return calls


def read_contract(text: str) -> ContractText:
    folded = fold(text)
    contract, rest = _split_contract(folded, "contract")
    if rest:
        raise ParseError("unreadable", expected="contract")
    return contract


def is_passed_out(text: str) -> bool:
    return fold(text) in _PASSED_OUT


def read_result(text: str) -> ResultText:
    if is_passed_out(text):
        raise ParseError("passed_out_is_no_result")
    folded = fold(text)
    if match := re.fullmatch(rf"(?P<seat>{any_of(SEATS)})[ の:]+({_CONTRACT})(?P<rest>.*)", folded):
        folded = f"{match[2]} {match['seat']} {match['rest']}"  # "南の4♥、1ダウン"
    contract, rest = _split_contract(folded, "result")
    if match := re.match(rf"{_SEAT} ?(?P<doubling>{_DOUBLING})?", rest):
        if match["doubling"] and contract.doubling:
            raise ParseError("unreadable", expected="result")
        if match["doubling"]:
            contract = contract._replace(doubling=_DOUBLINGS[match["doubling"]])
        outcome = rest[match.end() :]
        if re.match(rf"{_SEAT}(?![a-z])", outcome):  # the first "seat" was a slip in the contract
            raise ParseError("unreadable", expected="contract")
    elif match := re.search(rf"(?:(?<![a-z])|(?= )){_SEAT}$", rest):  # "4H-1 by S"
        outcome = rest[: match.start()]
    else:
        raise ParseError("missing_declarer")
    tricks = _tricks(outcome.strip(SEPARATORS), needed=contract.level + BOOK)
    return ResultText(contract, SEATS[match["seat"]], tricks)


def _split_contract(folded: str, expected: str) -> tuple[ContractText, str]:
    _refuse_french(folded)
    match = re.match(_CONTRACT, folded)
    if not match:
        raise ParseError("unreadable", expected=expected)
    doubling = _DOUBLINGS.get(match["doubling"], "")
    contract = ContractText(_number(match["level"]), STRAINS[match["strain"]], doubling)
    return contract, folded[match.end() :]


def _tricks(outcome: str, needed: int) -> int:
    for pattern, sign in _OUTCOMES.items():
        if match := re.fullmatch(pattern, outcome):
            return needed + (sign * _number(match[1]) if match.groups() else 0)
    if match := re.fullmatch(rf"{_MADE}? ?({_NUMBER}) ?(?:tricks?|トリック)", outcome):
        return _number(match[1])
    if match := re.fullmatch(rf"{_MADE}? ?({_NUMBER}) ?{_MADE}?", outcome):
        number = _number(match[1])
        if number > MAX_LEVEL:  # too many to be counted over the book
            return number
        if "メイク" in outcome and number + BOOK >= needed:  # in Japan that is how it is counted
            return number + BOOK
        raise ParseError("ambiguous_tricks", number=number, with_book=number + BOOK)
    raise ParseError("missing_outcome")


def _number(word: str) -> int:
    return int(NUMBERS.get(word, word))


def _refuse_french(folded: str) -> None:
    if match := re.match("([1-7]) ?sa", folded):
        raise ParseError("ambiguous_strain", level=int(match[1]))
