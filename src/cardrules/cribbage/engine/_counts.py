"""The show, where players count for themselves: what each count would lead to."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from cardrules import Hand, cribbage
from cardrules.cribbage._internal import forfeit
from cardrules.cribbage.engine._tables import dealers_chances

_CRIBS = 60  # drawn with a seed of their own, while the crib is face down


def shown_score(view: cribbage.View) -> cribbage.HandScore:
    assert view.starter is not None
    is_crib = view.shown not in map(Hand, view.played)
    return cribbage.score_hand(view.shown, view.starter, crib=is_crib, rules=view.rules)


def estimate_counts(view: cribbage.View) -> Iterator[tuple[cribbage.Count, float, float]]:
    """Each count, its chance to win, and its points to come. Later counts are taken to be right."""
    score, later = shown_score(view), _dealers_points_to_come(view)
    for count in view.legal_actions():
        assert isinstance(count, cribbage.Count)
        verdict = cribbage.Verdict(count.points, score, ())
        now = [(view.player, verdict.pegged), (1 - view.player, forfeit(verdict, view.rules)[1])]
        chance = margin = 0.0
        for points, times in later.items():
            awards = [*now, (view.dealer, points)]
            chance += times * _chance_after(view, awards)
            margin += times * sum(n if player == view.player else -n for player, n in awards)
        yield count, chance / later.total(), margin / later.total()


def _dealers_points_to_come(view: cribbage.View) -> Counter[int]:
    assert view.starter is not None
    if shown_score(view).crib:
        return Counter([0])
    rules, rng = view.rules, Random(0)
    hand = cribbage.hand_points(view.played[view.dealer], view.starter, rules=rules)
    deals = (view.sample(rng).deals[-1] for _ in range(_CRIBS))
    cribs = (
        [card for a in deal.actions if isinstance(a, cribbage.Discard) for card in a.cards]
        for deal in deals
    )
    waiting = hand if view.player != view.dealer else 0
    return Counter(
        waiting + cribbage.hand_points(crib, view.starter, crib=True, rules=rules) for crib in cribs
    )


def _chance_after(view: cribbage.View, awards: list[tuple[int, int]]) -> float:
    needs = [view.rules.target - score for score in view.scores]
    for player, points in awards:
        needs[player] -= points
        if needs[player] <= 0:
            return float(player == view.player)
    chance = dealers_chances()[needs[1 - view.dealer]][needs[view.dealer]]  # the deal passes
    return 1 - chance if view.player == view.dealer else chance
