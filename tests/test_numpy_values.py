"""Numbers and truth values from NumPy, and so from pandas, pass wherever Python's own do."""

import pickle
from random import Random

import pytest

from cardrules import Card, Hand, bots, bridge, cribbage, quiz, render

np = pytest.importorskip("numpy")

HAND, CUT = Hand.parse("5H 5D 5S JC"), Card.parse("5C")
FOUR_HEARTS = bridge.Contract.parse("4H")


def playing():
    game, rng = bridge.Game(bridge.Rubber()).deal(Random(1)), Random(1)
    for call in ("1C", "P", "P", "P"):
        game = game.apply(bridge.Call.parse(call))
    return game.apply(rng.choice(game.legal_actions()))


# Each takes the type to make its numbers with.
WITH_NUMBERS = {
    "Bid": lambda n: bridge.Bid(n(7), bridge.Strain.NO_TRUMP),
    "Contract": lambda n: bridge.Contract(n(7), bridge.Strain.NO_TRUMP),
    "Result": lambda n: bridge.Result(FOUR_HEARTS, bridge.Seat.SOUTH, n(3)),
    "board": lambda n: (bridge.board_dealer(n(2)), bridge.board_vulnerability(n(2))),
    "score_contract": lambda n: bridge.score_contract("7NTXX", tricks=n(0), vulnerable=True),
    "contract_points": lambda n: bridge.contract_points(FOUR_HEARTS, tricks=n(3), vulnerable=True),
    "check_contract": lambda n: bridge.check_contract(
        "4H", tricks=n(10), vulnerable=True, claimed=n(120)
    ),
    "revoke_transfer": lambda n: bridge.revoke_transfer(
        "E", declarer="S", trick=n(5), winner="E", later_tricks=n(3)
    ),
    "cross_imps": lambda n: bridge.cross_imps([n(120), n(50)]),
    "victory_points": lambda n: bridge.victory_points(n(20), boards=n(16)),
    "Duplicate": lambda n: bridge.Duplicate(boards=n(100), first_board=n(100)),
    "Minibridge": lambda n: bridge.Minibridge(deals=n(2), game_bonus=n(120), undertrick=n(50)),
    "claim": lambda n: playing().claim(n(7)),
    "Rules": lambda n: cribbage.Rules(target=n(61), players=n(2), hand_size=n(3), head_start=n(3)),
    "check_hand": lambda n: cribbage.check_hand(HAND, CUT, claimed=n(28)),
    "check_play": lambda n: cribbage.check_play("7 8", claimed=n(0)),
    "points": lambda n: cribbage.Game(scores=(5, 3)).points(n(1)),
    "ScoringTable": lambda n: render.ScoringTable(level=n(4)),
    "questions": lambda n: quiz.questions("peg", count=n(2), seed=n(1)),
    "ScoreQuestion": lambda n: quiz.ScoreQuestion(FOUR_HEARTS, n(9), False),
    "answer": lambda n: quiz.CountQuestion(HAND, CUT).check(n(28)),
    "duel": lambda n: bots.duel(
        cribbage.Game(cribbage.Rules(target=5)), *[bots.random_bot] * 2, games=n(2), seed=n(1)
    ),
}
WITH_TRUTH = {
    "score_contract": lambda b: bridge.score_contract("4H", tricks=9, vulnerable=b(True)),
    "contract_points": lambda b: bridge.contract_points(FOUR_HEARTS, tricks=9, vulnerable=b(True)),
    "Chicago": lambda b: bridge.Chicago(classic=b(True)),
    "Rules": lambda b: cribbage.Rules(lowball=b(True)),
    "score_hand": lambda b: cribbage.score_hand(HAND, CUT, crib=b(True)),
    "hand_points": lambda b: cribbage.hand_points(HAND, CUT, crib=b(False)),
}


def assert_plain_and_equal(ours, expected):
    assert ours == expected
    assert b"numpy" not in pickle.dumps(ours)


@pytest.mark.filterwarnings("error")  # an overflow is only a warning
@pytest.mark.parametrize("kind", ["int64", "int8", "uint8"])
@pytest.mark.parametrize("name", WITH_NUMBERS)
def test_an_integer_is_taken_and_kept_as_a_plain_int(name, kind):
    assert_plain_and_equal(WITH_NUMBERS[name](getattr(np, kind)), WITH_NUMBERS[name](int))


@pytest.mark.parametrize("name", WITH_NUMBERS)
def test_a_bool_or_float_is_no_whole_number(name):
    for kind in (bool, float, np.bool_, np.float64):
        with pytest.raises(TypeError):
            WITH_NUMBERS[name](kind)


@pytest.mark.parametrize("name", WITH_TRUTH)
def test_a_truth_value_is_taken_and_a_number_is_none(name):
    assert_plain_and_equal(WITH_TRUTH[name](np.bool_), WITH_TRUTH[name](bool))
    with pytest.raises(TypeError):
        WITH_TRUTH[name](np.int64)


def test_an_array_is_a_list_of_scores():
    assert bridge.matchpoints(np.array([420, 420, -50])) == (3, 3, 0)


def test_a_play_takes_its_cards_from_an_array():
    deal = "N:QJ6.K652.J85.T98 873.J97.AT764.Q4 K5.T83.KQ9.A7652 AT942.AQ4.32.KJ3"
    play = bridge.Play(deal, "2S", "W", cards="CT CQ CA C3")
    assert bridge.Play(deal, "2S", "W", cards=np.array(play.cards)) == play
