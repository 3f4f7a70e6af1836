import json

import pytest

from support import run_cli


@pytest.mark.parametrize(
    ("command", "right", "wrong", "slip"),
    [
        ("cribbage hand 2H 4H 6H 8H --starter KS --crib", 0, 4, "four_card_crib_flush"),
        ("cribbage play K Q 5 6", 2, 3, "thirty_one_plus_go"),
        ("cribbage play K Q 9 go go", 1, 0, "missed_go"),
        ("bridge score 4HX --tricks 9 --vulnerable", -200, -100, "wrong_vulnerability"),
    ],
)
def test_a_wrong_claim_exits_1(command, right, wrong, slip):
    run = run_cli(*command.split(), "--claim", right)
    assert (run.status, run.out.splitlines()[0]) == (0, f"The claim of {right} is right.")
    run = run_cli(*command.split(), "--claim", wrong, "--json")
    data = json.loads(run.out)
    assert (run.status, data["correct"], data["score"]["total"]) == (1, False, right)
    assert data["causes"][0]["kind"] == slip
    assert run_cli(*command.split(), "--claim", "many").status == 2


def test_bid():
    assert run_cli("bridge", "bid", "K5.AQJ73.K82.964", "--lang", "ja").out.startswith("1♥")
    run = run_cli(
        "bridge", "bid", "A842.K95.A73.J52", "--auction", "1H P", "--dealer", "W", "--json"
    )
    data = json.loads(run.out)
    assert (data["call"], data["reason"], data["is_extension"]) == ("4H", "raise_to_four", False)
    assert [each["seat"] for each in data["meanings"]] == ["W", "N"]


@pytest.mark.parametrize("arguments", [["K5.AQJ73"], ["K5.AQJ73.K82.964", "--auction", "1H AP"]])
def test_a_bad_bid_request_is_one_line(arguments):
    run = run_cli("bridge", "bid", *arguments)
    assert (run.status, run.out, len(run.err.splitlines())) == (2, "", 1)
