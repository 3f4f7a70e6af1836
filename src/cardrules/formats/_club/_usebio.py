"""USEBIO, in which scoring programs publish an event."""

import contextlib
import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple
from urllib.parse import unquote

import attrs

from cardrules import Card, CardRulesError, ParseError, Suit
from cardrules._core.cards import parse_cards
from cardrules.bridge import Finding, Record, Result, Seat, Tag, TravellerRow, Vulnerability
from cardrules.bridge._internal import NO_HANDS, read_contract, unreadable
from cardrules.formats._club._travellers import Cells, board_number, board_record, table
from cardrules.formats._club._xml import Element, parse
from cardrules.formats._lin import _reader as lin
from cardrules.formats._source import reading_file

_COLUMNS = {
    "PairId_NS": "NS_PAIR_NUMBER", "PairId_EW": "EW_PAIR_NUMBER", "Contract": "CONTRACT",
    "Declarer": "PLAYED_BY", "Lead": "LEAD", "Result": "TRICKS", "Score_NS": "SCORE",
    "MP_NS": "NS_MATCH_POINTS", "MP_EW": "EW_MATCH_POINTS", "Notes": "NOTES",
    "CrossIMP_NS": "NS_CROSS_IMP_POINTS", "CrossIMP_EW": "EW_CROSS_IMP_POINTS",
    "Butler_NS": "NS_BUTLER_POINTS", "Butler_EW": "EW_BUTLER_POINTS",
    **{f"PlayerId_{seat.name.title()}": f"{seat}_PLAYER_NUMBER" for seat in Seat},
}  # fmt: skip
_METHODS = {
    "CROSS": "IMP;Cross",
    "BUTLER": "Butler",
    "PAB|BAM": "BAM",
    "AGGREGATE": "Aggregate",
    "IMP|TEAMS": "IMP",
    "": "MP",
}
_PENALTIES = ("ADJUSTMENT", "PENALTY", "HANDICAP", "CARRY_FORWARD")


def recognizes(head: str) -> bool:
    return head.lstrip().startswith("<") and bool(re.search(r"(?i)<USEBIO\b", head))


class _Place(NamedTuple):
    """What the elements around a board say of it."""

    tags: dict[str, str]
    hands: dict[str, Element]  # by board number
    match: Element | None


def read(pieces: Iterable[str], file: str | None) -> Iterator[Record]:
    with reading_file(file):
        root = parse(pieces)
        entrants: list[tuple[int, Cells]] = []
        boards = list(_boards(root, _Place({}, {}, None), entrants))
        played = {board["BOARD_NUMBER"] for board, _ in boards}
        unplayed = {
            n: b for each in root.children for n, b in _hand_set(each).items() if n not in played
        }
        boards += [(board, _Place({}, unplayed, None)) for board in unplayed.values()]
        if not boards:
            raise ParseError("no_boards_in_event")
    header = (table("TotalScoreTable", entrants),) if entrants else ()
    for board, place in boards:
        yield from _records(board, place, file=file, header=header)
        header = ()


def _boards(
    element: Element, place: _Place, entrants: list[tuple[int, Cells]]
) -> Iterator[tuple[Element, _Place]]:
    match = element if element.name == "MATCH" else place.match
    place = _Place(place.tags | _tags(element), place.hands | _hand_set(element), match)
    for child in element.children:
        if child.name == "BOARD":
            yield child, place
        elif child.name == "PARTICIPANTS":
            entrants += [(each.line, _entrant(each, place)) for each in child.children]
        elif child.name != "HANDSET":
            yield from _boards(child, place, entrants)


def _hand_set(element: Element) -> dict[str, Element]:
    return {
        board["BOARD_NUMBER"]: board
        for each in element.named("HANDSET")
        for board in each.named("BOARD")
    }


def _tags(element: Element) -> dict[str, str]:
    if element.name == "MATCH":
        names = {"Round": "ROUND_NUMBER", "HomeTeam": "TEAM", "VisitTeam": "OPPOSING_TEAM"}
        names |= {"HomeScore": "TEAM_SCORE", "VisitScore": "OPPOSING_TEAM_SCORE"}
        return {tag: element[field] for tag, field in names.items()}
    if element.name in ("SESSION", "SECTION"):
        return {element.name.title(): element[f"{element.name}_ID"]}
    if element.name != "EVENT":
        club = next(element.named("CLUB"), None)
        return {"Site": club["CLUB_NAME"]} if club else {}
    kind = element["EVENT_TYPE"].upper()
    method = element["BOARD_SCORING_METHOD"].upper() or kind
    method = "PAB" if "TEAMS" in kind and "MATCH_POINTS" in method else method
    date = re.sub(r"^([0-9]{2})/([0-9]{2})/([0-9]{4})$", r"\3.\2.\1", element["DATE"])
    return {
        "Event": element["EVENT_DESCRIPTION"] or element["TITLE"],
        "Date": date,
        "Competition": "Teams"
        if "TEAMS" in kind
        else "Individuals"
        if "INDIV" in kind
        else "Pairs",
        "Scoring": next(name for word, name in _METHODS.items() if re.search(word, method)),
        "MatchScoring": element["MATCH_SCORING_METHOD"] or "SWISS" * ("SWISS" in kind),
        "Winners": element["WINNER_TYPE"],
    }


