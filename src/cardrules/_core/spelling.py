"""How people spell ranks, suits and numbers, and the folding that all typed text goes through."""

import unicodedata
from collections.abc import Iterable, Mapping
from typing import TypeVar

from cardrules._core.checks import require
from cardrules._core.errors import ParseError

T = TypeVar("T")

MAX_TEXT_LENGTH = 10_000
"""The longest legal auction, in full words, is about a third of this."""

SEPARATORS = " ,、・"

# What NFKC leaves alone: invisible marks, outline and emoji suits, and the many dashes.
_FOLDS = str.maketrans(
    "♤♡❤♢♧×✕✖−‐‒–—―",
    "♠♥♥♦♣xxx------",
    "\ufe0e\ufe0f\ufeff\u200b",
)


def spellings(table: Mapping[str, str]) -> dict[str, str]:
    """Turn ``{notation: "spelling|spelling"}`` into ``{spelling: notation}``."""
    return {word: notation for notation, words in table.items() for word in words.split("|")}


SUITS = spellings(
    {
        "S": "s|♠|spade|spades|スペード",
        "H": "h|♥|heart|hearts|ハート",
        "D": "d|♦|diamond|diamonds|ダイヤ|ダイア|ダイヤモンド|ダイアモンド",
        "C": "c|♣|club|clubs|クラブ|クローバー",
    }
)

NUMBERS = spellings(
    {
        "1": "one|一|ワン",
        "2": "two|二|ツー",
        "3": "three|三|スリー",
        "4": "four|四|フォー",
        "5": "five|五|ファイブ",
        "6": "six|六|シックス",
        "7": "seven|七|セブン",
        "8": "eight|八|エイト",
        "9": "nine|九|ナイン",
        "10": "ten|十|テン",
        "11": "eleven|十一",
        "12": "twelve|十二",
        "13": "thirteen|十三",
    }
)

RANKS = {
    **{digit: digit for digit in "23456789"},
    **{word: number for word, number in NUMBERS.items() if number in set("23456789")},
    **spellings(
        {
            "A": "a|ace|エース",
            "K": "k|king|キング",
            "Q": "q|queen|クイーン|クィーン",
            "J": "j|jack|knave|ジャック",
            "T": "t|10|ten|十|テン",
            "2": "deuce",
        }
    ),
}


def fold(text: str) -> str:
    """Lower-case text with one spelling of each symbol, single spaces and no trailing comma."""
    if len(require("text", text, str)) > MAX_TEXT_LENGTH:
        raise ParseError("text_too_long", length=len(text), limit=MAX_TEXT_LENGTH)
    folded = unicodedata.normalize("NFKC", text).translate(_FOLDS).lower()
    return " ".join(folded.split()).rstrip(SEPARATORS)


def any_of(words: Iterable[str]) -> str:
    """A pattern for the longest of ``words``. It is atomic, so "spades" is never "spade" + "s"."""
    return "(?>" + "|".join(sorted(words, key=len, reverse=True)) + ")"


def read_word(text: str, table: Mapping[str, T], what: str) -> T:
    """Read text that is exactly one of the spellings in ``table``."""
    try:
        return table[fold(text)]
    except KeyError:
        raise ParseError("unreadable", text=text, expected=what) from None
