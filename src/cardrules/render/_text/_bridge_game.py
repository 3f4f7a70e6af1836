"""A game of bridge, its play, its events and its views as text."""

from cardrules import bridge
from cardrules.render._text._dispatch import describe
from cardrules.render._text._pads import pad_status
from cardrules.render._words import Words


def status_lines(state: bridge.Game | bridge.View, words: Words) -> list[str]:
    """The score, and what the game is waiting for."""
    waiting = [words(f"bridge.phase.{state.phase}", player=state.to_act)] if state.to_act else []
    return [*pad_status(state.pad, words), *waiting]


def trick_count(state: bridge.Play | bridge.View, words: Words) -> str:
    north_south, east_west = map(state.tricks_won, bridge.Side)
    return words(
        "bridge.trick_count",
        contract=state.contract,
        declarer=state.declarer,
        ns=north_south,
        ew=east_west,
    )


def _table_lines(view: bridge.View, words: Words) -> list[str]:
    lines = []
    if view.announced:
        points = zip(bridge.Seat, view.announced, strict=True)
        lines += [describe(bridge.Announced(seat, each), words) for seat, each in points]
    if view.contract:
        lines.append(trick_count(view, words))
    elif view.auction and view.auction.calls:
        lines += describe(view.auction, words).splitlines()[:-1]  # its last line is the status
    if view.current_trick:
        lines.append(describe(view.current_trick, words))
    return lines


@describe.register
def _game(game: bridge.Game, words: Words) -> str:
    views = [game.view(player) for player in game.players]
    hands = [
        words("bridge.holds", player=view.player, hand=view.hand) for view in views if view.hand
    ]
    return "\n".join([*status_lines(game, words), *_table_lines(views[0], words), *hands])


@describe.register
def _view(view: bridge.View, words: Words) -> str:
    lines = [*status_lines(view, words), *_table_lines(view, words)]
    if view.dummy:
        lines.append(words("bridge.dummy_holds", hand=view.dummy))
    if view.hand:
        lines.append(words("game.your_hand", hand=view.hand))
    return "\n".join(lines)


@describe.register
def _trick(trick: bridge.Trick, words: Words) -> str:
    cards = [words("bridge.seat_card", seat=seat, card=card) for seat, card in trick.turns]
    return words(
        "bridge.trick.won" if trick.is_complete else "bridge.trick.open",
        cards=cards,
        winner=trick.winner,
    )


@describe.register
def _play(play: bridge.Play, words: Words) -> str:
    tricks = [*play.tricks, *filter(None, [play.current_trick])]
    lines = [
        f"{number:2}. {describe(trick, words)}" for number, trick in enumerate(tricks, start=1)
    ]
    if play.claimed is not None:
        lines.append(describe(bridge.Claimed(play.claimed), words))
    end = words.name(play.result) if play.result else words("bridge.phase.play", player=play.turn)
    return "\n".join([trick_count(play, words), *lines, end])


@describe.register
def _dealt(event: bridge.Dealt, words: Words) -> str:
    hands = zip(bridge.Seat, event.hands, strict=True)
    seen = [words("bridge.holds", player=seat, hand=hand) for seat, hand in hands if hand]
    dealt = words("bridge.event.dealt", dealer=event.dealer, vulnerability=event.vulnerability)
    return words("style.sentence_gap").join([dealt, *seen])


@describe.register
def _simple_event(
    event: bridge.Announced
    | bridge.Declared
    | bridge.DummyFaced
    | bridge.Played
    | bridge.TrickWon
    | bridge.Claimed,
    words: Words,
) -> str:
    return words(f"bridge.event.{event.kind}", event=event)


@describe.register
def _scored(event: bridge.Scored, words: Words) -> str:
    lines = [describe(line, words) for line in event.items] or [words("aloud.nothing")]
    return words("bridge.event.scored", result=event.result, lines=lines)


@describe.register
def _called(event: bridge.Called, words: Words) -> str:
    key = "bid" if isinstance(event.call, bridge.Bid) else event.call
    return words(f"bridge.event.called.{key}", player=event.player, call=event.call)


@describe.register
def _revealed(event: bridge.Revealed, words: Words) -> str:
    return words(
        "bridge.event.revealed",
        deal=str(bridge.Deal(dict(zip(bridge.Seat, event.hands, strict=True)))),
    )


@describe.register
def _game_won(event: bridge.GameWon, words: Words) -> str:
    if not event.winners:
        return words("bridge.pad.tied")
    return words(
        "bridge.pad.won", side=event.winners[0].side, margin=max(event.scores) - min(event.scores)
    )
