import gc
import pickle
import typing
import weakref

import pytest

from cardrules import Card, ParseError, bridge, render
from cardrules.bridge import PASS, PASSED_OUT, Contract, Seat, Vulnerability
from cardrules.bridge._audit._report import CheckKind
from cardrules.bridge._records._finding import ErrorCode, NoteCode
from cardrules.formats import lin, pbn
from cardrules.render._words import catalog

from support import assert_survives_copying
from support.records import BOARD, DEAL, ROWS, board, codes, edited, errors, lin_match

N, E, S, W = Seat
card, contract = Card.parse, Contract.parse
CALLS = "Pass Pass 1NT Pass 3NT Pass Pass Pass"
FOUR_TRICKS = (ROWS, ROWS[:48] + "*")
NO_PLAY = (f'[Play "W"]\n{ROWS}', "")
NO_CALLS = (f'[Auction "N"]\n{CALLS}\n', "")
REVOKE = ("H6 H3 HA", "C9 H3 HA", "C9 C2 H5", "H6 C2 H5")


def assert_is_worded(findings):
    for finding in findings:
        assert_survives_copying(finding)
        assert all("None" not in render.text(finding, lang=lang) for lang in render.LANGUAGES)


@pytest.mark.parametrize(
    ("changes", "error"),
    [
        (("AKQ2.432", "AKQ3.432"), ("card_dealt_twice", 4, card("3S"), None)),
        (("AKQ2.432", "AKQ.432"), ("wrong_hand_size", 4, 12, 13)),
        (('Dealer "N"', 'Dealer "E"'), ("wrong_dealer", 9, N, E)),
        (("Pass 3NT", "1S 3NT"), ("illegal_call", 10, bridge.Bid.parse("1S"), None)),
        ((CALLS, CALLS + " Pass"), ("illegal_call", 10, PASS, None)),
        ((CALLS, "Pass Pass Pass"), ("auction_falls_short", 10, contract("3NT"), None)),
        ((CALLS, "P P 1NT"), ("auction_falls_short", 10, contract("3NT"), bridge.Bid.parse("1NT"))),
        (('"3NT"', '"3NTX"'), ("wrong_contract", 6, contract("3NTX"), contract("3NT"))),
        (('"3NT"', '"4S"'), ("wrong_contract", 6, contract("4S"), contract("3NT"))),
        (('"3NT"', '"Pass"'), ("wrong_contract", 6, PASSED_OUT, contract("3NT"))),
        ((CALLS, "AP"), ("wrong_contract", 6, contract("3NT"), PASSED_OUT)),
        (('Declarer "S"', 'Declarer "N"'), ("wrong_declarer", 5, N, S)),
        (('Declarer "S"', 'Declarer "E"'), ("wrong_declarer", 5, E, S)),
        (('Declarer "S"', 'Declarer "N"', *NO_CALLS), ("wrong_leader", 9, W, E)),
        (("H6 H3", "H3 H6"), ("card_not_held", 13, card("3H"), N)),
        (("H6 H3", "H8 H3"), ("card_played_twice", 13, card("8H"), None)),
        (REVOKE, ("revoke", 13, card("9C"), card("6H"))),
        (('"9"', '"10"'), ("wrong_tricks", 7, 10, 9)),
        (('"9"', '"10"', "400", "430"), ("wrong_tricks", 7, 10, 9)),
        (('"9"', '"10"', *FOUR_TRICKS), ("impossible_tricks", 7, 10, (0, 9))),
        (("NS 400", "NS 600"), ("wrong_score", 8, 600, 400)),
        (("NS 400", "EW 400"), ("wrong_score", 8, -400, 400)),
        ((CALLS, "AP", '"3NT"', '"Pass"', *NO_PLAY), ("wrong_score", 8, 400, 0)),
        (('"None"', '"?"', "400", "630"), ("wrong_score", 8, 630, 600)),
    ],
)
def test_one_mistake_is_one_error(changes, error):
    assert errors([board(*changes)]) == [error]
    assert_is_worded(bridge.audit([board(*changes)]))


