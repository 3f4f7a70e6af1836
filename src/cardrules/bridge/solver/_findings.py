"""What a record says that only a solver can check: its claim, its table and its par."""

import contextlib
from collections.abc import Iterator

import attrs

from cardrules import CardRulesError, bridge
from cardrules._core.checks import require
from cardrules.bridge import Finding, Record, Seat, Side
from cardrules.bridge._internal import BOOK, stated_par, stated_tricks
from cardrules.bridge.solver._claims import check_claim
from cardrules.bridge.solver._solving import Using, uses_dds
from cardrules.bridge.solver._table import table


def findings(record: Record, *, using: Using = None) -> tuple[Finding, ...]:
    """What :func:`cardrules.bridge.audit` cannot see. A play that is illegal is left to it."""
    uses_dds(using)
    if require("record", record, Record).deal is None:
        return ()
    found = (*_of_claim(record, using), *_of_analysis(record, using))
    return tuple(attrs.evolve(each, file=record.file, board=record.board) for each in found)


def _of_claim(record: Record, using: Using) -> Iterator[Finding]:
    # With no card recorded, a "claim" is only how the file states the result.
    if record.claim is not None and record.play:
        with contextlib.suppress(CardRulesError):
            verdict = check_claim(record, using=using)
            if verdict.claimed != verdict.most:
                is_error = not verdict.can_be_made
                yield Finding(
                    "claim_fails" if is_error else "tricks_conceded",
                    record._line_of("claim"),
                    is_error,
                    verdict.claimed,
                    verdict.most,
                    trick=len(record.play) // 4 + 1,
                )


def _of_analysis(record: Record, using: Using) -> Iterator[Finding]:
    tables, score = stated_tricks(record), stated_par(record)
    if record.deal is None or not (tables or (score is not None and record.vulnerability)):
        return
    solved = table(record.deal, using=using)
    for stated in tables:
        for (seat, strain), tricks in solved.items():
            said = stated.exact.get((seat, strain))
            if said not in (None, tricks) or ((seat, strain) in stated.failing and tricks > BOOK):
                subject = f"{stated.name} {strain}"
                line = stated.line or record.line
                yield Finding(
                    "wrong_trick_table", line, True, said or 0, tricks, subject=subject, seat=seat
                )
    if score is not None and record.vulnerability:
        # Where both sides make the same contract, programs differ on who has it.
        dealers = (record.dealer or Seat.NORTH, *Seat)
        pars = [bridge.par(solved, dealer=d, vulnerability=record.vulnerability) for d in dealers]
        if all(each.net(Side.NS) != score for each in pars):
            yield Finding("wrong_par", record.line, True, score, pars[0].net(Side.NS))
