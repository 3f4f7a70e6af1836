"""Calls, auctions, tricks and scores at bridge."""

from collections.abc import Sequence

from cardrules import Card, bridge
from cardrules.render._layout._parts import (
    BLUE,
    EDGE,
    GREEN,
    INK,
    MUTED,
    RED,
    SHADE,
    WHITE,
    Figure,
    Line,
    Part,
    Stack,
    Table,
    Text,
)
from cardrules.render._layout._shapes import collage, path
from cardrules.render._pictures._cards import cards, small_card
from cardrules.render._pictures._dispatch import draw
from cardrules.render._pictures._style import (
    BLANK,
    badge,
    captioned,
    chip,
    felt,
    head,
    numeral,
    points_badge,
    small,
    title,
    total_line,
)
from cardrules.render._subjects import ScoringTable
from cardrules.render._text._bridge import AUCTION_SEATS, item_name
from cardrules.render._text._subjects import scoring_sections
from cardrules.render._words import Words

_CALL_COLORS = {bridge.PASS: GREEN, bridge.DOUBLE: RED, bridge.REDOUBLE: BLUE}


def call_card(call: bridge.Call | bridge.Contract, words: Words, size: int = 15) -> Part:
    """A call as it comes out of a bidding box."""
    if isinstance(call, bridge.Bid | bridge.Contract):
        return chip(numeral(words.name(call), bold=True, size=size), WHITE, EDGE)
    return badge(words.name(call), _CALL_COLORS[call], size=size - 3)


@draw.register
def _call(call: bridge.Call | bridge.Contract, words: Words) -> Part:
    return call_card(call, words, 20)


def auction_table(auction: bridge.Auction, words: Words) -> Part:
    cells: list[Part] = [BLANK] * AUCTION_SEATS.index(auction.dealer)
    cells += [call_card(call, words) for call in auction.calls]
    cells += [] if auction.is_over else [numeral("?", bold=True, color=MUTED, size=17)]
    cells += [BLANK] * (-len(cells) % 4)
    lines = [Line(cells[start : start + 4]) for start in range(0, len(cells), 4)]
    return Table([head(*map(words.name, AUCTION_SEATS)), *lines], "^^^^", (4, 5), even=True)


@draw.register
def _trick(trick: bridge.Trick, words: Words) -> Part:
    won = "picture.wins" if trick.is_complete else "picture.is_winning"
    laid = [
        (
            cards([card], words, raised=[0] if seat is trick.winner else []),
            f"★ {words.name(seat)}" if seat is trick.winner else words.name(seat),
        )
        for seat, card in trick.turns
    ]
    trump = words("picture.trump", suit=trick.strain) if trick.strain.suit else None
    heading = title(words(won, seat=trick.winner), small(trump or words.name(trick.strain)))
    return Stack([heading, felt(captioned(*laid, gap=4))])


def trick_table(tricks: Sequence[bridge.Trick], words: Words, *, first: int = 1) -> Part:
    """A line for each trick, in which the lead has an arrow and the winning card is lit."""
    lines = [head("", *map(words.name, AUCTION_SEATS), words("picture.won_by"))]
    for number, trick in enumerate(tricks, start=first):
        winner = trick.winner if trick.is_complete else None
        cells: dict[bridge.Seat, Part] = {
            seat: _trick_card(card, words, led=seat is trick.leader, won=seat is winner)
            for seat, card in trick.turns
        }
        by_seat = [cells.get(seat, BLANK) for seat in AUCTION_SEATS]
        name = numeral(words.name(winner), bold=True, size=13) if winner else BLANK
        lines.append(Line([numeral(number, color=MUTED, size=12), *by_seat, name]))
    return Table(lines, ">^^^^^", padding=(2, 2))


def _trick_card(card: Card, words: Words, *, led: bool, won: bool) -> Part:
    figure = small_card(card, words, lit=won or None)
    arrow = path("M1 12l7 4.5l-7 4.5Z", fill=MUTED) if led else ""
    return collage([(Figure(figure.width + 20, 0, arrow), 0, 0), (figure, 10, 0)], figure.label)


@draw.register
def _score(score: bridge.ContractScore, words: Words) -> Part:
    lines = [Line([Text(item_name(item, words)), numeral(item.points)]) for item in score.items]
    margin = score.tricks - score.contract.tricks_needed
    kind = "down" if margin < 0 else "over" if margin else "made"
    facts = [
        words("bridge.vulnerable" if score.vulnerable else "bridge.not_vulnerable"),
        words("picture.tricks_taken", tricks=score.tricks),
        words(f"bridge.outcome.{kind}", tricks=abs(margin)),
    ]
    return Stack(
        [
            title(words.name(score.contract), points_badge(score.total, words)),
            Text(words("style.comma").join(facts), 13, color=MUTED),
            Table([*lines, total_line(words("picture.total"), score.total)], "<>"),
        ],
        gap=6,
    )


@draw.register
def _scoring_table(table: ScoringTable, words: Words) -> Part:
    names = [words("picture.not_vul"), "X", "XX", words("picture.vul"), "X", "XX"]
    lines = []
    for heading, rows in scoring_sections(table, words):
        lines.append(Line([Text(heading, bold=True)], SHADE, rule=2, is_head=True))
        lines.append(head(words("picture.tricks"), *names))
        for tricks, *scores in rows:
            cells = [numeral(s, size=12, color=RED if i > 2 else INK) for i, s in enumerate(scores)]
            lines.append(Line([numeral(tricks, bold=True, size=12), *cells]))
    return Stack([title(words("picture.scoring_table")), Table(lines, "<>>>>>>", padding=(2, 4))])
