"""What one player knows when he must choose."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import final

import attrs

from cardrules import Card, Hand, IllegalActionError, InvalidValueError, Rank, cribbage
from cardrules._core.checks import is_a, require, require_between
from cardrules._core.hand import ordered
from cardrules.cribbage import GO, STANDARD, Go, Pegging, Rules
from cardrules.cribbage._internal import (
    MAX_COUNT,
    Face,
    as_face,
    as_faces,
    require_one_deck,
    require_suits_or_none,
)
from cardrules.cribbage.engine._piles import DEALER, NON_DEALER
from cardrules.cribbage.engine._tables import LONGEST_GAME

_COVERED = ("players", "hand_size", "single_count", "lowball")


def require_covered(rules: Rules) -> None:
    for name in _COVERED:
        if (value := getattr(require("rules", rules, Rules), name)) != getattr(STANDARD, name):
            raise InvalidValueError("rules_beyond_engine", name=name, value=value)
    if rules.target > LONGEST_GAME:
        raise InvalidValueError("rules_beyond_engine", name="target", value=rules.target)


def checked_scores(scores: Iterable[int], most: int) -> tuple[int, ...]:
    pair = tuple([require_between("score", each, 0, most) for each in ordered("scores", scores)])
    if len(pair) != 2:
        raise InvalidValueError("wrong_score_count", count=len(pair), expected=2)
    return pair


def _as_starter(starter: Card | Rank | str | None) -> Face | None:
    return None if starter is None else as_face(starter)


def _as_play(play: Pegging | Iterable[Card | Rank | Go] | str) -> Pegging:
    if isinstance(play, Pegging):
        return play
    return Pegging.parse(play) if isinstance(play, str) else Pegging(play)


def _as_scores(scores: Sequence[int]) -> tuple[int, ...]:
    return checked_scores(scores, LONGEST_GAME - 1)


@final
@attrs.frozen
class Situation:
    """What you know at a real board, to ask :func:`rank_actions` with no game.

    Give a suit for every card, or for none. Before the discard only ``hand``, ``own_crib`` and
    ``scores`` apply.
    """

    hand: tuple[Card | Rank, ...] = attrs.field(converter=as_faces)
    """The six cards dealt; in the play, the four kept or only those that you still hold."""
    own_crib: bool = attrs.field(validator=is_a(bool), kw_only=True)
    """Whether you dealt."""
    scores: tuple[int, ...] = attrs.field(default=(0, 0), converter=_as_scores, kw_only=True)
    """Yours and then your opponent's, as the pegs stand now."""
    starter: Card | Rank | None = attrs.field(default=None, converter=_as_starter, kw_only=True)
    play: Pegging = attrs.field(default=Pegging(), converter=_as_play, kw_only=True)
    """Both players' cards and goes so far, in order."""
    discard: tuple[Card | Rank, ...] = attrs.field(default=(), converter=as_faces, kw_only=True)
    """What you gave to the crib, if you remember."""
    rules: Rules = attrs.field(default=STANDARD, kw_only=True)

    def __attrs_post_init__(self) -> None:
        require_covered(self.rules)
        require_covered(self.play.rules)
        checked_scores(self.scores, self.rules.target - 1)
        if self.starter is None:
            if self.play.turns or self.discard or len(self.hand) <= self.rules.hand_size:
                raise InvalidValueError("play_needs_starter")
            _require_count(self.hand, self.rules.cards_dealt)
        else:
            self._check_play()
        require_one_deck(self._seen)
        require_suits_or_none([*self.hand, *self.discard, *filter(None, [self.starter])])

    def _check_play(self) -> None:
        if self.play.to_act != self._player:
            raise IllegalActionError("not_your_card")
        _require_count(self._held, self.rules.hand_size - len(self._laid(self._player)))
        if self.discard:
            _require_count(self.discard, self.rules.discard_size)
        lowest = min(self._held, key=cribbage.pips)
        for position, turn in enumerate(self.play.turns, start=1):
            fits = turn.count + cribbage.pips(lowest) <= MAX_COUNT
            if fits and turn.action is GO and turn.player == self._player:
                raise IllegalActionError("renege", card=lowest, count=turn.count, position=position)

    @classmethod
    def _of(cls, view: cribbage.View) -> Situation:
        require_covered(view.rules)
        if not view.legal_actions():
            raise IllegalActionError("not_to_act")
        return cls(
            view.hand,
            own_crib=view.player == view.dealer,
            scores=(view.points(view.player), view.points(1 - view.player)),
            starter=view.starter,
            play=view.plays,
            discard=view.discard or Hand(),
            rules=view.rules,
        )

    @property
    def _player(self) -> int:
        return DEALER if self.own_crib else NON_DEALER

    @property
    def _needs(self) -> tuple[int, int]:
        """The non-dealer's, and the dealer's."""
        own, opponents = (self.rules.target - score for score in self.scores)
        return (opponents, own) if self.own_crib else (own, opponents)

    def _laid(self, player: int) -> list[Face]:
        turns = self.play.turns
        return [t.action for t in turns if t.player == player and not isinstance(t.action, Go)]

    @property
    def _held(self) -> list[Face]:
        held = list(self.hand)
        if len(held) == self.rules.hand_size:
            for face in self._laid(self._player):
                alike = [each for each in held if _may_be(each, face)]
                if not alike:
                    raise IllegalActionError("card_not_held", card=face)
                held.remove(alike[0])
        return held

    @property
    def _kept(self) -> list[Face]:
        is_whole = len(self.hand) >= self.rules.hand_size
        return [*self.hand, *([] if is_whole else self._laid(self._player))]

    @property
    def _seen(self) -> list[Face]:
        theirs = self._laid(1 - self._player)
        return [*self._kept, *self.discard, *filter(None, [self.starter]), *theirs]


def _may_be(first: Face, second: Face) -> bool:
    ranks = [face.rank if isinstance(face, Card) else face for face in (first, second)]
    return first is second if type(first) is type(second) else ranks[0] is ranks[1]


def _require_count(faces: Sequence[Face], expected: int) -> None:
    if len(faces) != expected:
        raise InvalidValueError("wrong_card_count", count=len(faces), expected=expected)
