"""A number for each action. Cards and calls have OpenSpiel's."""

from itertools import combinations

from cardrules import DECK, Card, bridge, cribbage
from cardrules._core.checks import wrong_type
from cardrules.cribbage._internal import MOST_COUNT

CARDS = tuple(sorted(DECK, key=lambda card: (-card.rank._ordinal, -card.suit._ordinal)))
"""2C, 2D, 2H, 2S, 3C and so on to AS."""
_BIDS = [bridge.Bid(level, strain) for level in range(1, 8) for strain in bridge.Strain]

BRIDGE_ACTIONS: tuple[bridge.Action, ...] = (
    *CARDS,
    bridge.PASS,
    bridge.DOUBLE,
    bridge.REDOUBLE,
    *_BIDS,
)
CRIBBAGE_ACTIONS: tuple[cribbage.Action, ...] = (
    *CARDS,
    cribbage.GO,
    *map(cribbage.Count, range(MOST_COUNT + 1)),
    *map(cribbage.Discard, combinations(CARDS, 2)),
)
NUMBERS: dict[object, int] = {
    **{
        action: number
        for each in (BRIDGE_ACTIONS, CRIBBAGE_ACTIONS)
        for number, action in enumerate(each)
    },
    **{cribbage.Discard([card]): number for number, card in enumerate(CARDS)},
}


def action_number(action: cribbage.Action | bridge.Action) -> int:
    """An action's place in the mask. A discard of one card has that card's.

    >>> action_number(Card.parse("2C")), action_number(bridge.PASS)
    (0, 52)
    """
    if not isinstance(action, Card | bridge.Call | cribbage.Discard | cribbage.Go | cribbage.Count):
        raise wrong_type("action", "an action of either game", action)
    return NUMBERS[action]
