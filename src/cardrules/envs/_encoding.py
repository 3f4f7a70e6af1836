"""A view as numbers from 0 to 1. Seats are counted clockwise from the player's own."""

from collections.abc import Iterable
from itertools import accumulate
from typing import TypeAlias

from cardrules import DECK, Card, bridge, cribbage
from cardrules._core.checks import wrong_type
from cardrules.cribbage._internal import MAX_COUNT, MOST_COUNT
from cardrules.envs._actions import NUMBERS

ENCODING_VERSION = 1
"""A trained model depends on the fields and the action numbers of one version."""

Sparse: TypeAlias = dict[int, float]
"""The numbers that are not 0, by their places."""

_CARD = [NUMBERS[card] for card in DECK]  # by a card's place in the deck
_PHASES = {"discard": 0, "play": 1, "show": 2, "auction": 0, "choice": 2}
_FIRST_BID = NUMBERS[bridge.Bid(1, bridge.Strain.CLUBS)]
_MOST_PLAYS, _HALFWAY_SCORE = 64, 1000


def _laid_out(**sizes: int) -> dict[str, slice]:
    ends = accumulate(sizes.values())
    return {
        name: slice(end - size, end) for (name, size), end in zip(sizes.items(), ends, strict=True)
    }


CRIBBAGE = _laid_out(
    phase=3, dealer=4, to_act=4, scores=3, cards_left=4, hand=52, discard=52, starter=52,
    count=1, pile=52, said_go=4, laid_by=4 * 52, laid_order=52, plays=1, shown=5 * 52, counts=5,
)  # fmt: skip
BRIDGE = _laid_out(
    phase=3, dealer=4, turn=4, vulnerable=2, scores=2, part_scores=2, hand=52, dummy=52,
    announced=4, opening_passes=4, bids=35 * 12, contract=35, doubling=2, declarer=4,
    played_by=4 * 52, played_order=52, trick=52, tricks_won=2,
)  # fmt: skip
_C, _B = ({name: place.start for name, place in each.items()} for each in (CRIBBAGE, BRIDGE))


def fields(game: cribbage.Game | bridge.Game) -> dict[str, slice]:
    """Where each field stands in an observation of this game."""
    if not isinstance(game, cribbage.Game | bridge.Game):
        raise wrong_type("game", "a cribbage.Game or a bridge.Game", game)
    return dict(CRIBBAGE if isinstance(game, cribbage.Game) else BRIDGE)


def _mark(found: Sparse, start: int, cards: Iterable[Card]) -> None:
    for card in cards:
        found[start + _CARD[card._ordinal]] = 1


def encode_cribbage(view: cribbage.View) -> Sparse:
    me, rules, at = view.player, view.rules, _C
    seats = [(player - me) % rules.players for player in range(rules.players)]
    found: Sparse = {at["dealer"] + seats[view.dealer]: 1}
    for side, score in enumerate(view.scores):
        found[at["scores"] + (side - me) % rules.sides] = score / rules.target
    if view.to_act is None:
        return found
    found[at["phase"] + _PHASES[view.phase]] = found[at["to_act"] + seats[view.to_act]] = 1
    _mark(found, at["hand"], view.hand)
    _mark(found, at["discard"], view.discard)
    for seat, left in zip(seats, view.cards_left, strict=True):
        found[at["cards_left"] + seat] = left / rules.cards_dealt
    if view.starter:
        _mark(found, at["starter"], [view.starter])
        _add_pegging(found, view, seats)
    if view.phase == "show":
        _add_show(found, view)
    return found


def _add_pegging(found: Sparse, view: cribbage.View, seats: list[int]) -> None:
    at = _C
    found[at["count"]], found[at["plays"]] = view.count / MAX_COUNT, len(view.plays) / _MOST_PLAYS
    _mark(found, at["pile"], view.pile)
    for player in view.said_go:
        found[at["said_go"] + seats[player]] = 1
    for seat, cards in zip(seats, view.played, strict=True):
        _mark(found, at["laid_by"] + 52 * seat, cards)
    for place, play in enumerate(view.plays, start=1):
        if isinstance(play, Card):
            found[at["laid_order"] + _CARD[play._ordinal]] = place / _MOST_PLAYS


def _add_show(found: Sparse, view: cribbage.View) -> None:
    events = view.events
    start = max(place for place, event in enumerate(events) if event.kind == "dealt")
    place = -1
    for event in events[start:]:
        if isinstance(event, cribbage.Shown):
            place += 1
            _mark(found, _C["shown"] + 52 * place, event.cards)
        elif isinstance(event, cribbage.Scored) and event.verdict:
            found[_C["counts"] + place] = event.verdict.claimed / MOST_COUNT


def encode_bridge(view: bridge.View) -> Sparse:
    me, at, pad = view.player._ordinal, _B, view.pad
    found: Sparse = {at["dealer"] + (view.dealer._ordinal - me) % 4: 1}
    vulnerability, ours = view.vulnerability, view.player.side
    for place, side in enumerate((ours, ours.opponents)):
        score = view.scores[side._ordinal]
        found[at["vulnerable"] + place] = vulnerability.includes(side)
        found[at["scores"] + place] = score / (score + _HALFWAY_SCORE)
        found[at["part_scores"] + place] = pad.part_score(side) / 100
    if view.turn is None:
        return found
    found[at["phase"] + _PHASES[view.phase]] = found[at["turn"] + (view.turn._ordinal - me) % 4] = 1
    _mark(found, at["hand"], view.hand)
    _mark(found, at["dummy"], view.dummy or ())
    for seat, points in enumerate(view.announced or ()):
        found[at["announced"] + (seat - me) % 4] = points / 40
    if view.auction:
        _add_auction(found, view.auction, me)
    if view.declarer:
        found[at["declarer"] + (view.declarer._ordinal - me) % 4] = 1
    if view.contract:
        _add_play(found, view, view.contract, me)
    return found


def _add_auction(found: Sparse, auction: bridge.Auction, me: int) -> None:
    """Each bid has room for who made it, who doubled it and who redoubled it."""
    last = None
    for turn, call in enumerate(auction.calls, start=auction.dealer._ordinal - me):
        if isinstance(call, bridge.Bid):
            last = _B["bids"] + 12 * (NUMBERS[call] - _FIRST_BID)
            found[last + turn % 4] = 1
        elif last is None:
            found[_B["opening_passes"] + turn % 4] = 1
        elif call is not bridge.PASS:
            found[last + (4 if call is bridge.DOUBLE else 8) + turn % 4] = 1


def _add_play(found: Sparse, view: bridge.View, contract: bridge.Contract, me: int) -> None:
    at, played = _B, 0
    by, order = at["played_by"], at["played_order"]
    found[at["contract"] + 5 * (contract.level - 1) + contract.strain._ordinal] = 1
    if contract.doubling._ordinal:
        found[at["doubling"] + contract.doubling._ordinal - 1] = 1
    for trick in (*view.tricks, view.current_trick) if view.current_trick else view.tricks:
        for turn, card in enumerate(trick.cards, start=trick.leader._ordinal - me):
            played, number = played + 1, _CARD[card._ordinal]
            found[by + 52 * (turn % 4) + number], found[order + number] = 1, played / 52
    _mark(found, at["trick"], view.current_trick.cards if view.current_trick else ())
    won = view.tricks_won(view.player.side)
    found[at["tricks_won"]], found[at["tricks_won"] + 1] = won / 13, (len(view.tricks) - won) / 13
