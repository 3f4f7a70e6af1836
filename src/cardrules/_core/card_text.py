"""Reads typed cards into plain notation: ``"10♥, ace of spades"`` gives ``["TH", "AS"]``.

A rank that stands alone comes out as one character, and a go as ``GO_WORD``. The callers decide
whether those are welcome.
"""

import functools
import itertools
import re
from collections.abc import Iterator
from typing import NamedTuple

from cardrules._core.errors import ParseError
from cardrules._core.spelling import RANKS, SEPARATORS, SUITS, any_of, fold

GO_WORD = "go"
_BRIDGE_HAND_SIZE = 13
_FIRST_PICTURE = 0x1F0A0  # Unicode's playing cards: a row of 16 for each suit
_PICTURE_RANKS = " A23456789TJ QK "  # the gaps are the back, the knight and the joker


class _Word(NamedTuple):
    """Marks that were typed with no gap between them."""

    typed: str
    marks: str  # ranks and suits, one character each, or GO_WORD

    @property
    def shape(self) -> str:
        """``"5H"`` has the shape ``"rs"``: a rank and then a suit."""
        if self.marks == GO_WORD:
            return "g"
        return "".join("s" if mark in "SHDC" else "r" for mark in self.marks)


def read_cards(text: str, *, dotted: bool = False) -> list[str]:
    """Read any number of cards, ranks and goes, in the order typed.

    With ``dotted``, dots may part the suits of a bridge hand.
    """
    folded = fold(text)
    if folded.count(".") == 1 or folded.endswith("。"):
        folded = folded.rstrip(".。")  # the end of a sentence
    if "." in folded:
        if not dotted:
            raise ParseError("dots_between_cards")
        return _dotted_hand(folded)
    words = list(_words(folded))
    if _is_suit_by_suit(words):
        return _suit_first("".join(word.marks for word in words))
    # A comma always ends a card, where a space may stand inside one.
    return [card for part in re.split("[,、;]", folded) for card in _listed(_words(part))]


def _listed(words: Iterator[_Word]) -> Iterator[str]:
    for is_whole, run in itertools.groupby(words, key=lambda word: _whole(word) is not None):
        for word in run if is_whole else [_joined(list(run))]:
            yield from _whole(word) or _loose_ranks(word)


@functools.cache
def _mark_pattern() -> re.Pattern[str]:
    spelled = [*RANKS, *SUITS, GO_WORD]
    english = [word for word in spelled if len(word) > 1 and word.isascii() and word.isalpha()]
    others = [word for word in spelled if word not in english]
    # An English word needs its edges, or "aces" would be the ace of spades.
    return re.compile(rf"(?<![a-z]){any_of(english)}(?![a-z])|{any_of([*others, 'ゴー'])}")


@functools.cache
def _gap_pattern() -> re.Pattern[str]:
    # A Japanese keyboard types the long vowel mark for a hyphen.
    return re.compile(rf"[{SEPARATORS}/;と-]+|(?<![ァ-ヶ])ー")


def _words(folded: str) -> Iterator[_Word]:
    folded = re.sub(r"(?<=[^ ]) of (?=[^ ])| ?の ?", "の", folded).replace(" and ", " ")
    for typed in _gap_pattern().split(folded):
        if typed:
            yield _read_word(typed)


def _read_word(typed: str) -> _Word:
    if typed in (GO_WORD, "ゴー"):
        return _Word(typed, GO_WORD)
    if re.search("十[一二三四五六七八九]|[二三四五六七八九]十", typed):
        raise ParseError("numbered_rank", word=typed)
    parts = [_marks(part, typed) for part in typed.split("の")]
    word = _Word(typed, "".join(parts))
    if len(parts) > 1 and not (all(parts) and _whole(word)):
        raise ParseError("not_a_card", word=typed)
    return word


def _marks(part: str, typed: str) -> str:
    """The ranks and suits in ``part``, which belongs to the word ``typed``."""
    marks = ""
    position = 0
    while position < len(part):
        match = _mark_pattern().match(part, position)
        if match and (mark := RANKS.get(match[0]) or SUITS.get(match[0])):
            marks += mark
            position = match.end()
        elif part[position] == ":" and marks.endswith(tuple("SHDC")):  # "S: AKQ"
            position += 1
        else:
            marks += _picture(part[position], typed)
            position += 1
    return marks


def _picture(character: str, typed: str) -> str:
    """The card that ``character`` is a picture of; any other character is an error."""
    suit, rank = divmod(ord(character) - _FIRST_PICTURE, 16)
    if 0 <= suit < 4 and _PICTURE_RANKS[rank] != " ":
        return _PICTURE_RANKS[rank] + "SHDC"[suit]
    if character == "x" and re.fullmatch(r"[shdc♠♥♦♣akqjt0-9x]+", typed):
        raise ParseError("unspecified_card", word=typed)
    if character == "1":
        raise ParseError("numbered_rank", word=typed)
    raise ParseError("not_a_card", word=typed.replace("の", " of ") if typed[0] < "~" else typed)


def _whole(word: _Word) -> list[str] | None:
    """What a word says if it needs no neighbor: ``go``, ``5H5D`` or ``SAKH5``."""
    if word.marks == GO_WORD:
        return [GO_WORD]
    if re.fullmatch("(rs)+", word.shape):
        return re.findall("..", word.marks)
    if re.fullmatch("(sr+)+", word.shape):
        return _suit_first(word.marks)
    return None


def _suit_first(marks: str) -> list[str]:
    holdings = re.findall("([SHDC])([^SHDC]*)", marks)
    return [rank + suit for suit, ranks in holdings for rank in ranks]


def _joined(words: list[_Word]) -> _Word:
    """Neighbors that make sense only together, such as ``5 H``."""
    for word in words:
        if "r" in word.shape and "s" in word.shape:
            _refuse(word)
    return _Word(" ".join(word.typed for word in words), "".join(word.marks for word in words))


def _loose_ranks(word: _Word) -> list[str]:
    if "s" in word.shape:
        _refuse(word)
    return list(word.marks)


def _refuse(word: _Word) -> None:
    if word.shape.startswith("sr") and word.shape.endswith("rs"):
        raise ParseError("ambiguous_suit", word=word.typed)
    raise ParseError("incomplete_card", word=word.typed)


def _is_suit_by_suit(words: list[_Word]) -> bool:
    """Whether this is plainly a bridge hand, in which a suit may be void or spaced out."""
    shapes = [word.shape for word in words]
    if not shapes or shapes[0][0] != "s" or any(re.match("r+s|g", shape) for shape in shapes):
        return False
    marks = "".join(word.marks for word in words)
    suits = [mark for mark in marks if mark in "SHDC"]
    if len(set(suits)) != len(suits):
        return False
    # Short of a full hand, a rank that stands apart could belong to the suit that follows it.
    has_stray_rank = any("s" not in shape for shape in shapes)
    return len(marks) - len(suits) == _BRIDGE_HAND_SIZE or (len(suits) == 4 and not has_stray_rank)


def _dotted_hand(folded: str) -> list[str]:
    holdings = folded.split(".")
    if len(holdings) != 4:
        raise ParseError("wrong_suit_count", count=len(holdings))
    cards = []
    for suit, holding in zip("SHDC", holdings, strict=True):
        for word in _words(holding):
            if set(word.shape) != {"r"}:
                raise ParseError("not_a_card", word=word.typed)
            cards += [rank + suit for rank in word.marks]
    return cards
