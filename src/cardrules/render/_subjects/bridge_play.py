"""The play of a bridge deal."""

from cardrules import bridge
from cardrules.render._dispatch import describe
from cardrules.render._json import export_with
from cardrules.render._layout._parts import Part, Stack
from cardrules.render._layout._style import notes, title
from cardrules.render._pictures import draw
from cardrules.render._subjects.bridge_deal import compass
from cardrules.render._subjects.bridge_tricks import trick_table
from cardrules.render._words import Words


def trick_count(state: bridge.Play | bridge.TableView, words: Words) -> str:
    north_south, east_west = map(state.tricks_won, bridge.Side)
    return words(
        "bridge.trick_count",
        contract=state.contract,
        declarer=state.declarer,
        ns=north_south,
        ew=east_west,
    )


@describe.register
def _play_text(play: bridge.Play, words: Words) -> str:
    tricks = [*play.tricks, *filter(None, [play.current_trick])]
    lines = [
        f"{number:2}. {describe(trick, words)}" for number, trick in enumerate(tricks, start=1)
    ]
    if play.claimed is not None:
        lines.append(describe(bridge.Claimed(play.claimed), words))
    end = words.name(play.result) if play.result else words("bridge.phase.play", player=play.turn)
    return "\n".join([trick_count(play, words), *lines, end])


def roles(declarer: bridge.Seat, words: Words) -> dict[bridge.Seat, str]:
    return {declarer: words("picture.declarer"), declarer.partner: words("picture.dummy")}


def play_parts(play: bridge.Play, words: Words) -> list[Part]:
    """The tricks so far, and how they stand."""
    tricks = [*play.tricks, *filter(None, [play.current_trick])]
    remarks = [trick_count(play, words)]
    remarks += [] if play.claimed is None else [describe(bridge.Claimed(play.claimed), words)]
    remarks += [words("picture.trick_key")] if tricks else []
    return [*([trick_table(tricks, words)] if tricks else []), *notes(remarks)]


@draw.register
def _play_picture(play: bridge.Play, words: Words) -> Part:
    if play.result:
        heading, hands = words.name(play.result), dict(play.deal)
    else:
        heading = words("bridge.phase.play", player=play.turn)
        hands = {seat: play.hand(seat) for seat in bridge.Seat}
    trick = None if play.result else play.current_trick
    table = compass(hands, words, remarks=roles(play.declarer, words), turn=play.turn, trick=trick)
    return Stack([title(heading), table, *play_parts(play, words)])


export_with(
    bridge.Play,
    *("deal", "contract", "declarer", "tricks", "current_trick", "turn", "claimed", "result"),
)
