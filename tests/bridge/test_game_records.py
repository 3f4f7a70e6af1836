from random import Random

import pytest

from cardrules import bridge
from cardrules.formats import pbn

from support.games import BRIDGE, states


@pytest.mark.parametrize("name", BRIDGE)
@pytest.mark.parametrize("seed", range(3))
def test_a_games_records_say_what_its_pad_does_and_audit_clean(name, seed):
    *_, game = states(BRIDGE[name], seed)
    records = game.records()
    entries = game.pad.entries[len(game.start.pad.entries) :]
    assert [(r.dealer, r.vulnerability, r.result or bridge.PASSED_OUT) for r in records] == [
        (entry.dealer, entry.vulnerability, entry.result) for entry in entries
    ]
    assert [record.deal for record in records] == [played.deal for played in game.deals]
    assert bridge.audit(records).errors == ()
    assert pbn.loads(pbn.dumps(records)) == list(records)


def test_only_duplicate_scoring_gives_a_record_its_score():
    def first_record(pad):
        game = bridge.Game(pad).deal(Random(1))
        for call in ("2S", "P", "P", "P"):
            game = game.apply(bridge.Call.parse(call))
        assert game.records() == ()
        return game.claim(8).records()[0]

    board = first_record(bridge.Duplicate(first_board=2))
    assert (board.board, board.score, board.claim) == (2, -110, 8)
    rubber = first_record(bridge.Rubber())
    assert (rubber.board, rubber.score, rubber.tag("Scoring")) == (None, None, "Rubber")


def test_a_long_pad_keeps_every_entry_in_order():
    results = [f"{1 + n % 3}S by N +{n % 4}" for n in range(200)]
    pad = bridge.Duplicate(boards=200)
    for result in results:
        pad = pad.add(result)
    assert [entry.result for entry in pad.entries] == list(map(bridge.Result.parse, results))


def test_undo_goes_back_through_a_long_game():
    games = [bridge.Game(bridge.Duplicate(boards=70))]
    while not games[-1].is_over:
        game = games[-1]
        games.append(game.deal(Random(1)) if game.to_act is None else game.apply(bridge.PASS))
    assert [game.undo() for game in games[1:]] == games[:-1]
