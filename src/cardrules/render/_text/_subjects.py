"""The peg board, the deal diagram and the scoring table as text."""

from collections.abc import Iterator

from cardrules import bridge
from cardrules.bridge._calls import MAX_LEVEL
from cardrules.bridge._contract import BOOK, TRICKS
from cardrules.cribbage._internal import SKUNK_MARGINS, skunks
from cardrules.render._subjects import DealDiagram, PegBoard, ScoringTable
from cardrules.render._text._columns import columns
from cardrules.render._text._cribbage_game import side_name
from cardrules.render._text._dispatch import describe
from cardrules.render._words import Words

# Strains that score alike share their rows.
_ALIKE = (
    (bridge.Strain.CLUBS, bridge.Strain.DIAMONDS),
    (bridge.Strain.HEARTS, bridge.Strain.SPADES),
    (bridge.Strain.NO_TRUMP,),
)

ScoreRows = list[tuple[int, ...]]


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
def _board(board: PegBoard, words: Words) -> str:
    pegs = [peg_line(board, side, words) for side in range(len(board.scores))]
    lines = [words("picture.skunk.line", name=n, hole=h) for n, h in skunk_lines(board, words)]
    return "\n".join([words("picture.board", holes=board.rules.target), *pegs, *lines])


@describe.register
def _diagram(diagram: DealDiagram, words: Words) -> str:
    points = [
        f"{words.name(seat)} {bridge.high_card_points(hand)}" for seat, hand in diagram.deal.items()
    ]
    heading = words("bridge.pad.next", dealer=diagram.dealer, vulnerability=diagram.vulnerability)
    return "\n".join([heading, describe(diagram.deal, words), words("picture.all_hcp", all=points)])


def scoring_sections(table: ScoringTable, words: Words) -> Iterator[tuple[str, ScoreRows]]:
    """Each heading and its rows: a number of tricks, then the six scores for that many."""
    levels = [table.level] if table.level else range(1, MAX_LEVEL + 1)
    for level in levels:
        for strains in _ALIKE:
            names = words("picture.contracts", bids=[bridge.Bid(level, each) for each in strains])
            made = range(BOOK + level, TRICKS + 1)
            yield names, [(tricks, *_scores(level, strains[0], tricks)) for tricks in made]
    needed = BOOK + levels[-1]
    downs = range(1, needed + 1)
    rows = [(-down, *_scores(levels[-1], bridge.Strain.NO_TRUMP, needed - down)) for down in downs]
    yield words("picture.undertricks"), rows


def _scores(level: int, strain: bridge.Strain, tricks: int) -> Iterator[int]:
    for vulnerable in (False, True):
        for doubling in bridge.Doubling:
            contract = bridge.Contract(level, strain, doubling)
            yield bridge.contract_points(contract, tricks=tricks, vulnerable=vulnerable)


@describe.register
def _scoring_table(table: ScoringTable, words: Words) -> str:
    plain = (words("bridge.not_vulnerable"), words("bridge.vulnerable"))
    rows: list[tuple[object, ...]] = [
        ("", words("picture.tricks"), plain[0], "X", "XX", plain[1], "X", "XX")
    ]
    for heading, scores in scoring_sections(table, words):
        rows += [("" if i else heading, *row) for i, row in enumerate(scores)]
    return "\n".join([words("picture.scoring_table"), *columns(rows, "<>>>>>>>")])
