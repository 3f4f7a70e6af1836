"""A saved game of bridge."""

from typing import Any

from cardrules import Card, bridge
from cardrules.formats._saves._node import Node

# Each kind of pad, with the JSON types of its options.
_PADS: dict[str, tuple[type[bridge.ScorePad], dict[str, type]]] = {
    "duplicate": (bridge.Duplicate, {"boards": int, "first_board": int, "markings": list}),
    "rubber": (bridge.Rubber, {"dealer": str}),
    "chicago": (bridge.Chicago, {"dealer": str, "classic": bool, "opponents_vulnerable": bool}),
    "minibridge": (
        bridge.Minibridge,
        {"dealer": str, "deals": int, "game_bonus": int, "undertrick": int},
    ),
}


def write(game: bridge.Game) -> dict[str, object]:
    history = game._history
    rounds = [deal.round for deal in history.deals] + ([game._round] if game._round else [])
    deals = [
        {
            "deal": each.deal,
            "calls": each.bidding.calls,
            "plays": each.play.cards if each.play else (),
            "claim": each.play.claimed if each.play else None,
        }
        for each in rounds
    ]
    return {"pad": _write_pad(history.first_pad), "deals": deals}


def _write_pad(pad: bridge.ScorePad) -> dict[str, object]:
    kind = pad.kind
    options = {
        name: getattr(pad, "first_dealer" if name == "dealer" else name) for name in _PADS[kind][1]
    }
    if isinstance(pad, bridge.Duplicate):
        options["markings"] = [
            {"dealer": seat, "vulnerability": marked} for seat, marked in pad.markings
        ]
    entries = [{"result": entry.result, "honors": _write_honors(entry)} for entry in pad.entries]
    stopped = {"stopped": pad.is_stopped} if isinstance(pad, bridge.Rubber) else {}
    return {"kind": kind, "options": options, "entries": entries, **stopped}


def _write_honors(entry: bridge.PadEntry) -> dict[str, object] | None:
    lines = (line for line in entry.lines if line.kind == "honors")
    return next(({"side": line.side, "points": line.points} for line in lines), None)


def read(save: Node) -> bridge.Game:
    pad, deals = save.fields("pad", "deals")
    game = bridge.Game(_read_pad(pad))
    for deal in deals.items():
        game = _replay(game, deal)
    return game


def _read_pad(node: Node) -> bridge.ScorePad:
    kind = node.field("kind").one_of(list(_PADS))
    _, options, entries, *_ = node.fields(
        "kind", "options", "entries", *["stopped"] * (kind == "rubber")
    )
    pad = _empty_pad(kind, options)
    for entry in entries.items():
        result, honors = entry.fields("result", "honors")
        with entry.blamed():
            pad = pad.add(result.of(str), honors=_read_honors(honors))
    if isinstance(pad, bridge.Rubber) and node.field("stopped").of(bool):
        with node.field("stopped").blamed():
            return pad.stop()
    return pad


def _empty_pad(kind: str, node: Node) -> bridge.ScorePad:
    make, types = _PADS[kind]
    given = zip(types, node.fields(*types), strict=True)
    options: dict[str, Any] = {name: each.of(types[name]) for name, each in given}
    if "markings" in options:
        pairs = (
            marking.fields("dealer", "vulnerability") for marking in node.field("markings").items()
        )
        options["markings"] = [(dealer.of(str), marked.of(str)) for dealer, marked in pairs]
    with node.blamed():
        return make(**options)


def _read_honors(node: Node) -> tuple[bridge.Side, int] | None:
    if node.value is None:
        return None
    side, points = node.fields("side", "points")
    return side.parsed(bridge.Side.parse), points.of(int)


def _replay(game: bridge.Game, node: Node) -> bridge.Game:
    deal, calls, plays, claim = node.fields("deal", "calls", "plays", "claim")
    with node.blamed():
        game = game.deal_cards(deal.parsed(bridge.Deal.parse))
    for call in calls.items():
        with call.blamed():
            game = game.apply(call.parsed(bridge.Call.parse))
    for play in plays.items():
        with play.blamed():
            game = game.apply(play.parsed(Card.parse))
    if claim.value is not None:
        with claim.blamed():
            game = game.claim(claim.of(int))
    return game
