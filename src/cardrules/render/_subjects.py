"""Things to draw that are no single value of the rules."""

from collections.abc import Iterable

import attrs

from cardrules import InvalidValueError, bridge, cribbage
from cardrules._core.checks import is_a, is_between, require_between, value_or_text
from cardrules._core.display import Explained
from cardrules._core.hand import ordered
from cardrules.bridge._calls import MAX_LEVEL
from cardrules.bridge._seats import as_dealer, as_vulnerability

LONGEST_BOARD = 361


def _to_scores(scores: Iterable[int]) -> tuple[int, ...]:
    return ordered("scores", scores)


@attrs.frozen
class PegBoard(Explained):
    """A cribbage board. With no scores it has no pegs, and is ready to print.

    >>> print(PegBoard((45, 38), previous=(39, 36), rules=cribbage.Rules(target=61)))
    A board of 61 holes.
    player 0: 45 (back peg 39)
    player 1: 38 (back peg 36)
    Skunk: 30 or less.
    """

    scores: tuple[int, ...] = attrs.field(default=(), converter=_to_scores)
    """Where each side's front peg stands."""
    previous: tuple[int, ...] = attrs.field(default=(), converter=_to_scores, kw_only=True)
    """Where each side's back peg stands; without it, only the front pegs are drawn."""
    rules: cribbage.Rules = attrs.field(
        default=cribbage.STANDARD, validator=is_a(cribbage.Rules), kw_only=True
    )
    """They give the number of lanes, and of holes: 361 at most."""

    def __attrs_post_init__(self) -> None:
        target, sides = self.rules.target, self.rules.sides
        require_between("target", target, 1, LONGEST_BOARD)
        for pegs in (self.scores, self.previous) if self.previous else (self.scores,):
            if len(pegs) != sides and (pegs or self.previous):
                raise InvalidValueError("wrong_score_count", count=len(pegs), expected=sides)
        for score in self.scores:
            require_between("front_peg", score, 0, target)
        for back, score in zip(self.previous, self.scores, strict=False):
            require_between("back_peg", back, 0, score)


def _to_deal(deal: bridge.Deal | str) -> bridge.Deal:
    return value_or_text("deal", deal, bridge.Deal, bridge.Deal.parse)


@attrs.frozen
class DealDiagram(Explained):
    """A bridge deal with its dealer, its vulnerability and each hand's high-card points."""

    deal: bridge.Deal = attrs.field(converter=_to_deal)
    dealer: bridge.Seat = attrs.field(converter=as_dealer, kw_only=True)
    vulnerability: bridge.Vulnerability = attrs.field(converter=as_vulnerability, kw_only=True)


@attrs.frozen(kw_only=True)
class ScoringTable(Explained):
    """The duplicate score of every result at bridge."""

    level: int | None = attrs.field(
        default=None, validator=attrs.validators.optional(is_between(1, MAX_LEVEL))
    )
    """The one level of contract to show, if not all seven."""