@pytest.mark.parametrize(
    ("text", "error"),
    [
        (lin_match("3NS+1,"), ("wrong_tricks", 4, 10, 9)),
        (lin_match(more="mc|8|"), ("wrong_claim", 4, 8, 9)),
        (lin_match(cards=17, more="mc|8|"), ("claim_differs", 4, 9, 8)),
        (lin_match(cards=17, more="mc|10|"), ("impossible_claim", 4, 10, (0, 9))),
        (lin_match("2NS=,"), ("wrong_contract", 4, contract("2NT"), contract("3NT"))),
        (lin_match("4SN=,"), ("wrong_contract", 4, contract("4S"), contract("3NT"))),
        (lin_match("3NN=,"), ("wrong_declarer", 4, N, S)),
        (edited(lin_match("3NS=,"), "md|3", "md|1"), ("wrong_declarer", 4, S, N)),
    ],
)
def test_one_mistake_in_a_match_is_one_error(text, error):
    assert errors(lin.loads(text)) == [error]
    assert_is_worded(bridge.audit(lin.loads(text)))


OLD_PENALTY = (*NO_PLAY, *NO_CALLS, '"3NT"', '"3NTX"', '"9"', '"5"', "400", "-700")
OLD_REDOUBLE = (*NO_PLAY, *NO_CALLS, '"3NT"', '"3NTXX"', "400", "750")
ENDING = (DEAL, "N:2... 9... 8... 3...", ROWS, "S3 S2 S9 S8", *NO_CALLS, '"3NT"', '"H"')


@pytest.mark.parametrize(
    ("changes", "notes"),
    [
        (FOUR_TRICKS, []),
        (('"None"', '"?"', "400", "600"), []),
        (("H6 H3", "- H3"), []),
        ((DEAL, "N:- - - -"), ["deal_unknown"]),
        (("JT9.AKQ5.765.765", "-"), ["deal_partial"]),
        (ENDING, ["deal_partial"]),
        ((CALLS, "Pass Pass 1NT *"), ["auction_unfinished"]),
        ((CALLS, "Pass Pass 1NT Pass 3NT"), ["auction_unfinished"]),
        (("Pass 3NT", "- 3NT"), ["auction_unfinished"]),
        (("Pass 3NT", "^I 1S 3NT"), ["auction_irregular"]),
        (("Pass 3NT", "^S 3NT", "400", "430"), ["adjusted_score", "auction_irregular"]),
        (('Declarer "S"', 'Declarer "^N"', *NO_PLAY), ["declarer_swapped"]),
        (('"9"', '"^10"', "400", "430"), ["agreed_tricks"]),
        ((*REVOKE, "C9 H3", "^R C9 H3", '"9"', '"10"', "400", "430"), ["marked_revoke"]),
        (("H8 H2 HQ", "H8 H2 ^L HQ"), ["marked_lead"]),
        ((*NO_PLAY, *NO_CALLS, '"3NT"', '"Pass"', "400", "0"), ["unconfirmed_pass_out"]),
        (("[Score", '[Scoring "Rubber"] [Score', "400", "100"), ["other_scoring"]),
        (("[Score", '[Date "1979.05.01"] [Score', *OLD_PENALTY), ["other_scoring"]),
        (("[Score", '[Date "1979.05.01"] [Score', *OLD_REDOUBLE), ["other_scoring"]),
        (("[Score", '[ScoreIMP "NS -241"] [Score'), ["method_unclear"]),
    ],
)
def test_what_is_unknown_or_marked_is_no_error(changes, notes):
    audit = bridge.audit([board(*changes)])
    assert [(f.code, f.is_error) for f in audit] == [(code, False) for code in notes]
    assert_is_worded(audit)


def test_a_wrong_score_names_the_slip():
    [finding] = bridge.audit([board("400", "600")])
    assert [slip.kind for slip in finding.causes] == ["wrong_vulnerability"]
    assert str(finding) == (
        "line 8, board 1: error: 3NT by South, made exactly, scores 400 for North-South, not 600\n"
        "  Likely slip: It was scored as vulnerable."
    )
    assert bridge.audit([board(*OLD_PENALTY)]).errors[0].causes[0].kind == "old_undertrick_scale"


def traveller(columns, rows, scoring="?"):
    """The first row is on line 2."""
    head = f'[Board "1"] [Vulnerable "None"] [Scoring "{scoring}"] [ScoreTable "{columns}"]'
    return pbn.loads("\n".join([head, *rows.split(", ")]))


