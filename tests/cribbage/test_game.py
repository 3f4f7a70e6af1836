from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardrules import DECK, Card, Hand, cribbage
from cardrules.cribbage import GO, Discard, Game, Pegging, Rules

from support import assert_frequencies, refused
from support.games import CRIBBAGE, states

# Player 0 deals. With the starter 5C, player 1 shows 29, player 0 shows 20 and the crib is 2.
HANDS = ["TH TS TD TC AS 3H", "5H 5D 5S JC 8S 9H"]
DISCARDS = ["8S 9H", "AS 3H"]
PLAY = "5H TH JC go 5D go TS 5S TD go TC"


def play(game, discards, plays=""):
    for cards in discards:
        game = game.apply(Discard(cards))
    for word in plays.split():
        if game.to_act is not None:
            game = game.apply(GO if word == "go" else Card.parse(word))
    return game


def deal(starter="5C", rules=cribbage.STANDARD, **options):
    return Game(rules, **options).deal_cards(HANDS, starter=starter)


def scored(game):
    return [(e.player, e.source, e.points) for e in game.events if e.kind == "scored"]


def test_a_whole_deal():
    game = play(deal(), DISCARDS, PLAY)
    assert scored(game) == [
        (0, "play", 2),
        (1, "go", 1),
        (1, "play", 2),
        (0, "go", 1),
        (0, "go", 1),
        (1, "hand", 29),
        (0, "hand", 20),
        (0, "crib", 2),
    ]
    assert [e.items[0].kind for e in game.events if e.kind == "scored" and e.source == "go"] == [
        "go",
        "go",
        "last_card",
    ]
    assert (game.scores, game.dealer, game.phase) == ((26, 32), 1, "between_deals")


def test_heels_on_119_wins_before_a_card_is_laid():
    game = play(deal("JH", scores=(119, 120)), DISCARDS)
    assert (game.winners, game.scores, game.dealer) == ((0,), (121, 120), 0)
    assert [event.kind for event in game.events[-4:]] == ["cut", "scored", "revealed", "game_won"]


def test_the_non_dealer_shows_first():
    game = play(deal(scores=(116, 100)), DISCARDS, PLAY)
    assert (game.winners, game.scores) == ((1,), (120, 121))
    assert scored(game)[-1] == (1, "hand", 18)


def test_the_dealers_hand_ends_it_before_the_crib():
    assert scored(play(deal(scores=(100, 0)), DISCARDS, PLAY))[-1] == (0, "hand", 17)


def test_a_win_in_the_play_ends_it_at_once():
    game = play(deal(scores=(120, 120)), DISCARDS, "5H TH")
    assert (game.is_over, game.scores, scored(game)) == (True, (121, 120), [(0, "play", 1)])


@pytest.mark.parametrize(
    ("loser", "skunks", "prize"), [(0, 2, 3), (60, 2, 3), (61, 1, 3), (90, 1, 3), (91, 0, 2)]
)
def test_skunks_and_game_points(loser, skunks, prize):
    outcome = play(deal("JH", scores=(119, loser)), DISCARDS).outcome
    assert (outcome.scores, outcome.skunks, outcome.game_points) == (
        (121, loser),
        (0, skunks),
        (prize, 0),
    )


def test_in_lowball_the_first_out_loses():
    outcome = play(deal("JH", Rules(lowball=True), scores=(119, 10)), DISCARDS).outcome
    assert (outcome.winners, outcome.skunks, outcome.game_points) == ((1,), (0, 0), (0, 2))


def test_in_lowball_the_non_dealer_can_lose_too():
    assert play(deal("5C", Rules(lowball=True), scores=(0, 119)), DISCARDS, PLAY).winners == (0,)


