import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from random import Random

import attrs
import pytest

from cardrules import DECK, Card, bridge, render
from cardrules.bridge import Seat, Strain, solver
from cardrules.bridge.solver import Position, _known, _solving
from cardrules.formats import pbn

from support import assert_survives_copying, refused, run_cli
from support.gallery import FREAK, played
from support.records import BOARD, DEAL, PLAY, board

needs_dds = pytest.mark.skipif("dds" not in solver.available(), reason="endplay is not installed")
both = pytest.mark.parametrize("using", solver.available())
FINESSE = "N:AQ.2.. 43.3.. 62.A.. K5.4.."
CARDS = PLAY.split()


def positions(size, count):
    """Half come from a short pack, where ranks touch and squeezes are common."""
    rng = Random(size)
    for number in range(count):
        pack = [c for c in DECK if number % 2 or "AKQJT98765432".index(str(c.rank)) <= size]
        cards = rng.sample(pack, 4 * size)
        hands = {seat: cards[place::4] for place, seat in enumerate(Seat)}
        position = Position(hands, strain=rng.choice(list(Strain)), leader=rng.choice(list(Seat)))
        for _ in range(rng.randrange(4)):
            position = position.apply(rng.choice(position.legal_cards()))
        yield position


def minimax(hands, trump, leader, trick):
    """North-South's tricks, by trying everything. A card is its text."""
    if len(trick) == 4:
        power = [(c[1] == trump, c[1] == trick[0][1], "23456789TJQKA".index(c[0])) for c in trick]
        winner = (leader + power.index(max(power))) % 4
        rest = [[card for card in hand if card not in trick] for hand in hands]
        return (winner % 2 == 0) + (minimax(rest, trump, winner, []) if rest[0] else 0)
    seat = (leader + len(trick)) % 4
    legal = [card for card in hands[seat] if trick and card[1] == trick[0][1]] or hands[seat]
    return (min if seat % 2 else max)(minimax(hands, trump, leader, [*trick, c]) for c in legal)


@both
@pytest.mark.parametrize(("size", "count"), [(1, 20), (2, 100), (3, 200), (4, 40)])
def test_every_card_has_the_value_that_minimax_gives(size, count, using):
    for at in positions(size, count):
        hands, trick = [list(map(str, hand)) for hand in at.hands], list(map(str, at.trick))
        leader, expected = list(Seat).index(at.leader), {}
        for card in at.legal_cards():
            tricks = minimax(hands, str(at.strain), leader, [*trick, str(card)])
            expected[card] = tricks if at.turn.side is bridge.Side.NS else size - tricks
        assert solver.card_values(at, using=using) == expected, repr(at)
        assert solver.tricks(at, using=using) == max(expected.values())


@needs_dds
@pytest.mark.parametrize(("size", "count"), [(5, 400), (7, 150), (9, 30), (10, 10)])
def test_the_two_solvers_agree(size, count):
    for at in positions(size, count):
        assert solver.card_values(at, using="python") == solver.card_values(at, using="dds"), repr(
            at
        )


def test_a_run_of_equals_across_the_deciding_rank_counts_whole():
    hands = "N:.K64.A976.T96 QT6.AJ.52.AK4 7532.32.3.875 AKJ94.9.T84.3"
    assert solver.tricks(Position.parse(hands, strain="C", leader="W"), using="python") == 7


def test_a_full_table_of_positions_changes_no_answer(monkeypatch):
    expected = [solver.tricks(at, using="python") for at in positions(6, 30)]
    monkeypatch.setattr(_known, "MOST_POSITIONS", 5)
    assert [solver.tricks(at, using="python") for at in positions(6, 30)] == expected


@both
def test_eight_threads_get_the_same_answers_and_no_file_is_written(using, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    some = list(positions(7, 80))
    with ThreadPoolExecutor(8) as pool:
        found = list(pool.map(lambda at: solver.tricks(at, using=using), some))
    assert found == [solver.tricks(at, using="python") for at in some]
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("hands", "trick", "code"),
    [
        ("N:AQ.2.. 43.3.. .A.2. K5.4..", "", "unequal_hands"),
        ("N:AQ.2.. A3.3.. 2.A.2. K5.4..", "", "duplicate_card"),
        ("N:... ... ... ...", "", "out_of_range"),
        (FINESSE, "2S 4H", "revoke_in_position"),
        (FINESSE, "KS", "card_not_in_position"),
        (FINESSE, "2S 5S QS 3S", "out_of_range"),
    ],
)
def test_a_bad_position_is_refused(hands, trick, code):
    with refused(code):
        Position.parse(hands, strain="NT", leader="S", trick=trick)


def test_a_position_is_a_value_and_comes_from_a_play_a_game_or_a_record():
    play = bridge.Play(DEAL, "3NT", "S", cards=" ".join(CARDS[:6]))
    at = Position.of(play)
    assert (at.leader, at.turn, at.tricks_left) == (Seat.EAST, Seat.WEST, 12)
    assert at == Position.of(board(), 6) == eval(repr(at))
    assert_survives_copying(at)
    game = played(bridge.Game(bridge.Minibridge()), 12)
    assert set(Position.of(game).legal_cards()) == set(game.legal_actions())
    with refused("no_cards_left"):
        Position.of(board())
    with refused("no_play_to_solve"):
        Position.of(bridge.Game(bridge.Rubber()))


def test_the_solver_is_named_or_refused(monkeypatch):
    at = Position.parse(FINESSE, strain="NT", leader="S")
    with refused("unknown_solver"):
        solver.tricks(at, using="gib")
    monkeypatch.setattr(_solving, "_has_dds", lambda: False)
    with refused("dds_not_installed"):
        solver.tricks(at, using="dds")
    assert solver.tricks(at) == 3
    assert "cardrules[dds]" in run_cli("bridge", "solve", FREAK).err


