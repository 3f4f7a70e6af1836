"""Cards, calls and hands as both formats spell them."""

import re
from collections.abc import Iterable

from cardrules._cards import DECK, Card, Suit
from cardrules._errors import CardRulesError
from cardrules._hand import deck_order
from cardrules.bridge import DOUBLE, PASS, REDOUBLE, Call
from cardrules.bridge._calls import CALLS_BY_NOTATION

CARD_WORDS = {card: f"{card.suit}{card.rank}" for card in DECK}

_CARDS = {word: card for card, word in CARD_WORDS.items()}
_CALLS = {
    **{word.upper(): call for word, call in CALLS_BY_NOTATION.items()},
    **{word[:2]: call for word, call in CALLS_BY_NOTATION.items() if word.endswith("NT")},
    "P": PASS,
    "D": DOUBLE,
    "R": REDOUBLE,
}
_RANKS = {suit: {str(card.rank): card for card in DECK if card.suit is suit} for suit in Suit}


def usual_card(word: str) -> Card | None:
    return _CARDS.get(word.upper())


def usual_call(word: str) -> Call | None:
    return _CALLS.get(word.upper())


def read_card(word: str) -> Card | None:
    """A card in the formats' own spelling, or in any that people type."""
    try:
        return usual_card(word) or Card.parse(word)
    except CardRulesError:
        return None


def read_call(word: str) -> Call | None:
    try:
        return usual_call(word) or Call.parse(word)
    except CardRulesError:
        return None


def read_holdings(holdings: Iterable[tuple[Suit, str]]) -> tuple[Card, ...] | None:
    """The cards of each suit's ranks, repeats kept; ``None`` if one is no rank."""
    try:
        cards = [
            _RANKS[suit][rank]
            for suit, ranks in holdings
            for rank in ranks.upper().replace("10", "T").strip("-–—")
        ]
    except KeyError:
        return None
    return tuple(sorted(cards, key=deck_order))


def holding(hand: Iterable[Card], suit: Suit) -> str:
    return "".join([card.rank.value for card in hand if card.suit is suit])


def one_line(text: str) -> str:
    """Text with a space for whatever some program would take for the end of a line or file."""
    return re.sub("[\x00-\x08\n-\x1f\x85\u2028\u2029]", " ", text)


def inert_word(text: str) -> str:
    """Unreadable text as one word that is still unreadable, and means nothing to either format."""
    word = re.sub(r"\W", "_", text)
    return word + "_" if read_card(word) or read_call(word) or word.upper() == "AP" else word
