"""A whole play, checked and scored from its record alone."""

from __future__ import annotations

from collections.abc import Iterable

import attrs

from cardrules._card_text import GO_WORD, read_cards
from cardrules._cards import Card, Rank
from cardrules._checks import require, wrong_type
from cardrules._display import Drawn, Worded
from cardrules._errors import IllegalActionError, reading
from cardrules.cribbage._items import ItemKind, NearMiss, ScoreItem, item
from cardrules.cribbage._play import MAX_COUNT, score_play
from cardrules.cribbage._ranks import PIPS, Face, face_from, height_of, pips, require_one_deck
from cardrules.cribbage._rules import STANDARD, Rules
from cardrules.cribbage._table import GO, GO_POINTS, Go, after_card, after_go, first_table


@attrs.frozen
class Turn(Worded):
    """One card or go in a play."""

    player: int
    """0 is the first leader."""
    action: Card | Rank | Go
    count: int
    """The count after this turn."""
    items: tuple[ScoreItem, ...] = ()
    """What the card scored. The point for a go stands with the card that earned it."""
    near_misses: tuple[NearMiss, ...] = ()
    ends_count: bool = False

    _exported = ("points",)

    @property
    def points(self) -> int:
        """The sum of the items."""
        return sum(each.points for each in self.items)


class _Referee:
    """Follows a record turn by turn, knowing of the hands only what has been shown."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.table = first_table(0, rules)
        self.turns: list[Turn] = []
        self.laid: list[Face] = []
        self.lowest_go: dict[int, int] = {}  # by player, the lowest count at which they said go
        self.position = 0

    def hear(self, action: Face | Go) -> None:
        self.position += 1
        if action is not GO:
            self._supply_goes(action)
        player = self.table.to_act
        if player is None:
            raise IllegalActionError("play_is_over", action=action, position=self.position)
        if action is GO:
            self._say_go(player)
        else:
            self._lay(player, action)

    def _supply_goes(self, face: Face) -> None:
        """Say the goes that a record may leave out before a card that leads the next count."""
        count = self.table.total + pips(face)
        if count <= MAX_COUNT:
            return
        holders = [player for player, left in enumerate(self.table.cards_left) if left]
        if len(holders) > 1 and not any(self.table.stuck >> player & 1 for player in holders):
            raise IllegalActionError("past_31", card=face, count=count, position=self.position)
        while self.table.total and self.table.to_act is not None:
            self._say_go(self.table.to_act)

    def _say_go(self, player: int) -> None:
        count = self.table.total
        if count + max(PIPS) <= MAX_COUNT:
            raise IllegalActionError("needless_go", count=count, position=self.position)
        self.lowest_go[player] = min(count, self.lowest_go.get(player, MAX_COUNT))
        self.table, earns_go = after_go(self.table, player, self.rules)
        self.turns.append(Turn(player, GO, count, ends_count=earns_go))
        if earns_go:
            self._pay_go()

    def _lay(self, player: int, face: Face) -> None:
        self.laid.append(face)
        require_one_deck(self.laid)
        go_count = self.lowest_go.get(player, MAX_COUNT)
        if go_count + pips(face) <= MAX_COUNT:
            raise IllegalActionError("renege", card=face, count=go_count, position=self.position)
        score = score_play(self.laid[-len(self.table.heights) - 1 :])
        self.table, earns_go = after_card(self.table, player, height_of(face), self.rules)
        ends_count = not self.table.total
        self.turns.append(
            Turn(player, face, score.count, score.items, score.near_misses, ends_count)
        )
        if earns_go:
            self._pay_go()

    def _pay_go(self) -> None:
        index = max(i for i, turn in enumerate(self.turns) if turn.action is not GO)
        turn = self.turns[index]
        point = go_item(self.laid[-1], cards_remain=any(self.table.cards_left))
        self.turns[index] = attrs.evolve(turn, items=(*turn.items, point))


def go_item(last_card: Face, *, cards_remain: bool) -> ScoreItem:
    kind: ItemKind = "go" if cards_remain else "last_card"
    return item(kind, GO_POINTS, [last_card])


@attrs.frozen(init=False, repr=False)
class Pegging(Drawn):
    """The play of one deal, whole or begun. Players are numbered from the first leader, 0.

    >>> pegging = Pegging.parse("K Q 9 go 5 T")
    >>> pegging.totals, pegging.count, pegging.to_act
    ((3, 0), 15, 1)
    >>> print(pegging)
    K Q 9 go go 5 T
    """

    rules: Rules
    turns: tuple[Turn, ...]
    """Every card and go, with the goes that the record left out."""
    to_act: int | None
    """Whose turn it is; ``None`` when the play is over."""
    count: int
    """The count that the next card adds to."""

    def __init__(
        self, actions: Iterable[Card | Rank | Go] = (), *, rules: Rules = STANDARD
    ) -> None:
        if isinstance(actions, str):
            raise wrong_type("actions", "cards, ranks and GO (Pegging.parse reads text)", actions)
        referee = _Referee(require("rules", rules, Rules))
        for action in actions:
            referee.hear(action)
        self.__attrs_init__(rules, tuple(referee.turns), referee.table.to_act, referee.table.total)

    @classmethod
    def parse(cls, text: str, *, rules: Rules = STANDARD) -> Pegging:
        """Read a record such as ``K Q 9 go 5 T``, and refuse any illegal turn in it."""
        with reading(text=text):
            words = read_cards(text)
            return cls([GO if word == GO_WORD else face_from(word) for word in words], rules=rules)

    @property
    def totals(self) -> tuple[int, ...]:
        """Each player's points, the first leader's first."""
        return tuple(
            sum(turn.points for turn in self.turns if turn.player == player)
            for player in range(self.rules.players)
        )

    @property
    def is_over(self) -> bool:
        """Whether no more cards will be laid."""
        return self.to_act is None

    def apply(self, action: Card | Rank | Go) -> Pegging:
        """The play with one more card or go."""
        return Pegging([*(turn.action for turn in self.turns), action], rules=self.rules)

    def __str__(self) -> str:
        return " ".join(str(turn.action) for turn in self.turns)

    def __repr__(self) -> str:
        keywords = "" if self.rules == STANDARD else f", rules={self.rules!r}"
        return f"Pegging.parse('{self}'{keywords})"