@both
def test_each_freak_hand_makes_seven_of_its_suit_and_nobody_no_trump(using):
    table = solver.table(FREAK, using=using)
    assert (table[Seat.NORTH, Strain.SPADES], table[Seat.EAST, Strain.SPADES]) == (13, 0)
    assert {table[seat, Strain.NO_TRUMP] for seat in Seat} == {0}
    assert bridge.par(table, dealer="N", vulnerability="None").net(bridge.Side.NS) == 1510
    assert_survives_copying(table)


@needs_dds
def test_a_pure_table_is_the_same_and_shows_progress():
    steps = []
    table = solver.table(DEAL, using="python", progress=lambda *step: steps.append(step))
    assert table == solver.table(DEAL, using="dds")
    assert steps == [(done, 5) for done in range(6)]


def test_a_table_is_written_to_pbn_read_back_and_checked():
    table, record = (
        solver.table(FREAK),
        bridge.Record.of(FREAK, board=1, tags={"OptimumScore": "NS 1510"}),
    )
    text = pbn.dumps([table.added_to(table.added_to(record))])
    assert text.count('[DoubleDummyTricks "0d0d00d0d000d0d00d0d"]') == 1
    (read,) = pbn.loads(text)
    assert (solver.TrickTable.of(read), solver.TrickTable.of(record)) == (table, None)
    assert solver.findings(read) == ()
    (wrong,) = pbn.loads(text.replace('"0d', '"0c').replace("1510", "2210"))
    found = [(each.code, each.recorded, each.computed) for each in solver.findings(wrong)]
    assert found == [("wrong_trick_table", 12, 13), ("wrong_par", 2210, 1510)]


@both
def test_claims_and_concessions(using):
    start = bridge.Play(DEAL, "3NT", "S")
    verdict = solver.check_claim(start, 10, using=using)  # East has four hearts to cash
    assert (verdict.can_be_made, verdict.most, verdict.line[0][0]) == (False, 9, Seat.WEST)
    assert verdict.beaten_by.suit is Card.parse("AH").suit
    later = bridge.Play(DEAL, "3NT", "S", cards=" ".join(CARDS[:16]))
    exact = solver.check_claim(later.claim(9), using=using)
    assert (exact.can_be_made, exact.line, exact.beaten_by) == (True, (), None)
    assert "Law 70" in str(solver.check_claim(later, 9, using=using))
    assert solver.check_claim(later, 7, using=using).conceded == 2
    with refused("impossible_claim"):
        solver.check_claim(later, 10)
    with refused("no_claim_to_check"):
        solver.check_claim(later)


@both
def test_a_review_finds_the_lead_that_let_declarer_run(using):
    assert solver.review(board(), using=using).mistakes == ()
    review = solver.review(bridge.Play(DEAL, "3NT", "S", cards="QC 2C 5C AC"), using=using)
    (mistake,) = review.mistakes
    assert (mistake.trick, mistake.seat, str(mistake.card)) == (1, Seat.WEST, "QC")
    assert {str(card) for card in mistake.better} == {"8H", "7H", "6H"}
    assert review.totals[:2] == (9, 9 + mistake.cost)
    assert "all four hands in view" in str(review)


@needs_dds
def test_the_mistakes_of_random_play_add_up_to_its_result():
    review = solver.review(played(bridge.Game(bridge.Minibridge(deals=1)), 100))
    side = review.play.declarer.side
    swing = sum(-m.cost if m.seat.side is side else m.cost for m in review.mistakes)
    assert review.mistakes
    assert review.totals[0] + swing == review.play.result.tricks


def test_the_solve_command():
    run = run_cli(
        "bridge", "solve", FINESSE, "--strain", "NT", "--leader", "S", "--trick", "2S 5S", "--json"
    )
    assert json.loads(run.out)["values"] == {"AS": 2, "QS": 3}
    assert (
        json.loads(run_cli("bridge", "solve", FREAK, "--board", 2, "--json").out)["par"]["score"]
        == 2210
    )
    assert "--strain and --leader" in run_cli("bridge", "solve", FINESSE).err


def test_the_review_command_goes_on_past_a_revoke(tmp_path):
    (path := tmp_path / "a.pbn").write_text(
        BOARD.replace("H8 H2 HQ H9", "H8 H2 C7 H9") + "\n" + BOARD
    )
    run = run_cli("bridge", "review", path)
    assert run.status == 1
    assert "No card cost a trick." in run.out
    assert run_cli("bridge", "review", path, "--board", 7).status == 2


def test_the_audit_checks_claims_in_order_over_several_processes(tmp_path):
    records = [
        bridge.Record.of(DEAL, "P P 1NT P 3NT AP", "8H", board=1, claim=claim)
        for claim in (11, 9, 8)
    ]
    path = tmp_path / "a.pbn"
    path.write_text(pbn.dumps([attrs.evolve(r, board=1 + 16 * n) for n, r in enumerate(records)]))
    assert run_cli("bridge", "audit", path).status == 0
    command = [sys.executable, "-m", "cardrules", "bridge", "audit", path, "--solve", "--json"]
    run = subprocess.run([*command, "--jobs", "2"], capture_output=True, text=True, check=False)
    found = [(each["code"], each["board"]) for each in json.loads(run.stdout)["findings"]]
    assert (run.returncode, found) == (1, [("claim_fails", 1), ("tricks_conceded", 33)])
    assert run.stdout == run_cli(*command[3:]).out
    assert render.text(solver.findings(records[0]), lang="ja").count("11") == 1
