"""The tricks that each seat can take as declarer in each strain."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from typing import final

import attrs

from cardrules import bridge
from cardrules._core.checks import require, value_or_text
from cardrules._core.display import Explained
from cardrules.bridge import Seat, Strain
from cardrules.bridge._internal import TRICKS, checked_table, stated_tricks, trick_table_tags
from cardrules.bridge.solver._position import Position
from cardrules.bridge.solver._pure import PureSolver
from cardrules.bridge.solver._solving import Using, uses_dds

_Tricks = dict[tuple[Seat, Strain], int]


@final
class TrickTable(Explained, Mapping[tuple[Seat, Strain], int]):
    """An immutable mapping from declarer and strain to tricks, as ``bridge.par`` takes it."""

    __slots__ = ("_tricks",)

    def __init__(self, tricks: Mapping[tuple[Seat, Strain], int]) -> None:
        self._tricks = checked_table(tricks)

    @classmethod
    def of(cls, record: bridge.Record) -> TrickTable | None:
        """The table that a record's tags state, unchecked; ``None`` unless they give all of it.

        Some programs give only the contracts that make, and that is not all of it.
        """
        for stated in stated_tricks(require("record", record, bridge.Record)):
            if len(stated.exact) == len(Seat) * len(Strain):
                return cls(stated.exact)
        return None

    def added_to(self, record: bridge.Record) -> bridge.Record:
        """The record with this table in its tags, in place of any other, ready to be written."""
        tags = trick_table_tags(self)
        names = [tag.name.lower() for tag in tags]
        others = [
            t for t in require("record", record, bridge.Record).tags if t.name.lower() not in names
        ]
        return attrs.evolve(
            record, tags=tuple(sorted([*others, *tags], key=lambda tag: bool(tag.rows)))
        )

    def __getitem__(self, key: tuple[Seat, Strain]) -> int:
        return self._tricks[key]

    def __iter__(self) -> Iterator[tuple[Seat, Strain]]:
        return iter(self._tricks)

    def __len__(self) -> int:
        return len(self._tricks)

    def __hash__(self) -> int:
        return hash(tuple(self._tricks.values()))

    def __repr__(self) -> str:
        return f"TrickTable({self._tricks!r})"


def table(
    deal: bridge.Deal | str,
    *,
    using: Using = None,
    progress: Callable[[int, int], object] | None = None,
) -> TrickTable:
    """Solve a whole deal for every declarer and strain.

    In pure Python that takes some seconds: ``progress`` is then called with the strains done and
    their total.
    """
    deal = value_or_text("deal", deal, bridge.Deal, bridge.Deal.parse)
    if uses_dds(using):
        from cardrules.bridge.solver import _dds

        return TrickTable(_dds.table(deal))
    tricks: _Tricks = {}
    if progress:
        progress(0, len(Strain))
    for done, strain in enumerate(Strain, start=1):
        tricks |= _column(deal, strain)
        if progress:
            progress(done, len(Strain))
    return TrickTable(tricks)


def _column(deal: bridge.Deal, strain: Strain) -> _Tricks:
    solver, column, guess = PureSolver(), {}, None
    for declarer in Seat:
        defense = solver.tricks(Position(deal, strain=strain, leader=declarer.left), guess)
        column[declarer, strain] = guess = TRICKS - defense  # the next defenders are this side
    return column
