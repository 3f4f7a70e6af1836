import csv
import functools
import io
import json
import re
from decimal import Decimal
from xml.etree import ElementTree

import pytest

from cardrules import ParseError, bridge, formats
from cardrules.bridge import Average, Seat, club
from cardrules.formats import pbn

from support import ROOT, assert_survives_copying, refused, run_cli
from support.records import CORPUS, LIN_BOARD, codes, needs_corpus

EVENING = ROOT / "docs/guides/evening.csv"


def scores(text, **options):
    return {
        row.entrant: round(row.score, 2) for row in club.rank(formats.loads(text), **options).rows
    }


def sheet(*rows, header="Board,NS,EW,Score"):
    return "\n".join([header, *rows])


THREE = sheet("1,a,x,420", "1,b,y,420", "1,c,z,-50", "2,a,y,100", "2,b,z,600")


@pytest.mark.parametrize(
    ("method", "expected"),
    [
        # Neuberg gives board 2 (0 + 1) * 3 / 2 - 1 = 0.5 and 3.5, of 4.
        ("matchpoints", {"a": 43.75, "b": 81.25, "c": 0, "x": 25, "y": 56.25, "z": 56.25}),
        ("plain_matchpoints", {"a": 50, "b": 83.33, "c": 0, "x": 25, "y": 50, "z": 66.67}),
        ("cross_imps", {"a": -6, "b": 16, "c": -20, "x": -10, "y": 6, "z": -1}),
        # The datums are 260 and 350.
        ("butler", {"a": -2, "b": 10, "c": -14, "x": -8, "y": 2, "z": 1}),
    ],
)
def test_each_method_with_a_sit_out(method, expected):
    assert scores(THREE, method=method) == expected


def test_places_are_shared_and_there_are_one_or_two_winners():
    rows = club.rank(formats.loads(THREE)).rows
    assert [(r.place, r.entrant, r.is_shared) for r in rows[3:]] == [
        (1, "y", True),
        (1, "z", True),
        (3, "x", False),
    ]
    assert [row.place for row in club.rank(formats.loads(THREE), winners=1).rows] == [
        1,
        2,
        2,
        4,
        5,
        6,
    ]
    assert_survives_copying(club.rank(formats.loads(THREE)))


@pytest.mark.parametrize(
    "written", ["A+/A-", "60/40", "Ave+", "A6040", "60%-40%", "アベレージプラス"]
)
def test_an_average_follows_the_session_if_that_is_further_from_even(written):
    found = scores(sheet("1,a,x,420", "1,b,y,-50", f"2,a,x,{written}", f"2,b,y,{written}"))
    assert found == {"a": 100, "x": 0, "b": 30, "y": 70}


@pytest.mark.parametrize(("cells", "expected"), [("A+,", (60, 40)), (",A+", (40, 60))])
def test_where_one_side_has_an_average_the_other_has_the_rest(cells, expected):
    text = sheet(
        f"1,a,x,{cells}", "1,b,y,420,", "1,c,z,,50", header="Board,NS,EW,NS score,EW score"
    )
    assert (scores(text)["a"], scores(text)["x"]) == expected


def test_a_scorecard_is_that_of_the_pair_asked_for():
    card = club.rank(formats.loads(THREE)).scorecard("z")
    assert (card.row.entrant, [(line.board, line.ns) for line in card.lines]) == (
        "z",
        [(1, "c"), (2, "b")],
    )


def test_a_table_with_a_result_and_no_score_is_ranked_and_one_with_neither_is_not():
    def table(north, east, **fields):
        pairs = bridge.Tag("PairId_NS", north), bridge.Tag("PairId_EW", east)
        return bridge.Record(
            board=1, vulnerability=bridge.board_vulnerability(1), tags=pairs, **fields
        )

    made = table("a", "x", contract=bridge.Contract.parse("4H"), declarer=Seat.SOUTH, tricks=10)
    ranking = club.rank([made, table("b", "y", score=170), table("c", "z")])
    assert {row.entrant: row.score for row in ranking.rows} == {"a": 100, "b": 0, "x": 0, "y": 100}
    assert ranking.findings == ()


def test_an_unreadable_ruling_is_not_replaced_by_the_contracts_score():
    with pytest.raises(ValueError, match="nothing can be ranked"):
        club.rank(formats.loads(usebio(more="<SCORE>W</SCORE>")))


def test_averages_at_imps():
    assert bridge.butler([420, Average.PLUS, -50, Average.MINUS]) == (6, 3, -6, -3)
    assert bridge.cross_imps([420, 420, Average.PLUS, -50]) == (10, 10, 6, -20)


