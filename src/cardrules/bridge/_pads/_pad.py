"""What every score pad is: a list of results, each with the lines that it earned."""

from __future__ import annotations

import abc
import functools
from collections.abc import Iterable, Mapping
from typing import NamedTuple, Self

import attrs

from cardrules._core.checks import wrong_type
from cardrules._core.display import Explained, Worded
from cardrules._core.errors import IllegalActionError, InvalidValueError, ParseError
from cardrules._core.log import Log
from cardrules._core.names import checked_names
from cardrules._core.spelling import fold
from cardrules.bridge._pads._honors import check_honors
from cardrules.bridge._result import PASSED_OUT, PassedOut, Result, as_outcome
from cardrules.bridge._scoring import GAME_POINTS, ItemKind, ScoreItem, score_contract
from cardrules.bridge._seats import Seat, Side, Vulnerability, as_seat, as_side

MAX_DEALS = 100_000
_REDEAL = ("redeal", "20-20", "配り直し", "20 points each, so a redeal", "20点ずつのため配り直し")


@attrs.frozen
class PadLine(Worded):
    """Points credited to a side. Undertricks are credited to the defenders."""

    side: Side
    kind: ItemKind
    points: int
    tricks: int = 0
    """How many tricks the line pays for; 0 for a bonus."""
    below: bool = False
    """Whether it stands below the line, counting toward a game that later deals can finish."""


@attrs.frozen
class PadEntry(Worded):
    """One deal on a score pad."""

    dealer: Seat
    vulnerability: Vulnerability
    result: Result | PassedOut
    lines: tuple[PadLine, ...]
    wins_game: bool = False
    """Whether the points below the line made a game, so that a line is ruled under them."""
    is_even_split: bool = attrs.field(default=False, kw_only=True, eq=False, repr=False)
    """Whether this is a minibridge deal of 20 points a side, and so a redeal. New in 1.1."""


class Standing(NamedTuple):
    """What the entries add to. The pairs are by side."""

    deals: int = 0  # not counting those that are dealt again
    points: tuple[int, ...] = (0, 0)
    part_scores: tuple[int, ...] = (0, 0)
    games: tuple[int, ...] = (0, 0)


def as_names(names: Mapping[Seat, str] | tuple[str, ...]) -> tuple[str, ...]:
    if isinstance(names, Mapping):
        by_seat = {as_seat("each key", seat): name for seat, name in names.items()}
        names = tuple([by_seat.get(seat, "") for seat in Seat])
    return checked_names(names, len(Seat))


