import typing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardrules import Rank, cribbage, render

from support import assert_survives_copying, refused, table
from support.strategies import PRESETS, cards

CRIB = {"crib": True}
HANDS = [
    ("7S 8H 2D KC", "QS", {}, 0, "missed_fifteen"),
    ("5S KH QD TC", "2S", {}, 2, "missed_fifteens"),
    ("2S 2H 8D KC", "QS", {}, 0, "missed_pair"),
    ("9S TH JD 2C", "KS", {}, 0, "missed_run"),
    ("2H 4H 6H 8H", "KS", {}, 0, "missed_flush"),
    ("JS 2H 4D 8C", "6S", {}, 0, "missed_nobs"),
    ("KS QH TD TC", "5S", {}, 2, "missed_starter"),
    ("3S 3H 4D 5C", "6S", {}, 10, "double_run_counted_once"),
    ("3S 3H 4D 5C", "6S", {}, 12, "run_cut_short"),
    ("2H 4H 6H 8H", "KH", {}, 4, "flush_without_starter"),
    ("2S 2H 2D 8C", "KS", {}, 2, "alike_undercounted"),
    ("7S 8H 2D KC", "QS", {}, 4, "fifteen_counted_twice"),
    ("9S TH TD JC", "KS", {}, 10, "pair_counted_twice"),
    ("9S TH JD QC", "2S", {}, 6, "run_within_run"),
    ("QS KH AD 8C", "3S", {}, 3, "run_around_the_ace"),
    ("2S 4H 6D 8C", "JS", {}, 1, "starter_taken_for_nobs"),
    ("JH 2H 4D 8C", "6S", {}, 1, "wrong_jack_for_nobs"),
    ("2H 4H 6H 8H", "KS", CRIB, 4, "four_card_crib_flush"),
    ("2H 4H 6H 8H", "KH", CRIB | {"rules": cribbage.HOME_120}, 5, "crib_flush_not_played"),
    ("2H 4H 6H 8S", "KH", {}, 4, "flush_completed_by_starter"),
    ("2H 4H 6H 8H", "KS", {}, 5, "flush_with_wrong_starter"),
    ("2 4 6 J", "8", {}, 6, "suits_unknown"),
    ("JS 7H 8D 2C", "KS", {}, 0, "two_slips"),
    ("5S 5H 5D JC", "5C", {}, 19, "impossible_total"),
]
PLAYS = [
    ("K Q 5 6", 0, "missed_thirty_one"),
    (cribbage.Pegging.parse("K Q 9 go go"), 0, "missed_go"),
    ("7 6 5 6", 8, "double_run_in_play"),
    ("7 6 5 6 7", 18, "double_run_in_play"),
    ("7 6 5 6", 3, "run_through_repeat"),
    ("4 9 4", 2, "pair_not_adjacent"),
    ("K Q", 2, "tens_taken_for_pair"),
    ("2H 4H 6H 8H", 4, "flush_in_play"),
    ("K Q 5 6", 3, "thirty_one_plus_go"),
    ("7 6 5 6 7", 16, "double_run_in_play"),
    ("K Q 9 go", 1, "go_unknown"),
    ("K 9 8", 1, "go_not_yet_earned"),
    ("2 4 3 5", 3, "run_cut_short"),
    ("4 4 4", 2, "alike_undercounted"),
    ("Q K A", 3, "run_around_the_ace"),
]


def assert_names(verdict, kind):
    slip = next(each for each in verdict.causes if each.kind == kind)
    assert not verdict.correct
    assert_survives_copying(verdict)
    for lang in render.LANGUAGES:
        assert render.text(slip, lang=lang) in render.text(verdict, lang=lang)


@pytest.mark.parametrize(("hand", "starter", "options", "claimed", "kind"), HANDS)
def test_a_slip_in_the_show_is_named(hand, starter, options, claimed, kind):
    assert_names(cribbage.check_hand(hand, starter, claimed=claimed, **options), kind)


