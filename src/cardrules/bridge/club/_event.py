"""Gathers an event from records of any format: who played each board, and what they scored."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator
from fractions import Fraction
from typing import NamedTuple

from cardrules._core.checks import require, wrong_type
from cardrules._core.spelling import fold
from cardrules.bridge import Finding, PassedOut, Record, Result, Side, TravellerRow
from cardrules.bridge._internal import (
    NUMBER,
    UNKNOWN,
    artificial_percents,
    is_not_played,
    whole_number,
)

_OUTCOMES = ("score_ns", "score_ew", "contract")
_ROOMS = ("open", "closed")

Stated = dict[str, str]
"""A row of the file's own ranking, by columns in lower case."""


class Table(NamedTuple):
    """One result. The pairs are by side."""

    entrants: tuple[str, ...]
    teams: tuple[str, ...]  # empty at pairs
    result: Result | PassedOut | None
    scores: tuple[int, ...]  # each as its own side sees it; empty if the score is artificial
    percents: tuple[int | Fraction, ...]  # if it is
    right_score: int | None  # North-South's, by the contract
    session: str
    section: str
    round: str
    line: int | None


_Gathered = dict[tuple[str, int], list[Table]]  # by session and board


class Board(NamedTuple):
    number: int
    tables: list[Table]


class Event:
    def __init__(self, records: Iterable[Record]) -> None:
        if isinstance(records, str) or not isinstance(records, Iterable):
            raise wrong_type(
                "records", "an iterable of Record, such as formats.load(path)", records
            )
        self.tags: dict[str, str] = {}
        self.file: str | None = None
        self.stated: list[tuple[int | None, Stated]] = []
        self.names: dict[str, str] = {}
        self.findings: list[Finding] = []
        self.match_scores: dict[tuple[str, ...], tuple[str, str]] = {}
        self._spellings: dict[str, str] = {}
        self._names_at: list[tuple[Table, int, str]] = []
        by_board, singles = self._gather(records)
        for key, tables in singles.items():
            # A traveller has its tables' results; only a pair's number can show that it lacks one.
            listed = {table.entrants for table in by_board.get(key, ())}
            fresh = (
                t
                for t in tables
                if not listed or (t.entrants not in listed and t.entrants[0].isdecimal())
            )
            by_board[key] += fresh
        self._label([table for tables in by_board.values() for table in tables])
        self.boards = [
            Board(key[1], list(map(self._labeled, by_board[key]))) for key in sorted(by_board)
        ]
        self.names |= {self.label_of(row): row["names"] for _, row in self.stated if "names" in row}

    def _gather(self, records: Iterable[Record]) -> tuple[_Gathered, _Gathered]:
        travellers: _Gathered = defaultdict(list)
        singles: _Gathered = defaultdict(list)
        for record in records:
            tags = {
                tag.name.lower(): tag.value
                for tag in (*require("each record", record, Record).header, *record.tags)
            }
            self.tags, self.file = tags | self.tags, self.file or record.file
            self.stated = self.stated or list(_stated_rows(record))
            if "homescore" in tags:
                match = tuple(
                    tags.get(name, "") for name in ("session", "round", "hometeam", "visitteam")
                )
                self.match_scores[match] = tags["homescore"], tags.get("visitscore", "")
            rows = record.traveller
            key = tags.get("session", ""), record.board or 0
            for row in rows or _own_row(record, tags):
                if table := self._table(row, record, tags):
                    (travellers if rows else singles)[key].append(table)
        return travellers, singles

    def _table(self, row: TravellerRow, record: Record, tags: Stated) -> Table | None:
        cells = {name.lower(): text for name, text in row.cells if text not in UNKNOWN}
        if row.score is None and any(
            is_not_played(cells.get(name, "")) for name in (*_OUTCOMES, "pairid_ns", "pairid_ew")
        ):
            return None
        entrants, teams, names = (
            tuple(cells.get(f"{stem}_{side}", "") for side in ("ns", "ew"))
            for stem in ("pairid", "teamid", "names")
        )
        entrants = next((each for each in (entrants, teams, names) if all(each)), ())
        entrants, teams = (tuple(map(self._spelled, each)) for each in (entrants, teams))
        marking = record.vulnerability
        right = row.result.net(Side.NS, marking) if row.result and marking else None
        percents = _percents(cells) if row.is_adjusted else ()
        scores = () if percents else _scores(row, cells, right)
        if not (entrants and record.board and (scores or percents)):
            is_sitting_out = (
                not (scores or percents or any(name in cells for name in _OUTCOMES))
                and not entrants
            )
            if not is_sitting_out:
                self.findings.append(
                    Finding("not_ranked", row.line, True, file=record.file, board=record.board)
                )
            return None
        session, section, round_ = (
            cells.get(name) or tags.get(name, "") for name in ("session", "section", "round")
        )
        teams = entrants if not all(teams) and cells.get("room", "").lower() in _ROOMS else teams
        right = None if row.is_adjusted else right
        table = Table(
            entrants,
            teams if all(teams) else (),
            row.result,
            scores,
            percents,
            right,
            session,
            section,
            round_,
            row.line,
        )
        self._names_at += [(table, side, name) for side, name in enumerate(names) if name]
        return table

    def _spelled(self, label: str) -> str:
        """01 and 1 are one pair, and so are Ann and ANN. The first spelling stands for all."""
        key = fold(label[:200])
        return self._spellings.setdefault(key.lstrip("0") or key, key if key.isdecimal() else label)

    def _label(self, tables: list[Table]) -> None:
        """Numbers repeat between sections and directions, and may change hands between sessions."""
        seats = {
            (table.session, each, table.section) for table in tables for each in table.entrants
        }
        self._by_section = _repeats(seat[:2] for seat in seats) and not any(t.teams for t in tables)
        rows = [row for _, row in self.stated if "pairid" in row]
        self._by_direction = any(
            table.entrants[0] == table.entrants[1] for table in tables
        ) or _repeats(
            (row.get("session"), row.get("section"), row["pairid"])
            for row in rows
            if "direction" in row
        )
        self._holders: dict[tuple[str, str], str] = {}
        holders = {
            (row.get("session", ""), self.label_of(row)): row["names"]
            for row in rows
            if "names" in row
        }
        if _repeats(label for label, _ in {(key[1], names) for key, names in holders.items()}):
            self._holders = holders
        self.names = {
            self._labeled(table).entrants[side]: name for table, side, name in self._names_at
        }

    def _labeled(self, table: Table) -> Table:
        if not (self._by_section or self._by_direction or self._holders):
            return table
        sides = zip(table.entrants, map(str, Side), strict=True)
        return table._replace(
            entrants=tuple(
                self._label_for(each, table.session, table.section, side) for each, side in sides
            )
        )

    def _label_for(self, number: str, session: str, section: str, direction: str) -> str:
        label = f"{section}:" * self._by_section + number + direction * self._by_direction
        return self._holders.get((session, label), label)

    def label_of(self, row: Stated) -> str:
        if "teamid" in row:
            return self._spelled(row["teamid"])
        direction = "".join(filter(str.isalpha, row.get("direction", ""))).upper()
        number = self._spelled(row.get("pairid", ""))
        return self._label_for(number, row.get("session", ""), row.get("section", ""), direction)


