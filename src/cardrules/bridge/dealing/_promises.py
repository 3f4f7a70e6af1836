"""What an auction promises, as limits on each hand."""

from collections.abc import Iterator
from typing import Any, Literal, TypeAlias

from cardrules import bridge
from cardrules.bridge.dealing._limits import GROUPS, Limits

System: TypeAlias = Literal["beginner", "standard"]

_SHORTNESS = 3  # what a hand may have added for short suits, in all but freak cases


def promised(
    auction: bridge.Auction | str, system: System, pad: bridge.ScorePad | None
) -> Iterator[tuple[bridge.Seat, Limits]]:
    meanings = bridge.explain_calls(auction, system=system, pad=pad)
    for place, each in enumerate(meanings):
        partners = meanings[(place + 2) % 4 : place : 4]
        may_have_fit = any(max(said.promise.min_lengths[:2]) > 2 for said in partners)
        yield each.seat, _limits(each.promise, _SHORTNESS * (may_have_fit and system == "standard"))


def _limits(promise: bridge.Promise, slack: int) -> Limits:
    spans = {
        "hcp": (promise.min_hcp, promise.max_hcp),
        "total_points": (max(0, promise.min_points - slack), promise.max_points),
    }
    spans |= {
        name: (length, None) for name, length in zip(GROUPS, promise.min_lengths, strict=False)
    }
    limited: dict[str, Any] = {name: span for name, span in spans.items() if span != (0, None)}
    return Limits(**limited, balanced=promise.balanced or None)