def tally(records, kind):
    [found] = [each for each in bridge.audit(records).summary.tallies if each.kind == kind]
    return found.checked, found.unchecked


RESULTS = "Contract;Declarer;Result;Score_NS;Score_EW"


def test_traveller_rows():
    rows = "4S N 10 420 0, 4S N 9 - 50, 3NT E 9 - -, AVE - - - -, 4S N 10 ^170 -, 2H W 8 110 -"
    records = traveller(RESULTS, rows)
    assert errors(records) == [("wrong_score", 7, 110, -110)]
    assert tally(records, "traveller_row") == (3, 3)
    assert errors(traveller(RESULTS, "4Z N 10 420 -")) == [("unreadable", 2, "4Z", None)]


def test_rows_that_are_all_at_another_vulnerability_are_one_error():
    [finding] = bridge.audit(traveller(RESULTS, "4S N 10 620 -, 2H W 8 - 110, 4S N 9 - 100")).errors
    assert (finding.code, finding.line, finding.other_lines) == ("wrong_vulnerability", 2, (4,))
    assert (finding.recorded, finding.computed) == (Vulnerability.NONE, Vulnerability.NS)
    assert_is_worded([finding])


# Worked by hand, for the scores 450, 420, 420, 170 and -50.
@pytest.mark.parametrize(
    ("column", "figures", "scoring", "code"),
    [
        ("MP_NS", "8 5 5 2 0", "MP", "wrong_matchpoints"),
        ("MP_NS", "4 2.5 2.5 1 0", "MP", "wrong_matchpoints"),
        ("MP_EW", "0 3 3 6 8", "?", "wrong_matchpoints"),
        ("MP_NS", "9.8 6.2 6.2 2.6 0.2", "MP", "wrong_matchpoints"),  # six tables expected
        ("Percentage_NS", "100 62.5 62,5 25 0", "MP", "wrong_percentage"),
        ("Imp_NS", "100.0 62.5 62.5 25.0 0.0", "?", "wrong_percentage"),
        ("IMP_NS", "20 15 15 -13 -37", "IMP;Cross", "wrong_imps"),
        ("IMP_NS", "5.00 3.75 3.75 -3.25 -9.25", "IMP", "wrong_imps"),
        ("IMP_NS", "4.0 3.0 3.0 -2.6 -7.4", "IMP", "wrong_imps"),
        ("IMP_NS", "5 4 4 -3 -8", "Butler", "wrong_imps"),
        ("IMP_NS", "3 2 2 -5 -9", "Butler-2", "wrong_imps"),
    ],
)
def test_comparisons(column, figures, scoring, code):
    def records(figures):
        rows = map(" ".join, zip(["450", "420", "420", "170", "-50"], figures, strict=True))
        return traveller(f"Score_NS;{column}", ", ".join(rows), scoring)

    figures = figures.split()
    assert (codes(records(figures)), tally(records(figures), "comparison")) == ([], (5, 0))
    wrong = records([*figures[:3], "1.5" if "." in figures[3] else "7", figures[4]])
    assert [(*error[:2], error[3]) for error in errors(wrong)] == [(code, 5, float(figures[3]))]
    assert_is_worded(bridge.audit(wrong))


