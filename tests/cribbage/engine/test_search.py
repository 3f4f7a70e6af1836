"""The search and its parts, against the library's own game and plain brute force."""

import importlib
import sys
from collections import defaultdict
from itertools import product
from random import Random

import pytest

from cardrules import DECK, cribbage
from cardrules.cribbage import GO, Pegging
from cardrules.cribbage._internal import KEEPS, RANK_AT, first_order, height_of
from cardrules.cribbage.engine import _tables, _value
from cardrules.cribbage.engine._beliefs import _draws, _thinned, unseen_besides
from cardrules.cribbage.engine._habits import usual_card
from cardrules.cribbage.engine._piles import EMPTY, FAR, holding, step
from cardrules.cribbage.engine._search import Search

from support import ROOT


def spot_after(pegging, needs=(FAR, FAR)):
    spot = EMPTY, first_order(0, cribbage.STANDARD), FAR, FAR
    for turn in pegging.turns:
        spot = step(spot, 0 if turn.action is GO else height_of(turn.action))
    return spot[0], spot[1], spot[2] - FAR + needs[0], spot[3] - FAR + needs[1]


def fitting(pegging, heights):
    return [h for h in heights if pegging.count + cribbage.pips(RANK_AT[h]) <= 31]


def without(heights, height):
    rest = list(heights)
    rest.remove(height)
    return tuple(rest)


def random_play(rng, cards, deck=DECK):
    """A play of so many cards, and what each player still holds."""
    dealt = list(map(height_of, rng.sample(deck, 8)))
    hands, pegging = [tuple(sorted(dealt[:4])), tuple(sorted(dealt[4:]))], Pegging()
    while not pegging.is_over and sum(map(len, hands)) > 8 - cards:
        player = pegging.to_act
        height = rng.choice(fitting(pegging, hands[player]) or [0])
        pegging = pegging.apply(RANK_AT[height] if height else GO)
        hands[player] = without(hands[player], height) if height else hands[player]
    return pegging, hands


def test_shared_piles_score_as_the_library_does():
    rng = Random(1)
    low_cards = [card for card in DECK if cribbage.pips(card) <= 7]
    for deck in [DECK, low_cards] * 300:
        pegging, _ = random_play(rng, 8, deck)
        assert spot_after(pegging)[2:] == tuple(FAR - points for points in pegging.totals)


def test_holdings_of_one_size_have_different_places():
    assert sorted(holding(keep).place for keep in KEEPS) == list(range(len(KEEPS)))


def judge(non_dealer, dealer, show):
    if min(non_dealer, dealer) <= 0:
        return float(non_dealer <= 0)
    return (dealer + show) / (non_dealer + dealer + show)


def brute_force(pegging, player, ours, guesses, needs):
    """Every line, scored by the library's record of the play, with our choices made blind."""
    left = list(needs)
    for turn in pegging.turns:
        left[turn.player] -= turn.points
    if pegging.is_over or min(left) <= 0:
        return sum(weight * judge(*left, show) for _, weight, show in guesses)
    if pegging.to_act == player:
        worths = [
            brute_force(pegging.apply(RANK_AT[h]), player, without(ours, h), guesses, needs)
            for h in fitting(pegging, ours)
        ] or [brute_force(pegging.apply(GO), player, ours, guesses, needs)]
        return min(worths) if player else max(worths)
    pile, order, _, _ = spot_after(pegging)
    groups = defaultdict(list)
    for held, weight, show in guesses:
        height = usual_card(pile, holding(held), order)
        groups[height].append((without(held, height) if height else held, weight, show))
    return sum(
        brute_force(pegging.apply(RANK_AT[h] if h else GO), player, ours, group, needs)
        for h, group in groups.items()
    )


@pytest.mark.parametrize("seed", range(40))
def test_the_search_agrees_with_brute_force_on_endings(seed):
    rng = Random(seed)
    pegging, hands = random_play(rng, rng.choice([2, 3]))
    player = pegging.to_act
    needs = [points + rng.randint(1, 9) for points in pegging.totals]
    laid = [height_of(turn.action) for turn in pegging.turns]
    unseen = unseen_besides([*laid, *hands[player]])
    others = rng.sample(_draws(unseen, len(hands[1 - player])), 25)
    guesses = [(heights, ways, rng.randint(0, 12)) for heights, ways in others]
    search = Search(player, judge)
    held = [(holding(heights), weight, show) for heights, weight, show in guesses]
    worths = search.cards(spot_after(pegging, needs), holding(hands[player]), held)
    best = max(worths.values(), key=search.merit)[0]
    assert best == pytest.approx(brute_force(pegging, player, hands[player], guesses, needs), 1e-4)


def test_draws_count_every_hand_and_thinning_keeps_their_weight():
    draws = dict(_draws(unseen_besides([5, 5, 5, 5, 1, 2]), 3))
    assert (sum(draws.values()), (5, 6, 7) in draws) == (46 * 45 * 44 // 6, False)
    few = _thinned(draws, 100)
    assert len(few) == pytest.approx(100, abs=2)
    with_king = [sum(w for hand, w in each.items() if 13 in hand) for each in (few, draws)]
    assert with_king[0] == pytest.approx(with_king[1], rel=0.2)


@pytest.mark.parametrize("needs", [(30, 30), (5, 9), (9, 5), (2, 2), (12, 20)])
def test_a_whole_deal_is_valued_in_counting_order(needs):
    # The non-dealer cannot peg out here, so the order within the play does not matter.
    plays, shows = ([0.5, 0.5], [0, 0.3, 0, 0.7]), ([0.2] * 5 + [0], [0, 0.5] + [0] * 7 + [0.5])
    expected = 0
    for heels, cut in ((2, 0.1), (0, 0.9)):
        for (a, pa), (b, pb), (c, pc), (d, pd) in product(*map(enumerate, (*plays, *shows))):
            non_dealer, dealer = needs[0] - a - c, needs[1] - heels - b
            if dealer > 0:
                goes_on = _tables.dealers_chances()[max(non_dealer, 0)][max(dealer - d, 0)]
                expected += cut * pa * pb * pc * pd * goes_on
    found = _value.before_the_cut(needs, plays, shows, scores_first=0.5, heels=0.1)
    assert found == pytest.approx(expected)


@pytest.fixture
def script(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "tools")
    yield importlib.import_module("engine_tables")
    del sys.modules["engine_tables"]


def test_a_sample_of_the_pegging_table_is_what_the_script_makes(script):
    stored = _tables._read("pegging")
    for player, keep in ((0, (2, 3, 5, 11)), (1, (4, 5, 5, 10)), (1, (7, 8, 8, 13))):
        made = script.pegging_entry(player, keep)
        start = len(made) * (player * len(KEEPS) + KEEPS[keep])
        assert list(made) == pytest.approx(list(stored[start : start + len(made)]), abs=1)


def test_the_win_table_is_borne_out_by_fresh_deals_from_the_script(script):
    deals = [script.play_deal(False, f"test/{n}") for n in range(400)]
    rough, table = script.win_table(deals, 1), _tables.dealers_chances()
    for dealer, other in ((121, 121), (60, 50), (25, 12), (12, 25)):
        assert rough[121 * (dealer - 1) + other - 1] == pytest.approx(
            table[dealer][other], abs=0.07
        )
