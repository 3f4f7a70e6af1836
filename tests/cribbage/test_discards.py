from collections import Counter
from itertools import combinations
from random import Random
from statistics import fmean

import attrs
import pytest

from cardrules import DECK, Hand, Rank, cribbage, render
from cardrules.cribbage import Rules, analyze_discards, hand_points
from cardrules.cribbage._analysis._weights import TO_OPPONENTS_CRIB, TO_OWN_CRIB

from support import assert_survives_copying, reference, refused, table


def brute_force(option, rules, weights=None):
    """The hand's distribution and the crib's mean, from every case in turn."""
    unseen = Hand(DECK) - option.keep - option.discard
    kept = [str(card) for card in option.keep]
    hands = Counter(reference.show(kept, str(starter)) for starter in unseen)
    total = cases = 0
    for others in combinations(unseen, rules.crib_size - len(option.discard)):
        heights = sorted(reference.ORDER.index(str(card.rank)) for card in others)
        weight = weights[heights[0]][heights[1] - heights[0]] if weights else 1
        crib = [*option.discard, *others]
        scores = [
            hand_points(crib, cut, crib=True, rules=rules) for cut in unseen if cut not in others
        ]
        total += weight * sum(scores)
        cases += weight * len(scores)
    return tuple(sorted(hands.items())), total / cases


def assert_exact(option, rules, weights=None):
    distribution, crib = brute_force(option, rules, weights)
    hand = fmean(Counter(dict(distribution)).elements())
    assert (option.distribution, option.least, option.most) == (
        distribution,
        distribution[0][0],
        distribution[-1][0],
    )
    expected = (hand, crib, hand + crib if option.own_crib else hand - crib)
    assert (option.expected_hand, option.expected_crib, option.expected_net) == pytest.approx(
        expected, abs=1e-9
    )


CASES = [
    ("JH 5H 6H 7H 9H JS", True, cribbage.STANDARD),
    ("5S 5H 5D 5C JD QC", False, cribbage.STANDARD),
    ("AH 2H 3H 4H JH KH", False, cribbage.HOME_120),
    ("JH 5H 6H 7S 9H", True, cribbage.FIVE_CARD),
    ("JH 5H 6H 7H 2C", False, Rules(players=3)),
    ("JH 5H 6H 7H 9H KH 5S", True, cribbage.SEVEN_CARD),
]


@pytest.mark.parametrize(("cards", "own_crib", "rules"), CASES)
def test_brute_force_agrees_on_the_worst_option(cards, own_crib, rules):
    assert_exact(analyze_discards(cards, own_crib=own_crib, rules=rules)[-1], rules)


@pytest.mark.exhaustive
@pytest.mark.parametrize(("cards", "own_crib", "rules"), CASES)
def test_brute_force_agrees_on_every_option(cards, own_crib, rules):
    for option in analyze_discards(cards, own_crib=own_crib, rules=rules):
        assert_exact(option, rules)


@pytest.mark.parametrize(("own_crib", "weights"), [(True, TO_OPPONENTS_CRIB), (False, TO_OWN_CRIB)])
def test_brute_force_agrees_for_the_sensible_opponent(own_crib, weights):
    options = analyze_discards("JH 5H 6H 7S 9H JS", own_crib=own_crib, opponent="sensible")
    for discard in ("JH 5H", "JH JS", "7S 9H"):
        option = next(each for each in options if each.discard == Hand.parse(discard))
        assert_exact(option, cribbage.STANDARD, weights)


def test_the_sensible_opponent_is_near_schell():
    rng = Random(1)
    for column, own_crib in (("schell_own", True), ("schell_opp", False)):
        values = {}
        for _ in range(300):
            for option in analyze_discards(
                rng.sample(DECK, 6), own_crib=own_crib, opponent="sensible"
            ):
                values.setdefault(frozenset(card.rank for card in option.discard), []).append(
                    option.expected_crib
                )
        rows = table("cribbage_discards.csv")
        errors = [
            fmean(values[frozenset(map(Rank, row["toss"]))]) - float(row[column]) for row in rows
        ]
        assert fmean(map(abs, errors)) < 0.2


def test_every_choice_is_ranked():
    options = analyze_discards("5S 5H JD QC 2S 9H", own_crib=True)
    nets = [round(option.expected_net, 9) for option in options]
    assert (len({option.discard for option in options}), nets) == (15, sorted(nets, reverse=True))
    lowball = analyze_discards("5S 5H JD QC 2S 9H", own_crib=True, rules=Rules(lowball=True))
    assert (lowball[0], lowball[-1]) == (options[-1], options[0])
    assert_survives_copying(options)
    assert len(render.text(options, lang="ja").splitlines()) == 17
    assert str(options[0]).startswith("Discard 2S 9H and keep 5S 5H JD QC: hand 12.70 (10-21)")


def test_refusals():
    with refused("wrong_card_count"):
        analyze_discards("5S 5H JD QC 2S", own_crib=True)
    with refused("unknown_opponent"):
        analyze_discards(DECK[:6], own_crib=True, opponent="expert")
    for rules in (
        cribbage.FIVE_CARD,
        cribbage.SEVEN_CARD,
        Rules(players=4),
        attrs.evolve(cribbage.STANDARD, lowball=True),
    ):
        with refused("no_opponent_model"):
            analyze_discards(
                DECK[: rules.cards_dealt], own_crib=True, rules=rules, opponent="sensible"
            )


def test_an_options_action_can_be_applied():
    game = cribbage.Game().deal(Random(1))
    best = cribbage.analyze_discards(game.view(1).hand, own_crib=False)[0]
    assert game.apply(best.action).view(1).hand == best.keep
