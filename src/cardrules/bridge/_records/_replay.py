"""Follows recorded calls and cards as far as the rules allow."""

from collections.abc import Sequence
from typing import NamedTuple

from cardrules._errors import IllegalActionError
from cardrules.bridge._auction import Auction
from cardrules.bridge._calls import Strain
from cardrules.bridge._records._parts import RecordedCall, RecordedCard
from cardrules.bridge._seats import Seat, Side
from cardrules.bridge._tricks import TRICK_SIZE, winning_place


class LegalStart(NamedTuple):
    auction: Auction
    stopped_at: RecordedCall | None = None
    refusal: IllegalActionError | None = None


def legal_start(calls: Sequence[RecordedCall], first: Seat) -> LegalStart:
    """The auction up to the first call that is unknown or illegal."""
    auction = Auction(dealer=first)
    for turn in calls:
        if turn.call is None:
            return LegalStart(auction, turn)
        try:
            auction = auction.apply(turn.call)
        except IllegalActionError as refusal:
            return LegalStart(auction, turn, refusal.with_traceback(None))
    return LegalStart(auction)


def finished_auction(calls: Sequence[RecordedCall]) -> Auction | None:
    """The auction if it legally reaches its end, whatever is written after that."""
    if not calls or calls[0].seat is None:
        return None
    auction = legal_start(calls, calls[0].seat).auction
    return auction if auction.is_over else None


def in_tricks(play: Sequence[RecordedCard]) -> list[Sequence[RecordedCard]]:
    return [play[start : start + TRICK_SIZE] for start in range(0, len(play), TRICK_SIZE)]


def winner(trick: Sequence[RecordedCard], strain: Strain | None) -> Seat | None:
    """Who won; ``None`` unless all four cards and the strain are known."""
    cards = [turn.card for turn in trick if turn.card is not None]
    if len(cards) < TRICK_SIZE or strain is None:
        return None
    return trick[winning_place(cards, strain.suit)].seat


def winning_sides(play: Sequence[RecordedCard], strain: Strain | None) -> list[Side]:
    """Who won each trick, up to the first whose winner is unknown."""
    sides = []
    for trick in in_tricks(play):
        seat = winner(trick, strain)
        if seat is None:
            break
        sides.append(seat.side)
    return sides