def test_numbers_that_repeat_get_their_direction_or_section():
    assert set(scores(sheet("1,1,1,420", "1,2,2,50"))) == {"1NS", "1EW", "2NS", "2EW"}
    both = sheet("1,1,2,420,A", "1,1,2,50,B", header="Board,NS,EW,Score,Section")
    assert scores(both) == {"A:1": 100, "A:2": 0, "B:1": 0, "B:2": 100}


def test_columns_that_change_a_score_are_read():
    records = formats.loads(
        "Board,NS,EW,Contract,Dbl,By,Tricks,+,-\n1,1,4,4S,X,N,10,,\n1,2,5,4S,,N,10,170,\n1,3,6,,,,,42,"
    )
    assert [line.score for line in club.rank(records).lines] == [590, 170, 42]
    assert sorted(codes(records)) == ["unreadable", "wrong_score"]


def test_an_entrant_is_one_however_it_is_spelled_and_wherever_it_sits():
    rows = "1,A,1,Ann,7,420", ",B,1,Cy,8,50", "2,B,1,ANN,08,620", ",A,1,Cy,07,100", ",,2,Cy,bye,"
    ranking = club.rank(formats.loads(sheet(*rows, header="Session,Section,Board,NS,EW,Score")))
    assert {row.entrant: row.score for row in ranking.rows} == {
        "Ann": 100,
        "Cy": 0,
        "7": 50,
        "8": 50,
    }
    assert [line.score for line in ranking.traveller(1, session="2").lines] == [620, 100]
    assert (len(ranking.traveller(1).lines), ranking.findings) == (2, ())


def test_sessions_that_renumber_their_pairs_credit_the_names():
    start, inner, end = re.split("(?=<PARTICIPANTS>)|(?=</EVENT>)", usebio())
    sessions = []
    for number, names in enumerate(("abcdef", "cbafed")):
        named = functools.reduce(
            lambda text, name: text.replace("=R&eacute;d", name, 1), names, inner
        )
        sessions.append(f'<SESSION SESSION_ID="{number}">{named}</SESSION>')
    records = formats.loads(start + "".join(sessions) + end)
    assert {row.entrant: row.score for row in club.rank(records).rows} == dict.fromkeys(
        "abcdef", 50
    )
    assert club.findings(records) == ()


def test_a_table_that_the_traveller_lacks_still_counts():
    table = bridge.Record(
        board=1, score=50, tags=(bridge.Tag("PairId_NS", "5"), bridge.Tag("PairId_EW", "6"))
    )
    assert len(club.rank([*formats.loads(sheet("1,1,2,420")), table]).rows) == 4


def test_a_teams_match():
    rows = [
        f"{n},{ns},{ew},{420 * (ns == 'A' and n < 3) or -50}"
        for n in range(1, 17)
        for ns, ew in ("AB", "BA")
    ]
    ranking = club.rank(formats.loads(sheet(*rows, "17,A,B,90")), method="teams")
    assert (ranking.matches[0].imps, ranking.matches[0].victory_points) == ((20, 0), (15, 5))
    assert [(each.code, each.board) for each in ranking.findings] == [("not_ranked", 17)]


def test_a_correction_shows_the_places_that_move():
    change = club.correct(
        formats.loads(
            sheet(
                "2,a,x,4H,S,=,420",
                "2,b,y,3NT,S,=,600",
                header="Board,NS,EW,Contract,By,Tricks,Score",
            )
        )
    )
    assert [(old.score, new.score) for old, new in change.scores] == [(420, 620)]
    assert {new.entrant: (old.place, new.place) for old, new in change.moves} == {
        "a": (2, 1),
        "b": (1, 2),
        "x": (1, 2),
        "y": (2, 1),
    }


SAME = [
    "Board,NS,EW,Contract,By,Tricks,Score\n2,1,4,4H,S,11,650\n2,2,5,2S,E,8,-110\n2,3,6,Pass,,,0",
    "A;;\n\nRESULT;dec;contract;E/W;N/S;Bd.\n+1;S;4h;4;1;2\n;;;;;\n=;E;2s;5;2;\n;;passed out;6;3;",
    "Board #\tNS Pair\tEW Pair\tContract\tNS Score\tEW Score\n"
    "2\t1\t4\t4H by S +1\t650\t\n"
    "2\t2\t5\t2SE=\t\t110\n2\t3\t6\t\tPass\t",
    "ボード,南北,東西,コントラクト,ディクレアラー,結果,得点\n"
    "２,1,4,4♥,南,1,６５０\n2,2,5,2♠,東,=,▲110\n2,3,6,パス,,,",
    "Board,NS,EW,Contract,By,Tricks,+,-\n2,１,4,4H,S,11,650,\n2,2,5,2S,E,8,,-110\n2,3,6,P,,,,",
    'sep=,\nBoard,NS,EW,Result,Points\n2,1,4,"650",4\n2,2,5,-110,0\n2,3,6,0,2',
]


