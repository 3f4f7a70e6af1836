"""A game's decisions, each beside the best, and what was left to luck."""

from __future__ import annotations

from collections.abc import Callable
from itertools import groupby

import attrs

from cardrules import cribbage
from cardrules._core.checks import require, require_between
from cardrules._core.display import Explained
from cardrules.cribbage.engine._advice import Option, Ranking, rank_actions, win_chance
from cardrules.cribbage.engine._counts import shown_score
from cardrules.cribbage.engine._situation import require_covered


@attrs.frozen
class Decision(Explained):
    """One choice of a discard or card, judged by what its player could know."""

    deal: int
    """Which deal of the game it was in, from 1."""
    action: cribbage.Action
    options: Ranking[cribbage.Action]
    view: cribbage.View = attrs.field(repr=False)
    """What the player knew."""

    @property
    def player(self) -> int:
        """Who chose."""
        return self.view.player

    @property
    def chosen(self) -> Option[cribbage.Action]:
        """The option that was taken."""
        return next(option for option in self.options if option.action == self.action)

    @property
    def best(self) -> cribbage.Action:
        """The engine's choice, or the player's own if it was as good."""
        first, chosen = self.options[0], self.chosen
        is_as_good = (chosen.win_chance, chosen.points) == (first.win_chance, first.points)
        return self.action if is_as_good else first.action

    @property
    def loss(self) -> float:
        """The chance to win that the choice gave up."""
        return self.options[0].win_chance - self.chosen.win_chance


@attrs.frozen
class Review(Explained):
    """How a game was won and lost.

    For each player, the chance at the start, less his own ``loss``, plus his opponent's, plus his
    ``luck``, is the chance at the end: 1 or 0, if the game is over.
    """

    decisions: tuple[Decision, ...]
    """Every real choice and wrong count by either player, the worst first."""
    chances: tuple[float, ...]
    """Player 0's chance to win as each deal began, and then as the game stands."""
    scores: tuple[int, ...]
    """As the game stands."""
    names: tuple[str, ...] = ()

    def loss(self, player: int) -> float:
        """All the chance to win that a player's choices gave up."""
        player = require_between("player", player, 0, 1)
        return sum([each.loss for each in self.decisions if each.player == player], 0.0)

    def luck(self, player: int) -> float:
        """What the cards added to a player's chance. One player's gain is the other's loss."""
        skill = self.loss(player) - self.loss(1 - player)
        change = self.chances[-1] - self.chances[0]
        return skill + (-change if player else change)


def review(game: cribbage.Game, *, progress: Callable[[int, int], object] | None = None) -> Review:
    """Judge every decision of a game, finished or not, and any wrong count, but no resignation.

    ``progress`` is called with the decisions done and their total.
    """
    require_covered(require("game", game, cribbage.Game).rules)
    if game.outcome and game.outcome.resigned is not None:
        game = game.undo()
    by_deal = [list(steps) for _, steps in groupby(game.replay(), lambda step: step[0].dealer)]
    choices = [
        (number, before, action)
        for number, steps in enumerate(by_deal, start=1)
        for before, action in steps
        if len(before.legal_actions()) > 1 and not _is_right_count(before, action)
    ]
    decisions = []
    for number, before, action in choices:
        assert before.to_act is not None
        view = before.view(before.to_act)
        decisions.append(Decision(number, action, rank_actions(view), view))
        if progress:
            progress(len(decisions), len(choices))
    starts = [steps[0][0] for steps in by_deal]
    if len(starts) < len(game.deals):  # dealt, and nothing done yet
        starts.append(game)
    chances = [win_chance(each.scores, dealer=each.dealer, rules=game.rules) for each in starts]
    worst_first = sorted(decisions, key=lambda each: -each.loss)
    return Review(tuple(worst_first), (*chances, _chance_now(game)), game.scores, game.names)


def _is_right_count(game: cribbage.Game, action: cribbage.Action) -> bool:
    if not isinstance(action, cribbage.Count) or game.to_act is None:
        return False
    return action.points == shown_score(game.view(game.to_act)).total


def _chance_now(game: cribbage.Game) -> float:
    """In the middle of a deal, as the player to act sees it."""
    if game.to_act is None:
        return win_chance(game.scores, dealer=game.dealer, rules=game.rules)
    chance = rank_actions(game.view(game.to_act))[0].win_chance
    return 1 - chance if game.to_act else chance
