"""Names, counting for oneself, ending early, scorecards and what a screen needs."""

import json
from functools import reduce
from random import Random

import attrs
import pytest

from cardrules import bots, bridge, cribbage, render
from cardrules.bridge import Seat
from cardrules.cribbage import Count, Rules, engine
from cardrules.formats import saves

from support import assert_survives_copying, refused
from support.gallery import MARKUP, played, words_in
from support.games import VARIANTS, states


def at_the_show(counting, scores=(0, 0)):
    """Player 1 has 29, and player 0 has 8 and a crib of 2. The play gives them 2 and 5."""
    game = cribbage.Game(Rules(counting=counting), scores=scores, names=("Red", "Blue"))
    game = game.deal_cards(["TH TS 6D 7C AS 3H", "5H 5D 5S JC 8S 2H"], starter="5C")
    moves = ["8S 2H", "AS 3H", "JC", "6D", "5H", "7C", "go", "go", "5D", "TH", "5S", "TS"]
    return reduce(lambda now, text: now.apply(now.parse_action(text)), moves, game)


def gains(game, *counts):
    after = reduce(cribbage.Game.apply, map(Count, counts), game)
    return tuple(new - old for new, old in zip(after.scores, game.scores, strict=True))


@pytest.mark.parametrize(
    ("counting", "count", "gained"),
    [("claimed", 29, (0, 29)), ("claimed", 20, (0, 20)), ("muggins", 20, (9, 20))],
)
def test_a_player_pegs_what_he_claims(counting, count, gained):
    assert gains(at_the_show(counting), count) == gained


@pytest.mark.parametrize("counting", ["claimed", "muggins"])
def test_an_overcount_is_corrected_and_paid(counting):
    game = at_the_show(counting).apply(Count(29))
    right = cribbage.score_hand("TH TS 6D 7C", "5C").total
    assert gains(game, right + 3) == (right, 3)
    forfeit = [event for event in game.apply(Count(right + 3)).events if event.kind == "scored"][-1]
    assert (forfeit.source, forfeit.verdict.overcount) == ("overcount", 3)


def test_with_three_players_the_next_one_takes_what_was_missed():
    game = next(
        g
        for g in states(cribbage.Game(Rules(players=3, counting="muggins")), 1)
        if g.phase == "show"
    )
    right = bots.cribbage_bot(game.view(1), Random(1)).points
    assert (game.to_act, gains(game, 0), right > 0) == (1, (0, 0, right), True)


def test_an_undercount_can_fail_to_go_out():
    game = at_the_show("claimed", scores=(100, 95))
    assert game.apply(Count(29)).winners == (1,)
    assert game.apply(Count(12)).phase == "show"
    assert engine.rank_actions(game.view(1))[0].action == Count(29)
    (miscount,) = [
        d for d in engine.review(game.apply(Count(12))).decisions if d.action == Count(12)
    ]
    assert (miscount.best, miscount.loss > 0.1) == (Count(29), True)
    assert "Blue counts 12 for" in str(miscount)


def test_the_crib_stays_face_down_until_it_is_counted():
    game = at_the_show("muggins")
    assert [str(game.table_view().shown), "AS" in saves.dumps(game.view(1))] == [
        "5S 5H 5D JC",
        False,
    ]
    assert str(game.apply(Count(29)).apply(Count(0)).view(1).shown) == "AS 8S 3H 2H"
    with refused("must_count"):
        game.apply(cribbage.GO)
    with refused("impossible_count"):
        game.apply(Count(30))
    with refused("nothing_to_count"):
        game.undo().apply(Count(0))
    with refused("lowball_counts_itself"):
        Rules(lowball=True, counting="muggins")


def test_bots_count_rightly_so_the_game_is_the_automatic_one():
    def final(counting):
        game = cribbage.Game(Rules(counting=counting, target=61))
        return bots.duel(game, bots.cribbage_bot, bots.CribbageBot("medium"), games=6)

    assert final("muggins") == final("automatic")


@pytest.mark.parametrize("lang", render.LANGUAGES)
def test_names_are_told_and_stay_text(lang):
    game = played(cribbage.Game(names=("Red", MARKUP)), 1000)
    for thing in (game, game.view(0), game.events, game.outcome, game.deals[0]):
        said = render.text(thing, lang=lang)
        assert not any(word in said for word in ("layer 0", "プレイヤー0", "\x1b"))
        assert "<script" not in render.html(thing, lang=lang)
    table = played(bridge.Game(bridge.Chicago(), names={Seat.SOUTH: "Red"}), 1000)
    assert table.view(Seat.NORTH).names == table.pad.names == {Seat.SOUTH: "Red"}
    assert table.records()[0].player(Seat.SOUTH) == "Red"
    assert "Red" in render.text(table.events, lang=lang)
    assert "Red" in "".join(words_in(table.pad, lang))
    with refused("wrong_name_count"):
        cribbage.Game(names=["Red"])
    with refused("name_too_long"):
        bridge.Rubber(names={"S": "x" * 101})


