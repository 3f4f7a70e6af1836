"""What a rank means in cribbage, and the reading of cards whose suits may be left out."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from cardrules._core.card_text import GO_WORD, read_cards
from cardrules._core.cards import CARDS_BY_NOTATION, Card, Rank, Suit, mask_of
from cardrules._core.checks import wrong_type
from cardrules._core.errors import InvalidValueError, ParseError, reading
from cardrules._core.hand import Hand, ordered
from cardrules._core.spelling import fold

Face: TypeAlias = Card | Rank
"""A card, or only its rank where the suit was not given."""

# A rank's height is its place in a run: the ace is 1 and the king 13.
RANK_AT = dict(enumerate(map(Rank, "A23456789TJQK"), start=1))
HEIGHT = {rank: height for height, rank in RANK_AT.items()}
CARD_HEIGHT = tuple(HEIGHT[rank] for rank in Rank) * 4  # by a card's place in DECK
MOST_PIPS = 10
PIPS = tuple(min(height, MOST_PIPS) for height in range(14))  # by height

_STARTER_WORD = r"(?:(?<![a-z])(?:cut|starter)(?![a-z])|スターター|カット|[+|]) ?[:=は]?"


def pips(card: Card | Rank) -> int:
    """What a card adds to a count: 1 for the ace, 10 for a court card.

    >>> pips(Card.parse("QH"))
    10
    """
    return PIPS[height_of(card)]


def rank_of(face: Face) -> Rank:
    return RANK_AT[height_of(face)]


def height_of(face: Face) -> int:
    # DECK begins with one card of each rank, so the table serves for ranks too.
    if type(face) is Card or type(face) is Rank:
        return CARD_HEIGHT[face._ordinal]
    raise wrong_type("each card", "Card or Rank", face)


def cards_among(faces: Sequence[Face]) -> tuple[Card, ...]:
    """The faces as cards, or nothing if any suit is unknown."""
    cards = tuple([face for face in faces if type(face) is Card])
    return cards if len(cards) == len(faces) else ()


def require_one_deck(faces: Sequence[Face]) -> None:
    """Refuse the same card twice, and five of a rank."""
    cards = [face for face in faces if type(face) is Card]
    mask_of(cards)
    if len(faces) > max(len(cards), len(Suit)):
        rank, count = Counter(map(rank_of, faces)).most_common(1)[0]
        if count > len(Suit):
            raise InvalidValueError("too_many_of_a_rank", rank=rank, count=count)


def require_suits_or_none(faces: Sequence[Face]) -> None:
    bare = [face for face in faces if isinstance(face, Rank)]
    if 0 < len(bare) < len(faces):
        raise InvalidValueError("some_suits_missing", rank=bare[0])


def face_from(notation: str) -> Face:
    if notation == GO_WORD:
        raise ParseError("go_outside_a_record")
    return CARDS_BY_NOTATION.get(notation) or Rank(notation)


def as_faces(cards: Iterable[Face | str]) -> tuple[Face, ...]:
    if type(cards) is Hand:
        return cards._cards
    if not isinstance(cards, str):
        return tuple([as_face(card) if isinstance(card, str) else card for card in cards])
    with reading(text=cards):
        faces = tuple(map(face_from, read_cards(cards)))
        require_one_deck(faces)
        return faces


def as_face(card: Face | str) -> Face:
    if not isinstance(card, str):
        return card
    faces = as_faces(card)
    if len(faces) != 1:
        raise ParseError("not_one_card", text=card, count=len(faces))
    return faces[0]


def hand_and_starter(
    cards: Iterable[Face | str], starter: Face | str | None
) -> tuple[tuple[Face, ...], Face]:
    """With no ``starter``, it is the last of the cards; in text, a word may announce it."""
    if starter is not None:
        return as_faces(cards), as_face(starter)
    if isinstance(cards, str) and len(parts := re.split(_STARTER_WORD, fold(cards))) == 2:
        with reading(text=cards):
            return as_faces(parts[0]), as_face(parts[1])
    faces = as_faces(cards if isinstance(cards, str) else ordered("hand", cards))
    if not faces:
        raise InvalidValueError("no_starter")
    return faces[:-1], faces[-1]
