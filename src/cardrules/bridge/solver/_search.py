"""The search: can North-South take so many more tricks? The number itself is found by asking again.

Every answer comes with the top cards that decided it. A card counts only if it won a trick by its
rank; the rest are "small", and any one of them would have done as well as another.
"""

from collections.abc import Sequence
from typing import NamedTuple

from cardrules.bridge.solver import _ordering as ordering
from cardrules.bridge.solver._known import KnownPositions, Outcome
from cardrules.bridge.solver._quick_tricks import leaders_tricks, trump_tricks
from cardrules.bridge.solver._suits import LANE, TOP, Move, Suit, Suits

_MOST_SUITS = 40_000


class Table(NamedTuple):
    """The cards as a trick began, and those played to it."""

    suits: Sequence[Suit]
    size: int  # of each hand
    leader: int
    trick: Sequence[Move]


class Search:
    """For one trump suit, or none. What it learns serves every later question."""

    def __init__(self, trump: int | None) -> None:
        self._trump = trump
        self._known = KnownPositions()
        self._suits = Suits()

    def suits(self, seats: Sequence[tuple[int, ...]]) -> list[Suit]:
        if len(self._suits) > _MOST_SUITS:
            self._suits = Suits()
        return [self._suits.of(index, each) for index, each in enumerate(seats)]

    def tricks(self, table: Table, guess: int) -> int:
        """North-South's tricks, this one included. A near guess saves time."""
        least, most = 0, table.size
        while least < most:
            target = min(max(guess, least + 1), most)
            if self.reaches(table, target):
                least = target
            else:
                most = target - 1
        return least

    def reaches(self, table: Table, target: int) -> bool:
        suits, size, leader, trick = table
        if not trick:
            return self._lead(suits, size, leader, target)[0]
        trumps = None if self._trump is None else suits[self._trump]
        lead = trick[0]
        found = self._follow(
            suits, trumps, size, target, suits[lead[0]], leader, 1, leader, lead, lead[2], trick[1:]
        )
        return found[0]

    def _lead(self, suits: Sequence[Suit], size: int, leader: int, target: int) -> Outcome:
        if target <= 0 or target > size:
            return target <= 0, 0
        spades, hearts, diamonds, clubs = suits
        shape = (spades.shape | hearts.shape | diamonds.shape | clubs.shape) << 2 | leader
        owners = spades.owners | hearts.owners | diamonds.owners | clubs.owners
        if known := self._known.look_up(shape, owners, target):
            return known
        trumps = None if self._trump is None else suits[self._trump]
        if trumps and not trumps.seats:
            trumps = None
        side = leader % 2
        wanted = target, size - target + 1  # by each side
        hoped = side == 0
        if (deciding := leaders_tricks(suits, trumps, leader, size, wanted[side])) is not None:
            return hoped, deciding
        for each in (0, 1) if trumps else ():
            if trumps and (deciding := trump_tricks(trumps, each, wanted[each])) is not None:
                return each == 0, deciding

        result, deciding, tried_small = not hoped, 0, 0
        for _, move in ordering.leads(suits, trumps, leader):
            index, _, card = move
            if card & tried_small:
                continue
            found, cards = self._follow(
                suits, trumps, size, target, suits[index], leader, 1, leader, move, card, ()
            )
            if found is hoped:
                result, deciding = found, cards
                break
            deciding |= cards
            if not cards & card:
                tried_small |= TOP[index][13] & ~cards
        # The losers tried one card of each run of equals, so a run must count whole or not at all.
        for suit in suits:
            deciding |= suit.whole_runs[result][(deciding >> suit.shift & LANE).bit_length() // 2]
        self._known.add(shape, owners, target, (result, deciding))
        return result, deciding

    def _follow(
        self,
        suits: Sequence[Suit],
        trumps: Suit | None,
        size: int,
        target: int,
        led: Suit,
        leader: int,
        turn: int,
        winner: int,
        best: Move,
        played: int,
        given: Sequence[Move],
    ) -> Outcome:
        """Play the card after ``turn`` others: the next of those ``given``, or else each."""
        seat = (leader + turn) % 4
        if given:
            moves, given = given[:1], given[1:]
        elif led.lengths[seat]:
            to_beat = best[1] if best[0] == led.index else -1
            moves = ordering.follows(led, trumps, seat, turn, winner, to_beat)
        else:
            moves = ordering.ruffs_and_discards(suits, led, trumps, seat, turn, winner, best)
        hoped = seat % 2 == 0
        deciding = tried_small = 0
        for move in moves:
            index, place, card = move
            if card & tried_small:
                continue
            wins = place < best[1] if index == best[0] else index == self._trump
            ahead, top = (seat, move) if wins else (winner, best)
            if turn < 3:
                found, cards = self._follow(
                    suits,
                    trumps,
                    size,
                    target,
                    led,
                    leader,
                    turn + 1,
                    ahead,
                    top,
                    played | card,
                    given,
                )
            else:
                found, cards = self._next_trick(suits, size, target, ahead, top, played | card)
            if found is hoped:
                return found, cards
            deciding |= cards
            if not cards & card:
                tried_small |= TOP[index][13] & ~cards
        return not hoped, deciding

    def _next_trick(
        self, suits: Sequence[Suit], size: int, target: int, winner: int, best: Move, played: int
    ) -> Outcome:
        rest, covers = list(suits), []
        for suit in suits:
            if gone := played & TOP[suit.index][13]:
                rest[suit.index], cover = suit.successors.get(gone) or self._suits.after(suit, gone)
                covers.append((suit.shift, cover))
        found, deciding = self._lead(rest, size - 1, winner, target - 1 + winner % 2)
        for shift, cover in covers:
            deciding |= cover[(deciding >> shift & LANE).bit_length() // 2]
        index, place, card = best
        if played & TOP[index][13] != card:  # it beat another card of its suit
            deciding |= TOP[index][place + 1]
        return found, deciding