@pytest.mark.parametrize("steps", [0, 1, 30, 70])
def test_ending_early_is_saved_and_undone(steps):
    for game in (
        played(cribbage.Game(), steps),
        played(bridge.Game(bridge.Rubber().add("2H by N =")), steps),
    ):
        ended = game.resign(0) if isinstance(game, cribbage.Game) else game.stop()
        assert (ended.is_over, ended.to_act, ended.events[-1]) == (True, None, ended.outcome)
        assert (ended.undo(), ended.deals) == (game, game.deals)
        assert saves.loads(saves.dumps(ended)) == ended != game
        assert json.loads(saves.dumps(ended))["version"] == 2
        assert json.loads(saves.dumps(game))["version"] == 1
        assert_survives_copying(ended)


def test_what_ending_early_scores():
    outcome = cribbage.Game(scores=(100, 20)).resign(0).outcome
    assert (outcome.winners, outcome.game_points, outcome.resigned) == ((1,), (0, 2), 0)
    assert bridge.Game(bridge.Rubber().add("4H by N =").add("1C by E =")).stop().scores == (
        420,
        120,
    )
    with refused("only_a_rubber_stops"):
        bridge.Game(bridge.Chicago()).stop()
    with refused("resigning_needs_two_sides"):
        cribbage.Game(Rules(players=3)).resign(0)


def test_a_pad_undoes_each_deal_and_a_stop():
    pads = [bridge.Rubber()]
    for result in ("2H by N =", "passed out", "2S by S +1", "3NTX by E -2"):
        pads.append(pads[-1].add(result))
    pads.append(pads[-1].stop())
    assert [render.json(pad.undo()) for pad in pads[1:]] == list(map(render.json, pads[:-1]))
    with refused("nothing_to_undo"):
        pads[0].undo()


@pytest.mark.parametrize(("loser", "points"), [(120, 2), (91, 2), (90, 3), (60, 3)])
def test_a_win_by_31_is_worth_three(loser, points):
    assert cribbage.result(loser, 121).game_points == (0, points)


def test_a_match_and_a_club_night():
    match = cribbage.Match(3).add(121, 100).add(cribbage.result(60, 121))
    assert (match.wins, match.winner, match.add(90, 121).winner) == ((1, 1), None, 1)
    assert match.undo().wins == (1, 0)
    games = [
        ("A", 121, "B", 120),
        ("C", 121, "D", 80),
        ("A", 121, "D", 111),
        ("B", 121, "C", 115),
        ("E", 121, "F", 115),
    ]
    rows = [(r.place, r.name, r.game_points, r.spread) for r in cribbage.standings(games).rows]
    assert rows == [
        (1, "A", 4, 11),
        (2, "C", 3, 35),
        (3, "E", 2, 6),
        (4, "B", 2, 5),
        (5, "F", 0, -6),
        (6, "D", 0, -51),
    ]
    for scores in ((121, 121), (120, 119)):
        with refused("not_a_final_score"):
            cribbage.result(*scores)
    with refused("names_differ"):
        cribbage.Match(3, names=("A", "B")).add(cribbage.result(121, 88, names=("B", "A")))
    resigned = cribbage.Game(scores=(110, 20), names=("A", "B")).resign(0).outcome
    assert [row.spread for row in cribbage.standings([resigned]).rows] == [0, 0]
    with refused("even_match"):
        cribbage.Match(4)
    with refused("match_is_over"):
        cribbage.Match(1).add(121, 0).add(121, 0)
    with refused("needs_two_names"):
        cribbage.standings([("A", 121, "A", 100)])
    with pytest.raises(TypeError, match="each game"):
        cribbage.standings([("A", 121, "B")])


def test_only_players_who_are_level_in_everything_share_a_place():
    rows = cribbage.standings(
        [("A", 121, "B", 100), ("C", 121, "D", 100), ("E", 121, "F", 99)]
    ).rows
    assert [(row.place, row.is_shared) for row in rows[:3]] == [(1, False), (2, True), (2, True)]


@pytest.mark.parametrize(("rules", "best"), [(cribbage.STANDARD, 29), (cribbage.SEVEN_CARD, 46)])
def test_a_count_can_be_as_high_as_the_best_hand(rules, best):
    start = cribbage.Game(attrs.evolve(rules, counting="claimed"))
    game = start.deal(Random(1))
    while game.phase != "show":
        game = game.apply(game.legal_actions()[0])
    assert game.legal_actions() == tuple(map(Count, range(best + 1)))


@pytest.mark.parametrize("start", VARIANTS.values(), ids=VARIANTS)
def test_a_spectator_cannot_tell_apart_what_some_player_cannot(start):
    for game in list(states(start, 1))[1:90:11]:
        for player in game.players:
            assert game.view(player).sample(Random(1)).table_view() == game.table_view()


def test_an_export_can_leave_out_the_events_already_seen():
    view = played(cribbage.Game(), 20).view(0)
    whole, rest = (json.loads(saves.dumps(view, since=n)) for n in (0, 25))
    assert rest["view"] == whole["view"] | {"events": whole["view"]["events"][25:]}
    assert view.last_deal.events == view.events[: len(view.last_deal.events)]
    with refused("out_of_range"):
        saves.dumps(view, since=1000)
