"""One piece of damage costs no other board, and is one finding."""

import pytest

from cardrules import ParseError, bridge
from cardrules.formats import lin, pbn

from support import refused
from support.records import BOARD, LIN_BOARD, board, codes, edited, errors

SECOND, THIRD = (edited(BOARD, 'Board "1"', f'Board "{number}"') for number in (2, 3))


@pytest.mark.parametrize("between", ["\n", "", "\n% next\n", "\n{next}\n"])
@pytest.mark.parametrize("after", ["", "{the end}"])
@pytest.mark.parametrize("before", ['[Board "2"]', "[Dealer", "[Result", "3NT Pass"])
def test_a_comment_that_is_never_closed(before, between, after):
    damaged = edited(SECOND, before, "{oops\n" + before)
    records = pbn.loads(f"{BOARD}\n{damaged}{between}{THIRD}{after}")
    assert [(record.board, record.deal) for record in records] == [
        (number, board().deal) for number in (1, 2, 3)
    ]
    assert [error.reason.code for error in bridge.audit(records).errors] == ["unclosed_comment"]


def test_a_board_that_the_next_one_cuts_off():
    records = pbn.loads(f"{BOARD}\n{SECOND[:60]}{THIRD}")
    assert [record.board for record in records] == [1, 2, 3]
    assert codes(records) == ["unreadable"]

    first, cut, last = lin.loads(f"{LIN_BOARD}{LIN_BOARD[:25]}\n{LIN_BOARD}")
    assert (last, last.line, codes([cut])) == (first, 3, ["deal_partial"])


def test_a_board_cut_off_after_its_number_is_noted():
    [note] = bridge.audit(pbn.loads(f'{BOARD}\n[Board "2"]\n\n{THIRD}'))
    assert (note.code, note.line, note.recorded, note.is_error) == ("empty_board", 26, "2", False)


@pytest.mark.parametrize("change", [('QJT9"]', "QJT9]"), ("N:", "")])
def test_an_unreadable_deal_is_not_also_unknown(change):
    assert codes([board(*change)]) == ["unreadable"]


def test_the_cards_after_an_unreadable_one_are_not_blamed():
    assert errors([board("H6 H3", "H6H3")]) == [("unreadable", 13, "H6H3", None)]


@pytest.mark.parametrize(
    "change",
    [
        ("sv|o|", "sv|o"),
        ("mb|1N|", "mb|1N"),
        ("mb|1N|", "mb1N|"),
        ("mb|1N|", "nt|good|ok|mb|1N|"),
        ("pc|H2|", "pc|H2"),
        ("pc|H2|", "pcH2|"),
    ],
)
def test_a_lost_bar_gives_no_result_rather_than_a_wrong_one(change):
    [record] = lin.loads(edited(LIN_BOARD, *change))
    assert (codes([record]), record.result) == (["unreadable"], None)


@pytest.mark.parametrize("text", ["| item | count |\n|--|--|\n| pc | 3 |\n", "id|name|\nmd|x|\n"])
def test_other_text_with_bars_is_refused(text):
    with refused("not_lin", ParseError):
        lin.loads(text)