def _repeats(things: Iterable[Hashable]) -> bool:
    return any(count > 1 for count in Counter(things).values())


def _stated_rows(record: Record) -> Iterator[tuple[int | None, Stated]]:
    for tag in (*record.header, *record.tags):
        if tag.name.lower() == "totalscoretable":
            for row, line in zip(tag.rows, tag._row_lines or [None] * len(tag.rows), strict=False):
                cells = zip(map(str.lower, tag.columns), row, strict=False)
                yield line, {name: text for name, text in cells if text not in UNKNOWN}


def _own_row(record: Record, tags: Stated) -> list[TravellerRow]:
    """A record of one table, as a row. In the open room the home team sits North-South."""
    if record.result is None and record.score is None:
        return []
    cells = {name: text for name, text in tags.items() if name.startswith("pairid_")}
    teams = tags.get("hometeam") or "Home", tags.get("visitteam") or "Away"
    if (room := tags.get("room", "").lower()) in _ROOMS:
        cells["teamid_ns"], cells["teamid_ew"] = teams if room == "open" else teams[::-1]
    for side in Side if not room else ():
        cells[f"names_{side}"] = " & ".join(sorted(filter(None, map(record.player, side.seats))))
    row = TravellerRow(
        result=record.result,
        score=record.score,
        tables=1,
        is_adjusted=False,
        cells=tuple(cells.items()),
        line=record.line,
    )
    return [row]


def _percents(cells: Stated) -> tuple[int | Fraction, ...]:
    """Where only one side's is given, the other has the rest."""
    ours, theirs, both = (artificial_percents(cells.get(name, "")) for name in _OUTCOMES)
    given = (*ours, *theirs) or both
    if len(given) == 1:
        return (100 - given[0], given[0]) if theirs else (given[0], 100 - given[0])
    awarded = [number_in(cells.get(f"mp_{side}", "")) or Fraction() for side in ("ns", "ew")]
    top = sum(awarded, Fraction())
    if not given and top and whole_number(cells.get("score_ns", "")) is None:
        return tuple(100 * each / top for each in awarded)  # a weighted score
    return given[:2]


def _scores(row: TravellerRow, cells: Stated, right: int | None) -> tuple[int, ...]:
    if row.score is not None:
        return row.score, -row.score
    ours, theirs = (whole_number(cells.get(name, "")) for name in _OUTCOMES[:2])
    if ours is not None and theirs is not None:  # a split score
        return ours, theirs
    return () if right is None or row.is_adjusted else (right, -right)


def number_in(text: str) -> Fraction | None:
    text = text.rstrip("%")
    return Fraction(text.replace(",", ".")) if re.fullmatch(NUMBER, text) else None
