"""Verdicts on cribbage counts."""

from typing import Any

from cardrules import cribbage
from cardrules.render._dispatch import describe
from cardrules.render._json import export_with
from cardrules.render._layout._parts import Part
from cardrules.render._pictures import draw
from cardrules.render._subjects.verdicts import verdict_picture, verdict_text
from cardrules.render._words import Words


@describe.register
def _cribbage_slip_text(slip: cribbage.Slip, words: Words) -> str:
    parts = dict(zip(("first", "second"), (describe(p, words) for p in slip.parts), strict=False))
    cards = slip.cards or slip.ranks
    return words(f"cribbage.slip.{slip.kind}", cards=cards, points=abs(slip.points), **parts)


def _ruling(verdict: "cribbage.Verdict[Any]", words: Words) -> tuple[str, list[str]]:
    """What was found, and who pegs what."""
    if verdict.correct or not verdict.is_judged:
        return "right" if verdict.correct else "unsure", []
    key = "verdict.undercount" if verdict.muggins else "verdict.overcount"
    return "wrong", [words(key, pegged=verdict.pegged, points=verdict.muggins or verdict.overcount)]


@describe.register(cribbage.Verdict)
def _verdict_text(verdict: "cribbage.Verdict[Any]", words: Words) -> str:
    return verdict_text(verdict, *_ruling(verdict, words), words)


@draw.register(cribbage.Verdict)
def _verdict_picture(verdict: "cribbage.Verdict[Any]", words: Words) -> Part:
    return verdict_picture(verdict, *_ruling(verdict, words), words)


export_with(cribbage.Verdict, "correct", "is_judged", "pegged", "muggins", "overcount")
