"""Seats, sides, vulnerability and the markings of a duplicate board."""

from __future__ import annotations

from cardrules._core.checks import require, require_between, value_or_text
from cardrules._core.spelling import read_word, spellings
from cardrules._core.symbol import Symbol

MAX_BOARD = 1_000_000

SEATS = spellings(
    {
        "N": "n|north|北|ノース",
        "E": "e|east|東|イースト",
        "S": "s|south|南|サウス",
        "W": "w|west|西|ウエスト|ウェスト",
    }
)
_SIDES = {
    first + joint + second: side
    for side in ("NS", "EW")
    for first in SEATS
    for second in SEATS
    if {SEATS[first], SEATS[second]} == set(side)
    for joint in (
        "",
        " ",
        *(f"{a}{mark}{b}" for mark in "-/・" for a in ("", " ") for b in ("", " ")),
    )
}
_VULNERABILITIES = _SIDES | spellings(
    {
        "None": "none|love|love all|neither|nobody|-|なし|ノンバル",
        "Both": "both|all|game all|両方|双方|ボス",
    }
)
_VULNERABILITIES |= {
    who + said: value
    for who, value in _VULNERABILITIES.items()
    if who.isascii() or value != "None"
    for said in (" vulnerable", " vul", "バル", " バル")
} | spellings({"None": "双方ノンバル|両方ノンバル|両者ノンバル", "Both": "両者バル"})


class Seat(Symbol):
    """A place at the table. The members run clockwise.

    >>> Seat.parse("北").partner
    Seat.SOUTH
    """

    NORTH = "N"
    EAST = "E"
    SOUTH = "S"
    WEST = "W"

    @classmethod
    def parse(cls, text: str) -> Seat:
        """Read a seat such as ``N`` or ``north``."""
        return cls(read_word(text, SEATS, "seat"))

    @property
    def side(self) -> Side:
        """The partnership of this seat."""
        return _SIDE_ORDER[self._ordinal % 2]

    @property
    def left(self) -> Seat:
        """The left-hand opponent, who acts next."""
        return seat_after(self, 1)

    @property
    def partner(self) -> Seat:
        """The seat opposite."""
        return seat_after(self, 2)

    @property
    def right(self) -> Seat:
        """The right-hand opponent."""
        return seat_after(self, 3)


class Side(Symbol):
    """A partnership."""

    NS = "NS"
    EW = "EW"

    @classmethod
    def parse(cls, text: str) -> Side:
        """Read a side such as ``NS`` or ``E-W``."""
        return cls(read_word(text, _SIDES, "side"))

    @property
    def seats(self) -> tuple[Seat, ...]:
        """The two partners."""
        return CLOCKWISE[self._ordinal :: 2]

    @property
    def opponents(self) -> Side:
        """The other side."""
        return _SIDE_ORDER[1 - self._ordinal]


class Vulnerability(Symbol):
    """Which sides are vulnerable."""

    NONE = "None"
    NS = "NS"
    EW = "EW"
    BOTH = "Both"

    @classmethod
    def parse(cls, text: str) -> Vulnerability:
        """Read a vulnerability such as ``Love``, ``N-S`` or ``All``."""
        return cls(read_word(text, _VULNERABILITIES, "vulnerability"))

    def includes(self, side: Side) -> bool:
        """Whether ``side`` is vulnerable."""
        return require("side", side, Side) in _VULNERABLE_SIDES[self]


CLOCKWISE = tuple(Seat)
_SIDE_ORDER = tuple(Side)
_VULNERABILITY_ORDER = tuple(Vulnerability)
_VULNERABLE_SIDES = {
    Vulnerability.NONE: (),
    Vulnerability.NS: (Side.NS,),
    Vulnerability.EW: (Side.EW,),
    Vulnerability.BOTH: (Side.NS, Side.EW),
}


def seat_after(seat: Seat, steps: int) -> Seat:
    return CLOCKWISE[(seat._ordinal + steps) % 4]


def as_seat(name: str, seat: Seat | str) -> Seat:
    return value_or_text(name, seat, Seat, Seat.parse)


def as_side(side: Side | str) -> Side:
    return value_or_text("side", side, Side, Side.parse)


def as_dealer(dealer: Seat | str) -> Seat:
    return as_seat("dealer", dealer)


def as_vulnerability(vulnerability: Vulnerability | str) -> Vulnerability:
    return value_or_text("vulnerability", vulnerability, Vulnerability, Vulnerability.parse)


def vulnerability_of(*sides: Side) -> Vulnerability:
    return _VULNERABILITY_ORDER[(Side.NS in sides) + 2 * (Side.EW in sides)]


def board_dealer(board: int) -> Seat:
    """The dealer of a duplicate board (Law 2).

    >>> board_dealer(2)
    Seat.EAST
    """
    return seat_after(Seat.NORTH, require_between("board", board, 1, MAX_BOARD) - 1)


def board_vulnerability(board: int) -> Vulnerability:
    """The vulnerability of a duplicate board (Law 2).

    >>> board_vulnerability(4)
    Vulnerability.BOTH
    """
    # Each round of four boards starts one step further along the cycle.
    rounds, step = divmod(require_between("board", board, 1, MAX_BOARD) - 1, 4)
    return _VULNERABILITY_ORDER[(rounds + step) % 4]
