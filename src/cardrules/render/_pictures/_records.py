"""A file's record of a board, and an audit."""

from collections.abc import Sequence

from cardrules import Hand, bridge
from cardrules.render._layout._parts import MUTED, RED, Line, Part, Row, Stack, Table, Text
from cardrules.render._pictures._bridge import auction_table, trick_table
from cardrules.render._pictures._compass import compass, with_points
from cardrules.render._pictures._dispatch import draw, drawing_many
from cardrules.render._pictures._style import badge, head, marked, notes, numeral, small, title
from cardrules.render._text._records import (
    finding_causes,
    finding_message,
    finding_place,
    finding_severity,
    record_heading,
    record_outcome,
    summary_heading,
    summary_rows,
)
from cardrules.render._words import Words


def _hands(record: bridge.Record, words: Words) -> list[Part]:
    if deal := record.deal:
        return [with_points(deal, words, record.vulnerability)]
    written = zip(bridge.Seat, record.hands, strict=True)
    hands = {seat: Hand(set(hand)) for seat, hand in written if hand}
    return [compass(hands, words, remarks={}, vulnerability=record.vulnerability)] if hands else []


def _calls_and_cards(record: bridge.Record, words: Words) -> list[Part]:
    """Tables of what is legal and known; anything else is listed as the file has it."""
    parts: list[Part] = []
    if auction := record.auction:
        parts.append(auction_table(auction, words))
    elif record.calls:
        parts += notes([words("record.calls", calls=[turn.call or "?" for turn in record.calls])])
    if tricks := record.played_tricks:
        parts.append(trick_table(tricks, words))
    if sum(len(trick.cards) for trick in tricks) < len(record.play):
        parts += notes([words("record.play", cards=[turn.card or "?" for turn in record.play])])
    return parts


@draw.register
def _record(record: bridge.Record, words: Words) -> Part:
    names = [
        words("record.player", seat=seat, name=record.player(seat))
        for seat in bridge.Seat
        if record.player(seat)
    ]
    heading, outcome = record_heading(record, words), record_outcome(record, words)
    faults = [fault for fault in record.faults if fault.is_error]
    parts = [
        *([title(heading)] if heading else []),
        *([small(words("style.comma").join(names))] if names else []),
        *([Text(outcome, bold=True)] if outcome else []),
        *_hands(record, words),
        *_calls_and_cards(record, words),
        *([_findings(faults, words)] if faults else []),
    ]
    return Stack(parts or [Text(words("record.empty"))])


@draw.register
def _finding(finding: bridge.Finding, words: Words) -> Part:
    severity = badge(finding_severity(finding, words), RED if finding.is_error else MUTED, size=11)
    heading = Row([severity, small(finding_place(finding, words))], gap=6)
    causes = map(small, finding_causes(finding, words))
    return Stack([heading, Text(finding_message(finding, words)), *causes], gap=3)


@drawing_many(bridge.Finding)
def _findings(findings: Sequence[bridge.Finding], words: Words) -> Part:
    return Table([Line([_finding(each, words)]) for each in findings], "<", padding=(8, 0))


def _report(summary: bridge.AuditSummary, findings: Sequence[bridge.Finding], words: Words) -> Part:
    parts = [marked(not summary.errors, summary_heading(summary, words), words)]
    parts += [_findings(findings, words)] if findings else []
    if rows := summary_rows(summary, words):
        lines = [Line([Text(kind, 13), numeral(yes), numeral(no)]) for kind, yes, no in rows[1:]]
        parts.append(Table([head(*rows[0]), *lines], "<>>", padding=(3, 5)))
    return Stack(parts)


@draw.register
def _summary(summary: bridge.AuditSummary, words: Words) -> Part:
    return _report(summary, (), words)


@draw.register
def _audit(audit: bridge.Audit, words: Words) -> Part:
    return _report(audit.summary, audit.findings, words)