@pytest.mark.parametrize(("pile", "claimed", "kind"), PLAYS)
def test_a_slip_in_the_play_is_named(pile, claimed, kind):
    assert_names(cribbage.check_play(pile, claimed=claimed), kind)


def test_every_kind_of_slip_has_a_case():
    kinds = typing.get_args(typing.get_type_hints(cribbage.Slip)["kind"])
    assert {case[-1] for case in HANDS + PLAYS} == set(kinds)


def test_each_fifteen_that_may_have_been_missed_comes_with_its_cards():
    verdict = cribbage.check_hand("3S 3H 4D 5C", "6S", claimed=12)
    missed = [" ".join(map(str, s.cards)) for s in verdict.causes if s.kind == "missed_fifteen"]
    assert missed == ["4D 5C 6S", "3S 3H 4D 5C"]


@pytest.mark.parametrize(
    ("claimed", "awards"), [(10, (10, 4, 0)), (14, (14, 0, 0)), (17, (14, 0, 3))]
)
def test_who_pegs_what(claimed, awards):
    verdict = cribbage.check_hand("3S 3H 4D 5C", "6S", claimed=claimed)
    assert (verdict.pegged, verdict.muggins, verdict.overcount) == awards


def test_a_claim_may_have_no_ordinary_cause():
    verdict = cribbage.check_hand("2S 4H 6D 8C", "KS", claimed=7)
    assert verdict.causes == ()
    assert "No ordinary slip" in str(verdict)


def test_a_claim_that_suits_could_justify_is_not_called_wrong():
    assert "wrong" not in str(cribbage.check_hand("2468", "K", claimed=4))
    assert "wrong" in str(cribbage.check_hand("2468", "K", claimed=4, crib=True))
    assert "wrong" in str(cribbage.check_hand("2268", "K", claimed=6))


def impossible_totals(hand, **options):
    verdicts = [cribbage.check_hand(hand, "KS", claimed=n, **options) for n in range(50)]
    return {v.claimed for v in verdicts if "impossible_total" in [s.kind for s in v.causes]}


@pytest.mark.parametrize("column", ["hands", "cribs"])
def test_impossible_totals_are_those_missing_from_the_published_counts(column):
    rows = table("cribbage_distribution.csv")
    possible = {points for points, row in enumerate(rows) if int(row[column])}
    assert impossible_totals("2S 4H 6D 8C", crib=column == "cribs") == set(range(50)) - possible


def test_impossible_totals_follow_the_rules():
    impossible = impossible_totals("2S 4H 6D 8C QC", rules=cribbage.SEVEN_CARD)
    assert 46 not in impossible
    assert 47 in impossible


@given(st.sampled_from(PRESETS), st.booleans(), cards(6), st.integers(0, 20))
def test_every_cause_gives_exactly_the_claim(rules, crib, drawn, claimed):
    hand = drawn[: rules.crib_size if crib else rules.hand_size]
    verdict = cribbage.check_hand(hand, drawn[-1], claimed=claimed, crib=crib, rules=rules)
    assert verdict.correct == (claimed == verdict.score.total)
    assert not (verdict.correct and verdict.causes)
    assert len(set(verdict.causes)) == len(verdict.causes)
    for slip in verdict.causes:
        assert verdict.score.total + slip.points == claimed
        assert set(slip.cards) <= set(drawn)
        assert not slip.parts or sum(part.points for part in slip.parts) == slip.points


def test_a_pegging_is_checked_at_its_last_card():
    pegging = cribbage.Pegging.parse("K Q 9 go 5 T")
    assert cribbage.check_play(pegging, claimed=2).score == cribbage.score_play("5 T")


def test_bad_claims_are_refused():
    with refused("out_of_range"):
        cribbage.check_play("7 8", claimed=-1)
    with refused("no_card_played"):
        cribbage.check_play(cribbage.Pegging(), claimed=0)
    with pytest.raises(TypeError):
        cribbage.check_hand("3345", "6", claimed="12")


def single_slips(check, *cards, **options):
    """For each kind of single slip, the claims that it explains."""
    found = {}
    for claimed in range(32):
        for slip in check(*cards, claimed=claimed, **options).causes:
            if slip.kind not in ("two_slips", "impossible_total"):
                found.setdefault(slip.kind, set()).add(claimed)
    return found


