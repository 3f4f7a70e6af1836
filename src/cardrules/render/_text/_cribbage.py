"""Cribbage scores as text."""

from cardrules.cribbage import GO, HandScore, NearMiss, Pegging, PlayScore, ScoreItem, Turn
from cardrules.render._aloud import count_aloud
from cardrules.render._text._columns import columns
from cardrules.render._text._dispatch import describe
from cardrules.render._words import Words


def item_name(item: ScoreItem, words: Words) -> str:
    return words(f"cribbage.item.{item.kind}", size=len(item.ranks))


def item_summary(items: tuple[ScoreItem, ...], words: Words) -> str:
    """Such as "run of 3 for 3, thirty-one for 2"."""
    phrases = [words("cribbage.brief", name=item_name(i, words), points=i.points) for i in items]
    return words("style.comma").join(phrases)


def hand_heading(score: HandScore, words: Words) -> str:
    key = "cribbage.crib_heading" if score.crib else "cribbage.hand_heading"
    return words(key, hand=score.hand, starter=score.starter, total=score.total)


def hand_notes(score: HandScore, words: Words) -> list[str]:
    """The named run, the near misses, and what could not be judged."""
    notes = [describe(miss, words) for miss in score.near_misses]
    if run := score.named_run:
        name, cards = item_name(run, words), run.cards or run.ranks
        notes.insert(0, words("cribbage.named_run", name=name, cards=cards, points=run.points))
    if not score.suits_judged:
        notes.append(words("cribbage.suits_not_judged"))
    return notes


def play_heading(score: PlayScore, words: Words) -> str:
    return words("cribbage.play_heading", cards=score.cards, count=score.count, total=score.total)


def _item_rows(items: tuple[ScoreItem, ...], words: Words) -> list[str]:
    rows = [
        (item_name(item, words), item.points, words.name(item.cards or item.ranks))
        for item in items
    ]
    return columns(rows, "<><", indent=2)


@describe.register
def _item(item: ScoreItem, words: Words) -> str:
    brief = item_summary((item,), words)
    cards = item.cards or item.ranks
    return words("cribbage.with_cards", brief=brief, cards=cards) if cards else brief


@describe.register
def _near_miss(miss: NearMiss, words: Words) -> str:
    return words(f"cribbage.near_miss.{miss.kind}", cards=miss.cards or miss.ranks)


@describe.register
def _hand(score: HandScore, words: Words) -> str:
    lines = [hand_heading(score, words), *_item_rows(score.items, words)]
    if score.items:
        lines.append(words("cribbage.aloud", count=count_aloud(score, words)))
    return "\n".join(lines + hand_notes(score, words))


@describe.register
def _play(score: PlayScore, words: Words) -> str:
    notes = [describe(miss, words) for miss in score.near_misses]
    return "\n".join([play_heading(score, words), *_item_rows(score.items, words), *notes])


@describe.register
def _turn(turn: Turn, words: Words) -> str:
    key = "go" if turn.action is GO else "scores" if turn.items else "lays"
    reasons = item_summary(turn.items, words)
    return words(
        f"cribbage.turn.{key}",
        player=turn.player,
        card=turn.action,
        count=turn.count,
        reasons=reasons,
    )


@describe.register
def _pegging(pegging: Pegging, words: Words) -> str:
    headings = ("player", "card", "count", "points", "why")
    rows: list[tuple[object, ...]] = [tuple(words(f"column.{name}") for name in headings)]
    notes = []
    for number, turn in enumerate(pegging.turns, start=1):
        points, why = turn.points or "", item_summary(turn.items, words)
        rows.append((turn.player, words.name(turn.action), turn.count, points, why))
        notes += [
            words("cribbage.at_turn", number=number, card=turn.action, note=describe(miss, words))
            for miss in turn.near_misses
        ]
    return "\n".join([*columns(rows, "<<>><"), *pegging_summary(pegging, words), *notes])


def pegging_summary(pegging: Pegging, words: Words) -> list[str]:
    """The totals, and who is next."""
    totals = [
        words("cribbage.player_points", player=player, points=points)
        for player, points in enumerate(pegging.totals)
    ]
    state = "over" if pegging.is_over else "continues" if pegging.count else "leads"
    return [
        words("cribbage.totals", totals=totals),
        words(f"cribbage.next.{state}", player=pegging.to_act, count=pegging.count),
    ]