@attrs.frozen(kw_only=True, repr=False)
class ScorePad(Explained, abc.ABC):
    """The base of :class:`Duplicate`, :class:`Rubber`, :class:`Chicago` and :class:`Minibridge`.

    A pad is immutable: :meth:`add` returns a new one. It is not meant to be subclassed by users.
    """

    _entries: Log[PadEntry] = attrs.field(default=Log(), init=False)
    _standing: Standing = attrs.field(default=Standing(), init=False, eq=False)
    _earlier: Log[Standing] = attrs.field(default=Log(), init=False, eq=False)
    _names: tuple[str, ...] = attrs.field(default=(), converter=as_names)

    @property
    def names(self) -> dict[Seat, str]:
        """The players who have names, as given with ``names=``. New in 1.1."""
        return {seat: name for seat, name in zip(Seat, self._names, strict=False) if name}

    @property
    def entries(self) -> tuple[PadEntry, ...]:
        """The deals so far."""
        return self._listed

    @functools.cached_property
    def _listed(self) -> tuple[PadEntry, ...]:
        return tuple(self._entries)

    @property
    def kind(self) -> str:
        """``"duplicate"``, ``"rubber"``, ``"chicago"`` or ``"minibridge"``."""
        return type(self).__name__.lower()

    @property
    @abc.abstractmethod
    def dealer(self) -> Seat:
        """Who deals next."""

    @property
    @abc.abstractmethod
    def vulnerability(self) -> Vulnerability:
        """Who is vulnerable on the next deal."""

    @property
    @abc.abstractmethod
    def is_over(self) -> bool:
        """Whether the pad takes no more deals."""

    @property
    def lines(self) -> tuple[PadLine, ...]:
        """Every line on the pad, in the order written."""
        return tuple(line for entry in self.entries for line in entry.lines)

    @property
    def winner(self) -> Side | None:
        """The side with more points at the end; ``None`` before then, and after a tie."""
        return next((side for side in Side if self.is_over and self.net(side) > 0), None)

    def points(self, side: Side | str) -> int:
        """What a side has been credited; never negative."""
        return self._standing.points[as_side(side)._ordinal]

    def net(self, side: Side | str) -> int:
        """A side's points less the other side's."""
        return self.points(side) - self.points(as_side(side).opponents)

    def part_score(self, side: Side | str) -> int:
        """A side's points toward the current game; 0 on a pad where part-scores do not carry."""
        return self._standing.part_scores[as_side(side)._ordinal]

    def add(
        self,
        result: Result | PassedOut | str,
        *,
        honors: tuple[Side | Seat | str, int] | None = None,
    ) -> Self:
        """The pad with one more deal. ``honors`` is who held them and their value, 100 or 150."""
        is_redeal = self._splits_points and isinstance(result, str) and fold(result) in _REDEAL
        outcome = PASSED_OUT if is_redeal else as_outcome(result)
        if self.is_over:
            raise IllegalActionError("pad_is_full")
        lines = self._honors_lines(outcome, honors)
        if isinstance(outcome, PassedOut):
            marking = self.dealer, self.vulnerability
            entry = PadEntry(*marking, outcome, (), is_even_split=self._splits_points)
            return self._with(entry, counts=not self._redeals_a_pass_out)
        entry = self._entry(outcome)
        return self._with(
            attrs.evolve(entry, lines=entry.lines + lines) if lines else entry, counts=True
        )

    def undo(self) -> Self:
        """The pad without its last deal, or before it was stopped.

        .. versionadded:: 1.1
        """
        if not self._entries:
            raise IllegalActionError("nothing_to_undo")
        return self._restored(_entries=self._entries.without_last())

    def _restored(self, **fields: object) -> Self:
        earlier = self._earlier
        return self._changed(_standing=earlier.last, _earlier=earlier.without_last(), **fields)

    def _advanced(self, standing: Standing, **fields: object) -> Self:
        return self._changed(
            _standing=standing, _earlier=self._earlier.plus(self._standing), **fields
        )

    @property
    def _redeals_a_pass_out(self) -> bool:
        return False

    @property
    def _splits_points(self) -> bool:
        """Whether a deal has no contract only when each side has 20 points."""
        return False

    @property
    def _scores_honors(self) -> bool:
        return False

    def _entry(self, result: Result) -> PadEntry:
        """How the pad scores a result; here, as at duplicate."""
        lines = lines_for(result.declarer.side, self._duplicate_items(result))
        return PadEntry(self.dealer, self.vulnerability, result, lines)

    def _duplicate_items(self, result: Result) -> tuple[ScoreItem, ...]:
        vulnerable = self.vulnerability.includes(result.declarer.side)
        return score_contract(result.contract, tricks=result.tricks, vulnerable=vulnerable).items

    def _honors_lines(
        self, outcome: Result | PassedOut, honors: tuple[Side | Seat | str, int] | None
    ) -> tuple[PadLine, ...]:
        if honors is None:
            return ()
        if not isinstance(honors, tuple) or len(honors) != 2:
            raise wrong_type("honors", "a pair such as (Side.NS, 100)", honors)
        if isinstance(outcome, PassedOut) or not self._scores_honors:
            raise InvalidValueError("honors_not_scored")
        holder, points = honors
        return (PadLine(_side_of(holder), "honors", check_honors(points, outcome.contract.strain)),)

    def _with(self, entry: PadEntry, *, counts: bool) -> Self:
        deals, points, part_scores, games = self._standing
        part_scores = added(part_scores, (line for line in entry.lines if line.below))
        if entry.wins_game:
            games = tuple(
                won + (part == max(part_scores))
                for won, part in zip(games, part_scores, strict=True)
            )
            part_scores = (0, 0)
        standing = Standing(deals + counts, added(points, entry.lines), part_scores, games)
        return self._advanced(standing, _entries=self._entries.plus(entry))

    def _changed(self, **fields: object) -> Self:
        pad = object.__new__(type(self))
        for field in attrs.fields(type(self)):
            object.__setattr__(pad, field.name, fields.get(field.name, getattr(self, field.name)))
        return pad

    def __repr__(self) -> str:
        totals = ", ".join(f"{side}={self.points(side)}" for side in Side)
        return f"<bridge.{type(self).__name__} deals={len(self._entries)}, {totals}>"


def lines_for(declaring: Side, items: Iterable[ScoreItem]) -> tuple[PadLine, ...]:
    return tuple(
        PadLine(
            declaring if item.points > 0 else declaring.opponents,
            item.kind,
            abs(item.points),
            item.tricks,
        )
        for item in items
    )


def added(by_side: tuple[int, ...], lines: Iterable[PadLine]) -> tuple[int, ...]:
    totals = list(by_side)
    for line in lines:
        totals[line.side._ordinal] += line.points
    return tuple(totals)


def _side_of(holder: Side | Seat | str) -> Side:
    if isinstance(holder, Side):
        return holder
    try:
        return as_seat("the holder of honors", holder).side
    except ParseError:
        return Side.parse(str(holder))


def split_at_the_line(pad: ScorePad, result: Result) -> tuple[tuple[PadLine, ...], bool]:
    """A result's lines without any part-score or game bonus, and whether they complete a game."""
    side = result.declarer.side
    items = [
        item
        for item in pad._duplicate_items(result)
        if item.kind not in ("part_score_bonus", "game_bonus")
    ]
    lines = tuple(
        attrs.evolve(line, below=line.kind == "contract_tricks") for line in lines_for(side, items)
    )
    toward_game = pad._standing.part_scores[side._ordinal] + sum(
        line.points for line in lines if line.below
    )
    return lines, toward_game >= GAME_POINTS
