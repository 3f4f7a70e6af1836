"""A game of cribbage with every hand open, and a player's view with the hidden cards face down."""

from collections.abc import Sequence

from cardrules import Hand, cribbage
from cardrules.render._layout._parts import Line, Part, Row, Stack, Table, Text
from cardrules.render._pictures._cards import backs, cards, small_cards
from cardrules.render._pictures._cribbage import ace_low, pile_heap
from cardrules.render._pictures._dispatch import draw
from cardrules.render._pictures._style import captioned, felt, head, numeral, title
from cardrules.render._subjects import LONGEST_BOARD, PegBoard
from cardrules.render._text._cribbage_game import status_lines
from cardrules.render._words import Words


def _board(view: cribbage.View) -> PegBoard:
    """The board, with each back peg where its side stood before it last scored."""
    previous = list(view.scores)
    for event in view.events:
        if isinstance(event, cribbage.Scored) and event.points:
            side = event.player % view.rules.sides
            previous[side] = event.scores[side] - event.points
    return PegBoard(view.scores, previous=previous, rules=view.rules)


def _last_show(view: cribbage.View, words: Words) -> list[Part]:
    """The hands and crib that were counted in the deal just ended."""
    lines: list[Line] = []
    for event in view.events:
        if isinstance(event, cribbage.Dealt):
            lines.clear()
        elif isinstance(event, cribbage.Scored) and isinstance(event.score, cribbage.HandScore):
            whose = Text(words(f"picture.players_{event.source}", player=event.player), 13)
            held, cut = event.score.hand, [event.score.starter]
            shown = [small_cards(held, words), small_cards(cut, words)]
            lines.append(Line([whose, *shown, numeral(f"+{event.points}", bold=True)]))
    heading = head(words("picture.last_show"))
    return [Table([heading, *lines], "<><>", padding=(3, 4), grows=0)] if lines else []


def _seat(view: cribbage.View, player: int, hand: Hand | None, words: Words) -> Part:
    held = backs(view.cards_left[player], words) if hand is None else cards(ace_low(hand), words)
    key = "picture.players_go" if player in view.said_go else "picture.player"
    return captioned((held, words(key, player=player)))


def _middle(view: cribbage.View, words: Words) -> Part:
    """The starter, the cards of this count, and the crib."""
    rules = view.rules
    given = sum(rules.cards_dealt - left for left in view.cards_left)
    size = rules.crib_size if view.starter else rules.dealt_to_crib + given
    crib = backs(size, words), words("picture.players_crib", player=view.dealer)
    starter = cards([view.starter], words) if view.starter else backs(1, words)
    pile = [pile_heap(view.pile, words, fanned=True)] if view.starter else []
    return captioned((starter, words("picture.starter")), *pile, crib)


def _table(view: cribbage.View, hands: Sequence[Hand | None], words: Words) -> Part:
    """The game from the viewer's chair."""
    scores, status = status_lines(view, words)
    board = draw(_board(view), words) if view.rules.target <= LONGEST_BOARD else Text(scores)
    if view.to_act is None:
        return Stack([title(status), board, *_last_show(view, words)])
    order = [(view.player + step) % len(hands) for step in range(len(hands))]
    own, *others = (_seat(view, player, hands[player], words) for player in order)
    return Stack([title(status), board, felt(Row(others, gap=16), _middle(view, words), own)])


@draw.register
def _game(game: cribbage.Game, words: Words) -> Part:
    return _table(game.view(0), [game.view(player).hand for player in game.players], words)


@draw.register
def _view(view: cribbage.View, words: Words) -> Part:
    players = range(view.rules.players)
    return _table(view, [view.hand if each == view.player else None for each in players], words)
