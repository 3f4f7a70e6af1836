"""Verdicts, revokes and par as text."""

from typing import TypeAlias

from cardrules import bridge, cribbage
from cardrules.render._text._bridge import item_name
from cardrules.render._text._dispatch import describe
from cardrules.render._words import Words

AnyVerdict: TypeAlias = "cribbage.Verdict[cribbage.HandScore | cribbage.PlayScore] | bridge.Verdict"

_ALTERNATIVES_SHOWN = 4


def is_judged(verdict: AnyVerdict) -> bool:
    return isinstance(verdict, bridge.Verdict) or verdict.is_judged


def verdict_heading(verdict: AnyVerdict, words: Words) -> str:
    key = "right" if verdict.correct else "wrong" if is_judged(verdict) else "unsure"
    return words(f"verdict.{key}", claimed=verdict.claimed, total=verdict.score.total)


def verdict_causes(verdict: AnyVerdict, words: Words) -> tuple[list[str], list[str]]:
    """The sentences that lead up to the list of slips, and the list."""
    if verdict.correct:
        return [], []
    # That a total cannot occur is said of the claim; it is no way to arrive at it.
    lead = [describe(slip, words) for slip in verdict.causes if slip.kind == "impossible_total"]
    slips = [describe(slip, words) for slip in verdict.causes if slip.kind != "impossible_total"]
    key = "causes" if len(slips) > 1 else "one_cause" if slips else "no_cause"
    return [*lead, words(f"verdict.{key}")], slips


def verdict_notes(verdict: AnyVerdict, words: Words) -> list[str]:
    """In cribbage, who pegs what; in bridge, the results that do give the claim."""
    if verdict.correct or not is_judged(verdict):
        return []
    if isinstance(verdict, cribbage.Verdict):
        key = "verdict.undercount" if verdict.muggins else "verdict.overcount"
        return [words(key, pegged=verdict.pegged, points=verdict.muggins or verdict.overcount)]
    alternatives = verdict.alternatives
    shown = [
        words("verdict.result", contract=other.contract, tricks=other.tricks)
        for other in alternatives[:_ALTERNATIVES_SHOWN]
    ]
    more = len(alternatives) - len(shown)
    key = "verdict.more_alternatives" if more else "verdict.alternatives"
    results = words("verdict.separator").join(shown)
    return [words(key, claimed=verdict.claimed, results=results, more=more)] if shown else []


def cause_lines(verdict: AnyVerdict, words: Words) -> list[str]:
    lead, slips = verdict_causes(verdict, words)
    return [*lead, *(f"  - {slip}" for slip in slips)]


def par_heading(par: bridge.Par, words: Words) -> str:
    side = max(bridge.Side, key=par.net)
    return words(
        "par.heading" if par.results else "par.passed_out",
        side=side,
        points=par.net(side),
        vulnerability=par.vulnerability,
        dealer=par.dealer,
    )


@describe.register(cribbage.Verdict)
@describe.register(bridge.Verdict)
def _verdict(verdict: AnyVerdict, words: Words) -> str:
    lines = [verdict_heading(verdict, words), *cause_lines(verdict, words)]
    return "\n".join([*lines, *verdict_notes(verdict, words), describe(verdict.score, words)])


@describe.register
def _cribbage_slip(slip: cribbage.Slip, words: Words) -> str:
    parts = dict(zip(("first", "second"), (describe(p, words) for p in slip.parts), strict=False))
    cards = slip.cards or slip.ranks
    return words(f"cribbage.slip.{slip.kind}", cards=cards, points=abs(slip.points), **parts)


@describe.register
def _bridge_slip(slip: bridge.Slip, words: Words) -> str:
    details: dict[str, object] = {"points": abs(slip.points)}
    if slip.items:
        details["item"] = item_name(slip.items[0], words)
    if other := slip.scored_as:
        vulnerable = words("bridge.vulnerable" if other.vulnerable else "bridge.not_vulnerable")
        details |= {"contract": other.contract, "tricks": other.tricks, "vulnerable": vulnerable}
    return words(f"bridge.slip.{slip.kind}", **details)


@describe.register
def _revoke(transfer: bridge.RevokeTransfer, words: Words) -> str:
    ruling = words(
        "revoke.transfer" if transfer.tricks else "revoke.nothing",
        tricks=transfer.tricks,
        side=transfer.to,
        reason=words(f"revoke.reason.{transfer.kind}"),
    )
    return "\n".join([ruling, words("revoke.redress")])


@describe.register
def _par(par: bridge.Par, words: Words) -> str:
    return "\n".join([par_heading(par, words), *(f"  {words.name(r)}" for r in par.results)])
