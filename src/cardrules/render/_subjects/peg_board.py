"""The cribbage board: streets of thirty holes that wind down to the game hole."""

from collections.abc import Iterable, Iterator

import attrs

from cardrules import InvalidValueError, cribbage
from cardrules._core.checks import is_a, require_between
from cardrules._core.display import Explained
from cardrules._core.hand import ordered
from cardrules._core.names import checked_names
from cardrules.cribbage._internal import SKUNK_MARGINS, skunks
from cardrules.render._dispatch import describe
from cardrules.render._layout._parts import (
    BLUE,
    GOLD,
    GREEN,
    INK,
    RED,
    WHITE,
    Figure,
    Part,
    Row,
    Stack,
    Text,
)
from cardrules.render._layout._shapes import element, lettering, moved, path, rectangle
from cardrules.render._pictures import draw
from cardrules.render._words import Words

LONGEST_BOARD = 361

_WOOD, _GRAIN, _HOLE = "#ecd3a4", "#a67c45", "#4a3318"
_LANE_COLORS = ("#f8e3da", "#dfe9f5", "#dfeedd")
_PEG_COLORS = (RED, BLUE, GREEN)
_PEG_OUTLINES = (
    "M-5.5 0a5.5 5.5 0 1 0 11 0a5.5 5.5 0 1 0-11 0",
    "M-5-5H5V5H-5Z",
    "M0-6.5L6.5 5H-6.5Z",
)

