"""Small PBN and LIN inputs, and the corpus of real files."""

import csv
import functools

import pytest

from cardrules import bridge
from cardrules.formats import lin, pbn

from support import ROOT

CORPUS = ROOT.parent / "shared" / "corpus"
needs_corpus = pytest.mark.skipif(
    not CORPUS.is_dir(), reason="the real files are other people's, and live in ../shared/corpus"
)

DEAL = "N:AKQ2.432.432.432 JT9.AKQ5.765.765 876.JT9.AKQJ.AK8 543.876.T98.QJT9"
LIN_DEAL = "3S876HJT9DAKQJCAK8,S543H876DT98CQJT9,SAKQ2H432D432C432,SJT9HAKQ5D765C765"

# 3NT by South. East takes four hearts, and South the other nine.
PLAY = (
    "8H 2H QH 9H  AH TH 6H 3H  KH JH 7H 4H  5H 8C 9C 2C  JS 6S 3S AS  KS 9S 7S 4S  QS TS 8S 5S "
    "2S 5C KC TC  2D 5D AD 8D  KD 9D 3D 6D  QD TD 4D 7D  JD JC 3C 6C  AC QC 4C 7C"
)
# The same cards in columns: West, North, East, South.
ROWS = """\
H8 H2 HQ H9
H6 H3 HA HT
H7 H4 HK HJ
C9 C2 H5 C8
S3 SA SJ S6
S4 SK S9 S7
S5 SQ ST S8
CT S2 C5 CK
D8 D2 D5 DA
D9 D3 D6 DK
DT D4 D7 DQ
CJ C3 C6 DJ
CQ C4 C7 CA
"""
# The Play tag is on line 11.
BOARD = f"""\
[Board "1"]
[Dealer "N"]
[Vulnerable "None"]
[Deal "{DEAL}"]
[Declarer "S"]
[Contract "3NT"]
[Result "9"]
[Score "NS 400"]
[Auction "N"]
Pass Pass 1NT Pass 3NT Pass Pass Pass
[Play "W"]
{ROWS}"""

LIN_CALLS = "mb|p|mb|p|mb|1N|mb|p|mb|3N|mb|p|mb|p|mb|p|"
LIN_CARDS = [f"pc|{card[::-1]}|" for card in PLAY.split()]
LIN_BOARD = f"pn|s,w,n,e|md|{LIN_DEAL}|ah|Board 1|sv|o|{LIN_CALLS}{''.join(LIN_CARDS)}\n"


def edited(text, *changes):
    """``text`` with each old piece, which must be there once, replaced by the next argument."""
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    return text


def board(*changes):
    [record] = pbn.loads(edited(BOARD, *changes))
    return record


def lin_match(results="3NS=,", cards=52, more=""):
    """A vugraph file of one table, which is on line 4."""
    return (
        f"vg|Cup,Final,I,1,1,Home,0,Away,0|\nrs|{results}|\npn|a,b,c,d,e,f,g,h|pg||\n"
        f"qx|o1|st||md|{LIN_DEAL}|sv|o|{LIN_CALLS}{''.join(LIN_CARDS[:cards])}{more}\n"
    )


def cards_of(record):
    return " ".join(str(turn.card) for turn in record.play)


def errors(records):
    return [(f.code, f.line, f.recorded, f.computed) for f in bridge.audit(records).errors]


def codes(records):
    return [finding.code for finding in bridge.audit(records)]


def corpus_counts():
    if not CORPUS.is_dir():
        return {}
    with (CORPUS / "SOURCES.tsv").open(encoding="utf-8", newline="") as file:
        return {row["file"]: int(row["boards"]) for row in csv.DictReader(file, delimiter="\t")}


def module_for(name):
    return pbn if name.endswith(".pbn") else lin


@functools.cache
def corpus_records(name):
    return list(module_for(name).load(CORPUS / name))
