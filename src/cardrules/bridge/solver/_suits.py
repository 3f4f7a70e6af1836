"""One suit as the search sees it: who holds the highest card left, who the next, and so on.

Seats are 0 to 3, clockwise from North, so a seat's side is ``seat % 2``. A card is its *place* in
its suit, 0 for the highest. A set of cards is an integer with a *lane* for each suit, and two bits
in it for each place: just room for a seat, so that such a set also masks a suit's ``owners``.
"""

from __future__ import annotations

from typing import TypeAlias

LANE_WIDTH = 28
LANE = (1 << LANE_WIDTH) - 1
NOWHERE = 13
"""The place of a card that is not held: lower than any."""
TOP = [[((1 << 2 * count) - 1) << LANE_WIDTH * suit for count in range(14)] for suit in range(4)]
"""By suit, the set of its highest so many cards."""
CARD = [[1 << LANE_WIDTH * suit + 2 * place for place in range(14)] for suit in range(4)]

Move: TypeAlias = tuple[int, int, int]
"""A card's suit, its place, and the set of it alone."""


class Suit:
    """Get one from :class:`Suits`. All that the search asks of a suit is worked out once."""

    __slots__ = (
        "best", "cashable", "index", "leads", "lengths", "moves", "owners", "replies", "seats",
        "shape", "shift", "successors", "whole_runs",
    )  # fmt: skip

    def __init__(self, index: int, seats: tuple[int, ...]) -> None:
        self.index, self.seats, self.shift = index, seats, LANE_WIDTH * index
        self.lengths = lengths = [seats.count(seat) for seat in range(4)]
        self.shape = (
            lengths[0] | lengths[1] << 4 | lengths[2] << 8 | lengths[3] << 12
        ) << 16 * index
        self.best = [NOWHERE] * 4
        self.moves: list[list[Move]] = [[], [], [], []]
        """By seat, the top card of each run of equals, lowest first."""
        self.whole_runs = [TOP[index][: len(seats) + 1], TOP[index][: len(seats) + 1]]
        """By side, and by a number of top cards: those, and the rest of a run that they cut."""
        owners = 0
        for place in reversed(range(len(seats))):
            seat = seats[place]
            owners = owners << 2 | seat
            if place and seats[place - 1] == seat:
                self.whole_runs[seat % 2][place] = self.whole_runs[seat % 2][place + 1]
            else:
                self.moves[seat].append((index, place, CARD[index][place]))
                self.best[seat] = place
        self.owners = owners << self.shift
        self.cashable = self._cashable()
        self.successors: dict[int, tuple[Suit, list[int]]] = {}
        self.replies: dict[int, list[Move]] = {}  # these two are filled by _ordering
        self.leads: dict[int, list[tuple[int, Move]]] = {}

    def _cashable(self) -> tuple[int, int]:
        """The tricks that the top card's owner can run without losing the lead, unless ruffed.

        Then how many of his cards must be the top ones for that.
        """
        if not self.seats:
            return 0, 0
        seat = self.seats[0]
        tops = sorted(self.best)[1]
        others = max([length for other, length in enumerate(self.lengths) if other != seat])
        return (self.lengths[seat], others) if tops >= others else (tops, tops)


class Suits:
    """Makes each suit only once. A deal has at most 8,192 of each."""

    def __init__(self) -> None:
        self._made: dict[tuple[int, tuple[int, ...]], Suit] = {}

    def __len__(self) -> int:
        return len(self._made)

    def of(self, index: int, seats: tuple[int, ...]) -> Suit:
        suit = self._made.get((index, seats))
        if suit is None:
            suit = self._made[index, seats] = Suit(index, seats)
        return suit

    def after(self, suit: Suit, played: int) -> tuple[Suit, list[int]]:
        """What is left; and for each number of its top cards, the top cards that cover them now."""
        left = [place for place in range(len(suit.seats)) if not played & CARD[suit.index][place]]
        rest = self.of(suit.index, tuple([suit.seats[place] for place in left]))
        found = suit.successors[played] = rest, [0, *[TOP[suit.index][place + 1] for place in left]]
        return found
