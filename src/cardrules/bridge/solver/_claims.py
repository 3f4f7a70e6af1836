"""Whether a claim or a concession holds against the best play."""

from __future__ import annotations

import attrs

from cardrules import Card, InvalidValueError, bridge
from cardrules._core.display import Explained
from cardrules.bridge import Seat
from cardrules.bridge._internal import TRICKS
from cardrules.bridge.solver._position import Position, play_of
from cardrules.bridge.solver._solving import Solver, Using, solver_for


@attrs.frozen
class ClaimVerdict(Explained):
    """How a claim stands with all four hands in view. Tricks are all that declarer's side takes.

    A claim that can be made only by finding the right line is still the director's to judge.
    """

    position: Position
    declarer: Seat
    claimed: int
    most: int
    """With the best play by both sides."""
    line: tuple[tuple[Seat, Card], ...]
    """If the claim fails: a best play, as far as the defender's card that beats it."""

    @property
    def can_be_made(self) -> bool:
        """Whether declarer can take that many against the best defense."""
        return self.claimed <= self.most

    @property
    def conceded(self) -> int:
        """The tricks that declarer gave up, and could have taken against the best defense."""
        return max(0, self.most - self.claimed)

    @property
    def beaten_by(self) -> Card | None:
        """The defender's card that beats the claim."""
        return self.line[-1][1] if self.line else None


def check_claim(
    source: bridge.Record | bridge.Game | bridge.Play,
    tricks: int | None = None,
    *,
    using: Using = None,
) -> ClaimVerdict:
    """Judge a claim or a concession, by either side, at the point where the play stops.

    ``tricks`` is the total for declarer's side. By default it is the claim that ended the play.
    """
    play = play_of(source)
    if tricks is None:
        tricks = play.claimed
    if tricks is None and isinstance(source, bridge.Record):
        tricks = source.tricks if source.claim is None else source.claim
    if tricks is None:
        raise InvalidValueError("no_claim_to_check")
    play = bridge.Play(play.deal, play.contract, play.declarer, cards=play.cards)
    claimed = play.claim(tricks).claimed  # refuses what the tricks already played rule out
    assert claimed is not None
    solver, position = solver_for(using), Position.of(play)
    most = declarers_total(play, solver.tricks(position))
    line = _refutation(play, claimed, solver) if claimed > most else ()
    return ClaimVerdict(position, play.declarer, claimed, most, line)


def declarers_total(play: bridge.Play, tricks: int) -> int:
    """From the tricks that the side to play has still to take."""
    assert play.turn is not None
    side = play.declarer.side
    return play.tricks_won(side) + (
        tricks if play.turn.side is side else TRICKS - len(play.tricks) - tricks
    )


def _refutation(play: bridge.Play, claimed: int, solver: Solver) -> tuple[tuple[Seat, Card], ...]:
    """Up to the first card that the defense must find, or else the one that wins its last trick."""
    defense = play.declarer.side.opponents
    line: list[tuple[Seat, Card]] = []
    while play.tricks_won(defense) <= TRICKS - claimed:
        position = Position.of(play)
        values = solver.card_values(position)
        card = max(sorted(values, key=lambda each: -each.rank._ordinal), key=values.__getitem__)
        line.append((position.turn, card))
        if position.turn.side is defense and declarers_total(play, min(values.values())) >= claimed:
            return tuple(line)
        play = play.apply(card)
    last = play.tricks[-1]
    winner = last.winner, dict(last.turns)[last.winner]
    return tuple(line[: line.index(winner) + 1]) if winner in line else (winner,)
