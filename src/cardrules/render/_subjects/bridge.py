"""Calls, contracts, results and scores at bridge."""

from cardrules import bridge
from cardrules.bridge import ContractScore, ScoreItem, Seat
from cardrules.render._dispatch import describe
from cardrules.render._json import export_as_notation, export_with
from cardrules.render._layout._columns import columns
from cardrules.render._layout._parts import (
    BLUE,
    EDGE,
    GREEN,
    MUTED,
    RED,
    WHITE,
    Line,
    Part,
    Stack,
    Table,
    Text,
)
from cardrules.render._layout._style import (
    BLANK,
    badge,
    chip,
    head,
    numeral,
    points_badge,
    title,
    total_line,
)
from cardrules.render._pictures import draw
from cardrules.render._words import Words

AUCTION_SEATS = (Seat.WEST, Seat.NORTH, Seat.EAST, Seat.SOUTH)  # the order of printed auctions

_CALL_COLORS = {bridge.PASS: GREEN, bridge.DOUBLE: RED, bridge.REDOUBLE: BLUE}


def item_name(item: ScoreItem, words: Words) -> str:
    each = abs(item.points) // item.tricks if item.tricks else 0
    return words(f"bridge.item.{item.kind}", tricks=item.tricks, each=each)


def score_heading(score: ContractScore, words: Words) -> str:
    margin = score.tricks - score.contract.tricks_needed
    kind = "down" if margin < 0 else "over" if margin else "made"
    return words(
        "bridge.score_heading",
        contract=score.contract,
        vulnerable=words("bridge.vulnerable" if score.vulnerable else "bridge.not_vulnerable"),
        tricks=score.tricks,
        outcome=words(f"bridge.outcome.{kind}", tricks=abs(margin)),
        total=score.total,
    )


@describe.register
def _item_text(item: ScoreItem, words: Words) -> str:
    return words("bridge.brief", name=item_name(item, words), points=item.points)


@describe.register
def _score_text(score: ContractScore, words: Words) -> str:
    rows = [(item_name(item, words), item.points) for item in score.items]
    return "\n".join([score_heading(score, words), *columns(rows, "<>", indent=2)])


def call_card(call: bridge.Call | bridge.Contract, words: Words, size: int = 15) -> Part:
    """A call as it comes out of a bidding box."""
    if isinstance(call, bridge.Bid | bridge.Contract):
        return chip(numeral(words.name(call), bold=True, size=size), WHITE, EDGE)
    return badge(words.name(call), _CALL_COLORS[call], size=size - 3)


@draw.register
def _call_picture(call: bridge.Call | bridge.Contract, words: Words) -> Part:
    return call_card(call, words, 20)


@draw.register
def _score_picture(score: bridge.ContractScore, words: Words) -> Part:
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


def auction_table(auction: bridge.Auction, words: Words) -> Part:
    cells: list[Part] = [BLANK] * AUCTION_SEATS.index(auction.dealer)
    cells += [call_card(call, words) for call in auction.calls]
    cells += [] if auction.is_over else [numeral("?", bold=True, color=MUTED, size=17)]
    cells += [BLANK] * (-len(cells) % 4)
    lines = [Line(cells[start : start + 4]) for start in range(0, len(cells), 4)]
    return Table(
        [head(*map(words.naming(()).name, AUCTION_SEATS)), *lines], "^^^^", (4, 5), even=True
    )


export_as_notation(bridge.Call, bridge.Contract, bridge.Result)
export_with(bridge.ContractScore, "total")
