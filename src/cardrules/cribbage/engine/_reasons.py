"""What can be said for or against a discard or a card, in terms that a player can check."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from statistics import median
from typing import Literal, TypeAlias

import attrs

from cardrules import Rank, cribbage
from cardrules._core.display import Worded
from cardrules.cribbage._internal import MAX_COUNT, RANK_AT, Face, height_of
from cardrules.cribbage.engine._estimates import Keep, Lays
from cardrules.cribbage.engine._piles import GO, Pile, step
from cardrules.cribbage.engine._situation import Situation
from cardrules.cribbage.engine._value import mean

ReasonKind: TypeAlias = Literal[
    # Of a discard.
    "pegs_out",
    "holds_back",
    "surely_enough",
    "may_be_enough",
    "holds_points",
    "feeds_own_crib",
    "feeds_their_crib",
    "pegs_well",
    "pegs_badly",
    # Of a card.
    "must_go",
    "goes_out",
    "scores",
    "gives_chance",
    "lets_out",
    "sets_trap",
    "likely_go",
    "is_safe",
    "no_reply",
    # Of a count.
    "right_count",
    "wrong_count",
]

_IN_PEGGING_RANGE = 6  # a need that the play alone often meets
_NOTABLE_PEGGING = 0.3  # points, against the other ways to discard
_NOTABLE_CHANCE = 0.5


@attrs.frozen
class Reason(Worded):
    """One thing to know about an option. What does not apply to its ``kind`` is empty or 0."""

    kind: ReasonKind
    points: float = 0
    """What is scored, held or needed."""
    chance: float = 0
    """How likely it is to come about."""
    ranks: tuple[Rank, ...] = ()
    """The cards concerned: those kept, or those that would score."""
    items: tuple[cribbage.ScoreItem, ...] = ()
    """What would be scored."""


def discard_reasons(keep: Keep, rivals: Sequence[Keep], now: Situation) -> Iterator[Reason]:
    option, pegging = keep.option, keep.pegging
    need, their_need = (now.rules.target - score for score in now.scores)
    ranks = tuple(sorted(option.keep_ranks, key=height_of))
    if need <= _IN_PEGGING_RANGE:
        yield Reason("pegs_out", need, sum(pegging.own[need:]), ranks)
    if their_need <= _IN_PEGGING_RANGE and any(pegging.opponents[:their_need]):
        yield Reason("holds_back", their_need, sum(pegging.opponents[:their_need]), ranks)
    if option.least >= need:
        yield Reason("surely_enough", need)
    elif option.most >= need:
        enough = sum(count for points, count in option.distribution if points >= need)
        yield Reason("may_be_enough", need, enough / sum(n for _, n in option.distribution))
    else:
        yield Reason("holds_points", option.expected_hand)
        yield Reason("feeds_own_crib" if now.own_crib else "feeds_their_crib", option.expected_crib)
        gain = _pegged(keep) - median(map(_pegged, rivals))
        if abs(gain) >= _NOTABLE_PEGGING:
            yield Reason("pegs_well" if gain > 0 else "pegs_badly", abs(gain), ranks=ranks)


def _pegged(keep: Keep) -> float:
    return mean(keep.pegging.own) - mean(keep.pegging.opponents)


def card_reasons(height: int, lays: Lays, now: Situation) -> Iterator[Reason]:
    if height == GO:
        yield Reason("must_go")
        return
    need, their_need = (now.rules.target - score for score in now.scores)
    laid = [*_this_count(now), RANK_AT[height]]
    if (score := cribbage.score_play(laid)).items:
        is_out = score.total >= need
        yield Reason("goes_out" if is_out else "scores", score.total, items=score.items)
    pile, order, _, _ = step(lays.spot, height)
    if order is None or order.to_act == now._player or not pile.count:
        yield from () if score.items else [Reason("no_reply")]
        return
    threats = _threats(pile, lays)
    if threats:
        heights, chance = threats
        reply = cribbage.score_play([*laid, RANK_AT[heights[0]]])
        kind: ReasonKind = "lets_out" if reply.total >= their_need else "gives_chance"
        yield Reason(kind, reply.total, chance, tuple(RANK_AT[h] for h in heights), reply.items)
        if kind != "lets_out":
            yield from _trap([*laid, RANK_AT[heights[0]]], reply.total, height, now)
    stuck = 1 - _chance_of_any(pile.points, lays)
    if stuck >= _NOTABLE_CHANCE:
        yield Reason("likely_go", chance=stuck)
    elif not threats:
        yield Reason("is_safe")


def _this_count(now: Situation) -> list[Rank]:
    faces: list[Face] = []
    for turn in now.play.turns:
        faces += [] if isinstance(turn.action, cribbage.Go) else [turn.action]
        faces = [] if turn.ends_count else faces
    return [RANK_AT[height_of(face)] for face in faces]


def _threats(pile: Pile, lays: Lays) -> tuple[list[int], float] | None:
    """The costliest kind of reply: the heights that make it, and the chance that one is held."""
    possible = {height for guess in lays.guesses for height in guess.held.heights}
    alike: dict[tuple[int, int], list[int]] = {}
    for height, points in pile.points.items():
        if points and height in possible:
            alike.setdefault((points, pile.after(height).count), []).append(height)
    threats = [(heights, _chance_of_any(heights, lays)) for heights in alike.values()]
    return max(threats, key=lambda each: each[1] * pile.points[each[0][0]], default=None)


def _chance_of_any(heights: Iterable[int], lays: Lays) -> float:
    wanted = set(heights)
    return sum([each.chance for each in lays.guesses if not wanted.isdisjoint(each.held.heights)])


def _trap(laid: list[Rank], given: int, own: int, now: Situation) -> Iterator[Reason]:
    """Our best answer to that reply, if it scores at least as much."""
    held = list(map(height_of, now._held))
    held.remove(own)
    room = MAX_COUNT - sum(map(cribbage.pips, laid))
    fitting = [RANK_AT[h] for h in sorted(set(held)) if cribbage.pips(RANK_AT[h]) <= room]
    answers = [cribbage.score_play([*laid, rank]) for rank in fitting]
    best = max(answers, key=lambda answer: answer.total, default=None)
    if best and best.total >= given:
        yield Reason("sets_trap", best.total, ranks=best.items[0].ranks[-1:], items=best.items)