def test_the_end_in_words():
    game = play(deal(scores=(100, 100)), DISCARDS, PLAY)
    shown, revealed, won = map(str, game.events[-3:])
    assert shown.startswith("Player 1 takes the 18 still needed for the hand 5S 5H 5D JC with 5C: ")
    assert revealed.endswith("and the crib was AS 8S 9H 3H.")
    assert won == "The game goes to player 1, at 121-104."


def test_his_heels_is_two():
    assert scored(play(deal("JH"), DISCARDS)) == [(0, "heels", 2)]


def test_the_deal_passes_to_the_left_and_stays_with_the_last_dealer():
    every = list(states(Game(Rules(players=3), dealer=1), 1))
    dealers = [event.dealer for event in every[-1].events if event.kind == "dealt"]
    assert (dealers[:4], every[-1].dealer) == ([1, 2, 0, 1], dealers[-1])


def test_a_card_past_31_is_refused_at_its_turn():
    with refused("past_31") as caught:
        play(deal(), DISCARDS, "5H TH JC TS")
    assert (caught.value.details["position"], caught.value.details["count"]) == (4, 35)


def test_partners_win_together():
    *_, game = states(Game(Rules(players=4), scores=(0, 119)), 1)
    assert game.winners == (1, 3)


def test_five_card_gives_three_once_and_plays_one_count():
    game = Game(cribbage.FIVE_CARD, dealer=1)
    assert (game.scores, scored(game)) == ((3, 0), [(0, "head_start", 3)])
    assert Game(cribbage.FIVE_CARD, scores=(0, 0)).events == ()
    game = game.deal_cards(["KH QH 9H 2S 4S", "KD 8D 7C 6S QS"], starter="AC")
    game = play(game, ["2S 4S", "6S QS"], "KH 8D QH go go")
    assert scored(game)[1:] == [(0, "go", 1), (0, "hand", 3), (1, "hand", 2), (1, "crib", 2)]


@pytest.mark.parametrize("start", CRIBBAGE.values(), ids=CRIBBAGE)
@settings(max_examples=5)
@given(seed=st.integers(0, 2**32))
def test_a_games_play_is_a_legal_record_with_the_same_points(start, seed):
    game = next(g for g in states(start, seed) if g.to_act is None and g != start)
    players = start.rules.players
    plays = [getattr(e, "card", GO) for e in game.events if e.kind in ("played", "go")]
    pegged = Counter()
    for player, source, points in scored(game):
        pegged[(player - start.dealer - 1) % players] += points * (source in ("play", "go"))
    pegging = Pegging(plays, rules=start.rules)
    assert pegging.is_over
    assert pegging.totals == tuple(pegged[player] for player in range(players))
    shows = [player for player, source, _ in scored(game) if source in ("hand", "crib")]
    assert shows == [*((start.dealer + 1 + n) % players for n in range(players)), start.dealer]


def test_a_view():
    assert deal().view(0).starter is None
    assert (deal().view(0).discard, Game().view(0).played, Game().view(0).starter) == (
        Hand(),
        ((), ()),
        None,
    )
    view = play(deal(), DISCARDS, "5H TH JC go").view(1)
    assert (view.hand, view.discard, str(view.starter)) == (
        Hand.parse("5D 5S"),
        Hand.parse("8S 9H"),
        "5C",
    )
    assert (view.count, [str(card) for card in view.pile], view.said_go) == (
        25,
        ["5H", "TH", "JC"],
        (0,),
    )
    assert [[str(card) for card in cards] for cards in view.played] == [["TH"], ["5H", "JC"]]
    for more in ("5D go", "5D go TS"):
        view = play(deal(), DISCARDS, f"5H TH JC go {more}").view(0)
        assert (view.said_go, len(view.pile)) == ((), len(more.split()) - 2)


