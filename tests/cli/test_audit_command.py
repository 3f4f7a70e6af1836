import io
import json
import sys
from urllib.parse import quote

import pytest

from cardrules.cli import main
from cardrules.cli._console import Progress

from support import run_cli
from support.records import BOARD, LIN_BOARD, edited, lin_match

WRONG = edited(BOARD, "400", "600")


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    texts = {
        "good.pbn": f"A title\n{BOARD}",
        "wrong.pbn": WRONG,
        "match.txt": lin_match("3NS+1,"),
        "letter.pbn": "Dear partner",
    }
    for name, text in texts.items():
        (tmp_path / name).write_text(text)


def audit(*arguments):
    return run_cli("bridge", "audit", *arguments)


def test_notes_alone_pass():
    run = audit("good.pbn")
    assert (run.status, run.err) == (0, "")
    assert run.out.startswith("good.pbn, line 1, board 1: note:")
    assert audit("good.pbn", "--errors-only").out.startswith("1 record: 0 errors, 1 note\n")


def test_errors_in_either_format_whatever_the_name():
    run = audit("wrong.pbn", "match.txt")
    assert run.status == 1
    assert "wrong.pbn, line 8, board 1: error: 3NT by South" in run.out
    assert "match.txt, line 4, board 1: error: the result gives declarer 10 tricks" in run.out
    assert "記録1件：エラー1件" in audit("wrong.pbn", "--lang", "ja").out


def test_json():
    data = json.loads(audit("wrong.pbn", "match.txt", "--json").out)
    first = data["findings"][0]
    names = ("code", "file", "line", "is_error", "recorded", "computed")
    assert [first[name] for name in names] == ["wrong_score", "wrong.pbn", 8, True, 600, 400]
    assert first["causes"][0]["kind"] == "wrong_vulnerability"
    assert (len(data["findings"]), data["summary"]["errors"], data["refused"]) == (2, 2, [])
    assert json.loads(audit("good.pbn", "--json", "--errors-only").out)["findings"] == []


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        (["letter.pbn"], "not_a_record"),
        (["absent.pbn"], "cannot_open_record"),
        (["."], "cannot_open_record"),
        (["good.pbn", "--encoding", "klingon"], "unknown_encoding"),
        (["https://www.bridgebase.com/tools/handviewer.html?myhand=1"], "address_without_board"),
    ],
)
def test_bad_input(arguments, code):
    run = audit(*arguments, "--json")
    assert (run.status, run.err.count("\n"), json.loads(run.out)["error"]["code"]) == (2, 1, code)


def test_a_bad_file_does_not_hide_the_others():
    run = audit("letter.pbn", "wrong.pbn", "--json")
    data = json.loads(run.out)
    assert (run.status, len(data["findings"]), data["refused"][0]["code"]) == (2, 1, "not_a_record")
    assert run.err.startswith("cardrules: letter.pbn: no bridge board")


def test_an_address_and_standard_input(monkeypatch):
    address = f"https://www.bridgebase.com/tools/handviewer.html?lin={quote(LIN_BOARD)}"
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(WRONG.encode("utf-16"))))
    assert "2 records: 1 error" in audit(address, "-").out


@pytest.mark.parametrize("is_terminal", [True, False])
def test_progress_shows_on_a_terminal_only(monkeypatch, capsys, is_terminal):
    monkeypatch.setattr(Progress, "_SECONDS", 0)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: is_terminal)
    main(["bridge", "audit", "good.pbn"])
    shown = "good.pbn: record 1..."
    assert capsys.readouterr().err == f"{shown}\r{' ' * len(shown)}\r" * is_terminal
