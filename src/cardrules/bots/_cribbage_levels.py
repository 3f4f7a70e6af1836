"""A cribbage opponent of a chosen strength."""

from random import Random

import attrs

from cardrules import Card, InvalidValueError, cribbage
from cardrules._core.checks import require
from cardrules.bots._cribbage_bot import cribbage_bot
from cardrules.bots._random_bot import Level, as_level, choices
from cardrules.cribbage import engine

_EASY_CHOICES = 5  # of the fifteen discards


@attrs.frozen
class CribbageBot:
    """A bot, called as ``bot(view, rng)``.

    ``"easy"`` keeps one of its better hands and lays any card. ``"medium"`` keeps its best hand,
    whatever that gives the crib, and takes the points that it sees. ``"expert"`` is the engine.
    All count rightly, and under rules that the engine does not cover play as :func:`cribbage_bot`.

    .. versionadded:: 1.1
    """

    level: Level = attrs.field(default="medium", converter=as_level)

    def __call__(self, view: cribbage.View, rng: Random) -> cribbage.Action:
        actions = choices(view, cribbage.View)
        require("rng", rng, Random)
        if len(actions) == 1:
            return actions[0]
        if view.phase == "show" or not _is_covered(view.rules):
            return cribbage_bot(view, rng)
        if self.level == "expert":
            return engine.rank_actions(view)[0].action
        if view.phase == "discard":
            options = cribbage.analyze_discards(view.hand, own_crib=view.player == view.dealer)
            by_hand = sorted(options, key=lambda option: -option.expected_hand)
            return rng.choice(by_hand[: _EASY_CHOICES if self.level == "easy" else 1]).action
        cards = [action for action in actions if isinstance(action, Card)]
        rng.shuffle(cards)
        if self.level == "easy":
            return cards[0]
        return max(cards, key=lambda card: cribbage.play_points([*view.pile, card]))


def _is_covered(rules: cribbage.Rules) -> bool:
    try:
        engine.win_chance((0, 0), dealer=0, rules=rules)
    except InvalidValueError:
        return False
    return True
