"""Conditions as people type them, in English or Japanese."""

import re
from collections.abc import Callable

from cardrules import Hand, ParseError, Suit
from cardrules._core.spelling import SUITS, any_of, fold, spellings
from cardrules.bridge import Seat, Side
from cardrules.bridge.dealing._limits import GROUPS, Limits, joined

_SUIT_NAMES = dict(zip(map(str, Suit), GROUPS, strict=False))
_UNITS = {word: _SUIT_NAMES[suit] for word, suit in SUITS.items()} | {
    word: name
    for name, words in {
        "hcp": "hcp|hcps|high-card points|high card points|points|point|pts|点|ポイント",
        "total_points": "total points|tp|トータルポイント",
        "major": "major|major suit|major fit|in a major|メジャー|メジャースート|メジャーフィット",
        "minor": "minor|minor suit|minor fit|in a minor|マイナー|マイナースート|マイナーフィット",
        "longest": "fit|suit|in a suit|フィット|スート|最長スート",
    }.items()
    for word in words.split("|")
}
_UNIT, _N = any_of(map(re.escape, _UNITS)), "[0-9]{1,3}"
_SPAN = rf"{_N}(?:-{_N}|\+)?"
_SHORTAGES = spellings(
    {"0": "void|ボイド", "1": "singleton|シングルトン", "2": "doubleton|ダブルトン"}
)
_SHORT = any_of(_SHORTAGES)
# Each turns another way of writing into the one that _TERM reads.
_REWRITES: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
    (rf"({_N})[点枚](?=から|[~〜])|合計|合わせて|\btogether\b", r"\1"),
    (rf"(?:under|fewer than|less than|no) ({_N})", lambda said: f"0-{int(said[1]) - 1}"),
    (rf"(?:over|more than) ({_N})", lambda said: f"{int(said[1]) + 1}+"),
    (rf"({_N})([点枚])未満", lambda said: f"0-{int(said[1]) - 1}{said[2]}"),
    (rf"({_N})枚({_UNIT})なし", lambda said: f"0-{int(said[1]) - 1}枚{said[2]}"),
    (rf"({_SHORT})(?: in)? ?の?(?={_UNIT})", lambda said: f"{_SHORTAGES[said[1]]} cards "),
    (rf"({_UNIT})[が ]?({_SHORT})", lambda said: f"{_SHORTAGES[said[2]]} cards {said[1]} "),
    (rf"({_N}) ?(?:[-~〜ー]|to|から) ?(?={_N})", r"\1-"),
    (rf"({_N}) ?(点|枚|hcp)?以上", r"\1+\2"),
    (rf"({_N}) ?(点|枚|hcp)?以下", r"0-\1\2"),
    (rf"(?:at least|>=) ?({_N})|({_N}) (?:or more|\+)", r"\1\2+"),
    (rf"(?:at most|up to|<=) ?({_N})|({_N}) or (?:fewer|less)", r"0-\1\2"),
    (rf"(トータルポイント)({_SPAN})点", r"\2 \1 "),
    (rf"({_UNIT})が? ?({_SPAN})枚", r"\2 cards \1 "),
    (rf"({_SPAN})枚の?", r"\1 cards "),
    (rf"^({_UNIT}) ({_SPAN})$", r"\2 cards \1"),
    (r"([-0-9]+)型", r"any \1 "),
    (rf"(?:両?メジャー) ?({_N}-{_N})(?!\d| ?(?:{_UNIT}|cards))", r"\1 majors "),
    (rf"(?:両?マイナー) ?({_N}-{_N})(?!\d| ?(?:{_UNIT}|cards))", r"\1 minors "),
    (r"アンバランス(?:ハンド)?|not balanced", " unbalanced "),
    (r"バランス(?:ハンド)?", " balanced "),
]
_TERM = re.compile(
    rf"""\ *(?:
    (?P<shape>any\ [-0-9]+|{_N}-{_N}\ m(?:aj|in)ors|{_N}(?:={_N}){{3}})
    |(?P<numbers>{_N}(?:-{_N}){{2,3}})
    |(?P<balance>(?:un)?bal(?:anced)?)\b
    |(?P<span>{_SPAN})(?![0-9])(?P<cards>[\ -]cards?)?\ ?(?:(?P<unit>{_UNIT})(?![a-z]))?
    |(?:and|or|with|an?)\b|または|かつ|[ので]
    )\ *""",
    re.VERBOSE,
)


def read_conditions(text: str) -> list[tuple[Seat | Side, Limits]]:
    """Parts are apart by semicolons or lines, or simply begin with their seat and a colon."""
    fold(text)
    found = []
    for part in re.split(r"[;；。\n]|[,，、 ]\s*(?=[^\s,，、:：;；。]{1,11}[:：])", text):
        who, colon, terms = fold(part).partition(":")
        if who and not colon:
            raise ParseError("missing_seat", word=part.strip())
        found += [(read_who(who), read_limits(terms))] if colon else []
    return found


def read_who(text: str) -> Seat | Side:
    try:
        return Seat.parse(text)
    except ParseError:
        try:
            return Side.parse(text)
        except ParseError:
            raise ParseError("missing_seat", word=text) from None


def read_limits(text: str) -> Limits:
    limits = Limits()
    for phrase in re.split("[,、]", fold(text)):
        for each in _terms(phrase.strip()):
            limits = joined(limits, each)
    return limits


def _terms(phrase: str) -> list[Limits]:
    if held := re.fullmatch(r"(?:has|holds) (.+)|(.+)を持つ|(.*\..*\..*\..*)", phrase):
        return [Limits(cards=Hand.parse(held[1] or held[2] or held[3]))]
    plain, terms, at = phrase, [], 0
    for pattern, replacement in _REWRITES:
        plain = re.sub(pattern, replacement, plain)
    while at < len(plain):
        if (match := _TERM.match(plain, at)) is None:
            raise ParseError("not_a_condition", word=phrase)
        terms.append(_term(match, phrase))
        at = match.end()
    # "Or" joins only shapes: between anything else it would be read as "and".
    if not re.search(r"\bor\b|または", plain):
        return terms
    if any(term != Limits(shapes=term.shapes) for term in terms):
        raise ParseError("not_a_condition", word=phrase)
    return [Limits(shapes=[shape for term in terms for shape in term.shapes])]


def _term(match: re.Match[str], phrase: str) -> Limits:
    if match["shape"] or match["numbers"]:
        return Limits(shapes=match["shape"] or f"any {match['numbers']}")
    if match["balance"]:
        return Limits(balanced=not match["balance"].startswith("un"))
    if not match["span"]:
        return Limits()
    low, *high = map(int, re.findall(_N, match["span"]))
    unit = match["unit"]
    if high and high[0] < low:
        if unit:
            raise ParseError("not_a_condition", word=phrase)
        return Limits(shapes=f"any {match['span']}")
    # 5S may be a card, and 5-5 a shape.
    is_card = (
        unit
        and len(unit) == 1
        and unit in SUITS
        and match["span"].isdecimal()
        and not match["cards"]
    )
    if is_card or (not unit and (high == [low] or match["cards"])):
        raise ParseError("not_a_condition", word=phrase)
    most = high[0] if high else None if match["span"].endswith("+") else low
    return Limits(**{_UNITS[unit or "hcp"]: (low, most)})  # type: ignore[arg-type]
