import io
import json
import re

import pytest

from cardrules import quiz

from support import run_cli

FIRST, SECOND, _ = (each.solution() for each in quiz.questions("count", count=3, seed=5))
OPTIONS = ("--topic", "count", "--count", 3, "--seed", 5)


@pytest.fixture
def sit(monkeypatch):
    def run(typed, *options):
        data = typed if isinstance(typed, bytes) else typed.encode()
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data), encoding="utf-8"))
        return run_cli("quiz", *options)

    return run


def test_a_whole_quiz(sit):
    run = sit(f"{FIRST}\n{SECOND + 1}\n?\n", *OPTIONS)
    assert (run.status, run.err) == (0, "")
    for text in (f"Right: {FIRST}.", f"the answer is {SECOND}.", "The answer is", "1 of 3 right"):
        assert text in run.out


@pytest.mark.parametrize("junk", [b"many", b"-2", b"\xff\xfe", b"\x1b[2J", b"9" * 100_000])
def test_an_unreadable_answer_is_asked_again(sit, junk):
    run = sit(junk + f"\n\n{FIRST}\n".encode(), *OPTIONS)
    assert (run.out.count("Try again"), "\x1b" in run.out) == (1, False)
    assert run.out.endswith("You got 1 of 1 right.\n")


@pytest.mark.parametrize("typed", ["", "Q\n4\n"])
def test_the_end_of_input_or_quitting_ends_it_quietly(sit, typed):
    run = sit(typed, *OPTIONS)
    assert (run.status, run.out.splitlines()[-1]) == (0, "No question was answered.")


def test_an_interrupt_still_sums_up(monkeypatch):
    class Interrupted(io.StringIO):
        def readline(self):
            raise KeyboardInterrupt

    monkeypatch.setattr("sys.stdin", Interrupted())
    run = run_cli("quiz")
    assert (run.status, run.out.splitlines()[-1]) == (130, "No question was answered.")


def test_the_seed_shown_repeats_the_quiz(sit):
    first = sit("?\n?\n", "--lang", "ja").out
    assert (
        sit("?\n?\n", "--lang", "ja", "--seed", re.search(r"--seed (\d+)", first)[1]).out == first
    )


def test_json_is_an_object_a_line(sit):
    lines = sit(f"x\n{FIRST}\n", *OPTIONS, "--json").out.splitlines()
    start, asked, error, marked, _, end = map(json.loads, lines)
    assert (start["seed"], error["error"]["code"]) == (5, "not_a_number_of_points")
    assert set(asked["question"]) == {"topic", "hand", "starter", "crib"}
    assert (marked["feedback"]["correct"], end["right"], end["asked"]) == (True, 1, 1)


def test_a_bad_count_is_refused(sit):
    assert sit("", "--count", 0).status == 2
