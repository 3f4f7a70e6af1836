"""A bridge deal: the four hands around a table, North at the top."""

from collections.abc import Mapping

import attrs

from cardrules import Hand, Suit, bridge
from cardrules._core.checks import value_or_text
from cardrules._core.display import Explained
from cardrules.bridge import Deal, Seat, Trick, Vulnerability, high_card_points
from cardrules.bridge._internal import as_dealer, as_vulnerability
from cardrules.render._dispatch import describe
from cardrules.render._json import export_as_notation
from cardrules.render._layout._cards import backs, pip, small_card
from cardrules.render._layout._columns import columns
from cardrules.render._layout._parts import (
    GOLD,
    INK,
    MUTED,
    PAPER,
    RED,
    WHITE,
    Box,
    Figure,
    Part,
    Row,
    Stack,
    Text,
)
from cardrules.render._layout._shapes import collage, lettering, rectangle
from cardrules.render._layout._style import felt, numeral, title
from cardrules.render._layout._svg import flattened
from cardrules.render._pictures import draw
from cardrules.render._words import Words

_STEPS = {Seat.NORTH: (0, -1), Seat.EAST: (1, 0), Seat.SOUTH: (0, 1), Seat.WEST: (-1, 0)}
_MIDDLE = 92
_GAP = 6


def _to_deal(deal: bridge.Deal | str) -> bridge.Deal:
    return value_or_text("deal", deal, bridge.Deal, bridge.Deal.parse)


@attrs.frozen
class DealDiagram(Explained):
    """A bridge deal with its dealer, its vulnerability and each hand's high-card points."""

    deal: bridge.Deal = attrs.field(converter=_to_deal)
    dealer: bridge.Seat = attrs.field(converter=as_dealer, kw_only=True)
    vulnerability: bridge.Vulnerability = attrs.field(converter=as_vulnerability, kw_only=True)


def holding_lines(hand: Hand, words: Words) -> list[str]:
    """A hand as four lines, a suit on each."""
    return [
        words("bridge.holding", suit=suit, ranks=[card.rank for card in hand.of_suit(suit)] or "-")
        for suit in Suit
    ]


@describe.register(Deal)
def hands_text(hands: Mapping[Seat, Hand], words: Words) -> str:
    north, east, south, west = (
        [words.name(seat), *holding_lines(hands[seat], words)] for seat in Seat
    )
    rows = [("", line, "") for line in north]
    rows += [(left, "", right) for left, right in zip(west, east, strict=True)]
    rows += [("", line, "") for line in south]
    return "\n".join(columns(rows, "<<<"))


@describe.register
def _diagram_text(diagram: DealDiagram, words: Words) -> str:
    points = [
        f"{words.name(seat)} {bridge.high_card_points(hand)}" for seat, hand in diagram.deal.items()
    ]
    heading = words("bridge.pad.next", dealer=diagram.dealer, vulnerability=diagram.vulnerability)
    return "\n".join([heading, describe(diagram.deal, words), words("picture.all_hcp", all=points)])


def holding(hand: Hand, words: Words) -> Part:
    """A hand as it is printed in a book, a suit on each line."""
    lines = []
    for suit in Suit:
        ranks = words.name([card.rank for card in hand.of_suit(suit)]) or "—"
        lines.append(Row([Figure(13, 14, pip(suit, 6.5, 7, 12)), numeral(ranks)], gap=4))
    return Stack(lines, gap=0)


def _panel(name: str, hand: Hand | int | None, remark: str, words: Words, *, is_next: bool) -> Part:
    heading = [numeral(f"▸ {name}" if is_next else name, bold=True, size=13)]
    heading += [numeral(remark, color=MUTED, size=11)] if remark else []
    if isinstance(hand, Hand):
        held = holding(hand, words)
    else:
        held = backs(hand, words, small=True) if hand else numeral("?" if hand is None else "—")
    return Box(
        Stack([Row(heading, gap=5), held], gap=2), PAPER, GOLD if is_next else "none", (5, 7)
    )


