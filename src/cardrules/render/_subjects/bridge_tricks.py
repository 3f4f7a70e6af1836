"""Tricks at bridge."""

from collections.abc import Sequence

from cardrules import Card, bridge
from cardrules.render._dispatch import describe
from cardrules.render._layout._cards import cards, small_card
from cardrules.render._layout._parts import MUTED, RED, Figure, Line, Part, Stack, Table, Text
from cardrules.render._layout._shapes import collage, path
from cardrules.render._layout._style import BLANK, captioned, felt, head, numeral, small, title
from cardrules.render._pictures import draw
from cardrules.render._subjects.bridge import AUCTION_SEATS
from cardrules.render._words import Words


@describe.register
def _trick_text(trick: bridge.Trick, words: Words) -> str:
    cards = [words("bridge.seat_card", seat=seat, card=card) for seat, card in trick.turns]
    return words(
        "bridge.trick.won" if trick.is_complete else "bridge.trick.open",
        cards=cards,
        winner=trick.winner,
    )


@draw.register
def _trick_picture(trick: bridge.Trick, words: Words) -> Part:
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


def trick_table(
    tricks: Sequence[bridge.Trick],
    words: Words,
    *,
    first: int = 1,
    remarks: Sequence[tuple[int, str]] = (),
) -> Part:
    """A line for each trick, in which the lead has an arrow and the winning card is lit.

    A remark stands under the trick that has its number.
    """
    lines = [head("", *map(words.naming(()).name, AUCTION_SEATS), words("picture.won_by"))]
    for number, trick in enumerate(tricks, start=first):
        winner = trick.winner if trick.is_complete else None
        cells: dict[bridge.Seat, Part] = {
            seat: _trick_card(card, words, led=seat is trick.leader, won=seat is winner)
            for seat, card in trick.turns
        }
        by_seat = [cells.get(seat, BLANK) for seat in AUCTION_SEATS]
        name = numeral(words.naming(()).name(winner), bold=True, size=13) if winner else BLANK
        lines.append(Line([numeral(number, color=MUTED, size=12), *by_seat, name]))
        said = [
            Stack([Text(text, 13, color=RED)], align="<") for at, text in remarks if at == number
        ]
        lines += [Line([BLANK, each], rule=0) for each in said]
    return Table(lines, ">^^^^^", padding=(2, 2))


def _trick_card(card: Card, words: Words, *, led: bool, won: bool) -> Part:
    figure = small_card(card, words, lit=won or None)
    arrow = path("M1 12l7 4.5l-7 4.5Z", fill=MUTED) if led else ""
    return collage([(Figure(figure.width + 20, 0, arrow), 0, 0), (figure, 10, 0)], figure.label)
