"""A played deal as the record that a file would hold."""

import attrs

from cardrules.bridge._auction import Auction
from cardrules.bridge._game._history import PlayedDeal
from cardrules.bridge._pads import Chicago, Duplicate, ScorePad
from cardrules.bridge._records import Record, RecordedCard


def record_of(played: PlayedDeal) -> Record:
    pad, bidding, play = played._sheet, played._round.bidding, played._round.play
    board = pad.board if isinstance(pad, Duplicate) else None
    is_bid = isinstance(bidding, Auction)
    record = Record.of(
        played.deal,
        bidding if isinstance(bidding, Auction) else None,
        play.cards if play and is_bid else (),
        board=board,
        dealer=pad.dealer,
        vulnerability=pad.vulnerability,
        claim=played.claim if is_bid else None,
        players=pad.names,
        tags={} if _scores_as_duplicate(pad) else {"Scoring": pad.kind.capitalize()},
    )
    if play and play.result and not is_bid:
        tricks = [*play.tricks, *filter(None, [play.current_trick])]
        record = attrs.evolve(
            record,
            play=tuple(RecordedCard(card, seat) for trick in tricks for seat, card in trick.turns),
            contract=play.contract,
            declarer=play.declarer,
            tricks=play.result.tricks,
            claim=play.claimed,
        )
    return record if _scores_as_duplicate(pad) else attrs.evolve(record, score=None)


def _scores_as_duplicate(pad: ScorePad) -> bool:
    return isinstance(pad, Duplicate) or (isinstance(pad, Chicago) and not pad.classic)