@pytest.mark.parametrize(
    ("code", "act"),
    [
        ("must_discard", lambda: deal().apply(GO)),
        ("wrong_discard_size", lambda: play(deal(), ["5H"])),
        ("impossible_discard", lambda: Discard("5H 5D 5S")),
        ("card_not_held", lambda: play(deal(), ["AS 3H"])),
        ("card_not_held", lambda: play(deal(), DISCARDS, "8S")),
        ("discards_are_over", lambda: play(deal(), [*DISCARDS, "5H 5D"])),
        ("must_play", lambda: play(deal(), DISCARDS, "go")),
        ("past_31", lambda: play(deal(), DISCARDS, "5H TH JC TS")),
        ("duplicate_card", lambda: deal("5H")),
        ("wrong_hand_count", lambda: Game().deal_cards(HANDS[:1], starter="5C")),
        ("wrong_deal_size", lambda: Game(cribbage.FIVE_CARD).deal_cards(HANDS, starter="5C")),
        ("wrong_crib_size", lambda: Game().deal_cards(HANDS, starter="5C", crib="2C")),
        ("wrong_score_count", lambda: Game(Rules(players=4), scores=(0, 0, 0, 0))),
        ("out_of_range", lambda: Game(scores=(121, 0))),
        ("out_of_range", lambda: Game(dealer=2)),
        ("out_of_range", lambda: Game().view(-1)),
    ],
)
def test_refusals(code, act):
    with refused(code):
        act()


def test_hands_are_not_one_string():
    with pytest.raises(TypeError):
        Game().deal_cards(HANDS[0], starter="5C")


def test_samples_have_the_exact_frequencies_after_a_go():
    hands = ["AS 2S 9S 9H 3C", "KS KH KD QH 4C", "TS TH TD JH 5C"]
    game = Game(Rules(players=3), dealer=2).deal_cards(hands, starter="7C", crib="6C")
    # Players 1 and 2 say go on 23, so the two cards that each still holds are nines or more.
    game = play(game, ["3C", "4C", "5C"], "2S KS TS AS go go go KH TH 9S go go")
    view = game.view(0)
    unseen = set(DECK) - {*Hand.parse(hands[0]), *Hand.parse("7C KS TS KH TH")}
    high = {card for card in unseen if cribbage.pips(card) > 8}
    rng, draws = Random(1), 1500
    held, discarded = Counter(), Counter()
    for _ in range(draws):
        rival = view.sample(rng).view(1)
        held.update(rival.hand)
        discarded.update(rival.discard)
    assert set(held) == high
    assert_frequencies(held, dict.fromkeys(high, 2 / len(high)), draws)
    # Four of the high cards are in the two hands, so each is that much rarer as a discard.
    free = len(unseen) - 4
    assert_frequencies(
        discarded, {c: (1 - 4 / len(high) * (c in high)) / free for c in unseen}, draws
    )


def test_samples_weigh_a_loose_go_against_a_tight_one():
    hands = ["6S 7S 9S 9H 3C", "KS KH KD QH 4C", "5S 5H 4D 8H 5C"]
    game = Game(Rules(players=3), dealer=2).deal_cards(hands, starter="7C", crib="6C")
    view = play(game, ["3C", "4C", "5C"], "7S KS 5S 6S go go").view(0)
    tight = play(game, ["3C", "4C", "5C"], "7S KS 5S 9S KH 5H 9H go 4D go go").view(0)
    rng, draws = Random(2), 1500
    assert all(cribbage.pips(card) > 3 for _ in range(50) for card in view.sample(rng).view(2).hand)
    # Player 1 holds two cards over 7, and player 2 one card over 3.
    unseen = set(DECK) - {*Hand.parse(hands[0]), *Hand.parse("7C KS 5S KH 5H 4D")}
    over_7, over_3 = ({card for card in unseen if cribbage.pips(card) > n} for n in (7, 3))
    held = Counter(card for _ in range(draws) for card in tight.sample(rng).view(2).hand)
    exact = {card: (1 - 2 / len(over_7) * (card in over_7)) / (len(over_3) - 2) for card in over_3}
    assert set(held) == over_3
    assert_frequencies(held, exact, draws)
