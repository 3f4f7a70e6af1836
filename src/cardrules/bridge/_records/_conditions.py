"""What a record's tags say of its event, as plain values."""

import re
from typing import NamedTuple

from cardrules.bridge._records._record import Record


class Conditions(NamedTuple):
    teams: frozenset[str]
    occasion: tuple[str | None, ...]  # the event, stage and round
    room: str  # in lower case
    year: int | None
    is_duplicate: bool  # not rubber bridge, Chicago or the like
    has_old_imp_scale: bool
    is_butler: bool
    may_be_match: bool  # no method is named that compares more than two tables
    has_score_text: bool  # a score that is no number, such as an average


def conditions_of(record: Record) -> Conditions:
    tag = {each.name.lower(): each.value for each in reversed(record.tags)}.get
    scoring = f"{tag('scoring', '')};{tag('competition', '')}".lower()
    year = re.match("[0-9]{4}", tag("date") or tag("eventdate") or "")
    not_a_match = "cross|butler|datum|imp_19|cavendish|pairs|individual|bam|mp[12]|matchpoints"
    return Conditions(
        teams=frozenset(filter(None, (tag("hometeam"), tag("visitteam")))),
        occasion=(tag("event"), tag("stage"), tag("round")),
        room=tag("room", "").lower(),
        year=int(year[0]) if year else None,
        is_duplicate=not re.search("rubber|chicago|mini|oldmp", scoring),
        has_old_imp_scale="imp_19" in scoring,
        is_butler="butler" in scoring,
        may_be_match=not re.search(not_a_match, scoring),
        has_score_text=tag("score") is not None,
    )
