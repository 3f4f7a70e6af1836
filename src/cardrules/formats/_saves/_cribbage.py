"""A saved game of cribbage."""

from typing import Any

from cardrules import Card, Hand, cribbage
from cardrules.formats._saves._node import Node

_RULES: dict[str, type] = {
    "target": int,
    "players": int,
    "hand_size": int,
    "crib_flush": bool,
    "head_start": int,
    "single_count": bool,
    "lowball": bool,
}


def write(game: cribbage.Game) -> dict[str, object]:
    history = game._history
    rounds = [deal.round for deal in history.deals] + ([game._round] if game._round else [])
    deals = [
        {
            "hands": [str(Hand(hand)) for hand in each.layout.hands],
            "crib": str(Hand(each.layout.crib)),
            "starter": each.layout.starter,
            "discards": [str(cards) for _, cards in each.discards],
            "plays": each.plays,
        }
        for each in rounds
    ]
    rules = {name: getattr(game.rules, name) for name in _RULES}
    return {
        "rules": rules,
        "dealer": history.first_dealer,
        "scores": history.first_scores,
        "deals": deals,
    }


def read(save: Node) -> cribbage.Game:
    rules, dealer, scores, deals = save.fields("rules", "dealer", "scores", "deals")
    nodes = rules.fields(*_RULES)
    options: dict[str, Any] = {
        name: node.of(_RULES[name]) for name, node in zip(_RULES, nodes, strict=True)
    }
    with rules.blamed():
        variant = cribbage.Rules(**options)
    with dealer.blamed():
        game = cribbage.Game(variant, dealer=dealer.of(int))
    with scores.blamed():
        game = cribbage.Game(
            variant, dealer=game.dealer, scores=[each.of(int) for each in scores.items()]
        )
    for deal in deals.items():
        game = _replay(game, deal)
    return game


def _replay(game: cribbage.Game, deal: Node) -> cribbage.Game:
    hands, crib, starter, discards, plays = deal.fields(
        "hands", "crib", "starter", "discards", "plays"
    )
    with deal.blamed():
        game = game.deal_cards(
            [hand.parsed(Hand.parse) for hand in hands.items()],
            crib=crib.parsed(Hand.parse),
            starter=starter.parsed(Card.parse),
        )
    for discard in discards.items():
        with discard.blamed():
            game = game.apply(discard.parsed(cribbage.Discard.parse))
    for play in plays.items():
        with play.blamed():
            # Before the cut, parse_action would take a card for a discard.
            game = game.apply(
                play.parsed(game.parse_action if game.phase == "play" else Card.parse)
            )
    return game
