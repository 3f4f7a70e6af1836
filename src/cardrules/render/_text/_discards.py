"""The discard analysis as text."""

from cardrules.cribbage import DiscardOption, DiscardTable
from cardrules.render._text._columns import columns
from cardrules.render._text._dispatch import describe
from cardrules.render._words import Words

COLUMNS = ("discard", "keep", "hand", "range", "crib", "net")


def table_heading(table: DiscardTable, words: Words) -> str:
    best = table[0]
    return words(
        "discards.own" if best.own_crib else "discards.theirs", cards=best.keep | best.discard
    )


def option_cells(option: DiscardOption, words: Words) -> tuple[str, ...]:
    """A cell for each of ``COLUMNS``."""
    return (
        words.name(option.discard),
        words.name(option.keep),
        f"{option.expected_hand:.2f}",
        f"{option.least}-{option.most}",
        f"{option.expected_crib:.2f}",
        f"{option.expected_net:.2f}",
    )


@describe.register
def _option(option: DiscardOption, words: Words) -> str:
    return words("discards.option", **dict(zip(COLUMNS, option_cells(option, words), strict=True)))


@describe.register
def _table(table: DiscardTable, words: Words) -> str:
    rows = [tuple(words(f"discards.column.{name}") for name in COLUMNS)]
    rows += [option_cells(option, words) for option in table]
    return "\n".join([table_heading(table, words), *columns(rows, "<<>>>>")])
