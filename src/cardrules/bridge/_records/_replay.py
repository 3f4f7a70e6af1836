"""Follows recorded calls and cards as far as the rules allow."""

from collections.abc import Sequence
from typing import NamedTuple

from cardrules._core.cards import Card
from cardrules._core.errors import IllegalActionError
from cardrules.bridge._auction import Auction
from cardrules.bridge._calls import Strain
from cardrules.bridge._contract import TRICKS, Contract
from cardrules.bridge._records._parts import RecordedCall, RecordedCard
from cardrules.bridge._result import PASSED_OUT, PassedOut
from cardrules.bridge._seats import Seat, Side, seat_after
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


def contract_and_declarer(
    calls: Sequence[RecordedCall], contract: Contract | PassedOut | None, declarer: Seat | None
) -> tuple[Contract | PassedOut | None, Seat | None]:
    """The contract and declarer: each as stated, or else as the auction has it."""
    if (contract is None or declarer is None) and (auction := finished_auction(calls)):
        contract = contract or auction.contract or PASSED_OUT
        if contract is not PASSED_OUT:
            declarer = declarer or auction.declarer
    return contract, declarer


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


def tricks_taken(
    play: Sequence[RecordedCard],
    contract: Contract | PassedOut | None,
    declarer: Seat | None,
    claim: int | None,
) -> int | None:
    """Declarer's tricks: as claimed, or else by the play, if that is whole."""
    if claim is not None or not isinstance(contract, Contract) or declarer is None:
        return claim
    sides = winning_sides(play, contract.strain)
    return sides.count(declarer.side) if len(sides) == TRICKS else None


def seats_in_turn(cards: Sequence[Card | None], leader: Seat, strain: Strain) -> list[Seat | None]:
    """Who played each card. After a trick with an unknown card, nobody knows."""
    seats: list[Seat | None] = []
    for start in range(0, len(cards), TRICK_SIZE):
        trick = cards[start : start + TRICK_SIZE]
        seats += [seat_after(leader, place) for place in range(len(trick))]
        known = [card for card in trick if card is not None]
        if len(known) < TRICK_SIZE:
            break
        leader = seat_after(leader, winning_place(known, strain.suit))
    return seats + [None] * (len(cards) - len(seats))
