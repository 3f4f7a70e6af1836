import io
import os
import subprocess
import sys

import pytest

from cardrules import bridge, formats
from cardrules.formats import pbn

from support import ROOT, run_cli
from support.records import BOARD, CORPUS, LIN_DEAL, needs_corpus


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.pbn").write_text(f'[Zone "2"]\n[Annotator "A|B"]\n{BOARD}')
    (tmp_path / "b.lin").write_text(f"md|{LIN_DEAL}|sv|o|\nmd|4|sv|e|\nmd|3|sv|o|")


def convert(*arguments):
    return run_cli("bridge", "convert", *arguments)


def test_pbn_is_in_export_format():
    lines = convert("a.pbn", "--to", "pbn").out.split("\r\n")
    names = [line[1:].split()[0] for line in lines if line.startswith("[")]
    assert lines[:2] == ["% PBN 2.1", "% EXPORT"]
    assert " ".join(names) == (
        "Event Site Date Board West North East South Dealer Vulnerable Deal Scoring Declarer "
        "Contract Result Annotator Score Zone Auction Play"
    )


def test_a_board_with_no_number_gets_the_next_that_fits():
    run = convert("a.pbn", "b.lin", "--to", "pbn", "-o", "out.pbn")
    assert [record.board for record in pbn.load("out.pbn")] == [1, 17, 6, 33]
    assert (run.status, run.out, run.err.count("becomes board")) == (0, "", 3)


def test_it_says_what_was_not_kept():
    run = convert("a.pbn", "--to", "lin")
    assert formats.loads(run.out)[0].result == pbn.loads(BOARD)[0].result
    assert "scores" in run.err
    assert "Zone, Annotator" in run.err
    assert convert("a.pbn", "--to", "pbn").err == ""


def test_the_output_is_never_an_input_nor_half_written(tmp_path, monkeypatch):
    os.link("a.pbn", "same.pbn")
    (tmp_path / "old.lin").write_text("old")
    before = {path.name: path.read_bytes() for path in tmp_path.iterdir()}
    assert convert("a.pbn", "--to", "pbn", "-o", "same.pbn").status == 2
    assert convert("a.pbn", "missing.pbn", "--to", "lin", "-o", "old.lin").status == 2
    assert convert("a.pbn", "--to", "lin", "-o", "no/folder.lin").status == 2

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    assert (
        "空きがありません" in convert("a.pbn", "--to", "lin", "-o", "old.lin", "--lang", "ja").err
    )
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == before


@pytest.mark.skipif(os.name != "posix", reason="closes streams with a shell")
@pytest.mark.parametrize(
    ("command", "status"),
    [("- <&-", 2), ("a.pbn 2>&-", 0), ("missing 2>&-", 2), ("a.pbn >&- 2>&-", 0)],
)
def test_an_audit_with_a_stream_closed(command, status):
    line = f'"{sys.executable}" -m cardrules bridge audit {command}'
    run = subprocess.run(line, shell=True, capture_output=True, text=True)
    assert (run.returncode, "Traceback" in run.stderr, "cardrules:" in run.stdout) == (
        status,
        False,
        False,
    )


def assert_endplay_reads_the_same(path):
    peer = pytest.importorskip("endplay.parsers.pbn")
    text = convert(path, "--to", "pbn").out
    ours, theirs = pbn.loads(text), peer.load(io.StringIO(text, newline=None))
    assert [(r.hands, r.calls, r.play) for r in ours] == [
        (r.hands, r.calls, r.play) for r in formats.load(path)
    ]
    for record, board in zip(ours, theirs, strict=True):
        assert board.board_num == record.board
        assert not record.deal or bridge.Deal.parse(board.deal.to_pbn()) == record.deal
        calls = [bridge.Call.parse(str(bid).split("!")[0]) for bid in board.auction]
        assert calls == [turn.call for turn in record.calls]
        cards = [card.suit.name[0].upper() + card.rank.abbr for card in board.play]
        assert cards == [f"{turn.card.suit}{turn.card.rank}" for turn in record.play]


def test_endplay_reads_alerts_and_chat():
    assert_endplay_reads_the_same(ROOT / "tests" / "data" / "files" / "alert-and-chat.lin")


@needs_corpus
def test_endplay_reads_every_clean_lin_file():
    paths = sorted((CORPUS / "lin").iterdir())
    clean = [path for path in paths if not bridge.audit(formats.load(path)).errors]
    assert len(clean) == 10
    for path in clean:
        assert_endplay_reads_the_same(path)
