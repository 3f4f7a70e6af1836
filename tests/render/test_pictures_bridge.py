import pytest

from cardrules import bridge, quiz, render
from cardrules.render._layout._columns import width

from support import assert_survives_copying, refused
from support.gallery import DEAL, gallery, tables_in, words_in


def test_the_diagram_shows_dealer_vulnerability_and_points():
    diagram = render.DealDiagram(DEAL, dealer="E", vulnerability="NS")
    shown = words_in(diagram)
    assert shown[:7] == [
        "East deals, North-South vulnerable",
        *("North", "7 HCP", "Q J 6", "K 6 5 2", "J 8 5", "10 9 8"),
    ]
    assert [shown[i - 1] for i, word in enumerate(shown) if word == "vul"] == ["N", "S"]
    assert str(diagram).endswith("High-card points: North 7, East 7, South 12, West 14.")
    assert_survives_copying(diagram)


def test_the_auction_table_says_what_each_bid_promises():
    calls, promises = tables_in(bridge.Auction.parse("1H P 3H", dealer="S"))
    assert calls == [
        ["West", "North", "East", "South"],
        ["", "", "", "1♥"],
        ["Pass", "3♥", "?", ""],
    ]
    assert promises[1:] == [
        ["South", "1♥", "13-21 points, 5+ hearts"],
        ["North", "3♥", "10-11 points, 3+ hearts"],
    ]


def test_tricks_name_their_winners():
    assert tables_in(gallery()["play"])[0][1:] == [
        ["1", "3♣", "10♣", "Q♣", "A♣", "South"],
        ["2", "2♦", "5♦", "A♦", "K♦", "East"],
        ["3", "", "", "3♠", "5♠", ""],
    ]
    assert "★ South" in words_in(gallery()["trick"])


def test_the_rubber_sheet_writes_up_from_the_line_and_down_from_it():
    pad = bridge.Rubber().add("2H by N +1").add("4S by E -1").add("3NT by W =")
    assert tables_in(pad)[0] == [
        ["We (N-S)", "They (E-W)"],
        ["50 1 undertrick at 50 (deal 2)", ""],
        ["30 1 overtrick at 30 (deal 1)", ""],
        ["60 2♥ by North (deal 1)", "100 3NT by West (deal 3)"],
        ["", ""],  # the second game, not yet begun
        ["140", "100"],
    ]


@pytest.mark.parametrize("name", ["rubber", "rubber_stopped", "classic_chicago", "duplicate"])
def test_a_pads_columns_add_up_to_its_totals(name):
    pad = gallery()[name]
    _, *rows, totals = tables_in(pad)[0]
    for column, side in zip((-2, -1), bridge.Side, strict=True):
        written = [int(row[column].split()[0]) for row in rows if row[column]]
        assert sum(written) == int(totals[column]) == pad.points(side)


def test_the_scoring_table():
    rows = tables_in(render.ScoringTable())[0]
    assert sum(row[0].lstrip("-").isdigit() for row in rows) == 3 * (7 + 6 + 5 + 4 + 3 + 2 + 1) + 13
    assert " ".join(rows[rows.index(["4♥ and 4♠"]) + 2]) == "10 420 590 880 620 790 1080"
    assert " ".join(rows[-1]) == "-13 -650 -3500 -7000 -1300 -3800 -7600"
    _, *lines = render.text(render.ScoringTable(level=3), lang="ja").splitlines()
    assert len({width(line) for line in lines}) == 1
    with refused("out_of_range"):
        render.ScoringTable(level=8)


def test_a_record_shows_what_its_file_says_even_where_that_is_illegal():
    shown = "".join(words_in(gallery()["record_damaged"]))
    assert "<b>Pairs</b>, Board 2, dealer East" in shown
    assert "East?" in shown
    assert "Calls: 1♠ 1♥ Pass" in shown
    assert 'cannot read "maybe"' in shown


def test_an_audit_has_a_row_for_each_finding():
    audit = gallery()["audit"]
    findings = tables_in(audit)[1]
    assert len(findings) == len(audit.findings) > 2
    assert "scores -140 for North-South, not -170" in findings[0][0]


def test_a_question_gives_nothing_away():
    auction = bridge.Auction.parse("1H P 4H AP")
    assert "by North" in render.html(auction)
    assert "by North" not in render.html(quiz.DeclarerQuestion(auction))
    assert "South made the last bid" in "".join(words_in(quiz.DeclarerQuestion(auction).check("S")))
