"""One line of the system. The same line chooses a call and says what that call promises."""

import functools
from typing import Literal, NamedTuple, TypeAlias, get_args

from cardrules.bridge._bidding._holding import NO_TRUMP, SUITS, Test, shape_index
from cardrules.bridge._bidding._promise import NOTHING, Promise
from cardrules.bridge._calls import Bid, Call, Strain

GAME, SMALL_SLAM, GRAND_SLAM = 25, 33, 37  # points between the two hands
FIT = 8  # cards of one suit between the two hands

SystemReason: TypeAlias = Literal[
    "open_two_clubs",
    "open_two_no_trump",
    "open_one_no_trump",
    "open_longest_suit",
    "open_longer_minor",
    "open_strong_long_suit",
    "too_weak_to_open",
    "too_weak_to_reply",
    "invite_no_trump_game",
    "accept_no_trump_game",
    "decline_no_trump_game",
    "raise_to_three_no_trump",
    "raise_to_two",
    "raise_to_three",
    "raise_to_four",
    "major_game",
    "no_trump_game",
    "small_slam",
    "grand_slam",
    "no_game",
    "high_enough",
]
ExtensionReason: TypeAlias = Literal[
    "new_suit_reply",
    "no_trump_reply",
    "waiting_reply",
    "positive_reply",
    "strong_suit",
    "no_trump_rebid",
    "second_suit",
    "strong_second_suit",
    "repeat_suit",
    "jump_in_own_suit",
    "support",
    "preference",
    "new_suit",
    "natural_no_trump",
    "look_for_major",
    "invite",
    "accept",
    "long_major_game",
    "seven_trump_game",
    "minor_game",
    "minor_slam",
    "forced",
    "overcall",
    "no_trump_overcall",
    "takeout_double",
    "strong_double",
    "answer_double",
    "answer_double_short",
    "compete",
    "keep_bidding",
    "penalty_double",
    "stay_out",
    "nothing_to_add",
]
StandardReason: TypeAlias = Literal[
    "stayman",
    "stayman_major",
    "stayman_denial",
    "transfer",
    "complete_transfer",
    "super_accept",
    "invite_slam",
    "accept_slam",
    "blackwood",
    "ask_for_kings",
    "show_aces",
    "show_kings",
    "enough_aces",
    "too_few_aces",
    "partner_has_chosen",
    "weak_two",
    "preempt",
    "weak_jump_overcall",
    "raise_preempt",
    "game_over_preempt",
    "preempt_said_all",
    "balance",
    "cue_bid",
    "natural_force",
    "to_the_score",
    "score_is_enough",
]
Reason: TypeAlias = SystemReason | ExtensionReason | StandardReason

EXTENSIONS: frozenset[str] = frozenset(get_args(ExtensionReason) + get_args(StandardReason))
# Hands that no line describes borrow the nearest call. Partner does not allow for them.
BORROWED: frozenset[Reason] = frozenset(
    ["open_strong_long_suit", "answer_double_short", "forced", "keep_bidding"]
)

Intent: TypeAlias = Literal["forcing", "inviting"] | None
Span: TypeAlias = tuple[int, int | None]


class Rule(NamedTuple):
    reason: Reason
    call: Call | None  # None where the bid that it wants is not to be had
    promise: Promise
    when: Test | None  # any condition that a promise cannot state
    intent: Intent


def rule(
    reason: Reason,
    call: Call | None,
    points: Span = (0, None),
    *,
    hcp: Span = (0, None),
    length: int = 0,
    of: Strain | None = None,
    balanced: bool = False,
    when: Test | None = None,
    intent: Intent = None,
) -> Rule:
    """A rule in short form: ``length`` is the fewest cards in the suit bid, or in ``of``."""
    lengths = [0] * len(SUITS)
    suit = of or (call.strain if isinstance(call, Bid) else NO_TRUMP)
    if suit is not NO_TRUMP:
        lengths[shape_index(suit)] = max(0, length)
    promise = _promise(points, hcp, tuple(lengths), balanced)
    if promise is None:
        return Rule(reason, None, NOTHING, when, intent)
    return Rule(reason, call, promise, when, intent)


@functools.lru_cache(maxsize=4096)
def _promise(points: Span, hcp: Span, lengths: tuple[int, ...], balanced: bool) -> Promise | None:
    """``None`` if a span is empty, as one worked out from partner's strength may be."""
    if any(high is not None and high < max(0, low) for low, high in (points, hcp)):
        return None
    return Promise(
        min_points=max(0, points[0]),
        max_points=points[1],
        min_hcp=max(0, hcp[0]),
        max_hcp=hcp[1],
        min_lengths=lengths,
        balanced=balanced,
    )
