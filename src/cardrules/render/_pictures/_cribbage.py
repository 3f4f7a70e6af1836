"""Cribbage scores: a hand, one card in the play, and a whole play."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, combinations

from cardrules import Card
from cardrules.cribbage import Go, HandScore, Pegging, PlayScore, ScoreItem, Turn, pips
from cardrules.cribbage._ranks import height_of
from cardrules.render._aloud import count_aloud
from cardrules.render._layout._parts import (
    MUTED,
    SHADE,
    Figure,
    Line,
    Part,
    Stack,
    Table,
    Text,
)
from cardrules.render._pictures._cards import Face, cards, small_card, small_cards
from cardrules.render._pictures._dispatch import draw
from cardrules.render._pictures._style import (
    BLANK,
    badge,
    captioned,
    felt,
    head,
    notes,
    numeral,
    points_badge,
    small,
    title,
)
from cardrules.render._text._cribbage import hand_notes, item_name, item_summary, pegging_summary
from cardrules.render._text._dispatch import describe
from cardrules.render._words import Words


def ace_low(held: Iterable[Card]) -> list[Card]:
    """Cards in the order that a cribbage player holds them."""
    return sorted(held, key=height_of)


def hand_on_felt(hand: Sequence[Face], starter: Face, crib: bool, words: Words) -> Part:
    held = cards(hand, words), words("picture.crib" if crib else "picture.hand")
    return felt(captioned(held, (cards([starter], words), words("picture.starter"))))


def _item_table(
    items: Sequence[ScoreItem], faces: Sequence[Face], lit: Sequence[Sequence[int]], words: Words
) -> list[Part]:
    """A line for each item, with its cards lit and the count so far."""
    running = accumulate(item.points for item in items)
    lines = [
        Line(
            [
                small_cards(faces, words, places),
                Text(item_name(item, words), 13),
                numeral(f"+{item.points}", color=MUTED),
                numeral(total, bold=True),
            ]
        )
        for item, places, total in zip(items, lit, running, strict=True)
    ]
    names = map(words, ("picture.combination", "column.points", "picture.running"))
    table = Table([head(*names, spans=(2, 1, 1)), *lines], "<<>>", padding=(3, 5), grows=1)
    return [table] if lines else []


def _places(items: Sequence[ScoreItem], faces: Sequence[Face]) -> Iterator[tuple[int, ...]]:
    """Where each item's cards lie. Without suits, equal items take the like ranks in turn."""
    earlier: Counter[ScoreItem] = Counter()
    for item in items:
        wanted = Counter(item.cards or item.ranks)
        choices = combinations(range(len(faces)), wanted.total())
        matches = [each for each in choices if Counter(faces[i] for i in each) == wanted]
        yield matches[earlier[item]]
        earlier[item] += 1


@draw.register
def _hand(score: HandScore, words: Words) -> Part:
    faces = (*score.hand, score.starter)
    heading = words("picture.crib_score" if score.crib else "picture.hand_score")
    named = [badge(item_name(run, words), SHADE, MUTED, 13)] if (run := score.named_run) else []
    aloud = [words("cribbage.aloud", count=count_aloud(score, words))] if score.items else []
    return Stack(
        [
            title(heading, points_badge(score.total, words), *named),
            hand_on_felt(score.hand, score.starter, score.crib, words),
            *_item_table(score.items, faces, list(_places(score.items, faces)), words),
            *notes([*aloud, *hand_notes(score, words)]),
        ]
    )


def pile_heap(pile: Sequence[Face], words: Words, *, fanned: bool = False) -> tuple[Figure, str]:
    """The cards of one count, with the last of them lifted."""
    figure = cards(pile, words, fanned=fanned, raised=[len(pile) - 1])
    return figure, words("picture.count", count=sum(map(pips, pile)))


@draw.register
def _play(score: PlayScore, words: Words) -> Part:
    size = len(score.cards)
    lit = [range(size - len(item.ranks), size) for item in score.items]
    return Stack(
        [
            title(words("picture.last_card"), points_badge(score.total, words)),
            felt(captioned(pile_heap(score.cards, words))),
            *_item_table(score.items, score.cards, lit, words),
            *notes(describe(miss, words) for miss in score.near_misses),
        ]
    )


def _why(turn: Turn, *, leads: bool, words: Words) -> Part:
    reasons = [small(describe(miss, words)) for miss in turn.near_misses]
    if turn.items:
        reasons.insert(0, Text(item_summary(turn.items, words), 13, bold=True))
    key = "cannot_play" if isinstance(turn.action, Go) else "leads" if leads else "makes_nothing"
    return Stack(reasons or [small(words(f"picture.{key}"))], gap=2)


@draw.register
def _pegging(pegging: Pegging, words: Words) -> Part:
    names = ("player", "card", "count", "points", "why")
    lines = [head(*(words(f"picture.short.{name}") for name in names))]
    leads = True
    for turn in pegging.turns:
        action = turn.action
        cells = [
            numeral(turn.player),
            numeral(words.name(action)) if isinstance(action, Go) else small_card(action, words),
            numeral(turn.count),
            badge(f"+{turn.points}", size=13) if turn.points else BLANK,
            _why(turn, leads=leads, words=words),
        ]
        lines.append(Line(cells, rule=2 if leads else 1))
        leads = turn.ends_count
    table = [Table(lines, "^^^^<", padding=(3, 4), grows=4)] if pegging.turns else []
    return Stack([title(words("picture.play")), *table, *notes(pegging_summary(pegging, words))])
