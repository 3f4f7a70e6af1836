"""Cards, calls, hands and tags as both formats spell them."""

import functools
import re
from collections.abc import Iterable

from cardrules._core.cards import DECK, Card, Suit
from cardrules._core.errors import CardRulesError, ParseError
from cardrules._core.hand import deck_order
from cardrules.bridge import DOUBLE, PASS, REDOUBLE, Auction, Call, Finding, Seat, Tag
from cardrules.bridge._internal import unreadable

SEATS = tuple(Seat)
"""In the order of a record's hands."""
_ALL_CALLS = (*Auction().legal_calls(), DOUBLE, REDOUBLE)

CARD_WORDS = {card: f"{card.suit}{card.rank}" for card in DECK}

CARDS = {word: card for card, word in CARD_WORDS.items()}
CALLS = {
    **{str(call).upper(): call for call in _ALL_CALLS},
    **{str(call)[:2]: call for call in _ALL_CALLS if str(call).endswith("NT")},
    "P": PASS,
    "D": DOUBLE,
    "R": REDOUBLE,
}
"""The usual spellings, in upper case."""

_RANKS = {suit.value: {c.rank.value: c for c in DECK if c.suit is suit} for suit in Suit}


def read_card(word: str) -> Card | None:
    """A card in the formats' own spelling, or in any that people type."""
    try:
        return CARDS.get(word.upper()) or Card.parse(word)
    except CardRulesError:
        return None


def read_call(word: str) -> Call | None:
    try:
        return CALLS.get(word.upper()) or Call.parse(word)
    except CardRulesError:
        return None


def read_holdings(holdings: Iterable[tuple[str, str]]) -> tuple[Card, ...] | None:
    """The cards of each suit's letter and ranks, repeats kept; ``None`` if one is no rank."""
    cards: list[Card] = []
    try:
        for suit, ranks in holdings:
            cards += map(_RANKS[suit].__getitem__, ranks.upper().replace("10", "T").strip("-–—"))
    except KeyError:
        return None
    cards.sort(key=deck_order)
    return tuple(cards)


def holding(hand: Iterable[Card], suit: Suit) -> str:
    return "".join([card.rank.value for card in hand if card.suit is suit])


def one_line(text: str) -> str:
    """Text with a space for whatever some program would take for the end of a line or file."""
    return re.sub("[\x00-\x08\n-\x1f\x85\u2028\u2029]", " ", text)


def inert_word(text: str) -> str:
    """Unreadable text as one word that is still unreadable, and means nothing to either format."""
    word = re.sub(r'[][\s\x00-\x1f\ufeff=$!?^*+,;{}"|%]|^-+$', "_", text)
    return word + "_" if read_card(word) or read_call(word) or word.upper() == "AP" else word


def is_ruling(text: str) -> bool:
    """Whether an average, or "not played", stands in place of a contract or score."""
    return bool(re.fullmatch(r"(?i)(?:A|AVE?|AVG|AVERAGE)[-+=0-9/ ]*|NP|NOT PLAYED", text))


# The tags that every PBN game must have, and that have no field. They are written as "?" if absent.
MANDATORY = ("event", "site", "date", "scoring")


UNREADABLE = "Unreadable"
"""The tag that keeps damaged text which has no other place. It reads back as damage."""


def kept_damage(text: str, line: int) -> Finding:
    return unreadable(UNREADABLE, text, line, ParseError("damaged_before"))


@functools.lru_cache(maxsize=256)
def has_section(key: str) -> bool:
    """Whether calls, cards or rows follow the tag with this lower-case name."""
    return key in ("auction", "play") or (key.endswith("table") and key != "table")


def is_board(keys: set[str]) -> bool:
    """Whether a PBN game with these tags is a board, and no mere heading."""
    if "board" in keys and not keys.isdisjoint(("dealer", "score")):
        return True
    return not keys.isdisjoint(("deal", "auction", "play", "contract", "scoretable"))


def tag_order(tag: Tag) -> int:
    """The order in which tags are written, and so the order in which a record has them."""
    key = tag.name.lower()
    if key in MANDATORY:
        return MANDATORY.index(key)
    return len(MANDATORY) + (has_section(key) or bool(tag.rows))
