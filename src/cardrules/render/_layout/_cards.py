"""Playing cards, large and small. The suits are drawn, so they need no font."""

from collections.abc import Container, Sequence
from typing import TypeAlias

from cardrules import Card, Rank, Suit
from cardrules.render._layout._parts import BLUE, EDGE, GLOW, GOLD, INK, RED, WHITE, Figure, Text
from cardrules.render._layout._shapes import collage, element, lettering, moved, path, rectangle
from cardrules.render._words import Words

Face: TypeAlias = Card | Rank

_WIDTH, _HEIGHT = 62, 86
_SMALL_WIDTH, _SMALL_HEIGHT, _SMALL_STEP = 23, 33, 25
_FAN_STEP = 21  # enough to show a card's corner
_LIFT = 7
_LONGEST_FAN = 13
_LONGEST_SPREAD = 6

# Each is about 20 high, around the origin.
_SUIT_OUTLINES = {
    Suit.SPADES: "M0-10C3-5 9-2 9 3C9 8 3 8 1 4Q1 8 4 10H-4Q-1 8-1 4C-3 8-9 8-9 3C-9-2-3-5 0-10",
    Suit.HEARTS: "M0 10C-3 5-9 1-9-4C-9-10-2-11 0-5C2-11 9-10 9-4C9 1 3 5 0 10",
    Suit.DIAMONDS: "M0-10Q3-4 8 0Q3 4 0 10Q-3 4-8 0Q-3-4 0-10",
    Suit.CLUBS: "M-2-1A4.7 4.7 0 1 1 2-1A4.7 4.7 0 1 1 1 4Q1 8 4 10H-4Q-1 8-1 4A4.7 4.7 0 1 1-2-1",
}
# A number card's pips, as heights in each outer column and in the middle one.
_PIPS: dict[Rank, tuple[tuple[int, ...], tuple[int, ...]]] = {
    Rank.TWO: ((), (-24, 24)),
    Rank.THREE: ((), (-24, 0, 24)),
    Rank.FOUR: ((-24, 24), ()),
    Rank.FIVE: ((-24, 24), (0,)),
    Rank.SIX: ((-24, 0, 24), ()),
    Rank.SEVEN: ((-24, 0, 24), (-12,)),
    Rank.EIGHT: ((-24, 0, 24), (-12, 12)),
    Rank.NINE: ((-24, -8, 8, 24), (0,)),
    Rank.TEN: ((-24, -8, 8, 24), (-16, 16)),
}
_HEADWEAR = {
    Rank.KING: "M-9-8L-11-22L-5-16L0-25L5-16L11-22L9-8Z",
    Rank.QUEEN: "M-8-8L-11-18Q-5-12-4-21Q0-14 4-21Q5-12 11-18L8-8Z",
    Rank.JACK: "M-12-8L-1-21Q5-19 9-8ZM3-12Q4-23 11-27Q12-17 3-12",
}


def suit_color(suit: Suit) -> str:
    return RED if suit in (Suit.HEARTS, Suit.DIAMONDS) else INK


def pip(suit: Suit, x: float, y: float, size: float, *, turn: int = 0) -> str:
    outline = path(_SUIT_OUTLINES[suit], fill=suit_color(suit))
    return moved(outline, x, y, scale=size / 20, turn=turn)


def _blank(width: int, height: int, **style: str | float) -> str:
    style = {"fill": WHITE, "stroke": EDGE, **style}
    return rectangle(1, 1, width - 2, height - 2, rx=width / 12 + 1, **style)


def _index(face: Face, size: int, words: Words) -> Text:
    if isinstance(face, Rank):
        return Text(words.name(face), size, bold=True)
    return Text(words.name(face.rank), size, True, suit_color(face.suit))


def _middle(card: Card) -> str:
    """The pips or the court figure, around the origin."""
    if card.rank is Rank.ACE:
        return pip(card.suit, 0, 0, 28)
    if card.rank in _HEADWEAR:
        color = suit_color(card.suit)
        frame = rectangle(-14, -30, 28, 60, rx=2, fill=GLOW, stroke=color, stroke_width=0.7)
        hat = path(_HEADWEAR[card.rank], fill=GOLD, stroke=color, stroke_linejoin="round")
        return frame + moved(hat, 0, 3) + pip(card.suit, 0, 10, 20)
    outer, middle = _PIPS[card.rank]
    places = [*((x, y) for x in (-9, 9) for y in outer), *((0, y) for y in middle)]
    return "".join(pip(card.suit, x, y, 11, turn=180 * (y > 0)) for x, y in places)