@pytest.mark.parametrize(
    ("hand", "starter", "options", "expected"),
    [
        (
            "3S 3H 4D 5C",
            "6S",
            {},
            {
                "double_run_counted_once": {10},
                "missed_fifteens": {10},
                "missed_starter": {10},
                "missed_fifteen": {12},
                "missed_pair": {12},
                "run_cut_short": {12},
                "pair_counted_twice": {16},
                "fifteen_counted_twice": {16},
                "run_within_run": {18, 26},
            },
        ),
        (
            "3S 3H 3D 4C",
            "5S",
            {},
            {
                "missed_starter": {6},
                "double_run_counted_once": {15},
                "missed_fifteens": {15, 17},
                "missed_pair": {15, 19},
                "alike_undercounted": {17},
                "missed_run": {18},
                "missed_fifteen": {19},
                "fifteen_counted_twice": {23},
                "pair_counted_twice": {27},
            },
        ),
        (
            "JH JS JD 2C",
            "4C",
            {},
            {"missed_pair": {0, 4}, "alike_undercounted": {2}, "wrong_jack_for_nobs": {7}},
        ),
        ("2H 4H 6H 8H", "KS", {}, {"missed_flush": {0}, "flush_with_wrong_starter": {5}}),
        (
            "7S 8H 9D KC",
            "KS",
            {},
            {
                "missed_run": {4},
                "missed_fifteen": {5},
                "missed_pair": {5},
                "missed_starter": {5},
                "fifteen_counted_twice": {9},
            },
        ),
        ("2H 4H 6H 8H", "KH", {**CRIB, "rules": cribbage.HOME_120}, {"crib_flush_not_played": {5}}),
        (
            "JJJJ",
            "2",
            {},
            {"missed_pair": {0, 10}, "alike_undercounted": {2, 4, 6}, "suits_unknown": {13}},
        ),
    ],
)
def test_a_hand_has_these_single_slips_and_no_others(hand, starter, options, expected):
    assert single_slips(cribbage.check_hand, hand, starter, **options) == expected


@pytest.mark.parametrize(
    ("pile", "expected"),
    [
        (
            "7 6 5 6 7",
            {
                "missed_run": {2},
                "missed_thirty_one": {3},
                "thirty_one_plus_go": {6},
                "double_run_in_play": {8, 10, 14, 16, 18},
            },
        ),
        (
            "7 5 6 6",
            {
                "missed_pair": {0},
                "go_not_yet_earned": {3},
                "run_through_repeat": {5},
                "double_run_in_play": {8},
            },
        ),
        ("2 3 4 4 5", {"run_through_repeat": {3, 4}, "double_run_in_play": {6, 8, 10}}),
        ("3 2 2 4", {"run_through_repeat": {3}, "double_run_in_play": {6, 8}}),
        ("4 2 2 3 5", {"run_through_repeat": {4}, "double_run_in_play": {8, 10}}),
        ("K 9 2", {}),
        ("K 9 3", {"go_not_yet_earned": {1}}),
        ("K 9 8 go go", {"missed_go": {0}}),
    ],
)
def test_a_card_has_these_single_slips_and_no_others(pile, expected):
    assert single_slips(cribbage.check_play, pile) == expected


def test_the_go_that_was_not_earned_names_the_last_card():
    assert cribbage.check_play("K 9 3", claimed=1).causes[0].ranks == (Rank.THREE,)


def test_two_slips_are_never_about_the_same_points():
    causes = cribbage.check_hand("3S 3H 4D 5C", "6S", claimed=8).causes
    assert {frozenset(part.kind for part in slip.parts) for slip in causes} == {
        frozenset(["double_run_counted_once", "missed_fifteen"]),
        frozenset(["double_run_counted_once", "missed_pair"]),
        frozenset(["missed_fifteens", "missed_pair"]),
        frozenset(["missed_fifteens", "run_cut_short"]),
    }
