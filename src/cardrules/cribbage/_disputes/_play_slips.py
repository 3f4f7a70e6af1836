"""The ordinary ways to miscount a card in the play."""

from collections.abc import Iterator

from cardrules.cribbage._combinations import rank_combinations
from cardrules.cribbage._disputes._slips import Candidate, SlipKind, candidate, missed
from cardrules.cribbage._items import PAIR_POINTS, SHORTEST_RUN, NearMiss, NearMissKind, item
from cardrules.cribbage._order import GO_POINTS
from cardrules.cribbage._play import MAX_COUNT, PlayScore
from cardrules.cribbage._ranks import HEIGHT, MOST_PIPS

_ALIKE = ("three_of_a_kind", "four_of_a_kind")
_COUNTED: dict[NearMissKind, tuple[SlipKind, int]] = {
    "no_go_at_thirty_one": ("thirty_one_plus_go", GO_POINTS),
    "pair_not_adjacent": ("pair_not_adjacent", PAIR_POINTS),
    "tens_are_no_pair": ("tens_taken_for_pair", PAIR_POINTS),
}


def play_slips(score: PlayScore) -> Iterator[Candidate]:
    """Every single slip that can be made in scoring the last card, the simplest first."""
    yield from map(missed, score.items)
    for miss in score.near_misses:
        if miss.kind in _COUNTED:
            yield candidate(*_COUNTED[miss.kind], miss)
        elif miss.kind == "run_does_not_wrap":
            run = sum(each.points for each in score.items if each.kind == "run")
            yield candidate("run_around_the_ace", len(miss.ranks) - run, miss)
        elif miss.kind == "no_flush_in_play":
            yield candidate("flush_in_play", len(miss.ranks), miss)
        else:
            yield from _repeat_slips(miss, score)
    for each in score.items:
        if each.kind == "run":
            for length in range(SHORTEST_RUN, each.points):
                yield candidate("run_cut_short", length - each.points, each)
        elif each.kind in _ALIKE:
            for pairs in range(1, len(each.ranks)):
                yield candidate("alike_undercounted", pairs * PAIR_POINTS - each.points, each)
    has_go = any(each.kind in ("go", "last_card") for each in score.items)
    if not has_go and MAX_COUNT - MOST_PIPS < score.count < MAX_COUNT:
        yield candidate("go_not_yet_earned", GO_POINTS, item("go", 0, score.cards[-1:]))


def _repeat_slips(miss: NearMiss, score: PlayScore) -> Iterator[Candidate]:
    """A tail with a repeated rank, counted as it would be in the show."""
    run = sum(each.points for each in score.items if each.kind == "run")
    pairs = sum(each.points for each in score.items if each.kind in ("pair", *_ALIKE))
    about = ("run", "pair", "pair_not_adjacent", *_ALIKE)
    for length in range(len(miss.ranks), SHORTEST_RUN, -1):
        tail = NearMiss(miss.kind, miss.ranks[-length:], miss.cards[-length:])
        shown = rank_combinations(tuple(sorted(HEIGHT[rank] for rank in tail.ranks)))
        runs = [each.points for each in shown if each.kind == "run"]
        if len(runs) > 1 and runs[0] == len(set(tail.ranks)):
            all_pairs = sum(each.points for each in shown if each.kind == "pair")
            named = sum(runs) + all_pairs
            # With the pairs that the name includes, without them, and in place of all else.
            for extra in (named - run - pairs, sum(runs) - run, named - score.total):
                yield candidate("double_run_in_play", extra, tail, *about)
            yield candidate("run_through_repeat", runs[0] - run, tail, "run")