@pytest.mark.parametrize("text", SAME)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_spreadsheets_as_people_save_them(text, encoding):
    records = list(formats.load(io.BytesIO(text.replace("\n", "\r\n").encode(encoding))))
    assert codes(records) == []
    assert [(line.ns, line.score) for line in club.rank(records).lines] == [
        ("1", 650),
        ("2", -110),
        ("3", 0),
    ]
    assert club.rank(pbn.loads(pbn.dumps(records))).rows == club.rank(records).rows


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Board,NS,EW,Contract\n1,420,,4H\n1,,50,4H", "ambiguous_column"),
        ("Board,Contract,By,Result\n1,4H,S,1\n1,4H,S,0", "ambiguous_column"),
        ("Board,Contract,By,Tricks\n1,4H,N,10\n1,4H,N,=\n1,1NT,N,5", "ambiguous_column"),
        ("Board,Contract,By,Made\n1,4H,S,5", "ambiguous_column"),
        ("Board,Contract,By,Tricks\n1,2H,S,3\n1,4H,S,-1", "ambiguous_column"),
        ("Board,Contract,By,Tricks,Score\n1,4H,E,10,420\n1,4H,W,9,-50", "ambiguous_column"),
        ("Board,NS,EW,Score,NS\n1,1,2,420,3", "two_columns_alike"),
        ('Board,NS,EW,Score\n1,"a,b,420\n1,c,d,50', "broken_quotes"),
        ("PK\x03\x04", "is_a_workbook"),
        ('<!DOCTYPE USEBIO [<!ENTITY a "b">]><USEBIO/>', "xml_declares_entity"),
        ("<USEBIO>" + "<A>" * 40, "xml_too_deep"),
        ("<USEBIO><EVENT>", "not_xml"),
        ("<USEBIO/>", "no_boards_in_event"),
    ],
)
def test_what_cannot_be_read_in_one_way_is_refused(text, code):
    with refused(code, ParseError):
        list(formats.load(io.BytesIO(text.encode())))


def test_no_bad_row_is_dropped_in_silence():
    records = formats.loads(
        sheet("1,a,x,420", "1,b,y,42O", "one?,c,z,50", "1,,w,50", "1,a,v,90,extra", "1,d,u,NP")
    )
    assert sorted(each.line for each in bridge.audit(records).errors) == [3, 4, 6]
    found = sorted((each.line, each.code) for each in club.rank(records).findings)
    assert found == [(3, "not_ranked"), (4, "not_ranked"), (5, "not_ranked"), (6, "played_twice")]


def usebio(percent=100, place=1, kind="PAIRS", more=""):
    totals = [(1, percent, place), (2, 50, 2), (3, 0, 3), (4, 0, 3), (5, 50, 2), (6, 100, 1)]
    pairs = "\n".join(
        f"<PAIR><PAIR_NUMBER>{n}</PAIR_NUMBER>"
        f"<DIRECTION>{'NS' if n < 4 else 'EW'}</DIRECTION><PERCENTAGE>{total}"
        f"</PERCENTAGE><PLACE>{at}</PLACE>"
        "<PLAYER><PLAYER_NAME>=R&eacute;d</PLAYER_NAME></PLAYER></PAIR>"
        for n, total, at in totals
    )
    lines = "\n".join(
        f"<TRAVELLER_LINE><NS_PAIR_NUMBER>{n}</NS_PAIR_NUMBER>"
        f"<EW_PAIR_NUMBER>{n + 3}</EW_PAIR_NUMBER><CONTRACT>3N"
        f"</CONTRACT><PLAYED_BY>S</PLAYED_BY><TRICKS>{11 - n}</TRICKS>{more}</TRAVELLER_LINE>"
        for n in (1, 2, 3)
    )
    return (
        f'\n<?xml version="1.0"?><!DOCTYPE USEBIO SYSTEM "none.dtd">'
        f'<USEBIO><EVENT EVENT_TYPE="{kind}">\n'
        f"<PARTICIPANTS>{pairs}</PARTICIPANTS>"
        f"<BOARD><BOARD_NUMBER>1</BOARD_NUMBER>{lines}</BOARD></EVENT></USEBIO>"
    )


