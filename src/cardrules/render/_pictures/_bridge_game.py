"""The play of a deal, a game of bridge, and a player's view with the hidden cards face down."""

from collections.abc import Mapping

from cardrules import Hand, bridge
from cardrules.render._layout._parts import Part, Stack
from cardrules.render._pictures._bridge import auction_table, trick_table
from cardrules.render._pictures._compass import compass
from cardrules.render._pictures._dispatch import draw
from cardrules.render._pictures._style import notes, title
from cardrules.render._text._bridge_game import status_lines, trick_count
from cardrules.render._text._dispatch import describe
from cardrules.render._words import Words


def _roles(declarer: bridge.Seat, words: Words) -> dict[bridge.Seat, str]:
    return {declarer: words("picture.declarer"), declarer.partner: words("picture.dummy")}


def play_parts(play: bridge.Play, words: Words) -> list[Part]:
    """The tricks so far, and how they stand."""
    tricks = [*play.tricks, *filter(None, [play.current_trick])]
    remarks = [trick_count(play, words)]
    remarks += [] if play.claimed is None else [describe(bridge.Claimed(play.claimed), words)]
    remarks += [words("picture.trick_key")] if tricks else []
    return [*([trick_table(tricks, words)] if tricks else []), *notes(remarks)]


@draw.register
def _play(play: bridge.Play, words: Words) -> Part:
    if play.result:
        heading, hands = words.name(play.result), dict(play.deal)
    else:
        heading = words("bridge.phase.play", player=play.turn)
        hands = {seat: play.hand(seat) for seat in bridge.Seat}
    trick = None if play.result else play.current_trick
    table = compass(hands, words, remarks=_roles(play.declarer, words), turn=play.turn, trick=trick)
    return Stack([title(heading), table, *play_parts(play, words)])


def _table(view: bridge.View, hands: Mapping[bridge.Seat, Hand | int], words: Words) -> Part:
    if view.to_act is None:
        return draw(view.pad, words)
    *standing, status = status_lines(view, words)
    announced = zip(bridge.Seat, view.announced or (), strict=False)
    remarks = {seat: words("picture.hcp", points=points) for seat, points in announced}
    table = compass(
        hands,
        words,
        remarks=_roles(view.declarer, words) if view.contract and view.declarer else remarks,
        vulnerability=view.vulnerability,
        turn=view.turn,
        trick=view.current_trick,
    )
    parts = [title(status), table]
    if view.contract:
        standing.insert(0, trick_count(view, words))
    if view.tricks:
        parts.append(trick_table(view.tricks[-1:], words, first=len(view.tricks)))
    elif view.auction:
        parts.append(auction_table(view.auction, words))
    return Stack([*parts, *notes(standing)])


@draw.register
def _game(game: bridge.Game, words: Words) -> Part:
    hands = {seat: game.view(seat).hand for seat in game.players}
    return _table(game.view(bridge.Seat.SOUTH), hands, words)


@draw.register
def _view(view: bridge.View, words: Words) -> Part:
    hands: dict[bridge.Seat, Hand | int] = dict(zip(bridge.Seat, view.cards_left, strict=True))
    if view.declarer and view.dummy is not None:
        hands[view.declarer.partner] = view.dummy
    return _table(view, hands | {view.player: view.hand}, words)