def _entrant(entrant: Element, place: _Place) -> Cells:
    players = [
        each["PLAYER_NAME"]
        for group in (entrant, *entrant.children)
        for each in group.named("PLAYER")
    ]
    cells = {
        "Rank": entrant["PLACE"],
        "TeamId" if entrant.name == "TEAM" else "PairId": entrant["TEAM_ID"]
        or entrant["PAIR_NUMBER"]
        or entrant["PLAYER_NUMBER"],
        "Session": place.tags.get("Session", ""),
        "Section": place.tags.get("Section", ""),
        "Direction": entrant["DIRECTION"],
        "Names": entrant["TEAM_NAME"]
        or " & ".join(dict.fromkeys(filter(None, players)))
        or entrant["PLAYER_NAME"],
        "TotalPercentage": entrant["PERCENTAGE"],
        "TotalScore": entrant["TOTAL_SCORE"],
        "Adjustment": next(
            (entrant[name] for name in _PENALTIES if entrant[name].strip("-+0.")), ""
        ),
    }
    return {name: text for name, text in cells.items() if text}


def _records(board: Element, place: _Place, **fields: Any) -> Iterator[Record]:
    """The board with its traveller, and then each table that has its own LIN."""
    faults: list[Finding] = []
    number = board_number(board["BOARD_NUMBER"], board.line, faults)
    lines = list(board.named("TRAVELLER_LINE"))
    tables = [_table(line, number, faults) for line in lines]
    fields |= _dealt(place.hands.get(board["BOARD_NUMBER"], board), faults)
    if fields["hands"] == NO_HANDS:
        fields["hands"] = next((each.hands for each in tables if each), NO_HANDS)
    rows = [(_line_to_name(line), _cells(line, board, place.match)) for line in lines]
    record = board_record(number, rows, place.tags, faults, line=board.line, **fields)
    notes: list[Finding] = []
    comments, agreeing = [], []
    for row, line, own in zip(record.traveller, lines, tables, strict=True):
        notes += _wrong_lead(record, row)
        if own and own.result and row.result and own.result != row.result:  # the line counts
            notes.append(Finding("table_differs", row.line, False, row.result, own.result))
            comments.append(unquote(line["LIN_DATA"]))
        elif own:
            pairs = {name: row.cell(name) or "" for name in ("PairId_NS", "PairId_EW")}
            tags = [Tag(name, value) for name, value in (place.tags | pairs).items() if value]
            agreeing.append(attrs.evolve(own, file=record.file, tags=(*tags, *own.tags)))
    yield attrs.evolve(record, faults=(*record.faults, *notes), comments=tuple(comments))
    yield from agreeing


def _line_to_name(line: Element) -> int:
    """The line of its contract, if that is mistyped; or else its first."""
    try:
        read_contract(line["CONTRACT"] or "P")
    except CardRulesError:
        return line.lines.get("CONTRACT", line.line)
    return line.line


def _cells(line: Element, board: Element, match: Element | None) -> Cells:
    cells = {column: line[name] for column, name in _COLUMNS.items() if line[name]}
    if match:  # Swiss pairs may name the pairs only there
        cells = {column: match[_COLUMNS[column]] for column in ("PairId_NS", "PairId_EW")} | cells
    if match and match["TEAM"]:
        is_home = line["DIRECTION"].upper() != "EW"  # where the first team sat
        teams = match["TEAM"], match["OPPOSING_TEAM"]
        cells["TeamId_NS"], cells["TeamId_EW"] = teams if is_home else teams[::-1]
        cells["IMP_NS" if is_home else "IMP_EW"] = board["IMPS"]
    return cells


def _dealt(board: Element, faults: list[Finding]) -> dict[str, Any]:
    hands: dict[Seat, tuple[Card, ...]] = {}
    for hand in board.named("HAND"):
        dotted = ".".join(hand[suit.name] for suit in Suit)
        try:
            hands[Seat.parse(hand["DIRECTION"])] = tuple(parse_cards(dotted, dotted=True))
        except CardRulesError as error:
            faults.append(unreadable("HAND", dotted, hand.line, error))
    dealt: dict[str, Any] = {"hands": tuple(hands.get(seat) or None for seat in Seat)}
    for name, kind in (("dealer", Seat), ("vulnerability", Vulnerability)):
        try:
            dealt |= {name: kind.parse(text)} if (text := board[name.upper()]) else {}
        except CardRulesError as error:
            faults.append(unreadable(name.upper(), text, board.line, error))
    return dealt


def _table(line: Element, board: int | None, faults: list[Finding]) -> Record | None:
    if not line["LIN_DATA"]:
        return None
    try:
        record = next(lin.read([unquote(line["LIN_DATA"]).replace("\n", " ")], None))
    except ParseError as error:
        faults.append(unreadable("LIN_DATA", line["LIN_DATA"], line.line, error))
        return None
    return attrs.evolve(
        record,
        board=board,
        line=line.line,
        lines=dict.fromkeys(record._lines, line.line),
        call_lines=(),
        card_lines=(),
        faults=tuple(attrs.evolve(fault, line=line.line) for fault in record.faults),
    )


def _wrong_lead(record: Record, row: TravellerRow) -> Iterator[Finding]:
    if isinstance(row.result, Result) and (lead := row.cell("Lead")):
        leader = row.result.declarer.left
        held = record.hands[leader._ordinal]
        with contextlib.suppress(CardRulesError):  # a lead such as Sx names no card
            if held and (card := Card.parse(lead)) not in held:
                yield Finding("lead_not_held", row.line, False, card, seat=leader)