_STREET, _GROUP = 30, 5
_PITCH, _GROUP_GAP, _LANE, _BETWEEN_STREETS = 11, 6, 14, 28
_TOP = 26
_LENGTH = (_STREET - 1) * _PITCH + (_STREET // _GROUP - 1) * _GROUP_GAP


def _to_scores(scores: Iterable[int]) -> tuple[int, ...]:
    return ordered("scores", scores)


@attrs.frozen
class PegBoard(Explained):
    """A cribbage board. With no scores it has no pegs, and is ready to print. It takes ``names``.

    >>> print(PegBoard((45, 38), previous=(39, 36), rules=cribbage.Rules(target=61)))
    A board of 61 holes.
    player 0: 45 (back peg 39)
    player 1: 38 (back peg 36)
    Skunk: 30 or less.
    """

    scores: tuple[int, ...] = attrs.field(default=(), converter=_to_scores)
    """Where each side's front peg stands."""
    previous: tuple[int, ...] = attrs.field(default=(), converter=_to_scores, kw_only=True)
    """Where each side's back peg stands; without it, only the front pegs are drawn."""
    rules: cribbage.Rules = attrs.field(
        default=cribbage.STANDARD, validator=is_a(cribbage.Rules), kw_only=True
    )
    """They give the number of lanes, and of holes: 361 at most."""
    _names: Iterable[str] = attrs.field(default=(), kw_only=True, repr=False)

    def __attrs_post_init__(self) -> None:
        target, sides = self.rules.target, self.rules.sides
        object.__setattr__(self, "_names", checked_names(self._names, self.rules.players))
        require_between("target", target, 1, LONGEST_BOARD)
        for pegs in (self.scores, self.previous) if self.previous else (self.scores,):
            if len(pegs) != sides and (pegs or self.previous):
                raise InvalidValueError("wrong_score_count", count=len(pegs), expected=sides)
        for score in self.scores:
            require_between("front_peg", score, 0, target)
        for back, score in zip(self.previous, self.scores, strict=False):
            require_between("back_peg", back, 0, score)


def side_name(side: int, rules: cribbage.Rules, words: Words) -> str:
    return player_names(tuple(range(side, rules.players, rules.sides)), words)


def player_names(players: tuple[int, ...], words: Words) -> str:
    if any(map(words.given_name, players)):
        return words("style.and").join(words.format_field(each, "player") for each in players)
    return words(f"cribbage.players.{len(players)}", players=players)


def peg_line(board: PegBoard, side: int, words: Words) -> str:
    score = board.scores[side]
    back = board.previous[side] if board.previous else score
    key = "picture.pegs" if back < score else "picture.peg"
    return words(key, side=side_name(side, board.rules, words), score=score, back=back)


def skunk_lines(board: PegBoard, words: Words) -> Iterator[tuple[str, int]]:
    """The name of each skunk line on the board, and the last hole before it."""
    for margin in SKUNK_MARGINS:
        hole = board.rules.target - margin
        if hole > 0 and (degree := skunks(hole, board.rules)):
            yield words(f"picture.skunk.{degree}"), hole


@describe.register
def _board_text(board: PegBoard, words: Words) -> str:
    pegs = [peg_line(board, side, words) for side in range(len(board.scores))]
    lines = [words("picture.skunk.line", name=n, hole=h) for n, h in skunk_lines(board, words)]
    return "\n".join([words("picture.board", holes=board.rules.target), *pegs, *lines])


def peg(side: int, *, front: bool) -> str:
    """Sides differ in shape as well as color, and a back peg is hollow."""
    color = _PEG_COLORS[side]
    fill, edge = (color, INK) if front else (WHITE, color)
    return path(_PEG_OUTLINES[side], fill=fill, stroke=edge, stroke_width=1 if front else 2)


class _Track:
    """Where the holes of a board are. Holes 0 and -1 are the two that the pegs start in."""

    def __init__(self, target: int, sides: int) -> None:
        self.target, self.sides = target, sides
        self.streets = max(target - 2, 0) // _STREET + 1
        self.height = _TOP + self.streets * (sides * _LANE + _BETWEEN_STREETS) - 8
        self.left = sides * _LANE + _BETWEEN_STREETS  # room for the bends
        self.width = _LENGTH + 2 * self.left

    def place(self, hole: int, side: float) -> tuple[float, float]:
        """The center of a hole. A side between two lanes gives a point between them."""
        if hole == self.target:
            return self.beside(hole - 1, side, 26)
        street, step = divmod(max(hole - 1, 0), _STREET)
        along = step * _PITCH + step // _GROUP * _GROUP_GAP if hole > 0 else 13 * hole - 22
        if street % 2:  # the way back, on which the outer lane is the lower one
            along, side = _LENGTH - along, self.sides - 1 - side
        top = _TOP + street * (self.sides * _LANE + _BETWEEN_STREETS)
        return self.left + along, top + (side + 0.5) * _LANE

    def beside(self, hole: int, side: float, ahead: float) -> tuple[float, float]:
        x, y = self.place(hole, side)
        return x + (-ahead if max(hole - 1, 0) // _STREET % 2 else ahead), y

    def top(self, hole: int) -> float:
        return min(self.place(hole, side)[1] for side in range(self.sides)) - _LANE / 2

    def lane(self, side: int) -> str:
        steps: list[str | float] = ["M", *self.beside(-1, side, -8)]
        for last in range(_STREET, self.target - 1, _STREET):
            start, end = self.beside(last, side, 6), self.beside(last + 1, side, -6)
            radius, clockwise = (end[1] - start[1]) / 2, last // _STREET % 2
            steps += ["L", *start, "A", radius, radius, 0, 0, clockwise, *end]
        steps += ["L", *self.beside(self.target - 1, side, 8)]
        return path(*steps, fill="none", stroke=_LANE_COLORS[side], stroke_width=_LANE - 1)

    def holes(self, side: int) -> str:
        dots = [
            step for hole in range(-1, self.target) for step in ("M", *self.place(hole, side), "h0")
        ]
        return path(*dots, stroke=_HOLE, stroke_width=4.4, stroke_linecap="round")


def _markings(track: _Track, board: PegBoard, words: Words) -> list[str]:
    """The numbers, the start, the game hole and the skunk lines."""
    marks = [
        lettering(Text(str(hole), 10, color=_HOLE), track.place(hole, 0)[0], track.top(hole) - 7)
        for hole in range(_GROUP, track.target, _GROUP)
    ]
    marks.append(
        lettering(Text(words("picture.start"), 10, True, _HOLE), track.left - 28, _TOP - 7)
    )
    x, y = track.place(track.target, (track.sides - 1) / 2)
    marks.append(element("circle", cx=x, cy=y, r=10, fill=GOLD, stroke=_HOLE))
    marks.append(element("circle", cx=x, cy=y, r=2.6, fill=_HOLE))
    marks.append(lettering(Text(str(track.target), 11, True, _HOLE), x, y + 19))
    for name, last_skunked in skunk_lines(board, words):
        hole = last_skunked + 1
        x, top = track.beside(hole, 0, -_PITCH / 2)[0], track.top(hole)
        bottom = top + track.sides * _LANE
        marks.append(path("M", x, top - 2, "V", bottom + 12, stroke=INK, stroke_width=2))
        shift, align = (4, "<") if x < track.width / 2 else (-4, ">")
        marks.append(lettering(Text(name, 10, bold=True), x + shift, bottom + 7, align))
    return marks


def board_figure(board: PegBoard, words: Words) -> Figure:
    track = _Track(board.rules.target, board.rules.sides)
    sides = range(track.sides)
    markup = [rectangle(1, 1, track.width - 2, track.height - 2, rx=16, fill=_WOOD, stroke=_GRAIN)]
    markup += [*map(track.lane, sides), *map(track.holes, sides), *_markings(track, board, words)]
    for side, back in enumerate(board.previous):
        hole = -1 if board.scores[side] == 0 else back
        markup.append(moved(peg(side, front=False), *track.place(hole, side)))
    for side, score in enumerate(board.scores):
        lane = (track.sides - 1) / 2 if score == track.target else side
        markup.append(moved(peg(side, front=True), *track.place(score, lane)))
    return Figure(track.width, track.height, "".join(markup), describe(board, words))


@draw.register
def _board_picture(board: PegBoard, words: Words) -> Part:
    keys = [
        Row(
            [
                Figure(16, 16, moved(peg(side, front=True), 8, 8)),
                Text(peg_line(board, side, words), 13),
            ],
            gap=4,
        )
        for side in range(len(board.scores))
    ]
    return Stack([board_figure(board, words), *([Row(keys)] if keys else [])], gap=6, align="^")
