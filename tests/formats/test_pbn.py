from decimal import Decimal

import pytest

from cardrules import ParseError, bridge
from cardrules.bridge import Seat, Tag, Vulnerability
from cardrules.formats import pbn

from support import assert_survives_copying, refused
from support.records import BOARD, DEAL, PLAY, ROWS, board, cards_of, codes, edited, errors

AUCTION = "Pass Pass 1NT Pass 3NT Pass Pass Pass"
SECOND = edited(BOARD, '[Board "1"]', '[Board "2"]')


def test_a_board():
    record = board()
    assert (record.board, record.dealer, record.line) == (1, Seat.NORTH, 1)
    assert record.deal == bridge.Deal.parse(DEAL)
    assert record.auction == bridge.Auction.parse(AUCTION)
    assert cards_of(record) == " ".join(PLAY.split())
    assert "".join(str(trick.winner) for trick in record.played_tricks) == "EEEENNNNSSSSS"
    assert (record.result, record.score) == (bridge.Result.parse("3NT by S ="), 400)
    assert codes([record]) == []
    assert_survives_copying(record)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('[Board "1"]\n', '[BOARD "1"]'),
        ('[Board "1"]', '[  Board"1"  ]'),
        ('[Board "1"]', '[\n Board\n"1"\n]'),
        ('[Board "1"]', "[Board 1]"),
        ('[Board "1"]', "[Board “1”]"),
        ('[Board "1"]', '% [Board "7"]\n[Board "1"] [Board "1"]'),
        ('[Dealer "N"]', '[Dealer "n"]'),
        *[('"None"', f'"{word}"') for word in ("-", "Love", "None ", "none")],
        (DEAL, "S:876.JT9.AKQJ.AK8 543.876.1098.qjt9  2QKA.432.432.432 JT9.AKQ5.765.765"),
        ('"3NT"', '"3n"'),
        *[('"9"', f'"{text}"') for text in ("NS 9", "EW 4", "NS 9 EW 4", "EW 4 NS 9", "=")],
        *[("NS 400", text) for text in ("400", "NS +400", "EW -400", "EW -400 NS 400")],
        ('[Declarer "S"]\n', ""),
        ('[Contract "3NT"]\n', ""),
        ('[Result "9"]\n', ""),
        (AUCTION, "PASS p 1N\tPass\n3nt AP"),
        (AUCTION, "Pass Pass 1NT Pass 3NT All Pass *"),
        (AUCTION, AUCTION + " AP"),
        ('[Auction "N"]\n', '[Auction "S"]\n- - '),
        ('[Auction "N"]', '\n[Auction "?"]'),
        (ROWS, ROWS.lower() + "*"),
        (ROWS, ROWS.replace("\n", "\n\n")),
        ("H6 H3 HA HT", "6H ♥3 HA H10"),
        (
            f'"W"]\n{ROWS}',
            '"N"]\n' + "".join(f"{row[3:]} {row[:2]}\n" for row in ROWS.splitlines()),
        ),
    ],
)
def test_other_spellings_of_the_same_board(old, new):
    record = board(old, new)
    assert record == board()
    assert codes([record]) == []


@pytest.mark.parametrize(
    ("tag", "text", "field", "value"),
    [
        ("Vulnerable", "N-S ", "vulnerability", Vulnerability.NS),
        ("Vulnerable", "Both", "vulnerability", Vulnerability.BOTH),
        ("Vulnerable", "?", "vulnerability", None),
        ("Contract", "1Hx", "contract", bridge.Contract.parse("1HX")),
        ("Contract", "3SD", "contract", bridge.Contract.parse("3SX")),
        ("Contract", "3NR", "contract", bridge.Contract.parse("3NTXX")),
        ("Contract", "Pass", "contract", bridge.PASSED_OUT),
        ("Contract", "H", "strain", bridge.Strain.HEARTS),
        ("Result", "", "tricks", None),
        ("Result", "^13", "tricks", 13),
        ("Score", "-100", "score", 100),
        ("Score", "?", "score", None),
        ("Score", "NS 100 EW 200", "score", None),
        ("Score", "NS 60%", "score", None),
        ("ScoreIMP", "NS -2 EW 2", "imps", -2),
        ("ScoreIMP", "EW -1.41", "imps", Decimal("1.41")),
        ("ScoreIMP", "-6", "imps", 6),
        ("Board", "3a", "board", None),
    ],
)
def test_values_when_west_declares(tag, text, field, value):
    [record] = pbn.loads(f'[Deal "{DEAL}"][Declarer "W"][{tag} "{text}"]')
    assert getattr(record, field) == value
    assert not record.faults
    assert pbn.loads(pbn.dumps([record])) == [record]


@pytest.mark.parametrize(
    ("deal", "known"),
    [("N:... ... ... ...", 0), ("W:- AKQ2.432.432.432 - -", 1), ("N:AKxx... - - -", 0)],
)
def test_unknown_hands(deal, known):
    [record] = pbn.loads(f'[Deal "{deal}"]')
    assert (record.deal, record.result, record.faults) == (None, None, ())
    assert sum(hand is not None for hand in record.hands) == known