def _table_edge(inset: int) -> str:
    side = _MIDDLE - 2 * inset
    return rectangle(inset, inset, side, side, rx=8, fill="none", stroke=WHITE, opacity=0.5)


def _rose(vulnerability: Vulnerability | None, words: Words) -> Figure:
    """The points of the compass. A vulnerable seat is red, and says so."""
    half = _MIDDLE / 2
    markup = [_table_edge(15)]
    for seat, (right, down) in _STEPS.items():
        x, y = half + 31 * right, half + 31 * down
        vulnerable = vulnerability is not None and vulnerability.includes(seat.side)
        fill, color = (RED, WHITE) if vulnerable else (PAPER, INK)
        markup.append(rectangle(x - 14, y - 14, 28, 28, rx=6, fill=fill, stroke=PAPER))
        initial = Text(words(f"picture.initial.{seat}"), 13, True, color)
        markup.append(lettering(initial, x, y - 5 * vulnerable))
        if vulnerable:
            markup.append(lettering(Text(words("picture.vul"), 9, color=color), x, y + 7))
    return Figure(_MIDDLE, _MIDDLE, "".join(markup))


def _on_the_table(trick: Trick, words: Words) -> Figure:
    placed = [(Figure(_MIDDLE, _MIDDLE, _table_edge(1)), 0.0, 0.0)]
    for seat, card in trick.turns:
        figure, (right, down) = small_card(card, words), _STEPS[seat]
        x, y = (_MIDDLE - figure.width) / 2 + 28 * right, (_MIDDLE - figure.height) / 2 + 26 * down
        placed.append((figure, x, y))
    return collage(placed)


def compass(
    hands: Mapping[Seat, Hand | int],
    words: Words,
    *,
    remarks: Mapping[Seat, str],
    vulnerability: Vulnerability | None = None,
    turn: Seat | None = None,
    trick: Trick | None = None,
) -> Part:
    """A number in place of a hand is so many cards face down. A missing hand is unknown."""
    panels = [
        _panel(
            words.name(seat), hands.get(seat), remarks.get(seat, ""), words, is_next=seat is turn
        )
        for seat in Seat
    ]
    width = max(_MIDDLE + 12, *(flattened(panel).width for panel in panels))
    north, east, south, west = (flattened(panel, at_least=width) for panel in panels)
    middle = _on_the_table(trick, words) if trick else _rose(vulnerability, words)
    band, center = max(west.height, east.height, _MIDDLE), width + _GAP + _MIDDLE / 2
    level = north.height + _GAP + band / 2
    placed = [
        (north, center - width / 2, 0),
        (west, 0, level - west.height / 2),
        (middle, center - _MIDDLE / 2, level - _MIDDLE / 2),
        (east, center + _MIDDLE / 2 + _GAP, level - east.height / 2),
        (south, center - width / 2, level + band / 2 + _GAP),
    ]
    label = [
        words("bridge.holds", player=seat, hand=hand)
        for seat, hand in hands.items()
        if isinstance(hand, Hand)
    ]
    return felt(collage(placed, " ".join([*label, describe(trick, words) if trick else ""])))


def with_points(deal: Deal, words: Words, vulnerability: Vulnerability | None = None) -> Part:
    points = {seat: words("picture.hcp", points=high_card_points(deal[seat])) for seat in Seat}
    return compass(deal, words, remarks=points, vulnerability=vulnerability)


@draw.register
def _deal_picture(deal: Deal, words: Words) -> Part:
    return with_points(deal, words)


@draw.register
def _diagram_picture(diagram: DealDiagram, words: Words) -> Part:
    marked = diagram.vulnerability
    heading = words("picture.marking", dealer=diagram.dealer, vulnerability=marked)
    return Stack([title(heading), with_points(diagram.deal, words, marked)])


export_as_notation(Deal)
