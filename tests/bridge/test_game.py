from collections import Counter
from itertools import permutations
from random import Random

import pytest

from cardrules import Card, Hand, IllegalActionError, bridge, render
from cardrules.bridge import (
    Call,
    Deal,
    Duplicate,
    Game,
    Minibridge,
    Play,
    Rubber,
    Seat,
    Side,
    Strain,
    Trick,
)

from support import assert_frequencies, assert_survives_copying, refused

DEAL = "N:QJ6.K652.J85.T98 873.J97.AT764.Q4 K5.T83.KQ9.A7652 AT942.AQ4.32.KJ3"
SUITS = "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"


def act(game, calls="", cards=""):
    for action in [*map(Call.parse, calls.split()), *map(Card.parse, cards.split())]:
        game = game.apply(action)
    return game


def two_spades_by_west(cards=""):
    return act(Game(Duplicate(boards=1)).deal_cards(DEAL), "P P P 2S P P P", cards)


@pytest.mark.parametrize(
    ("cards", "strain", "winner"),
    [
        ("2H 3H AD 4H", "NT", "W"),
        ("KH 2S AH 3S", "S", "W"),
        ("KH 3S AH 2S", "S", "E"),
        ("2H AS AD AC", "H", "N"),
        ("KH AH", "C", "E"),
    ],
)
def test_who_wins_a_trick(cards, strain, winner):
    assert Trick(Seat.NORTH, map(Card.parse, cards.split()), Strain(strain)).winner is Seat(winner)


def test_dummy_is_faced_after_the_lead_and_played_by_declarer():
    assert [two_spades_by_west().view(seat).dummy for seat in Seat] == [None] * 4
    game = two_spades_by_west("CT")
    assert [game.view(seat).dummy for seat in Seat] == [Deal.parse(DEAL)[Seat.EAST]] * 4
    assert (game.to_act, game.view(Seat.WEST).turn) == (Seat.WEST, Seat.EAST)
    assert (game.legal_actions(), game.view(Seat.EAST).legal_actions()) == (
        tuple(Hand.parse("QC 4C")),
        (),
    )
    assert [event.kind for event in game.events[-3:]] == ["declared", "played", "dummy_faced"]


def test_a_refusal_names_the_trick_the_seat_and_the_card():
    with refused("must_follow_suit") as caught:
        two_spades_by_west("CT CQ CA C3 C2 S2")
    assert str(caught.value).startswith(
        "trick 2, 2S by West: a player who can follow to clubs must"
    )


def test_a_claim():
    game = two_spades_by_west("CT CQ CA C3 C2 CK C8 C4 SA")
    assert [game.view(Seat.NORTH).tricks_won(side) for side in Side] == [1, 1]
    assert [game.claim(tricks).pad.net(Side.EW) for tricks in (1, 8, 12)] == [-350, 110, 230]
    assert (game.claim(8).undo(), game.claim(8).winners) == (game, Side.EW.seats)
    assert [event.kind for event in game.claim(8).events[-4:]] == [
        "claimed",
        "scored",
        "revealed",
        "game_won",
    ]
    for tricks in (0, 13):
        with refused("impossible_claim", IllegalActionError):
            game.claim(tricks)


def test_the_play_alone():
    play = Play(DEAL, "2S", "W", cards="CT CQ CA C3 C2")
    assert (play.turn, play.result, play.current_trick.leader) == (Seat.WEST, None, Seat.SOUTH)
    for each in (play, play.claim(9)):
        assert eval(repr(each)) == each != repr(each)
        assert_survives_copying(each)
        assert all(render.text(each, lang=lang) for lang in render.LANGUAGES)
    play = Play(SUITS, "7S", "N")
    while not play.is_over:
        play = play.apply(play.legal_cards()[0])
    assert (str(play.result), play.legal_cards()) == ("7S by N =", ())
    assert Play(SUITS, "7S", "N", cards=play.cards) == play


