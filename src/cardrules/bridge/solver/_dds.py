"""The one place that calls endplay's DDS. It gets only positions that we have checked.

Bad input would make it write ``dump.txt``, and two threads at once would corrupt it.
"""

import threading

from endplay import dds, types

from cardrules import DECK, Card, bridge
from cardrules.bridge import Seat, Strain
from cardrules.bridge.solver._position import Position

_LOCK = threading.Lock()
_SEATS = {seat: types.Player.find(str(seat)) for seat in Seat}
_STRAINS = {strain: types.Denom.find(str(strain)) for strain in Strain}
_CARDS = {card: types.Card(f"{card.suit}{card.rank}") for card in DECK}
_OURS = {(theirs.suit, theirs.rank): card for card, theirs in _CARDS.items()}


class DdsSolver:
    def tricks(self, position: Position, guess: int | None = None) -> int:
        return max(_solved(position, dds.solve.SolveMode.OptimalOne).values())

    def card_values(self, position: Position) -> dict[Card, int]:
        values = _solved(position, dds.solve.SolveMode.Default)
        return {card: values[card] for card in position.legal_cards()}


def _solved(position: Position, mode: dds.solve.SolveMode) -> dict[Card, int]:
    deal = types.Deal(str(position), first=_SEATS[position.leader], trump=_STRAINS[position.strain])
    for card in position.trick:
        deal.play(_CARDS[card])
    with _LOCK:
        solved = dds.solve_board(deal, mode)
    return {_OURS[card.suit, card.rank]: tricks for card, tricks in solved}


def table(deal: bridge.Deal) -> dict[tuple[Seat, Strain], int]:
    with _LOCK:
        solved = dds.calc_dd_table(types.Deal(str(deal)))
    return {
        (seat, strain): solved[_STRAINS[strain], _SEATS[seat]] for seat in Seat for strain in Strain
    }