def _large(face: Face, words: Words, *, covered: bool = False) -> Figure:
    """A whole card. Of one that another will cover, only the corner is drawn."""
    corner = lettering(_index(face, 12, words), -21.5, -32)
    if isinstance(face, Card):
        corner += pip(face.suit, -22, -20.5, 8.5)
    middle = _middle(face) if isinstance(face, Card) else lettering(_index(face, 28, words), 0, 0)
    printed = corner if covered else corner + moved(corner, 0, 0, turn=180) + middle
    return Figure(
        _WIDTH, _HEIGHT, _blank(_WIDTH, _HEIGHT) + moved(printed, _WIDTH / 2, _HEIGHT / 2)
    )


def _small(face: Face, words: Words, **style: str | float) -> Figure:
    x, index = _SMALL_WIDTH / 2, _index(face, 13, words)
    if isinstance(face, Card):
        printed = lettering(index, x, 10) + pip(face.suit, x, 23, 11)
    else:
        printed = lettering(index, x, _SMALL_HEIGHT / 2)
    blank = _blank(_SMALL_WIDTH, _SMALL_HEIGHT, **style)
    return Figure(_SMALL_WIDTH, _SMALL_HEIGHT, blank + printed)


def small_card(face: Face, words: Words, *, lit: bool | None = None) -> Figure:
    """A card for a table. A lit one has a heavy edge; one that is not is faint and dashed."""
    if lit is None:
        card = _small(face, words)
    elif lit:
        card = _small(face, words, fill=GLOW, stroke=INK, stroke_width=1.6)
    else:
        card = _small(face, words, stroke=INK, stroke_dasharray="2 2")
        card = card._replace(markup=element("g", card.markup, opacity=0.25))
    return card._replace(label=words.name(face))


def small_cards(faces: Sequence[Face], words: Words, lit: Container[int] | None = None) -> Figure:
    """Small cards side by side, with those at the places ``lit`` picked out."""
    abreast = _LONGEST_SPREAD - (len(faces) > _LONGEST_SPREAD)  # a long count takes several lines
    placed = []
    for i, face in enumerate(faces):
        line, column = divmod(i, abreast)
        card = small_card(face, words, lit=None if lit is None else i in lit)
        placed.append((card, _SMALL_STEP * column, (_SMALL_HEIGHT + 2) * line))
    named = [face for i, face in enumerate(faces) if lit is None or i in lit]
    return collage(placed, words.name(named))


def cards(
    faces: Sequence[Face], words: Words, *, fanned: bool = False, raised: Container[int] = ()
) -> Figure:
    """Large cards, fanned out if there are many, with those at the places ``raised`` lifted."""
    if not faces:
        gap = _blank(_WIDTH, _HEIGHT, fill="none", stroke=WHITE, stroke_dasharray="4 4")
        return Figure(_WIDTH, _HEIGHT, element("g", gap, opacity=0.6), words("picture.no_cards"))
    fanned = fanned or len(faces) > _LONGEST_SPREAD
    step, drop = _FAN_STEP if fanned else _WIDTH + 1, _LIFT if raised else 0
    placed = [
        (
            _large(face, words, covered=fanned and i + 1 < len(faces)),
            step * i,
            0 if i in raised else drop,
        )
        for i, face in enumerate(faces)
    ]
    return collage(placed, words.name(list(faces)))._replace(height=_HEIGHT + drop)


def backs(count: int, words: Words, *, small: bool = False) -> Figure:
    """Cards face down."""
    if not count:
        return cards((), words)
    width, height, step = (_SMALL_WIDTH, _SMALL_HEIGHT, 6) if small else (_WIDTH, _HEIGHT, 12)
    inset, x, y = 3 if small else 5, width / 2, height / 2
    markup = _blank(width, height)
    markup += rectangle(inset, inset, width - 2 * inset, height - 2 * inset, rx=2, fill=BLUE)
    for size in (0.6, 0.3):
        corners = (x, y - y * size, x + x * size, y, x, y + y * size, x - x * size, y)
        markup += path("M", *corners, "Z", fill="none", stroke=WHITE)
    placed = [(Figure(width, height, markup), step * i, 0) for i in range(count)]
    return collage(placed, words("picture.face_down", count=count))


def rows_of_cards(faces: Sequence[Face], words: Words) -> list[Figure]:
    """Any number of large cards, in rows no longer than a bridge hand."""
    starts = range(0, len(faces) or 1, _LONGEST_FAN)
    many = len(faces) > _LONGEST_FAN
    return [cards(faces[i : i + _LONGEST_FAN], words, fanned=many) for i in starts]