@pytest.mark.parametrize(
    ("code", "action"),
    [
        ("must_follow_suit", lambda: Play(DEAL, "2S", "W", cards="CT S3")),
        ("card_not_in_hand", lambda: two_spades_by_west("CA")),
        ("all_tricks_settled", lambda: Play(DEAL, "2S", "W").claim(8).apply(Card.parse("CT"))),
        ("nothing_to_claim", lambda: Play(DEAL, "2S", "W").claim(8).claim(8)),
        ("nothing_to_claim", lambda: Game(Rubber()).deal_cards(DEAL).claim(8)),
        ("not_dealt", lambda: Game(Rubber()).claim(8)),
        ("no_contract_yet", lambda: act(Game(Rubber()).deal_cards(DEAL), cards="CT")),
        ("contract_is_settled", lambda: act(two_spades_by_west(), "P")),
        ("not_a_minibridge_contract", lambda: act(Game(Minibridge()).deal_cards(DEAL), "2S")),
        ("wrong_card_count", lambda: Trick(Seat.NORTH, [], Strain.CLUBS)),
    ],
)
def test_refusals(code, action):
    with refused(code):
        action()


@pytest.mark.parametrize(
    ("deal", "bid", "honors"),
    [
        (SUITS, "1S", [(Side.NS, 150)]),
        (SUITS, "1H", [(Side.EW, 150)]),
        (SUITS, "1NT", []),
        (
            "N:AKQT98765432.A.. J.KQJT98765432.. ..AKQJT98765432. ...AKQJT98765432",
            "1S",
            [(Side.NS, 100)],
        ),
        ("N:AKQ98765432.AK.. JT.QJT98765432.. ..AKQJT98765432. ...AKQJT98765432", "1S", []),
        (
            "E:AKQJT98765.A.A.A 4.KQJT98765432.. 3..KQJT98765432. 2...KQJT98765432",
            "1NT",
            [(Side.EW, 150)],
        ),
    ],
)
def test_a_game_finds_honors(deal, bid, honors):
    for pad, expected in [
        (Rubber(), honors),
        (bridge.CLASSIC_CHICAGO, honors),
        (bridge.Chicago(), []),
    ]:
        lines = act(Game(pad).deal_cards(deal), f"{bid} P P P").claim(0).pad.lines
        assert [(line.side, line.points) for line in lines if line.kind == "honors"] == expected


def test_minibridge_begins_with_announcements():
    game = Game(Minibridge(dealer="E")).deal_cards(DEAL)
    view = game.view(Seat.NORTH)
    assert (view.announced, view.declarer, view.phase, view.auction) == (
        (7, 7, 12, 14),
        Seat.WEST,
        "choice",
        None,
    )
    assert view.dummy == Deal.parse(DEAL)[Seat.EAST]
    assert " ".join(map(str, game.legal_actions())) == "1C 1D 1H 1S 1NT 3NT 4H 4S 5C 5D"
    assert [str(event.player) for event in game.events[1:]] == ["E", "S", "W", "N", "E"]
    assert (str(act(game, "4S").view(Seat.NORTH).contract), act(game, "4S").to_act) == (
        "4S",
        Seat.NORTH,
    )


@pytest.mark.parametrize(("dealer", "declarer"), [("N", "N"), ("E", "S"), ("S", "S"), ("W", "N")])
def test_of_equal_minibridge_hands_the_first_to_announce_declares(dealer, declarer):
    deal = "N:AKQJT9876543.J.. 2.AKQT98765432.. ..AKQJT9876543.J ..2.AKQT98765432"
    assert Game(Minibridge(dealer=dealer)).deal_cards(deal).to_act is Seat(declarer)


def test_twenty_all_is_dealt_again():
    start = Game(Minibridge(deals=1))
    game = start.deal_cards(SUITS)
    assert (game.phase, game.dealer, game.undo()) == ("between_deals", Seat.NORTH, start)


def ending(pad, seed, cards_played):
    rng = Random(seed)
    game = Game(pad)
    while game.to_act is None:
        game = game.deal(rng)
    while game.phase != "play" or 52 - sum(game.view(Seat.NORTH).cards_left) < cards_played:
        game = game.apply(rng.choice(game.legal_actions()))
    return game


