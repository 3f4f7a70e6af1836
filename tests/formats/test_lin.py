from urllib.parse import quote, quote_plus

import pytest

from cardrules import ParseError, bridge
from cardrules.bridge import Seat, Tag, Vulnerability
from cardrules.formats import lin

from support import refused
from support.records import (
    DEAL,
    LIN_BOARD,
    LIN_CALLS,
    LIN_DEAL,
    PLAY,
    board,
    cards_of,
    codes,
    edited,
    errors,
    lin_match,
)

VIEWER = "https://www.bridgebase.com/tools/handviewer.html?"
EAST = ",SJT9HAKQ5D765C765"


def hand(*changes):
    [record] = lin.loads(edited(LIN_BOARD, *changes))
    return record


def test_a_hand_record():
    record = hand()
    assert (record.board, record.dealer, record.players) == (1, Seat.NORTH, ("n", "e", "s", "w"))
    assert record.deal == bridge.Deal.parse(DEAL)
    assert cards_of(record) == " ".join(PLAY.split())
    assert (record.calls, record.play) == (board().calls, board().play)
    assert record.result == bridge.Result.parse("3NT by S =")
    assert codes([record]) == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (EAST, ","),
        (EAST, ""),
        ("S876HJT9", "s678h9Tj"),
        ("sv|o|", "SV|0|pg||st||rh||"),
        ("mb|1N|mb|p|", "mb|1nt|\r\nmb|P|"),
        (LIN_CALLS, "mb|pp1Np|mb|3Nppp|"),
        ("pc|H8|", "p\nc|h\n8|pg||"),
        ("pc|C7|\n", "pc|C7"),
    ],
)
def test_other_spellings_of_the_same_board(old, new):
    assert hand(old, new) == hand()


@pytest.mark.parametrize(("digit", "seat"), list(zip("1234", "SWNE", strict=True)))
def test_dealers(digit, seat):
    assert hand("md|3", f"md|{digit}").dealer is Seat(seat)


@pytest.mark.parametrize(("letter", "name"), [("n", "NS"), ("e", "EW"), ("B", "Both")])
def test_vulnerability(letter, name):
    assert hand("sv|o", f"sv|{letter}").vulnerability is Vulnerability(name)


def test_alerts_comments_and_unknown_keys():
    record = hand(
        *("mb|1N|mb|p|", "mb|1N|an|15-17|nt|hm|mb|p!|zz|7|"),
        *("pc|H2|", "pc|H2|nt|a | in the chat|"),
    )
    assert [(c.alert, c.note, c.comments) for c in record.calls[2:4]] == [
        (False, "15-17", ("hm",)),
        (True, "", ()),
    ]
    assert record.play[1].comments == ("a", "in the chat")
    assert (record.tags, record.faults) == ((Tag("zz", "7"),), ())
    assert lin.loads(lin.dumps([record])) == [record]


def test_a_claim_is_declarers_total_and_may_come_in_mid_trick():
    [record] = lin.loads(lin_match(",", cards=6, more="mc|9|"))
    assert (record.claim, record.tricks, len(record.play)) == (9, 9, 6)


def test_no_deal():
    [record] = lin.loads(edited(lin_match(), LIN_DEAL, ""))
    assert (record.deal, record.auction, record.play) == (None, board().auction, board().play)
    assert codes([record]) == ["deal_unknown"]


@pytest.mark.parametrize("between", ["\n", ""])
def test_several_hand_records(between):
    records = lin.loads(between.join([LIN_BOARD.strip()] * 3))
    assert records == [hand()] * 3
    assert [record.line for record in records] == ([1, 2, 3] if between else [1, 1, 1])


def test_a_match_finds_each_result_by_board_and_room():
    tables = "".join(f"qx|{label}|md|{LIN_DEAL}|" for label in ("c46", "o47", "o48", "c48"))
    records = lin.loads(
        "vg|Cup, day 2,Final,B,46,49,Home,12,Away,0|rs|1CN=,4HNxx-2,3NW+1,,PASS,A5050,,2SE=|"
        f"pn|a,b,c,d,South,West,g,h|pg||{tables}"
    )
    assert [(r.board, r.tag("Room"), str(r.contract), r.tricks) for r in records] == [
        (46, "Closed", "4HXX", 8),
        (47, "Open", "3NT", 10),
        (48, "Open", "passed out", None),
        (48, "Closed", "None", None),
    ]
    assert [record.players for record in records[:2]] == [("g", "h", "", ""), ("c", "d", "a", "b")]
    names = ("Event", "Stage", "Scoring", "HomeTeam", "HomeCarryOver")
    assert list(map(records[0].tag, names)) == ["Cup, day 2", "Final", "BAM", "Home", "12"]
    assert records[-1].header == (Tag("OtherResults", "o46:1CN=,c49:2SE="),)
    assert lin.loads(lin.dumps(records)) == records


def test_matches_and_hand_records_in_one_file():
    records = lin.loads(lin_match() + lin_match("3NS+1,") + "vg||" + LIN_BOARD)
    assert [(r.tricks, r.tag("Event")) for r in records] == [(9, "Cup"), (10, "Cup"), (9, None)]
    assert lin.loads(lin.dumps(records)) == records