@pytest.mark.parametrize(
    ("columns", "rows", "found"),
    [
        ("Score_NS;MP_NS", "420 4.33, A+ 3.6, 170 3, -50 0.33", ["wrong_matchpoints"]),
        ("Score_NS;MP_NS", "420 5.67, A+ 3.6, 170 3, -50 0.33", []),
        ("Score_NS;MP_NS;MP_EW", "420 5.0 1.0, A 3 3, 170 3.0 3.0, -50 1.0 5.0", []),  # a tie
        ("Score_NS;MP_NS;MP_EW", "420 6.0 0.0, A 3 3, 170 3.0 3.0, -50 0.0 6.0", []),  # factored
        ("Score_NS;Percentage_NS", "450 100, 420 66, 170 33, -50 0", []),
        ("Score_NS;Percentage_NS", "450 100.0, 420 63.0, 420 63.0, 170 25.0, -50 0.0", []),
        ("Score_NS;Percentage_NS", "450 100, 420 40, -50 0", ["method_unclear"]),
        # Parts of wider fields.
        ("Score_NS;MP_NS", "420 8, 420 8, 170 4, -50 1, -50 1", ["method_unclear"]),
        ("Score_NS;IMP_NS", "460 0.33, 450 0.33, 430 -1.00", ["method_unclear"]),
        ("Score_NS;MP_NS;Multiplicity", "420 4 3, -50 0 1", []),
        ("Score_NS;MP_NS", "420 71, 170 33, -50 8", ["method_unclear"]),
        ("Score_NS;MP_NS;MP_EW", "420 0 2, 170 2 0", ["wrong_matchpoints"]),
        ("Score_NS;IMP_NS;ButlerDatum", "420 3 300, 170 -4 300", []),
        ("Score_NS;IMP_NS;ButlerDatum", "420 9 300, 170 -4 300", ["wrong_imps"]),
        ("Score_NS;IMP_NS", "450 5, 420 4, 420 4, 170 7, -50 -8", ["method_unclear"]),
        (f"{RESULTS};MP_NS", "4S N 10 42 - 4, 3S N 10 170 - 2, 2S N 8 110 - 0", ["wrong_score"]),
    ],
)
def test_a_row_is_called_wrong_only_if_the_method_is_clear(columns, rows, found):
    assert codes(traveller(columns, rows)) == found


def test_butler_against_another_datum_is_no_error():
    rows = "620 10, 620 10, 140 0, 90 -2, -50 -5, -50 -5"  # against the upper median
    assert errors(traveller("Score_NS;IMP_NS", rows, "Butler")) == []


@pytest.mark.parametrize(("imps", "found"), [("6.00", []), ("5.00", ["wrong_imps"])])
def test_a_tables_own_imps_follow_from_its_traveller(imps, found):
    table = f'[ScoreIMP "NS {imps}"] [ScoreTable "Score_NS;IMP_NS"]\n400 6.00\n150 -6.00\n'
    assert codes(pbn.loads(BOARD + table)) == found


def match(open_imps, closed_imps, closed_score=150, more=""):
    return pbn.loads(
        f'[Room "Open"] [ScoreIMP "NS {open_imps}"] {more}\n{BOARD}\n'
        f'[Room "Closed"] [Contract "2NT"] [Declarer "S"] [Result "9"] {more}\n'
        f'[Score "NS {closed_score}"] [ScoreIMP "NS {closed_imps}"]'
    )


def test_the_swing_between_two_rooms():
    assert (codes(match(6, -6)), tally(match(6, -6), "comparison")) == ([], (2, 0))
    assert errors(match(6, -5)) == [("wrong_imps", 28, -5, -6)]
    assert errors(match(7, -7)) == [("wrong_imps", 1, 7, 6)]
    for imps in (6, 7):  # from the right score, or from the wrong one
        assert codes(match(imps, -imps, closed_score=120)) == ["wrong_score"]
    for records in (match(1, -1, more='[Scoring "Butler"]'), match(3, 1)):
        assert codes(records) == ["method_unclear"]
    assert codes(match(7, -7) * 2) == ["repeated_table", "repeated_table", "wrong_imps"]


@pytest.mark.parametrize(
    ("tag", "figures", "found"),
    [
        ("ScoreMP", "NS 8 EW 0, NS 5 EW 3, NS 5 EW 3, NS 2 EW 6, NS 0 EW 8", []),
        ("ScoreMP", "NS 8 EW 0, NS 5 EW 3, NS 5 EW 3, NS 3 EW 5, NS 0 EW 8", ["wrong_matchpoints"]),
        ("ScoreMP", "NS 10, NS 5, NS 5, NS 2, NS 0", ["method_unclear"]),  # a table is missing
        ("ScorePercentage", "EW 0, EW 37.5, EW 37.5, EW 75, EW 100", []),
        ("ScorePercentage", "EW 0, EW 37.5, EW 37.5, EW 57, EW 100", ["wrong_percentage"]),
        ("ScoreIMP", "NS 20, NS 15, NS 15, EW 13, EW 37", []),
        ("ScoreIMP", "NS 20, NS 15, NS 15, NS 13, EW 37", ["wrong_imps"]),
    ],
)
def test_a_pairs_board_with_a_record_for_each_table(tag, figures, found):
    tables = zip([450, 420, 420, 170, -50], figures.split(", "), strict=True)
    games = [f'[Board "1"] [Score "NS {score}"] [{tag} "{figure}"]' for score, figure in tables]
    assert codes(pbn.loads("\n\n".join(games))) == found