def test_a_files_own_totals_and_places_are_checked(tmp_path):
    assert club.findings(formats.loads(usebio())) == ()
    (wrong,) = club.findings(formats.loads(usebio(percent=90)))
    assert (wrong.code, wrong.line, wrong.recorded, wrong.computed) == (
        "wrong_total",
        3,
        "90",
        Decimal(100),
    )
    (path := tmp_path / "a.xml").write_text(usebio(place=2))
    run = run_cli("bridge", "audit", path, "--json")
    assert (run.status, [each["code"] for each in json.loads(run.out)["findings"]]) == (
        1,
        ["wrong_place"],
    )
    assert (
        club.findings(formats.loads(usebio(more="<SCORE>A5050</SCORE>")))[0].code
        == "method_unclear"
    )
    with refused("event_not_ranked"):
        club.rank(formats.loads(usebio(kind="SWISS_PAIRS")))
    with refused("event_not_ranked"):
        club.rank(formats.loads(usebio(kind="INDIVIDUAL")))


def test_a_tables_lin_is_read_and_its_line_counts():
    records = formats.loads(
        usebio(more=f"<LEAD>SA</LEAD><LIN_DATA>{LIN_BOARD.replace(' ', '%20')}</LIN_DATA>")
    )
    assert [len(record.play) for record in records] == [0, 52]
    assert sorted(codes(records)) == ["lead_not_held"] * 3 + ["table_differs"] * 2
    assert [line.score for line in club.rank(records).lines] == [430, 400, -50]


def test_the_rank_command_keeps_names_as_text(tmp_path):
    (path := tmp_path / "a.xml").write_text(usebio())
    rows = list(csv.DictReader(io.StringIO(run_cli("bridge", "rank", path, "--to", "csv").out)))
    assert (rows[0]["names"], rows[0]["score"]) == ("'=Réd", "100.00")
    assert run_cli("bridge", "rank", path, "-o", page := tmp_path / "a.html").status == 0
    assert "=Réd" in page.read_text("utf-8")
    assert "--corrected" in run_cli("bridge", "rank", EVENING).err
    assert "620" in run_cli("bridge", "rank", EVENING, "--corrected", "--pair", 2).out
    assert json.loads(run_cli("bridge", "imps", 420, -50, "--json").out)["imps"] == 10
    assert "15.00 to 5.00" in run_cli("bridge", "vp", 45, 25, "--boards", 16).out


def test_flat_rows_are_plain_values():
    rows = [row for record in formats.loads(SAME[1]) for row in record.flat_rows()]
    assert rows[0] == {
        "board": 2,
        "ns": "1",
        "ew": "4",
        "contract": "4H",
        "declarer": "S",
        "tricks": 11,
        "score": 650,
    }
    lines = club.rank(formats.load(EVENING)).flat_lines()
    assert json.loads(json.dumps(lines)) == lines


@pytest.mark.parametrize(
    "header", ["", "Winner;Winner score;Loser;Loser score\n", "夜の部\n名前;得点;相手;相手得点\n"]
)
def test_cribbage_standings_from_a_sheet(tmp_path, header):
    (path := tmp_path / "a.csv").write_text(
        f"{header}Red;121;Blue;80\n\nBlue;121;Red;120\n", "utf-8"
    )
    rows = json.loads(run_cli("cribbage", "standings", path, "--json").out)["rows"]
    assert [(row["name"], row["game_points"], row["spread"]) for row in rows] == [
        ("Red", 3, 40),
        ("Blue", 2, -40),
    ]
    path.write_text(f"{header}Red;121;Blue;80\nRed;119;Blue;80\n", "utf-8")
    assert f"line {2 + header.count(chr(10))}:" in run_cli("cribbage", "standings", path).err


@needs_corpus
@pytest.mark.parametrize(
    ("name", "method", "slack", "faults"),
    [
        ("pairsscorer-two-winners", None, 0.005, ["lead_not_held"] * 12),
        ("realbridge-pairs", None, 0.005, ["lead_not_held", "table_differs"]),
        ("brian-pairs", "plain_matchpoints", 0.00001, []),
        ("pianola-cross-imps", None, 0.02, ["unreadable", "wrong_total", "wrong_total"]),
    ],
)
def test_real_events_come_out_as_published(name, method, slack, faults):
    path = CORPUS / "club" / f"{name}.xml"
    records = list(formats.load(path))
    checks = club.findings(records)
    assert sorted([*codes(records), *(each.code for each in checks)]) == faults
    rows = {row.entrant: row for row in club.rank(records, method=method).rows}
    for pair in ElementTree.parse(path).iter("PAIR"):
        row = rows[pair.findtext("PAIR_NUMBER")]
        published = float(pair.findtext("PERCENTAGE") or pair.findtext("TOTAL_SCORE"))
        assert (abs(row.score - published) <= slack) != (
            row.entrant in [each.subject for each in checks]
        )
        assert row.place == int(pair.findtext("PLACE").strip("="))


