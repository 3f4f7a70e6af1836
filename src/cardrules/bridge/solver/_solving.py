"""One face for the two solvers."""

from __future__ import annotations

import functools
import importlib
from collections.abc import Iterator, Mapping
from typing import Literal, Protocol, TypeAlias, final

from cardrules import Card, InvalidValueError
from cardrules._core.checks import require
from cardrules._core.display import Explained
from cardrules.bridge.solver._position import Position
from cardrules.bridge.solver._pure import PureSolver

Using: TypeAlias = Literal["python", "dds"] | None

_SOLVERS = ("python", "dds")


class Solver(Protocol):
    """Tricks are for the side to play, with the trick in progress."""

    def tricks(self, position: Position, guess: int | None = None) -> int: ...

    def card_values(self, position: Position) -> dict[Card, int]: ...


@functools.cache
def _has_dds() -> bool:
    try:
        importlib.import_module("cardrules.bridge.solver._dds")
    except (ImportError, OSError):  # the second, if its library was built for another machine
        return False
    return True


def available() -> tuple[str, ...]:
    """The values of ``using`` that work here."""
    return _SOLVERS if _has_dds() else _SOLVERS[:1]


def uses_dds(using: Using) -> bool:
    if using is None:
        return _has_dds()
    if require("using", using, str) not in _SOLVERS:
        raise InvalidValueError("unknown_solver", using=using, known=_SOLVERS)
    if using == "dds" and not _has_dds():
        raise InvalidValueError("dds_not_installed")
    return using == "dds"


def solver_for(using: Using) -> Solver:
    if not uses_dds(using):
        return PureSolver()
    from cardrules.bridge.solver._dds import DdsSolver

    return DdsSolver()


@final
class CardValues(Explained, Mapping[Card, int]):
    """A mapping from each legal card to its side's tricks, which draws itself with its position."""

    __slots__ = ("_position", "_values")

    def __init__(self, position: Position, values: Mapping[Card, int]) -> None:
        self._position, self._values = position, dict(values)

    @property
    def position(self) -> Position:
        """What was solved."""
        return self._position

    @property
    def best(self) -> tuple[Card, ...]:
        """The cards that take the most."""
        most = max(self._values.values())
        return tuple([card for card, value in self._values.items() if value == most])

    def __getitem__(self, card: Card) -> int:
        return self._values[card]

    def __iter__(self) -> Iterator[Card]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __hash__(self) -> int:
        return hash(frozenset(self._values.items()))

    def __repr__(self) -> str:
        return repr(self._values)


def card_values(position: Position, *, using: Using = None) -> CardValues:
    """The tricks that the side to play takes after each legal card, this trick included.

    >>> hands = "N:AQ... 43... 62... K5..."
    >>> finesse = Position.parse(hands, strain="NT", leader="S", trick="2S 5S")
    >>> card_values(finesse, using="python")
    {Card.parse('AS'): 1, Card.parse('QS'): 2}
    """
    require("position", position, Position)
    return CardValues(position, solver_for(using).card_values(position))


def tricks(position: Position, *, using: Using = None) -> int:
    """The most tricks that the side to play can take against the best defense."""
    require("position", position, Position)
    return solver_for(using).tricks(position)
