"""What the verdicts of the two games share."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, TypeAlias

from cardrules.render._dispatch import describe
from cardrules.render._layout._parts import Part, Stack, Text
from cardrules.render._layout._style import bullets, marked, notes
from cardrules.render._pictures import draw
from cardrules.render._words import Words

if TYPE_CHECKING:
    from cardrules import bridge, cribbage

AnyVerdict: TypeAlias = "cribbage.Verdict[cribbage.HandScore | cribbage.PlayScore] | bridge.Verdict"


def verdict_text(verdict: AnyVerdict, finding: str, remarks: Sequence[str], words: Words) -> str:
    lines = [_heading(verdict, finding, words), *cause_lines(verdict, words)]
    return "\n".join([*lines, *remarks, describe(verdict.score, words)])


def verdict_picture(
    verdict: AnyVerdict, finding: str, remarks: Sequence[str], words: Words
) -> Part:
    heading = marked(verdict.correct, _heading(verdict, finding, words), words)
    parts = [heading, *cause_parts(verdict, words), *notes(remarks)]
    return Stack([*parts, draw(verdict.score, words)])


def _heading(verdict: AnyVerdict, finding: str, words: Words) -> str:
    return words(f"verdict.{finding}", claimed=verdict.claimed, total=verdict.score.total)


def _causes(verdict: AnyVerdict, words: Words) -> tuple[list[str], list[str]]:
    """The sentences that lead up to the list of slips, and the list."""
    if verdict.correct:
        return [], []
    # That a total cannot occur is said of the claim; it is no way to arrive at it.
    lead = [describe(slip, words) for slip in verdict.causes if slip.kind == "impossible_total"]
    slips = [describe(slip, words) for slip in verdict.causes if slip.kind != "impossible_total"]
    key = "causes" if len(slips) > 1 else "one_cause" if slips else "no_cause"
    return [*lead, words(f"verdict.{key}")], slips


def cause_lines(verdict: AnyVerdict, words: Words) -> list[str]:
    lead, slips = _causes(verdict, words)
    return [*lead, *(f"  - {slip}" for slip in slips)]


def cause_parts(verdict: AnyVerdict, words: Words) -> list[Part]:
    lead, slips = _causes(verdict, words)
    return [*map(Text, lead), *bullets(slips)]
