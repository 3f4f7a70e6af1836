"""Deals that a player could be looking at, given the auction as well as the play."""

import contextlib
from random import Random
from typing import Any

from cardrules import Hand, InvalidValueError, bridge
from cardrules.bridge import Deal, Seat
from cardrules.bridge._internal import TRICKS
from cardrules.bridge.dealing import Constraints, Limits
from cardrules.bridge.dealing._internal import System, joined, promised

_TRIES = 300
_CANDIDATES = 3  # for each deal that is wanted


def likely_deals(view: bridge.View, system: System, count: int, rng: Random) -> list[Deal]:
    """A person's calls may fit no hand. Then one seat's promises are forgotten, or all."""
    known, promises = _known(view), list(promised(view.auction or "", system, view.pad))
    hidden = [seat for seat in Seat if len(known[seat].cards) < TRICKS]
    for trusted in (hidden, *([s for s in hidden if s is not doubted] for doubted in hidden)):
        with contextlib.suppress(InvalidValueError):
            wanted = dict(known)
            for seat, limits in promises:
                wanted[seat] = joined(wanted[seat], limits) if seat in trusted else wanted[seat]
            fitting = Constraints(wanted)
            deals = [fitting.deal(rng, tries=_TRIES) for _ in range(count * _CANDIDATES)]
            return _as_bid(deals, view, system, trusted)[:count]
    return [view.sample(rng).deals[-1].deal for _ in range(count)]


def _known(view: bridge.View) -> dict[Seat, Limits]:
    held = {seat: Hand() for seat in Seat} | {view.player: view.hand}
    if view.dummy is not None and view.declarer:
        held[view.declarer.partner] = view.dummy
    limits: dict[Seat, dict[str, Any]] = {seat: {} for seat in Seat}
    for trick in (*view.tricks, *filter(None, [view.current_trick])):
        led = trick.cards[0].suit
        for seat, card in trick.turns:
            held[seat] |= [card]
            if card.suit is not led:
                limits[seat][led.name.lower()] = len(held[seat].of_suit(led))
    for seat, points in zip(Seat, view.announced or (), strict=False):
        limits[seat]["hcp"] = points
    return {seat: Limits(cards=held[seat], **limits[seat]) for seat in Seat}


def _as_bid(deals: list[Deal], view: bridge.View, system: System, seats: list[Seat]) -> list[Deal]:
    """First those on which the system makes the same calls: a promise omits what was not bid."""
    turns, auction = [], bridge.Auction(dealer=view.dealer)
    for seat, call in view.auction.turns if view.auction else ():
        turns += [(seat, auction, call)] if seat in seats else []
        auction = auction.apply(call)

    def surprises(deal: Deal) -> int:
        return sum(
            bridge.suggest_call(deal[seat], before, system=system, pad=view.pad).call is not call
            for seat, before, call in turns
        )

    return sorted(deals, key=surprises)
