"""Score pads, drawn as the We and They sheet or as a list of deals."""

from collections.abc import Sequence
from itertools import zip_longest

from cardrules import bridge
from cardrules.render._dispatch import describe
from cardrules.render._json import export_with
from cardrules.render._layout._columns import columns
from cardrules.render._layout._parts import SHADE, Figure, Line, Part, Row, Stack, Table, Text
from cardrules.render._layout._style import BLANK, head, notes, numeral, small, title, total_line
from cardrules.render._pictures import draw
from cardrules.render._subjects.bridge import item_name
from cardrules.render._words import Words

_Written = tuple[bridge.PadLine, Part]  # a line, and why it is there
_THE_LINE, _GAME_LINE = 4, 2  # their thicknesses


def line_name(line: bridge.PadLine, words: Words) -> str:
    return item_name(bridge.ScoreItem(line.kind, line.points, line.tricks), words)


def result_name(entry: "bridge.PadEntry | bridge.Scored", words: Words) -> str:
    return words("bridge.pad.redeal") if entry.is_even_split else words.name(entry.result)


def entry_text(
    entry: "bridge.PadEntry | bridge.Scored", lines: Sequence[bridge.PadLine], words: Words
) -> str:
    told = [describe(line, words) for line in lines] or [words("aloud.nothing")]
    return words("bridge.event.scored", result=result_name(entry, words), lines=told)


def pad_title(pad: bridge.ScorePad, words: Words) -> str:
    return words(f"bridge.pad.{type(pad).__name__}")


def pad_status(pad: bridge.ScorePad, words: Words) -> list[str]:
    """The totals, and then the winner or the next dealer."""
    totals = [words("game.side_points", side=side, points=pad.points(side)) for side in bridge.Side]
    if not pad.is_over:
        state = words("bridge.pad.next", dealer=pad.dealer, vulnerability=pad.vulnerability)
    elif pad.winner:
        state = words("bridge.pad.won", side=pad.winner, margin=pad.net(pad.winner))
    else:
        state = words("bridge.pad.tied")
    return [words("bridge.pad.totals", title=pad_title(pad, words), totals=totals), state]


def closing_lines(pad: bridge.ScorePad) -> tuple[bridge.PadLine, ...]:
    """The lines that belong to no deal: an unfinished rubber's bonuses."""
    return pad.lines[sum(len(entry.lines) for entry in pad.entries) :]


def _row(line: bridge.PadLine, words: Words) -> tuple[object, ...]:
    points = [line.points if line.side is side else "" for side in bridge.Side]
    name = (
        words("bridge.pad.below", name=line_name(line, words))
        if line.below
        else line_name(line, words)
    )
    return (f"  {name}", *points)


@describe.register
def _line_text(line: bridge.PadLine, words: Words) -> str:
    return words("bridge.pad.line", side=line.side, points=line.points, name=line_name(line, words))


@describe.register
def _entry_text(entry: bridge.PadEntry, words: Words) -> str:
    return entry_text(entry, entry.lines, words)


@describe.register
def _pad_text(pad: bridge.ScorePad, words: Words) -> str:
    rows: list[tuple[object, ...]] = [("", *map(words.name, bridge.Side))]
    first = pad.first_board if isinstance(pad, bridge.Duplicate) else 1
    for number, entry in enumerate(pad.entries, start=first):
        key = "bridge.pad.game" if entry.wins_game else "bridge.pad.deal"
        rows.append((words(key, number=number, result=result_name(entry, words.naming(()))),))
        rows += [_row(line, words) for line in entry.lines]
    rows += [_row(line, words) for line in closing_lines(pad)]
    table = columns(rows, "<>>") if pad.entries else []
    return "\n".join([*_seating(pad, words), *table, *pad_status(pad, words)])


def _seating(pad: bridge.ScorePad, words: Words) -> list[str]:
    return [words("style.comma").join(map(words.name, pad.names))] if pad.names else []


