"""A whole game of cribbage, and a player's view of it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from random import Random
from typing import Literal, TypeAlias, final

import attrs

from cardrules._core.card_text import GO_WORD, read_cards
from cardrules._core.cards import DECK, Card, mask_of
from cardrules._core.checks import require, require_between, value_or_text, wrong_type
from cardrules._core.display import Explained
from cardrules._core.errors import IllegalActionError, InvalidValueError, reading
from cardrules._core.game_base import no_deal_error, require_between_deals, require_rng
from cardrules._core.hand import Hand, as_hand, deck_order, ordered
from cardrules.cribbage._board import opening_scores, winners
from cardrules.cribbage._discard import Action, Discard
from cardrules.cribbage._game._events import Event, GameWon
from cardrules.cribbage._game._history import FinishedDeal, History
from cardrules.cribbage._game._round import Cards, Layout, Round
from cardrules.cribbage._game._sampling import sample_deal
from cardrules.cribbage._game._sight import Sight, events_so_far
from cardrules.cribbage._order import GO
from cardrules.cribbage._rules import STANDARD, Rules

Phase: TypeAlias = Literal["between_deals", "discard", "play", "over"]

_ACTION_TYPES = (Card, Discard, type(GO))


@final
class Game(Explained):
    """An immutable game. Players are 0, 1, ... clockwise; ``scores`` has an entry for each side.

    >>> game = Game(scores=(119, 120)).deal_cards(
    ...     ["AS 2S 3S 4S 5S 6S", "AH 2H 3H 4H 5H 6H"], starter="JC"
    ... )
    >>> while game.to_act is not None:
    ...     game = game.apply(game.legal_actions()[0])
    >>> game.winners, game.scores
    ((0,), (121, 120))
    """

    __slots__ = ("_history", "_round")

    _history: History
    _round: Round | None  # None between deals

    def __init__(
        self, rules: Rules = STANDARD, *, dealer: int = 0, scores: Sequence[int] | None = None
    ) -> None:
        require_between("dealer", dealer, 0, require("rules", rules, Rules).players - 1)
        start = opening_scores(dealer, rules) if scores is None else ordered("scores", scores)
        for score in start:
            require_between("score", score, 0, rules.target - 1)
        if len(start) != rules.sides:
            raise InvalidValueError("wrong_score_count", count=len(start), expected=rules.sides)
        self._history, self._round = History(rules, dealer, start), None

    @property
    def rules(self) -> Rules:
        """The variant being played."""
        return self._history.rules

    @property
    def players(self) -> tuple[int, ...]:
        """Everyone at the table, clockwise."""
        return tuple(range(self.rules.players))

    @property
    def dealer(self) -> int:
        """The dealer of this deal, or between deals of the next."""
        return self._history.dealer

    @property
    def phase(self) -> Phase:
        """What the game is waiting for."""
        if self._round is None:
            return "over" if self.is_over else "between_deals"
        return "discard" if self._round.order is None else "play"

    @property
    def to_act(self) -> int | None:
        """Who must choose an action; ``None`` between deals and after the end."""
        return None if self._round is None else self._round.to_act

    @property
    def is_over(self) -> bool:
        """Whether a side has reached the target."""
        return self._history.is_over

    @property
    def scores(self) -> tuple[int, ...]:
        """Each side's score. It stops at the target."""
        return (self._round or self._history).scores

    @property
    def winners(self) -> tuple[int, ...]:
        """The players of the winning side; empty before the end."""
        return winners(self.scores, self.rules)

    @property
    def outcome(self) -> GameWon | None:
        """The last event of a finished game, with its skunks and game points."""
        return self._history.outcome

    @property
    def events(self) -> tuple[Event, ...]:
        """All that has happened, hidden cards included. A player is shown ``view.events``."""
        now = () if self._round is None else events_so_far(Sight.of(self._round, None))
        return self._history.events + now

    def points(self, player: int) -> int:
        """The score of the player's side."""
        return self.scores[self._checked(player) % self.rules.sides]

    def deal(self, rng: Random) -> Game:
        """Shuffle and start the next deal."""
        require_between_deals(is_over=self.is_over, is_dealt=self._round is not None)
        rules = self._history.rules
        size = rules.cards_dealt
        end = size * rules.players
        cards = require_rng(rng).sample(DECK, 1 + end + rules.dealt_to_crib)
        starter = cards.pop(0)
        hands = [tuple(sorted(cards[i : i + size], key=deck_order)) for i in range(0, end, size)]
        return self._begin(hands, tuple(cards[end:]), starter)

    def deal_cards(
        self,
        hands: Iterable[Iterable[Card | str] | str],
        *,
        starter: Card | str,
        crib: Iterable[Card | str] | str = (),
    ) -> Game:
        """Start the next deal with given cards: ``hands`` by player, and any dealt to the crib."""
        require_between_deals(is_over=self.is_over, is_dealt=self._round is not None)
        if isinstance(hands, str):
            raise wrong_type("hands", "a hand for each player", hands)
        rules = self.rules
        dealt = [as_hand(hand)._cards for hand in ordered("hands", hands)]
        extra, cut = as_hand(crib)._cards, value_or_text("starter", starter, Card, Card.parse)
        if len(dealt) != rules.players:
            raise InvalidValueError("wrong_hand_count", count=len(dealt), expected=rules.players)
        for player, hand in enumerate(dealt):
            if len(hand) != rules.cards_dealt:
                raise InvalidValueError(
                    "wrong_deal_size", player=player, count=len(hand), expected=rules.cards_dealt
                )
        if len(extra) != rules.dealt_to_crib:
            raise InvalidValueError(
                "wrong_crib_size", count=len(extra), expected=rules.dealt_to_crib
            )
        mask_of([cut, *extra, *(card for hand in dealt for card in hand)])
        return self._begin(dealt, extra, cut)

    def legal_actions(self) -> tuple[Action, ...]:
        """Exactly the actions that :meth:`apply` accepts."""
        now = self._round
        return () if now is None or now.to_act is None else now.legal_actions(now.to_act)

    def parse_action(self, text: str) -> Action:
        """Read typed text, or the ``str`` of an action, as the kind of action that is due now."""
        if self.phase == "discard":
            return Discard.parse(text)
        with reading(text=text):
            return GO if read_cards(text) == [GO_WORD] else Card.parse(text)

    def apply(self, action: Action) -> Game:
        """The game after the player to act discards, lays a card or says go."""
        if type(action) not in _ACTION_TYPES:
            raise wrong_type("action", "Discard, Card or GO", action)
        now, history = self._round, self._history
        if now is None or now.to_act is None:
            raise no_deal_error(is_over=self.is_over)
        if isinstance(action, Discard):
            after = now.discard(now.to_act, action)
        else:
            after = now.play(now.to_act, action)
        if after.to_act is None:
            return _game(history.with_deals(history.deals + (FinishedDeal(after),)), None)
        return _game(history, after)

    def undo(self) -> Game:
        """The game before its last action or deal."""
        history, last = self._history, self._round
        if last is None:
            if not history.deals:
                raise IllegalActionError("nothing_to_undo")
            history, last = history.with_deals(history.deals[:-1]), history.deals[-1].round
        return (
            _replay(history, last.layout, last.actions[:-1])
            if last.actions
            else _game(history, None)
        )

    def view(self, player: int) -> View:
        """What one player may know."""
        self._checked(player)
        now = self._round
        held = ((),) * self.rules.players if now is None else now.held
        return View(
            player=player,
            rules=self.rules,
            phase=self.phase,
            dealer=self.dealer,
            to_act=self.to_act,
            scores=self.scores,
            hand=Hand(held[player]),
            cards_left=tuple(map(len, held)),
            count=now.count if now else 0,
            said_go=tuple(sorted(now.order.said_go)) if now and now.order else (),
            pile=_pile(now),
            history=self._history,
            sight=Sight.of(now, player) if now else None,
            actions=self.legal_actions() if player == self.to_act else (),
        )

    def _checked(self, player: int) -> int:
        return require_between("player", player, 0, self.rules.players - 1)

    def _begin(self, hands: list[Cards], crib: Cards, starter: Card) -> Game:
        past = self._history
        layout = Layout(past.rules, past.dealer, past.scores, tuple(hands), crib, starter)
        return _game(past, Round.begin(layout))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Game):
            return NotImplemented
        return (self._round, self._history) == (other._round, other._history)

    def __hash__(self) -> int:
        return hash((self._round, self.scores, len(self._history.deals)))

    def __repr__(self) -> str:
        return f"<cribbage.Game {self.phase}, scores={self.scores}, to_act={self.to_act}>"


