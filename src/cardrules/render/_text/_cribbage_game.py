"""A game of cribbage, its events and its views as text."""

from cardrules import cribbage
from cardrules.render._aloud import count_aloud
from cardrules.render._text._cribbage import item_summary
from cardrules.render._text._dispatch import describe
from cardrules.render._words import Words


def side_name(side: int, rules: cribbage.Rules, words: Words) -> str:
    return _players(tuple(range(side, rules.players, rules.sides)), words)


def _players(players: tuple[int, ...], words: Words) -> str:
    return words(f"cribbage.players.{len(players)}", players=players)


def status_lines(state: cribbage.Game | cribbage.View, words: Words) -> list[str]:
    """The score, and what the game is waiting for."""
    scores = [
        words("game.side_points", side=side_name(side, state.rules, words), points=points)
        for side, points in enumerate(state.scores)
    ]
    lines = [words("cribbage.game_scores", scores=scores, target=state.rules.target)]
    if state.outcome:
        return [*lines, describe(state.outcome, words)]
    return [
        *lines,
        words(f"cribbage.phase.{state.phase}", dealer=state.dealer, player=state.to_act),
    ]


def _table_lines(view: cribbage.View, words: Words) -> list[str]:
    if view.starter is None:
        return []
    return [words("cribbage.table", starter=view.starter, count=view.count, pile=view.pile or "-")]


@describe.register
def _game(game: cribbage.Game, words: Words) -> str:
    views = [game.view(player) for player in game.players]
    hands = [
        words("cribbage.holds", player=view.player, hand=view.hand) for view in views if view.hand
    ]
    return "\n".join([*status_lines(game, words), *_table_lines(views[0], words), *hands])


@describe.register
def _view(view: cribbage.View, words: Words) -> str:
    hand = [words("game.your_hand", hand=view.hand)] if view.hand else []
    return "\n".join([*status_lines(view, words), *_table_lines(view, words), *hand])


@describe.register
def _discard(discard: cribbage.Discard, words: Words) -> str:
    return words("cribbage.discard", cards=discard.cards)


@describe.register
def _dealt(event: cribbage.Dealt, words: Words) -> str:
    seen = [
        words("cribbage.holds", player=player, hand=hand)
        for player, hand in enumerate(event.hands)
        if hand
    ]
    return words("style.sentence_gap").join(
        [words("cribbage.event.dealt", dealer=event.dealer), *seen]
    )


@describe.register
def _discarded(event: cribbage.Discarded, words: Words) -> str:
    key = "discarded" if event.cards else "discarded_unseen"
    return words(f"cribbage.event.{key}", player=event.player, cards=event.cards)


@describe.register
def _cut(event: cribbage.Cut, words: Words) -> str:
    return words("cribbage.event.cut", starter=event.starter)


@describe.register
def _played(event: cribbage.Played, words: Words) -> str:
    return words("cribbage.turn.lays", player=event.player, card=event.card, count=event.count)


@describe.register
def _said_go(event: cribbage.SaidGo, words: Words) -> str:
    return words("cribbage.turn.go", player=event.player, count=event.count)


@describe.register
def _scored(event: cribbage.Scored, words: Words) -> str:
    is_capped = event.points < sum(item.points for item in event.items)
    points = words(
        "cribbage.event.capped" if is_capped else "cribbage.event.points", points=event.points
    )
    if isinstance(score := event.score, cribbage.HandScore):
        shown = {"hand": score.hand, "starter": score.starter, "reasons": count_aloud(score, words)}
        return words(f"cribbage.event.{event.source}", player=event.player, points=points, **shown)
    reasons = item_summary(event.items, words)
    return words("cribbage.event.scored", player=event.player, points=points, reasons=reasons)


@describe.register
def _revealed(event: cribbage.Revealed, words: Words) -> str:
    hands = [
        words("cribbage.event.had", player=player, hand=hand)
        for player, hand in enumerate(event.hands)
    ]
    return words("cribbage.event.revealed", hands=hands, crib=event.crib)


@describe.register
def _game_won(event: cribbage.GameWon, words: Words) -> str:
    winners = _players(event.winners, words)
    scores = list(event.scores)
    scores.insert(0, scores.pop(event.winners[0]))
    return words(f"cribbage.won.{max(event.skunks)}", winners=winners, scores=scores)