@pytest.mark.parametrize(
    "encode", [quote, quote_plus, lambda text: quote(text, safe="|"), lambda text: text]
)
@pytest.mark.parametrize("form", ["{}lin={}", "Look: <{}bbo=y&lin={}&tbt=y>\n"])
def test_an_address(encode, form):
    text = edited(LIN_BOARD.strip(), "pn|s,", "pn|Zoë B,")
    assert lin.loads(form.format(VIEWER, encode(text))) == lin.loads(text)


def test_an_address_with_a_parameter_for_each_hand():
    hands = "&".join(map("=".join, zip("swn", LIN_DEAL[1:].lower().split(","), strict=False)))
    [record] = lin.loads(f"{VIEWER}{hands}&d=n&v=-&b=1&sn=Me&a=pp1n(strong)p3nppp&p=h8h2hq&c=9")
    assert (record.deal, record.auction) == (board().deal, board().auction)
    assert (record.calls[2].note, record.player(Seat.SOUTH)) == ("strong", "Me")
    assert (cards_of(record), record.result) == ("8H 2H QH", board().result)


def test_an_address_is_never_fetched():
    with refused("address_without_board", ParseError):
        lin.loads(VIEWER + "myhand=M-1-2")
    records = lin.loads(f"{VIEWER}myhand=1\n{VIEWER}lin={quote(LIN_BOARD)}\n")
    assert [error[:2] for error in errors(records)] == [("unreadable", 1)]


def test_a_title_above_and_statistics_below():
    [record] = lin.loads(f"Tuesday's hands\n\n{LIN_BOARD}Generated 4012 hands\n")
    assert (record.line, record.play) == (3, hand().play)
    assert record.comments == ("Tuesday's hands", "Generated 4012 hands")
    assert codes([record]) == ["stray_text"] * 2


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("S876", "S8Z6"),
        ("md|3", "md|7"),
        (EAST, EAST * 2),
        ("sv|o", "sv|z"),
        ("mb|1N|", "mb|9N|"),
        ("mb|1N|", "mb|1N"),
        ("pc|H8|", "pc|H1|"),
        ("pc|C7|", "pc|C7|mc|14|"),
    ],
)
def test_a_damaged_board_is_reported_and_hides_nothing(old, new):
    records = lin.loads(LIN_BOARD + edited(LIN_BOARD, old, new) + LIN_BOARD)
    assert records[::2] == [hand()] * 2
    assert {error[:2] for error in errors(records)} == {("unreadable", 2)}


def test_a_damaged_result():
    assert errors(lin.loads(lin_match("3NQ=,"))) == [("unreadable", 2, "3NQ=", None)]


@pytest.mark.parametrize("text", ["", "Dear partner", "id|name|\n1|x|", '[Deal "N:- - - -"]'])
def test_other_text_is_refused(text):
    with refused("not_lin", ParseError):
        lin.loads(text)


def test_no_records():
    assert lin.loads(lin.dumps([])) == []


@pytest.mark.parametrize(
    "layout",
    [
        "mn|{0}|pn|{0},,,|qx|o{1},BOARD {1}|md|1|sv|{2}|mb|p|",
        "qx|o{1}|mn|{0}|md|1|pn|{0},,,|sv|{2}|mb|p|",
        "qx|o{1}|mn|{0}|md|1|sv|{2}|mb|p|pn|{0},,,|mb|p|",
        "mn|{0}|sv|{2}|ah|Board {1}|pn|{0},,,|md|1|",
    ],
)
def test_names_and_markings_stay_with_their_own_table(layout):
    records = lin.loads(layout.format("A", 1, "n") + layout.format("B", 2, "e"))
    assert [(r.board, r.tag("mn"), r.player(Seat.SOUTH), r.vulnerability) for r in records] == [
        (1, "A", "A", Vulnerability.NS),
        (2, "B", "B", Vulnerability.EW),
    ]
    assert lin.loads(lin.dumps(records)) == records


@pytest.mark.parametrize(
    "change",
    [
        ("mb|1N|", "mb|1S|an|oops|mb|d|ub|2|mb|1N|"),
        ("pc|H2|", "pc|H3|up|1|pc|H2|"),
        ("pc|H8|pc|H2|", "pc|h8h2|"),
        (LIN_CALLS, "mb|p,p,1nt,p,3nt,p,p,p|"),
    ],
)
def test_undos_and_turns_that_share_a_value(change):
    record = hand(*change)
    assert (record.calls, record.play, codes([record])) == (hand().calls, hand().play, [])
    assert lin.loads(lin.dumps([record])) == [record]


def test_a_bidding_problem_embedded_in_a_page():
    page = f'<iframe src="{VIEWER}s=sakqh432&d=n&a=1cp?" height="250"></iframe>'
    assert [str(turn.call) for turn in lin.loads(page)[0].calls] == ["1C", "Pass", "None"]
    assert errors(lin.loads(page)) == []


def test_a_contract_in_place_of_the_auction():
    record = hand(LIN_CALLS, "mb|-3NS|")
    assert (record.result, record.calls, codes([record])) == (hand().result, (), [])
