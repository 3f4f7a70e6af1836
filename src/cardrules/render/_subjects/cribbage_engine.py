"""The engine's advice, and its review of a game with a graph of the chance to win."""

from collections.abc import Sequence
from typing import Any

from cardrules import Card, Rank, cribbage
from cardrules.cribbage import engine
from cardrules.render._dispatch import describe
from cardrules.render._json import Data, export, export_with, fields
from cardrules.render._layout._cards import Face, small_cards
from cardrules.render._layout._columns import columns
from cardrules.render._layout._parts import (
    BLUE,
    EDGE,
    GLOW,
    INK,
    MUTED,
    RED,
    RULE,
    WHITE,
    Figure,
    Line,
    Part,
    Stack,
    Table,
    Text,
)
from cardrules.render._layout._shapes import element, lettering, path, rectangle
from cardrules.render._layout._style import head, notes, numeral, small, title
from cardrules.render._pictures import draw, drawing_many
from cardrules.render._subjects.cribbage import ace_low, item_name
from cardrules.render._words import Words

_MISTAKES_SHOWN = 5
_NOTABLE_LOSS = 0.001
_LEFT, _TOP, _WIDTH, _HEIGHT = 40, 10, 300, 130  # of the graph's frame


def _faces(action: object) -> Sequence[Face]:
    """The cards of an action; none for a go."""
    if isinstance(action, cribbage.Discard):
        return ace_low(action.cards)
    if isinstance(action, Card | Rank):
        return [action]
    return action if isinstance(action, tuple) else ()


def _action_name(action: object, words: Words) -> str:
    return words.name(list(_faces(action)) or action)


def _why(option: "engine.Option[Any]", words: Words) -> str:
    return words("engine.between").join(describe(reason, words) for reason in option.reasons)


@describe.register
def _reason_text(reason: engine.Reason, words: Words) -> str:
    what = [item_name(item, words) for item in reason.items]
    ranks = [words("engine.ten_card")] if len(reason.ranks) == 4 and what else reason.ranks
    facts = {"points": reason.points, "chance": reason.chance, "what": what}
    either = words("engine.or").join(map(words.name, ranks))
    return words(f"engine.reason.{reason.kind}", ranks=ranks, either=either, **facts)


@describe.register(engine.Option)
def _option_text(option: "engine.Option[Any]", words: Words) -> str:
    facts = {"chance": option.win_chance, "points": option.points, "why": _why(option, words)}
    return words("engine.option", action=_action_name(option.action, words), **facts)


def _cells(option: "engine.Option[Any]") -> tuple[str, str]:
    return f"{option.win_chance:.1%}", f"{option.points:+.2f}"


def _headings(options: "Sequence[engine.Option[Any]]", words: Words) -> list[str]:
    first = "discard" if len(_faces(options[0].action)) > 1 else "lay"
    first = "count" if isinstance(options[0].action, cribbage.Count) else first
    return [words(f"engine.column.{name}") for name in (first, "wins", "points")]


@describe.register(engine.Ranking)
def _ranking_text(ranking: "engine.Ranking[Any]", words: Words) -> str:
    rows = [(*_headings(ranking, words), words("column.why"))]
    rows += [(_action_name(o.action, words), *_cells(o), _why(o, words)) for o in ranking]
    return "\n".join(columns(rows, "<>><"))


def _action_picture(action: object, words: Words) -> Part:
    return small_cards(faces, words) if (faces := _faces(action)) else numeral(words.name(action))


def _options(options: "Sequence[engine.Option[Any]]", words: Words, chosen: object = None) -> Part:
    lines = [head(*_headings(options, words), words("column.why"))]
    for option in options:
        wins, points = _cells(option)
        figures = numeral(wins, bold=True, size=13), numeral(points, size=12)
        cells = [_action_picture(option.action, words), *figures, small(_why(option, words))]
        lines.append(Line(cells, GLOW if option.action == chosen else "transparent"))
    return Table(lines, "<>><", padding=(3, 4), grows=3)


drawing_many(engine.Option)(_options)


@draw.register(engine.Ranking)
def _ranking_picture(ranking: "engine.Ranking[Any]", words: Words) -> Part:
    return Stack([title(words("engine.advice")), _options(ranking, words)])


@describe.register
def _situation_text(now: engine.Situation, words: Words) -> str:
    crib = "own" if now.own_crib else "theirs"
    lines = [words(f"engine.situation.{crib}", hand=now.hand, scores=now.scores)]
    if now.starter:
        play = [turn.action for turn in now.play.turns] or "-"
        lines.append(words("cribbage.table", starter=now.starter, count=now.play.count, pile=play))
    return "\n".join(lines)


def _decision_heading(decision: engine.Decision, words: Words) -> str:
    view = decision.view
    words = words.naming(view.names)
    return words(
        "engine.decision.lay" if view.phase == "play" else f"engine.decision.{view.phase}",
        deal=decision.deal,
        scores=(view.points(view.player), view.points(1 - view.player)),
        player=words.player(view.player),
        hand=ace_low(view.shown or view.hand),
        pile=list(view.pile) or words("engine.decision.nothing"),
        action=_action_name(decision.action, words),
    )


