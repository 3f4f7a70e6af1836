"""Artificial scores, and rows that were never played, as people and programs write them."""

import re

from cardrules._core.spelling import fold

_WORD = r"(?:a|av|ave|avg|average|アベレージ|平均)\.? ?(\+|-|=|plus|minus|プラス|マイナス)?"
_PERCENTS = {"+": 60, "plus": 60, "プラス": 60, "-": 40, "minus": 40, "マイナス": 40}
_NOT_PLAYED = re.compile(
    "np|n/p|n/a|not played|no play|unplayed|bye|sit ?-?out|phantom|休み|未プレイ"
)


def is_not_played(text: str) -> bool:
    return bool(_NOT_PLAYED.fullmatch(fold(text[:40])))


def artificial_percents(text: str) -> tuple[int, ...]:
    """One side's percentage, as in ``A+`` or ``60%``; or both, as in ``60/40`` or ``A6040``."""
    text = fold(text[:40])
    if match := re.fullmatch("a([0-9]{2})([0-9]{2})", text):
        return int(match[1]), int(match[2])
    parts = re.split(r" ?/ ?|(?<=[0-9%]) ?[-:] ?", text)
    found = [_percent(part, is_pair=len(parts) == 2) for part in parts]
    return (
        tuple(each for each in found if each is not None)
        if None not in found and len(found) < 3
        else ()
    )


def _percent(text: str, *, is_pair: bool) -> int | None:
    if match := re.fullmatch(_WORD, text):
        return _PERCENTS.get(match[1], 50)
    number = re.fullmatch(r"(100|[0-9]{1,2})( ?%)?", text)
    return int(number[1]) if number and (number[2] or is_pair) else None