def fitting_layouts(game, viewer):
    """By brute force: every way to place the hidden cards that gives the same view."""
    view = game.view(viewer)
    hidden = [seat for seat in Seat if seat not in (viewer, view.declarer.partner)]
    slots = [seat for seat in hidden for _ in game.view(seat).hand]
    cards = [card for seat in hidden for card in game.view(seat).hand]
    dealt = dict(zip(Seat, [e for e in game.events if e.kind == "dealt"][-1].hands, strict=True))
    played = [event.card for event in game.events if event.kind == "played"]
    for owners in set(permutations(slots)):
        hands = dict(dealt)
        for seat in hidden:
            hands[seat] = (dealt[seat] - cards) | [
                c for c, owner in zip(cards, owners, strict=True) if owner is seat
            ]
        try:
            play = Play(Deal(hands), view.contract, view.declarer, cards=played)
        except IllegalActionError:
            continue
        if view.announced in (None, tuple(map(bridge.high_card_points, hands.values()))):
            yield tuple(play.hand(seat) for seat in Seat)


@pytest.mark.parametrize(
    ("pad", "seed", "cards_played", "as_dummy"),
    [
        (Rubber(), 3, 37, False),
        (Rubber(), 4, 44, True),
        (Rubber(), 11, 43, True),
        (Minibridge(), 2, 36, False),
        (Minibridge(), 5, 43, True),
    ],
)
def test_samples_are_uniform_over_the_layouts_that_fit(pad, seed, cards_played, as_dummy):
    game = ending(pad, seed, cards_played)
    declarer = game.view(Seat.NORTH).declarer
    view = game.view(declarer.partner if as_dummy else declarer.left)
    layouts = list(fitting_layouts(game, view.player))
    assert len(layouts) > 2
    rng, draws = Random(1), 25 * len(layouts)
    samples = (view.sample(rng) for _ in range(draws))
    counts = Counter(tuple(sample.view(seat).hand for seat in Seat) for sample in samples)
    assert set(counts) == set(layouts)
    assert_frequencies(counts, dict.fromkeys(layouts, 1 / len(layouts)), draws)


def test_sampling_does_not_stall_when_voids_force_the_layout():
    deal = "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT9876543.2 ..2.AKQJT9876543"
    game = act(Game(Rubber()).deal_cards(deal), "P 1D P P P", "DA D2 SA HA DK C3 SK HK C2 CA SQ HQ")
    # South sees that North and East have no diamond or club; only the majors are left to share.
    view = game.view(Seat.SOUTH)
    assert view.sample(Random(1)).view(Seat.SOUTH) == view


def test_agrees_with_openspiel_move_by_move():
    pyspiel = pytest.importorskip("pyspiel")
    cards = [Card.parse(rank + suit) for rank in "23456789TJQKA" for suit in "CDHS"]
    actions = [
        *cards,
        bridge.PASS,
        bridge.DOUBLE,
        bridge.REDOUBLE,
        *bridge.Auction().legal_calls()[1:],
    ]
    rng = Random(1)
    for number in range(200):
        marked = list(bridge.Vulnerability)[number % 4]
        options = {
            "dealer_vul": marked.includes(Side.NS),
            "non_dealer_vul": marked.includes(Side.EW),
        }
        peer = pyspiel.load_game(
            "bridge", {"use_double_dummy_result": False, **options}
        ).new_initial_state()
        deal = Deal.shuffled(rng)
        for index in range(52):
            peer.apply_action(cards.index(deal[list(Seat)[index % 4]][index // 4]))
        game = Game(Duplicate(boards=1, markings=[("N", marked)])).deal_cards(deal)
        while not game.is_over:
            legal = game.legal_actions()
            assert set(legal) == {actions[action] for action in peer.legal_actions()}
            assert game.to_act is list(Seat)[peer.current_player()]
            action = rng.choice(legal[:3] if number % 3 and game.phase == "auction" else legal)
            game = game.apply(action)
            peer.apply_action(actions.index(action))
        assert peer.is_terminal()
        assert peer.returns()[0] == game.pad.net(Side.NS)