def _verdict(decision: engine.Decision, words: Words) -> str:
    if decision.best == decision.action:
        return words("engine.decision.best")
    best = decision.options[0]
    why = _why(best, words)
    if decision.view.phase == "play":  # a card is often best only because the other is worse
        played = _action_name(decision.action, words)
        why = words(
            "engine.decision.against", why=why, action=played, other=_why(decision.chosen, words)
        )
    return words(
        "engine.decision.cost" if decision.loss else "engine.decision.points",
        best=_action_name(best.action, words),
        loss=decision.loss,
        points=best.points - decision.chosen.points,
        why=why,
    )


@describe.register
def _decision_text(decision: engine.Decision, words: Words) -> str:
    return f"{_decision_heading(decision, words)}\n  {_verdict(decision, words)}"


@draw.register
def _decision_picture(decision: engine.Decision, words: Words) -> Part:
    heading = Text(_decision_heading(decision, words), bold=True)
    table = _options(decision.options, words, decision.action)
    return Stack([heading, table, *notes([_verdict(decision, words)])])


def _account(review: engine.Review, words: Words) -> list[tuple[str, ...]]:
    """For each player, the parts that add up to his chance at the end."""
    first, last = review.chances[0], review.chances[-1]
    parts = {
        "start": [f"{chance:.1%}" for chance in (first, 1 - first)],
        "own_errors": [f"{0 - review.loss(player):+.1%}" for player in (0, 1)],
        "their_errors": [f"{review.loss(player):+.1%}" for player in (1, 0)],
        "luck": [f"{review.luck(player):+.1%}" for player in (0, 1)],
        "end": [f"{chance:.1%}" for chance in (last, 1 - last)],
    }
    rows = [(words(f"engine.account.{name}"), *cells) for name, cells in parts.items()]
    return [("", words.player(0), words.player(1)), *rows]


def _mistakes(review: engine.Review) -> list[engine.Decision]:
    return [each for each in review.decisions if each.loss >= _NOTABLE_LOSS]


def _closing(review: engine.Review, words: Words) -> str:
    best = sum(each.best == each.action for each in review.decisions)
    return words("engine.review.closing", best=best, count=len(review.decisions))


def _course(review: engine.Review, words: Words) -> str:
    chances = [f"{chance:.0%}" for chance in review.chances]
    return words("engine.review.course", player=words.player(0), chances=chances)


@describe.register
def _review_text(review: engine.Review, words: Words) -> str:
    lines = [words("engine.review.heading", scores=review.scores)]
    lines += [*columns(_account(review, words), "<>>", indent=2), _course(review, words)]
    lines += [describe(each, words) for each in _mistakes(review)]
    return "\n".join([*lines, _closing(review, words)])


def _graph(review: engine.Review, words: Words) -> Figure:
    """Player 0's chance at each deal. The number under a stretch of the line is its deal."""
    deals = max(1, len(review.chances) - 1)
    points = [
        (_LEFT + _WIDTH * step / deals, _TOP + _HEIGHT * (1 - chance))
        for step, chance in enumerate(review.chances)
    ]
    markup = [rectangle(_LEFT, _TOP, _WIDTH, _HEIGHT, fill=WHITE, stroke=EDGE)]
    for share in (0, 0.5, 1):
        y = _TOP + _HEIGHT * (1 - share)
        markup.append(path("M", _LEFT, y, "h", _WIDTH, stroke=RULE if share == 0.5 else EDGE))
        markup.append(lettering(Text(f"{share:.0%}", 11, color=MUTED), _LEFT - 6, y, ">"))
    for deal in range(1, deals + 1):
        x = _LEFT + _WIDTH * (deal - 0.5) / deals
        markup.append(lettering(Text(str(deal), 11, color=MUTED), x, _TOP + _HEIGHT + 11))
    line = [coordinate for point in points for coordinate in point]
    markup.append(path("M", *line, fill="none", stroke=BLUE, stroke_width=2.5))
    markup += [element("circle", cx=x, cy=y, r=3, fill=INK) for x, y in points]
    size = _LEFT + _WIDTH + 8, _TOP + _HEIGHT + 20
    return Figure(*size, "".join(markup), _course(review, words))


@draw.register
def _review_picture(review: engine.Review, words: Words) -> Part:
    names, *rows = _account(review, words)
    account = [Line([Text(name, 13), *map(numeral, cells)]) for name, *cells in rows]
    mistakes = [
        Line(
            [
                numeral(f"{-each.loss:.1%}", bold=True, color=RED),
                Stack([Text(_decision_heading(each, words), 13), small(_verdict(each, words))], 2),
            ]
        )
        for each in _mistakes(review)[:_MISTAKES_SHOWN]
    ]
    worst = Table([head(words("engine.review.worst")), *mistakes], "><", grows=1)
    return Stack(
        [
            title(words("engine.review.heading", scores=review.scores)),
            small(words("engine.review.graph", player=words.player(0))),
            _graph(review, words),
            Table([head(*names), *account], "<>>", padding=(3, 5), grows=0),
            *([worst] if mistakes else []),
            *notes([_closing(review, words)]),
        ]
    )


@export.register
def _reason_data(reason: engine.Reason, words: Words) -> Data:
    return fields(reason, words) | {"message": describe(reason, words)}


@export.register
def _decision_data(decision: engine.Decision, words: Words) -> Data:
    names = ("deal", "player", "action", "best", "loss", "options")  # a view repeats the whole game
    known = {name: getattr(decision.view, name) for name in ("hand", "pile", "scores")}
    return export({name: getattr(decision, name) for name in names} | known, words)


export_with(
    engine.Review,
    loss=lambda review: [review.loss(player) for player in (0, 1)],
    luck=lambda review: [review.luck(player) for player in (0, 1)],
)
