"""The few private names of bridge that other packages may use. None is a promise to users."""

from cardrules.bridge._calls import MAX_LEVEL
from cardrules.bridge._contract import BOOK, TRICKS
from cardrules.bridge._seats import MAX_BOARD, as_dealer, as_seat, as_vulnerability, seat_after
from cardrules.bridge._tricks import TRICK_SIZE, playable, winning_place

__all__ = [
    "BOOK",
    "MAX_BOARD",
    "MAX_LEVEL",
    "TRICKS",
    "TRICK_SIZE",
    "as_dealer",
    "as_seat",
    "as_vulnerability",
    "playable",
    "seat_after",
    "winning_place",
]
