"""Score pads as text."""

from cardrules import bridge
from cardrules.render._text._bridge import item_name
from cardrules.render._text._columns import columns
from cardrules.render._text._dispatch import describe
from cardrules.render._words import Words


def line_name(line: bridge.PadLine, words: Words) -> str:
    return item_name(bridge.ScoreItem(line.kind, line.points, line.tricks), words)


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
def _line(line: bridge.PadLine, words: Words) -> str:
    return words("bridge.pad.line", side=line.side, points=line.points, name=line_name(line, words))


@describe.register
def _entry(entry: bridge.PadEntry, words: Words) -> str:
    return describe(bridge.Scored(entry.result, entry.lines, ()), words)


@describe.register
def _pad(pad: bridge.ScorePad, words: Words) -> str:
    rows: list[tuple[object, ...]] = [("", *map(words.name, bridge.Side))]
    first = pad.first_board if isinstance(pad, bridge.Duplicate) else 1
    for number, entry in enumerate(pad.entries, start=first):
        key = "bridge.pad.game" if entry.wins_game else "bridge.pad.deal"
        rows.append((words(key, number=number, result=entry.result),))
        rows += [_row(line, words) for line in entry.lines]
    rows += [_row(line, words) for line in closing_lines(pad)]
    return "\n".join([*(columns(rows, "<>>") if pad.entries else []), *pad_status(pad, words)])