def test_the_rooms_may_be_far_apart():
    others = [bridge.Record(board=number) for number in range(2, 1200)]
    first, second = match(7, -7)
    assert codes([first, *others[:300], second, *others[300:]]) == ["wrong_imps"]


def test_the_summary():
    audit = bridge.audit([board(), board(DEAL, "?", "400", "430", '"9"', '"9" ')])
    assert str(audit.summary).splitlines() == [
        "2 records: 1 error, 1 note",
        "                checked  not checkable",
        "  deals               1              1",
        "  auctions            2              0",
        "  contracts           2              0",
        "  plays               1              1",
        "  trick totals        2              0",
        "  scores              2              0",
    ]
    assert (audit.summary.checked, audit.summary.unchecked) == (10, 2)
    assert str(audit) == "\n".join(map(str, [*audit, audit.summary]))


def test_an_audit_reads_no_more_than_it_needs_and_keeps_no_record():
    read = []

    def records():
        for _ in range(5):
            record = board("400", "430")
            read.append(weakref.ref(record))
            yield record

    audit = bridge.audit(records())
    assert (next(iter(audit)).code, len(read)) == ("wrong_score", 1)
    copy = pickle.loads(pickle.dumps(audit))
    assert (len(copy.findings), copy.summary) == (5, audit.summary)
    gc.collect()
    assert [each() for each in read] == [None] * 5


def test_an_audit_of_a_refused_file_never_looks_clean(tmp_path):
    (tmp_path / "letter").write_text("Dear partner")
    audit = bridge.audit(pbn.load(tmp_path / "letter"))
    for _ in range(2):
        with pytest.raises(ParseError):
            list(audit)


@pytest.mark.parametrize("wrong", ["club.pbn", 3, [BOARD]])
def test_wrong_types(wrong):
    with pytest.raises(TypeError):
        list(bridge.audit(wrong))


def test_a_record_in_words():
    lines = str(board("[Dealer", '[South "Me\x07"] [Room "Open"] [Dealer')).splitlines()
    assert lines[:2] == ["Board 1, open room, dealer North, nobody vulnerable", r"South: Me\x07"]
    assert lines[-1] == "3NT by South, made exactly, North-South 400"
    assert str(bridge.Record()) == "An empty record."


@pytest.mark.parametrize("lang", render.LANGUAGES)
@pytest.mark.parametrize(
    ("prefix", "kinds"), [("finding.", [ErrorCode, NoteCode]), ("audit.kind.", [CheckKind])]
)
def test_every_code_has_words(lang, prefix, kinds):
    keys = {prefix + code for kind in kinds for code in typing.get_args(kind)}
    assert keys == {key for key in catalog(lang) if key.startswith(prefix)}


def test_a_rubber_travellers_scores_are_only_noted():
    text = (
        '[Board "1"]\n[Vulnerable "None"]\n[Scoring "Rubber"]\n'
        '[ScoreTable "Contract;Declarer;Result;Score_NS"]\n4S N 10 120\n'
    )
    assert [(f.code, f.is_error) for f in bridge.audit(pbn.loads(text))] == [
        ("other_scoring", False)
    ]


def test_a_score_on_a_board_that_was_not_played_is_only_noted():
    text = '[Board "1"]\n[Vulnerable "None"]\n[Contract "Pass"]\n[Score "NS 100"]\n'
    audit = bridge.audit(pbn.loads(text))
    assert ("adjusted_score" in [f.code for f in audit], audit.errors) == (True, ())


def test_a_built_record_may_have_its_own_vulnerability():
    assert bridge.Record.of(DEAL, CALLS, board=1, vulnerability="NS", claim=9).score == 600


@pytest.mark.parametrize(("imps", "found"), [(6.67, []), (9.67, ["wrong_imps"])])
def test_a_row_with_no_score_is_compared_by_its_contract(imps, found):
    # 400 beats the others by 6, 7 and 7 IMPs.
    rows = f"3N S 9 - - {imps}, 2N S 9 150 - -1.00, 2N S 8 120 - -2.33, 1N S 7 90 - -3.33"
    assert codes(traveller(f"{RESULTS};IMP_NS", rows, "IMP;Cross")) == found
