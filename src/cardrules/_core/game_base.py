"""What the two games do alike: when they may be dealt and acted in."""

from random import Random

from cardrules._core.checks import require
from cardrules._core.errors import IllegalActionError


def require_between_deals(*, is_over: bool, is_dealt: bool) -> None:
    if is_over:
        raise IllegalActionError("game_is_over")
    if is_dealt:
        raise IllegalActionError("deal_in_progress")


def no_deal_error(*, is_over: bool) -> IllegalActionError:
    return IllegalActionError("game_is_over") if is_over else IllegalActionError("not_dealt")


def require_rng(rng: Random) -> Random:
    return require("rng", rng, Random)