def test_comments_hide_tags_and_blank_lines():
    record = board(
        '[Dealer "N"]',
        '{one\n\n[Dealer "E"]\n% two; }[Dealer "N"] ; [Dealer "S"] {three',
        "1NT Pass",
        "1NT {fifteen} {up} Pass",
        "H6 H3",
        "H6 {low} H3",
    )
    assert record.dealer is Seat.NORTH
    assert record.comments == ('one\n\n[Dealer "E"]\n% two;', '[Dealer "S"] {three')
    assert (record.calls[2].comments, record.play[6].comments) == (("fifteen", "up"), ("low",))


def test_notes_alerts_and_marks():
    record = board(
        "1NT Pass 3NT Pass Pass Pass\n",
        '1NT=1= ! Pass? $13 3NT\n=2= AP\n[Note "1: strong"]\n[Note "3:spare"]\n',
        "H8 H2",
        "H8 =1= !! H2",
        "C7 CA\n",
        'C7 CA\n[Note "1:top"]\n[Note "2:to play"]\n',
    )
    said = [(turn.alert, turn.note, turn.marks) for turn in record.calls[2:5]]
    assert said == [(True, "strong", ()), (False, "", ("?", "$13")), (False, "to play", ())]
    assert (record.play[0].note, record.play[0].marks) == ("top", ("!!",))
    assert record.tags == (Tag("Note", "3:spare"),)
    assert pbn.loads(pbn.dumps([record])) == [record]


@pytest.mark.parametrize("hole", ["-", "--"])
def test_a_claim_leaves_holes_in_any_column(hole):
    record = board(ROWS, f"H8 H2 HQ H9\n{hole} {hole} HA HT\n*\n")
    assert cards_of(record) == "8H 2H QH 9H AH TH"


def test_no_play():
    assert board(f'"W"]\n{ROWS}', '"?"]\n*').play == ()


def test_inherited_values():
    records = pbn.loads(
        '[Event "Cup"] [Date "2014-04-27"]\n \n'
        f'[Event "#"] [Site "#"] [Round "##3"]\n{BOARD}\n{SECOND}\n[Round "4"]\n{BOARD}\n{SECOND}'
    )
    assert [record.tag("round") for record in records] == ["3", "3", "4", "4"]
    assert (records[0].tag("Event"), records[0].tag("Site")) == ("Cup", "")
    assert records[0].header == (Tag("Event", "Cup"), Tag("Date", "2014-04-27"))
    assert pbn.loads(pbn.dumps(records)) == records


@pytest.mark.parametrize(("start", "is_shared"), [("", 1), ('[Board "1"]', 1), ('[Board "2"]', 0)])
def test_a_second_table_may_leave_out_the_deal(start, is_shared):
    first, second = pbn.loads(f'{BOARD}\n{start}[Contract "2S"] [Declarer "N"] [Result "9"]')
    assert second.deal == (first.deal if is_shared else None)


def test_boards_with_no_blank_line_between():
    assert pbn.loads(BOARD + SECOND + BOARD) == pbn.loads("\n".join([BOARD, SECOND, BOARD]))


def test_the_first_of_two_tags_counts():
    record = board('[Result "9"]', '[Result "9"] [Result "8"]')
    assert (record.tricks, record.tags, codes([record])) == (
        9,
        (Tag("Result", "8"),),
        ["repeated_tag"],
    )


@pytest.mark.parametrize(
    ("written", "value"),
    [(r"a \"b\" \\ \c", r'a "b" \ \c'), ('The "Big" Cup', 'The "Big" Cup'), ("{;]", "{;]")],
)
def test_strings(written, value):
    assert board("[Dealer", f'[Event "{written}"]\n[Dealer').tag("Event") == value


def test_tables():
    first, second = pbn.loads(
        f'{BOARD}[ScoreTable "-Rank\\2R;Names\\9;Contract;Declarer\\1;Result;+Score_NS;Score_EW"]\n'
        '1\t"Oak; Elm" 3N S 9 "400" -\n2 - 5Dx\nS 9 - 300 {wrapped}\n3 - PASS N - - -\n'
        "4 - - - - A+ A-\n\n"
        f'{SECOND}[ScoreTable "#"]\n1 - - - - PASS -\n'
    )
    assert [(str(row.result), row.score, row.is_adjusted, row.line) for row in first.traveller] == [
        ("3NT by S =", 400, False, 26),
        ("5DX by S -2", -300, False, 27),
        ("passed out", None, False, 29),
        ("None", None, True, 30),
    ]
    assert first.traveller[0].cell("names") == "Oak; Elm"
    assert [(row.result, row.score) for row in second.traveller] == [(bridge.PASSED_OUT, 0)]
    assert pbn.loads(pbn.dumps([first, second])) == [first, second]


STATISTICS = "Generated 4012 hands\nProduced 1 hands\nTime needed 0.02 sec\n"


