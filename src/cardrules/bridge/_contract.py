"""Contracts."""

from __future__ import annotations

import attrs

from cardrules._core.checks import is_a, is_between
from cardrules._core.display import Drawn
from cardrules._core.errors import reading
from cardrules._core.symbol import Symbol
from cardrules.bridge._call_text import BOOK, MAX_LEVEL, ContractText, read_contract
from cardrules.bridge._calls import Strain

TRICKS = 13


class Doubling(Symbol):
    """Whether a contract is doubled."""

    UNDOUBLED = ""
    DOUBLED = "X"
    REDOUBLED = "XX"


@attrs.frozen(repr=False)
class Contract(Drawn):
    """A final bid and its doubling, with no declarer and no result.

    >>> Contract.parse("4♥x") == Contract(4, Strain.HEARTS, Doubling.DOUBLED)
    True
    """

    level: int = attrs.field(validator=is_between(1, MAX_LEVEL))
    strain: Strain = attrs.field(validator=is_a(Strain))
    doubling: Doubling = attrs.field(default=Doubling.UNDOUBLED, validator=is_a(Doubling))
    _key: int = attrs.field(init=False, eq=False)  # a number of its own, for tables

    def __attrs_post_init__(self) -> None:
        key = 15 * self.level + 3 * self.strain._ordinal + self.doubling._ordinal
        object.__setattr__(self, "_key", key)

    @classmethod
    def parse(cls, text: str) -> Contract:
        """Read a contract such as ``4H``, ``3n`` or ``4♥X``."""
        with reading(text=text):
            return contract_from(read_contract(text))

    @property
    def tricks_needed(self) -> int:
        """The level plus six."""
        return self.level + BOOK

    def __hash__(self) -> int:
        return self._key  # the one that attrs writes varies between processes

    def __str__(self) -> str:
        return f"{self.level}{self.strain}{self.doubling}"

    def __repr__(self) -> str:
        return f"Contract.parse('{self}')"


def contract_from(read: ContractText) -> Contract:
    return Contract(read.level, Strain(read.strain), Doubling(read.doubling))
