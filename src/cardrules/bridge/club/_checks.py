"""Checks the totals and places that a file states. Any accepted method of scoring will do."""

import itertools
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

import attrs

from cardrules import InvalidValueError
from cardrules.bridge import Finding, Record
from cardrules.bridge.club._event import Event, Stated, number_in
from cardrules.bridge.club._pairs import MATCHPOINTS, averages, boards_played, earnings, totals
from cardrules.bridge.club._ranking import method_of
from cardrules.bridge.club._teams import matches

_PERCENTAGES = ("totalpercentage", "percentage")
_HALF_A_HUNDREDTH = Fraction(1, 200)
_SUMS = ("totalscore", "totalimp", "totalvp", "imp")


class _Claim(NamedTuple):
    entrant: str
    text: str
    total: Fraction
    cells: Stated
    line: int | None


def findings(records: Iterable[Record]) -> tuple[Finding, ...]:
    """What :func:`cardrules.bridge.audit` cannot see in one event: its totals and its places.

    Totals are judged by the scores as recorded, and by the method that explains the most of them.
    """
    event = Event(records)
    try:
        method = method_of(event)
    except InvalidValueError:
        return ()
    columns = _PERCENTAGES if method in MATCHPOINTS else _SUMS
    claims = [
        _Claim(event.label_of(row), text, total, row, line)
        for line, row in event.stated
        for text in [next((row[name] for name in columns if name in row), "")]
        if (total := number_in(text)) is not None
    ]
    if len({each.cells.get("session") for each in claims}) > 1:  # they are totals of one session
        return tuple(attrs.evolve(each, file=event.file) for each in _wrong_places(claims))
    if not (claims and event.boards):
        return ()
    found = (*_wrong_totals(event, method, claims), *_wrong_places(claims))
    return tuple(attrs.evolve(each, file=event.file) for each in found)


def _wrong_totals(event: Event, method: str, claims: list[_Claim]) -> list[Finding]:
    decimals = max(len(each.text.partition(".")[2]) for each in claims)
    plain = [each for each in claims if "adjustment" not in each.cells]
    best: list[tuple[_Claim, Fraction]] | None = None
    for scores, slack in _accepted_totals(event, method):
        most = slack + Fraction(1, 2 * 10**decimals)
        misses = [
            (c, scores.get(c.entrant, Fraction()))
            for c in plain
            if abs(c.total - scores.get(c.entrant, 0)) > most
        ]
        if best is None or len(misses) < len(best):
            best = misses
        if not best:
            break
    # One slip changes a few totals. When many are off, the program has a method of its own.
    if best is None or (best and (event.findings or 3 * len(best) > len(plain))):
        return [Finding("method_unclear", claims[0].line, False, subject="TotalScoreTable")]
    places = Decimal(10) ** -min(4, max(2, decimals))
    return [
        Finding(
            "wrong_total",
            claim.line,
            True,
            claim.text,
            Decimal(float(score)).quantize(places),
            subject=claim.entrant,
        )
        for claim, score in best
    ]


def _accepted_totals(event: Event, method: str) -> Iterator[tuple[dict[str, Fraction], Fraction]]:
    """Each with how far it may be off, if the program rounded each board before it added."""
    if method == "teams":
        yield from _team_totals(event)
        return
    sizes = {sum(bool(table.scores) for table in board.tables) for board in event.boards}
    methods = MATCHPOINTS if method in MATCHPOINTS else (method,)
    for name, by_session, drop in itertools.product(
        methods, (True, False), range(3 if method == "butler" else 1)
    ):
        earned = earnings(event.boards, name, drop=drop, by_session=by_session)
        played = boards_played(earned)
        if name in MATCHPOINTS:
            # A board that is scaled up may be rounded to a tenth of a matchpoint.
            slack = _HALF_A_HUNDREDTH + (Fraction(5, 2 * max(sizes)) if len(sizes) > 1 else 0)
            yield totals(earned, name), slack
            yield averages([each._replace(weight=1) for each in earned]), slack
            continue
        slack, mean = max(played.values()) * _HALF_A_HUNDREDTH, averages(earned)
        yield totals(earned, name), slack
        yield mean, _HALF_A_HUNDREDTH
        for scale in (1, max(sizes) - 1):
            yield {each: scale * played[each] * mean[each] for each in mean}, slack


def _team_totals(event: Event) -> Iterator[tuple[dict[str, Fraction], Fraction]]:
    """By the file's own scale of victory points, by the WBF's, or by net IMPs."""
    own, wbf, net = (defaultdict[str, Fraction](Fraction) for _ in range(3))
    for (*_, home, away), texts in event.match_scores.items():
        for team, text in zip((home, away), texts, strict=True):
            own[team] += number_in(text) or 0
    for match in matches(event.boards)[0]:
        for side, team in enumerate(match.teams):
            wbf[team] += Fraction(match.victory_points[side])
            net[team] += match.imps[side] - match.imps[1 - side]
    return ((each, Fraction()) for each in (own, wbf, net))


def _wrong_places(claims: list[_Claim]) -> list[Finding]:
    """By the file's own totals, in whichever fields explain the most. A tie may have been split."""
    if any("adjustment" in each.cells for each in claims):
        return []
    options = [
        list(_misplaced(claims, by))
        for by in (
            ("session",),
            ("session", "direction"),
            ("session", "section"),
            ("session", "direction", "section"),
        )
    ]
    fewest = min(options, key=len)
    return fewest if 2 * len(fewest) <= len(claims) else []


def _misplaced(claims: list[_Claim], by: tuple[str, ...]) -> Iterator[Finding]:
    fields = defaultdict(list)
    for claim in claims:
        fields[tuple(map(claim.cells.get, by))].append(claim)
    for field in fields.values():
        ranked = sorted(each.total for each in field)
        for claim in field:
            first, last = (
                1 + len(field) - bisect_right(ranked, claim.total),
                len(field) - bisect_left(ranked, claim.total),
            )
            place = number_in(claim.cells.get("rank", "").strip("="))
            if place and not first <= place <= last:
                yield Finding(
                    "wrong_place", claim.line, True, int(place), first, subject=claim.entrant
                )