@pytest.mark.parametrize("gap", ["", "\n"])
@pytest.mark.parametrize(
    "last", ["", "*\n", '[Site "x"]\n', '[ScoreTable "Score_NS;A;B"]\n50 1 2\n']
)
def test_a_title_above_and_statistics_below(gap, last):
    [record] = pbn.loads(f"Tuesday's hands [draft]\n{gap}{BOARD}{last}{gap}{STATISTICS}")
    assert (record.result, record.play) == (board().result, board().play)
    assert len(record.traveller) == ("Table" in last)
    assert set(codes([record])) == {"stray_text"}
    assert record.comments[-1] == "Time needed 0.02 sec"


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("AKQ2.432", "AKZ2.432", 4, "not_a_hand"),
        ("AKQ2.432", "AKQ2432", 4, "wrong_suit_count"),
        (" 543.876.T98.QJT9", "", 4, "wrong_hand_count"),
        ("N:AKQ2", "AKQ2", 4, "missing_first_seat"),
        ('QJT9"]', "QJ", 4, "broken_tag"),
        ("[Deal ", "Deal ", 4, "broken_tag"),
        ('"None"', '"Some"', 3, "unreadable"),
        ('"3NT"', '"8NT"', 6, "out_of_range"),
        ('"9"', '"14"', 7, "out_of_range"),
        ('"9"', '"NS 9 EW 5"', 7, "tricks_do_not_add_up"),
        ("NS 400", "lots", 8, "unreadable"),
        ("1NT Pass", "1Z Pass", 10, "unreadable"),
        ('[Play "W"]', '[Play "Q"]', 11, "unreadable"),
        ("H6 H3", "H1 H3", 13, "unreadable"),
        ("H6 H3", "H6 {oops H3", 13, "unclosed_comment"),
        ("C7 CA\n", 'C7 CA\n[ScoreTable "A;B"]\n1\n1 2\n1 2 3\n', 26, "wrong_cell_count"),
    ],
)
@pytest.mark.parametrize("tail", ["", "{a later comment}"])
def test_a_damaged_board_is_reported_and_hides_nothing(old, new, line, cause, tail):
    damaged, *others = pbn.loads(f"{edited(BOARD, old, new)}\n{SECOND}\n{SECOND}{tail}")
    assert (damaged.faults[0].line, damaged.faults[0].reason.code) == (line, cause)
    assert [record.result for record in others] == [board().result] * 2
    assert {code for code, *_ in errors([damaged, *others])} == {"unreadable"}


@pytest.mark.parametrize(
    "text", ["", "Dear partner,\nsorry.", '{"a": ["b"]}', '[Event "Chess"]\n\n1. e4 e5', "md|1|"]
)
def test_other_text_is_refused(text):
    with refused("not_pbn", ParseError):
        pbn.loads(text)


@pytest.mark.parametrize("last", ["", '[ScoreTable "Score_NS;A"]\n50 1\n'])
def test_a_table_of_frequencies_below(last):
    [record] = pbn.loads(f"{BOARD}{last}\nFrequency:\n   11 402\n   12 377\nDone")
    assert (len(record.play), len(record.traveller)) == (52, bool(last))
    assert codes([record]) == ["stray_text"]


def test_no_records():
    assert pbn.loads(pbn.dumps([])) == []


@pytest.mark.parametrize("before", ["\n", "\n[Deal ", "\n[Declarer"])
def test_stray_blank_lines_do_not_cut_a_board_up(before):
    text = f'[Event "Cup"]\n{BOARD}\n[Event "Cup"]\n{SECOND}'
    assert pbn.loads(text.replace(before, "\n" + before)) == pbn.loads(text)


def test_suit_letters_and_full_width_digits():
    lettered = "N:SAKQ2.H432.D432.C432"
    assert board("N:AKQ2.432.432.432", lettered, '"9"', '"９"') == board()


@pytest.mark.parametrize("ruling", ["AVE", "A+", "NP"])
def test_a_ruling_in_place_of_the_contract(ruling):
    [record] = pbn.loads(f'[Board "1"] [Deal "N:"] [Contract "{ruling}"] [Score "{ruling}"]')
    assert (record.contract, record.tag("Contract"), codes([record])) == (None, ruling, [])


def test_brackets_and_bare_quotes_in_a_value():
    assert board("[Board", '[Event "the "A" [1] cup"]\n[Board').tag("Event") == 'the "A" [1] cup'


def test_statistics_that_begin_like_a_call():
    [record] = pbn.loads(BOARD.partition("[Play")[0] + "\n5S and 6 clubs : 12.5\n")
    assert (record.auction, codes([record])) == (board().auction, ["stray_text"])


def test_names_without_quotes_at_the_end_of_a_row():
    rows = "420 Al Fa-Bo   Cy-Di Do\n-50 Al-Bo Long-Name Cy-Di\n"
    [record] = pbn.loads(f'[ScoreTable "Score_NS;Names_NS\\10L;Names_EW"]\n{rows}')
    assert (record.tags[0].rows, record.faults) == (
        (("420", "Al Fa-Bo", "Cy-Di Do"), ("-50", "Al-Bo Long-Name", "Cy-Di")),
        (),
    )
