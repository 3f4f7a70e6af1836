import os
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardrules import DECK, Card, Hand, InvalidValueError, ParseError, Rank, Suit, bridge, cribbage

from support import assert_survives_copying, refused, strategies

SPELLINGS = {
    "AS": [
        "AS",
        "as",
        "SA",
        "ＳＡ",
        "🂡",
        "ace of spades",
        "Ace  Of\tSpades",
        "\ufeffA S,",
        "スペードのエース",
    ],
    "TH": ["10h", "H10", "TH", "♥10", "10♥", "ten of hearts", "🂺", "１０❤"],
    "AH": ["♡A", "A♥️", "A♥︎", "ハートのA", "ハート の A", "ハートA"],
    "5H": ["♥の5", "five hearts", "5 of ♥", "ハートの五"],
    "QD": ["🃍", "queen of diamonds", "ダイヤのクイーン", "♢q"],
    "KC": ["🃞", "クラブのK", "clubs king"],
}


@pytest.mark.parametrize(("card", "text"), [(c, t) for c, ts in SPELLINGS.items() for t in ts])
def test_card_spellings(card, text):
    assert str(Card.parse(text)) == card


@pytest.mark.parametrize(
    "text",
    [
        "5H 5D 5C JS",
        "5H5D5CJS",
        "5H/5D; 5C and JS.",
        "ハートの5とダイヤの5とクラブの5とスペードのJ。",
        "5h,5d, 5c ,js,",
        "5H-5D–5C−JS",
        "♥5、♦5・♣5\u3000♠J",
        "♥5ー♦5ー♣5ー♠J",
        "H5D5C5SJ",
        "5H D5 five of clubs スペードのジャック",
        "5 H 5 D 5 C J S",
        "SJ 5H 5D 5 C",
        "H5 D5 C5 J S",
        "hearts 5, diamonds 5, clubs 5, jack spades",
        "J.5.5.5",
        "🂵🃅🃕🂫",
    ],
)
def test_several_cards(text):
    assert str(Hand.parse(text)) == "JS 5H 5D 5C"


@pytest.mark.parametrize(
    ("text", "dotted"),
    [
        ("AKQ2.KJ73.84.1092", "AKQ2.KJ73.84.T92"),
        ("♠AKQ2 ♥KJ73 ♦84 ♣1092", "AKQ2.KJ73.84.T92"),
        ("SAKQ2HKJ73D84CT92", "AKQ2.KJ73.84.T92"),
        ("♠ A K Q 2\n♥ K J 7 3\n♦ 8 4\n♣ 10 9 2", "AKQ2.KJ73.84.T92"),
        ("♠A K Q 2 ♥K J 7 3 ♦8 4 ♣10 9 2", "AKQ2.KJ73.84.T92"),
        ("S: AKQ2 H: KJ73 D: 84 C: T92", "AKQ2.KJ73.84.T92"),
        ("AKQ2 . KJ73 . 84 . T92", "AKQ2.KJ73.84.T92"),
        ("AKQ2.-.—.T92", "AKQ2...T92"),
        ("♠AKQ2 ♥— ♦- ♣T92", "AKQ2...T92"),
        ("SAKQ2HKJ73DT9876C", "AKQ2.KJ73.T9876."),
        ("♠ A K Q 2 ♥ K J 7 3 ♦ 10 9 8 7 6", "AKQ2.KJ73.T9876."),
    ],
)
def test_bridge_hands(text, dotted):
    holdings = zip("SHDC", dotted.split("."), strict=True)
    assert str(Hand.parse(text)).split() == [r + suit for suit, ranks in holdings for r in ranks]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("S5H", "ambiguous_suit"),
        ("S 5 H", "ambiguous_suit"),
        ("AKxx.Qxx.xxx.xxx", "unspecified_card"),
        ("5H 5H 5S JC", "duplicate_card"),
        ("5H 5", "incomplete_card"),
        ("5H5", "incomplete_card"),
        ("H", "incomplete_card"),
        ("H5 6 7 8", "incomplete_card"),
        ("S5 H6 D7 C8 9", "incomplete_card"),
        ("1H", "numbered_rank"),
        ("11H", "numbered_rank"),
        ("ハートの十三", "numbered_rank"),
        ("hearts 5 diamonds 6 clubs 7 jack spades", "ambiguous_suit"),
        ("5H please", "not_a_card"),
        ("aces", "not_a_card"),
        ("5H go", "not_a_card"),
        ("ace of", "not_a_card"),
        ("5 of 6", "not_a_card"),
        ("🂬", "not_a_card"),
        ("AK.QH.2.3", "not_a_card"),
        ("AK.Q.2", "wrong_suit_count"),
        ("5H " * 4000, "text_too_long"),
    ],
    ids=lambda value: value[:20],
)
def test_refused_hands(text, code):
    with refused(code, ParseError):
        Hand.parse(text)