def _game(history: History, current: Round | None) -> Game:
    game = object.__new__(Game)
    game._history, game._round = history, current
    return game


def _replay(history: History, layout: Layout, actions: Iterable[Action]) -> Game:
    game = _game(history, Round.begin(layout))
    for action in actions:
        game = game.apply(action)
    return game


def _pile(deal: Round | None) -> Cards:
    if deal is None or not deal.heights:
        return ()
    return tuple([play for play in deal.plays if play is not GO][-len(deal.heights) :])


@final
@attrs.frozen(kw_only=True)
class View(Explained):
    """What one player knows. It holds no hidden card, and no reference to its game."""

    player: int
    rules: Rules
    phase: Phase
    dealer: int
    """The dealer, who owns the crib."""
    to_act: int | None
    scores: tuple[int, ...]
    """By side."""
    hand: Hand
    """The cards that the player still holds."""
    cards_left: tuple[int, ...]
    """How many cards each player holds."""
    count: int
    pile: tuple[Card, ...]
    """The cards of this count, in the order laid."""
    said_go: tuple[int, ...]
    """The players who have said go in this count."""
    _history: History = attrs.field(repr=False)
    _sight: Sight | None = attrs.field(repr=False)
    _actions: tuple[Action, ...] = attrs.field(repr=False)

    _exported = ("discard", "starter", "played", "outcome", "events")

    @property
    def discard(self) -> Hand:
        """The cards that the player has given to this crib."""
        made = dict(self._sight.discards) if self._sight else {}
        return made.get(self.player) or Hand()

    @property
    def starter(self) -> Card | None:
        """The starter, once it is cut."""
        return self._sight.starter if self._sight else None

    @property
    def played(self) -> tuple[tuple[Card, ...], ...]:
        """The cards that each player has laid in this deal, in order."""
        laid: list[list[Card]] = [[] for _ in self.cards_left]
        for player, play, _, _ in self._sight.steps() if self._sight else ():
            if play is not GO:
                laid[player].append(play)
        return tuple(map(tuple, laid))

    @property
    def outcome(self) -> GameWon | None:
        """The last event of a finished game."""
        return self._history.outcome

    @property
    def events(self) -> tuple[Event, ...]:
        """All that has happened. The cards of the current deal are shown only if known."""
        return self._history.events + (events_so_far(self._sight) if self._sight else ())

    def points(self, player: int) -> int:
        """The score of a player's side."""
        return self.scores[
            require_between("player", player, 0, self.rules.players - 1) % self.rules.sides
        ]

    def legal_actions(self) -> tuple[Action, ...]:
        """The player's choices; empty unless the player is to act."""
        return self._actions

    def sample(self, rng: Random) -> Game:
        """A full game, drawn uniformly from those that give this view."""
        require_rng(rng)
        if self._sight is None:
            return _game(self._history, None)
        return _replay(self._history, *sample_deal(self._sight, rng))
