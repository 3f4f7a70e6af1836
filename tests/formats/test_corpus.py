"""The 55 real files. They are not part of the project, so these tests skip without them."""

from collections import Counter
from fractions import Fraction

import attrs
import pytest

from cardrules import bridge
from cardrules.formats import lin, pbn

from support.records import corpus_counts, corpus_records, module_for, needs_corpus

pytestmark = needs_corpus

LARGE = "pbn/rpbridge-2012-finals-damaged.pbn"
NAMES = [
    pytest.param(name, marks=[pytest.mark.exhaustive] * (name == LARGE)) for name in corpus_counts()
]

# Every error in the corpus, each looked up in its file. All the other files have none.
ERRORS = {
    "pbn/rpbridge-inline-comments.pbn": [("wrong_declarer", 17), ("card_not_held", 27)],
    "pbn/okbridge-cross-imps.pbn": [("wrong_score", 5765)],
    "pbn/samtronix-lessons.pbn": [("wrong_score", 19)],
    "pbn/etc-1999-r37.pbn": [("wrong_contract", 167)],
    "pbn/bridgecomposer-acbl-traveller.pbn": [("wrong_score", line) for line in (153, 154, 155)],
    "lin/vugraph-2016-wbg-women-sf.lin": [("claim_differs", 47), ("illegal_call", 310)],
    "lin/vugraph-2016-youth-rr17.lin": [
        ("claim_differs", 25),
        ("auction_falls_short", 143),
        ("claim_differs", 144),
    ],
    "lin/vugraph-nbf-league.lin": [("wrong_contract", 140)],
    "lin/vugraph-indonesia-trial.lin": [("wrong_declarer", 31), ("claim_differs", 31)],
    "lin/vugraph-pula-teams.lin": [("wrong_tricks", 39), ("claim_differs", 117)],
}
COUNTED_ERRORS = {
    "lin/vugraph-2016-hna-cup.lin": {"card_not_held": 27},
    LARGE: {
        "wrong_declarer": 3767,
        "card_not_held": 3765,
        "wrong_contract": 301,
        "impossible_tricks": 1,
    },
}


@pytest.mark.parametrize("name", NAMES)
def test_every_board_is_read_and_only_real_errors_are_found(name):
    records = corpus_records(name)
    assert len(records) == corpus_counts()[name]
    found = bridge.audit(records).errors
    if name in COUNTED_ERRORS:
        assert Counter(finding.code for finding in found) == COUNTED_ERRORS[name]
    else:
        assert [(finding.code, finding.line) for finding in found] == ERRORS.get(name, [])


@pytest.mark.parametrize(
    ("name", "code", "count"),
    [
        ("etc-1999-r37", "marked_revoke", 1),
        ("etc-1999-r08-placeholders", "unconfirmed_pass_out", 40),
        ("robobridge-match-imps", "method_unclear", 1),
    ],
)
def test_what_is_irregular_or_unknown_is_a_note(name, code, count):
    findings = bridge.audit(corpus_records(f"pbn/{name}.pbn"))
    assert [f.is_error for f in findings if f.code == code] == [False] * count


@pytest.mark.exhaustive
@pytest.mark.parametrize("name", NAMES)
def test_writing_and_reading_again(name):
    records, module = corpus_records(name), module_for(name)
    assert module.loads(module.dumps(records)) == records
    if module is lin:
        assert pbn.loads(pbn.dumps(records)) == records
        return

    def core(record):
        calls = [attrs.evolve(turn, marks=(), comments=()) for turn in record.calls]
        cards = [turn.card for turn in record.play]
        return record.board, record.hands, record.players, calls, cards, record.result

    assert list(map(core, lin.loads(lin.dumps(records)))) == list(map(core, records))


def compared(name, column, method):
    """Each traveller row's board, its figure in ``column``, and ours."""
    for record in corpus_records(f"pbn/{name}.pbn"):
        scores = [row.score for row in record.traveller for _ in range(row.tables)]
        ours = dict(zip(scores, method(scores), strict=True))
        for row in record.traveller:
            yield record.board, Fraction(row.cell(column)), ours[row.score]


def test_cross_imps_match_okbridge():
    rows = list(
        compared("okbridge-cross-imps", "IMP_NS", lambda s: bridge.cross_imps(s, average=True))
    )
    off = [board for board, theirs, ours in rows if abs(theirs - ours) > Fraction(1, 100)]
    assert (len(rows), off) == (5172, [395] * 12)  # the board with a score of -55


def test_matchpoints_match_ruitenboer():
    def percentages(scores):
        return [50 * points / (len(scores) - 1) for points in bridge.matchpoints(scores)]

    rows = list(compared("ruitenboer-2014-session1", "Imp_NS", percentages))
    assert len(rows) == 234
    assert all(theirs == round(ours, 3) for _, theirs, ours in rows)


def test_halved_matchpoints_match_bridgecomposer():
    rows = list(
        compared(
            "bridgecomposer-acbl-traveller", "MP_NS", lambda s: bridge.matchpoints(s, halved=True)
        )
    )
    assert len(rows) == 8
    assert all(theirs == ours for _, theirs, ours in rows)


def test_imps_match_robobridge():
    rooms = {}
    for record in corpus_records("pbn/robobridge-410-tables.pbn"):
        if record.imps is not None:
            rooms.setdefault((record.board, record.deal), []).append(record)
    assert len(rooms) == 197
    for first, second in rooms.values():
        assert first.imps == -second.imps == bridge.imps(first.score - second.score)