@settings(max_examples=500)
@given(
    st.lists(st.sampled_from(DECK), max_size=6, unique=True),
    st.lists(st.sampled_from(["{r}{s}", "{s}{r}", "{r} {s}", "{s} {r}", "{s}の{r}"]), min_size=6),
    st.sampled_from([" ", ", ", "、"]),
)
def test_mixed_spellings_are_read_rightly_or_refused(cards, forms, gap):
    text = gap.join(
        form.format(r=card.rank, s=card.suit) for card, form in zip(cards, forms, strict=False)
    )
    try:
        hand = Hand.parse(text)
    except ParseError:
        assert gap == " "
    else:
        assert hand == Hand(cards)


@pytest.mark.parametrize(
    "call",
    [
        lambda: cribbage.play_points(Hand.parse("7H 6S 5D")),
        lambda: cribbage.score_play(Hand.parse("7H 6S 5D")),
        lambda: cribbage.Pegging(set(DECK[:2])),
        lambda: cribbage.Game(scores={0: 50, 1: 60}),
        lambda: cribbage.Game().apply("5H"),
        lambda: bridge.Trick(bridge.Seat.NORTH, Hand(DECK[:4]), bridge.Strain.CLUBS),
        lambda: bridge.matchpoints({420, -50}),
        lambda: bridge.Duplicate(boards=1, markings=["N"]),
        lambda: bridge.Deal.shuffled(1),
    ],
)
def test_what_has_no_order_is_refused_where_order_matters(call):
    with pytest.raises(TypeError):
        call()


@pytest.mark.parametrize("text", ["", "5H 6H"])
def test_a_card_is_exactly_one(text):
    with refused("not_one_card", ParseError):
        Card.parse(text)


def test_an_impossible_value_in_text_is_both_kinds_of_error():
    with refused("duplicate_card", InvalidValueError) as caught:
        Hand.parse("5H 5H")
    assert str(caught.value) == '5H appears twice (in "5H 5H")'


def test_ranks_and_suits():
    assert (Rank.parse("10"), Suit.parse("ハート")) == (Rank.TEN, Suit.HEARTS)
    with refused("unreadable", ParseError):
        Suit.parse("NT")
    with pytest.raises(TypeError):
        sorted([Rank.ACE, Rank.TWO])


def test_there_are_52_cards():
    assert len(set(DECK)) == 52
    for card in DECK:
        assert Card(card.rank, card.suit) is card is Card.parse(str(card)) is eval(repr(card))
        assert_survives_copying(card)
    with pytest.raises(AttributeError):
        DECK[0].rank = Rank.TWO


@pytest.mark.parametrize(
    "call",
    [
        lambda: Card("A", "S"),
        lambda: Card.parse(5),
        lambda: Hand("5H"),
        lambda: Hand([Rank.ACE]),
        lambda: "5H" in Hand(),
    ],
)
def test_wrong_types(call):
    with pytest.raises(TypeError):
        call()


@given(st.sets(st.sampled_from(DECK)), st.sets(st.sampled_from(DECK)))
def test_a_hand_behaves_as_a_set(first, second):
    a, b = Hand(first), Hand(second)
    assert (set(a | b), set(a & b), set(a - b)) == (first | second, first & second, first - second)
    assert (a <= b, a == b) == (first <= second, first == second)
    assert list(a) == [card for card in DECK if card in a] == [a[i] for i in range(len(a))]
    assert list(a[1:]) == list(a)[1:]
    assert Hand.parse(str(a)) == a == eval(repr(a))
    assert a != first
    assert cribbage.GO not in a
    assert_survives_copying(a)


def test_hashes_are_the_same_in_every_process():
    program = (
        "from cardrules import *; from cardrules.bridge import *;"
        "print(*map(hash, (*DECK, *Rank, *Suit, *Seat, Result.parse('4HXS='), "
        "Hand(DECK), *Auction().legal_calls())))"
    )
    outputs = {
        subprocess.check_output(
            [sys.executable, "-c", program], env={**os.environ, "PYTHONHASHSEED": seed}
        )
        for seed in "12"
    }
    assert len(outputs) == 1


@pytest.mark.parametrize(
    "kind",
    [Card, Hand, Rank, Suit, cribbage.Pegging]
    + [
        getattr(bridge, name)
        for name in ("Call", "Bid", "Auction", "Contract", "Result", "Deal", "Seat")
    ],
)
@settings(max_examples=200)
@given(text=strategies.typed_text)
def test_any_text_gives_a_value_or_a_parse_error(kind, text):
    try:
        value = kind.parse(text)
    except ParseError as error:
        message = str(error)
    else:
        assert kind.parse(str(value)) == value
        return
    assert message.isprintable()