@needs_corpus
def test_a_real_teams_event_has_the_published_imps():
    path = CORPUS / "club" / "teamsscorer-teams.xml"
    records = list(formats.load(path))
    assert [*codes(records), *club.findings(records)] == []
    margins = {
        m.teams[::way]: way * (m.imps[0] - m.imps[1])
        for m in club.rank(records).matches
        for way in (1, -1)
    }
    for match in ElementTree.parse(path).iter("MATCH"):
        teams = match.findtext("TEAM"), match.findtext("OPPOSING_TEAM")
        assert margins[teams] == sum(int(each.text) for each in match.iter("IMPS"))


def test_a_header_that_says_winner_and_loser_pairs_the_columns():
    (game,) = formats.load_games(
        io.BytesIO(b"Winner,Loser,Loser score,Winner score\nAnn,Bo,88,121")
    )
    assert (game.names, game.scores) == (("Ann", "Bo"), (121, 88))


def stating(scoring, totals, *boards):
    """Records of travellers, each a list of (NS, EW, score), with the file's own totals."""
    columns = "PairId;TotalPercentage" if scoring == "MP" else "PairId;TotalScore"
    table = bridge.Tag("TotalScoreTable", columns, [[k, str(v)] for k, v in totals.items()])
    tags = [
        (
            bridge.Tag("Scoring", scoring),
            bridge.Tag("ScoreTable", "PairId_NS;PairId_EW;Score_NS", rows),
        )
        for rows in boards
    ]
    return [
        bridge.Record(board=n, tags=each, header=(table,)) for n, each in enumerate(tags, start=1)
    ]


@pytest.mark.parametrize(
    ("scoring", "totals"),
    [
        ("IMP;Cross", (10.5, -1.5, -9)),  # the mean of the comparisons
        ("IMP;Cross", (21, -3, -18)),  # or their sum
        ("Butler", (8, -2, -7)),  # against 280
        ("Butler", (9, 0, -6)),  # against 230, without the extremes
    ],
)
def test_each_accepted_way_to_total_imps_passes_and_a_slip_does_not(scoring, totals):
    board = [["a", "x", "620"], ["b", "y", "230"], ["c", "z", "-10"]]
    stated = dict(zip("abcxyz", [*totals, *(-each for each in totals)], strict=True))
    assert club.findings(stating(scoring, stated, board)) == ()
    (slip,) = club.findings(stating(scoring, stated | {"b": stated["b"] + 1}, board))
    assert (slip.code, slip.subject) == ("wrong_total", "b")


def test_a_total_may_be_the_mean_of_the_boards_and_a_slip_is_shown_to_its_decimals():
    boards = (
        [["a", "x", "620"], ["b", "y", "230"], ["c", "z", "-10"]],
        [["a", "y", "100"], ["b", "z", "600"]],
    )
    stated = {"a": "50.00", "b": "75.00", "c": "0", "x": "0", "y": "75.00", "z": "50.00"}
    assert club.findings(stating("MP", stated, *boards)) == ()
    (slip,) = club.findings(stating("MP", stated | {"c": "9.00"}, *boards))
    assert (slip.subject, str(slip.computed)) == ("c", "0.00")


def test_at_teams_an_average_is_three_imps_and_a_room_column_names_the_method():
    rows = (
        "1,Open,A,B,A+/A-",
        "1,Closed,B,A,420",
        "2,Open,A,B,50",
        "2,Closed,B,A,A+/A-",
        "3,Open,A,B,620",
        "3,Closed,B,A,170",
    )
    ranking = club.rank(formats.loads(sheet(*rows, header="Board,Room,NS,EW,Score")))
    assert (ranking.method, ranking.matches[0].imps) == ("teams", (13, 3))
    assert [line.ns_award for line in ranking.lines] == [3, -3, -3, 3, 10, -10]


def test_a_weighted_score_keeps_the_files_matchpoints():
    more = (
        "<SCORE>W</SCORE><NS_MATCH_POINTS>3</NS_MATCH_POINTS><EW_MATCH_POINTS>1</EW_MATCH_POINTS>"
    )
    assert club.rank(formats.loads(usebio(more=more))).lines[0].ns_award == 75