def _side_by_side(written: Sequence[_Written]) -> list[Line]:
    """Each side's lines in its own column."""
    columns: list[list[Part]] = [
        [
            Stack([numeral(line.points, bold=True, size=16), why], gap=0)
            for line, why in written
            if line.side is side
        ]
        for side in bridge.Side
    ]
    space = Figure(130, 16, "")
    rows = list(zip_longest(*columns, fillvalue=space))
    return [Line(row, rule=0) for row in rows] or [Line([space, space], rule=0)]


def _ruled(lines: list[Line], rule: int) -> list[Line]:
    return [lines[0]._replace(rule=rule), *lines[1:]]


def _sheet(pad: bridge.ScorePad, words: Words) -> Part:
    """Bonuses climb from the line; trick points go down from it, ruled off at each game."""
    above: list[_Written] = []
    games: list[list[_Written]] = [[]]
    for number, entry in enumerate(pad.entries, start=1):
        for line in entry.lines:
            why = line_name(line, words)
            if line.below and isinstance(entry.result, bridge.Result):
                why = words("picture.by", result=entry.result)
            place = games[-1] if line.below else above
            deal = small(words("picture.on_deal", number=number))
            place.append((line, Row([small(why), deal], gap=3)))
        if entry.wins_game:
            games.append([])
    above += [(line, small(line_name(line, words))) for line in closing_lines(pad)]
    if pad.is_over and len(games) > 1 and not games[-1]:
        games.pop()
    names = [Text(words(f"picture.we_they.{side}"), bold=True) for side in bridge.Side]
    lines = [Line(names, SHADE, rule=0, is_head=True), *reversed(_side_by_side(above))]
    for number, game in enumerate(games):
        lines += _ruled(_side_by_side(game), _GAME_LINE if number else _THE_LINE)
    lines.append(total_line(*map(pad.points, bridge.Side)))
    return Table(lines, "^^", padding=(4, 8), even=True, divided=True)


def _deal_line(number: int, entry: bridge.PadEntry, words: Words) -> Line:
    marking = words("picture.marking", dealer=entry.dealer, vulnerability=entry.vulnerability)
    items = [
        words("bridge.brief", name=line_name(line, words), points=line.points)
        for line in entry.lines
    ]
    details = [Text(result_name(entry, words), bold=True), small(marking)]
    details += map(small, items)
    points = [sum(line.points for line in entry.lines if line.side is s) for s in bridge.Side]
    scores = [numeral(each) if each else BLANK for each in points]
    return Line([numeral(number), Stack(details, gap=0), *scores])


def _deal_list(pad: bridge.ScorePad, words: Words) -> Part:
    first = pad.first_board if isinstance(pad, bridge.Duplicate) else 1
    sides = [words(f"picture.initial.{side}") for side in bridge.Side]
    lines = [
        head(words("picture.result"), *sides, spans=(2, 1, 1)),
        *(_deal_line(n, entry, words) for n, entry in enumerate(pad.entries, start=first)),
        total_line(words("picture.total"), *map(pad.points, bridge.Side), spans=(2, 1, 1)),
    ]
    return Table(lines, "<<>>", grows=1)


@draw.register
def _pad_picture(pad: bridge.ScorePad, words: Words) -> Part:
    has_line = isinstance(pad, bridge.Rubber) or (isinstance(pad, bridge.Chicago) and pad.classic)
    table = _sheet(pad, words) if has_line else _deal_list(pad, words)
    return Stack(
        [
            title(pad_title(pad, words)),
            table,
            *notes([*_seating(pad, words), *pad_status(pad, words)[1:]]),
        ]
    )


export_with(
    bridge.ScorePad,
    *("entries", "kind", "dealer", "vulnerability", "is_over", "winner"),
    scores=lambda pad: [pad.points(side) for side in bridge.Side],
    part_scores=lambda pad: [pad.part_score(side) for side in bridge.Side],
    closing_lines=closing_lines,
)
