"""The kinds of tag, and their order."""

import functools

from cardrules.bridge import Tag

# The tags that every PBN game must have, and that have no field. They are written as "?" if absent.
MANDATORY = ("event", "site", "date", "scoring")


@functools.lru_cache(maxsize=256)
def has_section(key: str) -> bool:
    """Whether calls, cards or rows follow the tag with this lower-case name."""
    return key in ("auction", "play") or (key.endswith("table") and key != "table")


def is_board(keys: set[str]) -> bool:
    """Whether a PBN game with these tags is a board, and no mere heading."""
    if "board" in keys and not keys.isdisjoint(("dealer", "score")):
        return True
    return not keys.isdisjoint(("deal", "auction", "play", "contract", "scoretable"))


def tag_order(tag: Tag) -> int:
    """The order in which tags are written, and so the order in which a record has them."""
    key = tag.name.lower()
    return MANDATORY.index(key) if key in MANDATORY else len(MANDATORY) + has_section(key)
