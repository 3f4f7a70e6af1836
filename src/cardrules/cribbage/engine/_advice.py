"""The chance to win, and every action in order of it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Generic, TypeVar, final, overload

import attrs

from cardrules import Card, InvalidValueError, Rank, cribbage
from cardrules._core.checks import require_between, wrong_type
from cardrules._core.display import Explained, Worded
from cardrules.cribbage._internal import height_of
from cardrules.cribbage.engine._counts import estimate_counts, shown_score
from cardrules.cribbage.engine._estimates import Estimate, estimate_cards, estimate_discards
from cardrules.cribbage.engine._piles import GO
from cardrules.cribbage.engine._reasons import Reason, ReasonKind, card_reasons, discard_reasons
from cardrules.cribbage.engine._situation import Situation, checked_scores, require_covered
from cardrules.cribbage.engine._tables import dealers_chances

ActionT_co = TypeVar("ActionT_co", covariant=True)
_Choice = cribbage.Action | Rank | tuple[Rank, ...]

_DECIMALS = 4  # chances that agree this far are equal, and points decide


@attrs.frozen
class Option(Worded, Generic[ActionT_co]):
    """One thing that the player can do, and what comes of it with good play afterward."""

    action: ActionT_co
    """Where only ranks were given, a card is a ``Rank`` and a discard a pair of them."""
    win_chance: float
    points: float
    """The deal's points, or in the show those to come: own less the opponent's, on average."""
    reasons: tuple[Reason, ...]


@final
class Ranking(Explained, tuple[Option[ActionT_co], ...]):
    """A tuple of every option, best first, that prints and draws as a table."""

    __slots__ = ()


def win_chance(
    scores: Sequence[int], *, dealer: int, rules: cribbage.Rules = cribbage.STANDARD
) -> float:
    """Player 0's chance to win as a deal begins, if both play as the engine does.

    >>> 0.55 < win_chance((0, 0), dealer=0) < 0.57
    True
    """
    require_covered(rules)
    needs = [rules.target - score for score in checked_scores(scores, rules.target)]
    dealer = require_between("dealer", dealer, 0, 1)
    if not any(needs):
        raise InvalidValueError("both_are_out")
    chance = dealers_chances()[needs[dealer]][needs[1 - dealer]]
    return 1 - chance if dealer else chance


@overload
def rank_actions(view: cribbage.View) -> Ranking[cribbage.Action]: ...
@overload
def rank_actions(view: Situation) -> Ranking[_Choice]: ...
def rank_actions(view: cribbage.View | Situation) -> Ranking[_Choice]:
    """Every legal action, by its chance to win, and where that is equal by its points.

    >>> last_deal = Situation("5S 5H 5D JC 2S 3H", own_crib=False, scores=(120, 120))
    >>> [str(card.rank) for card in rank_actions(last_deal)[0].action.cards]
    ['5', '5']
    """
    if not isinstance(view, cribbage.View | Situation):
        raise wrong_type("view", "a cribbage.View or a Situation", view)
    if isinstance(view, cribbage.View) and view.phase == "show" and view.legal_actions():
        options = _counts(view)
    else:
        now = view if isinstance(view, Situation) else Situation._of(view)
        options = _discards(now) if now.starter is None else _cards(now)
    return Ranking(sorted(options, key=lambda each: (-each.win_chance, -each.points)))


def _discards(now: Situation) -> Iterator[Option[_Choice]]:
    keeps = estimate_discards(now)
    for keep in keeps:
        action = keep.option.action if keep.option.discard else keep.option.discard_ranks
        yield _option(action, keep.estimate, tuple(discard_reasons(keep, keeps, now)))


def _cards(now: Situation) -> Iterator[Option[_Choice]]:
    lays = estimate_cards(now)
    for height, estimate in lays.estimates.items():
        reasons = tuple(card_reasons(height, lays, now))
        faces: list[Card | Rank] = [face for face in now._held if height_of(face) == height]
        actions: Sequence[_Choice] = [cribbage.GO] if height == GO else [*dict.fromkeys(faces)]
        yield from (_option(action, estimate, reasons) for action in actions)


def _counts(view: cribbage.View) -> Iterator[Option[_Choice]]:
    require_covered(view.rules)
    score = shown_score(view)
    for count, chance, points in estimate_counts(view):
        kind: ReasonKind = "right_count" if count.points == score.total else "wrong_count"
        reasons = (Reason(kind, points=score.total, items=score.items),)
        yield Option(count, round(chance, _DECIMALS), round(points, _DECIMALS), reasons)


def _option(action: _Choice, estimate: Estimate, reasons: tuple[Reason, ...]) -> Option[_Choice]:
    chance = round(min(1.0, max(0.0, estimate.win_chance)), _DECIMALS)
    return Option(action, chance, round(estimate.points, _DECIMALS), reasons)
