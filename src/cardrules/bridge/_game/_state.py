"""A whole game of bridge, and a player's view of it."""

from __future__ import annotations

from collections.abc import Iterable
from random import Random
from typing import Literal, TypeAlias, final

import attrs

from cardrules._core.cards import Card
from cardrules._core.checks import require, value_or_text, wrong_type
from cardrules._core.display import Explained
from cardrules._core.errors import IllegalActionError
from cardrules._core.game_base import no_deal_error, require_between_deals, require_rng
from cardrules._core.hand import Hand
from cardrules.bridge._auction import Auction
from cardrules.bridge._calls import Call
from cardrules.bridge._contract import TRICKS, Contract
from cardrules.bridge._deal import Deal
from cardrules.bridge._game._events import Event, GameWon
from cardrules.bridge._game._history import History
from cardrules.bridge._game._round import Action, Announcements, Round
from cardrules.bridge._game._sampling import sample_deal
from cardrules.bridge._game._sight import Sight
from cardrules.bridge._pads._pad import ScorePad
from cardrules.bridge._play import tricks_won
from cardrules.bridge._seats import CLOCKWISE, Seat, Side, Vulnerability
from cardrules.bridge._tricks import Trick

Phase: TypeAlias = Literal["between_deals", "auction", "choice", "play", "over"]


@final
class Game(Explained):
    """An immutable game, scored on the given pad, which may already have entries.

    >>> from cardrules.bridge import PASS, Rubber
    >>> game = Game(Rubber()).deal(Random(1))
    >>> while game.to_act is not None:
    ...     game = game.apply(PASS)
    >>> game.pad.entries[0].result, game.dealer
    (PASSED_OUT, Seat.EAST)
    """

    __slots__ = ("_history", "_round")

    _history: History
    _round: Round | None  # None between deals

    def __init__(self, pad: ScorePad) -> None:
        if not isinstance(pad, ScorePad):
            raise wrong_type("pad", "a score pad such as Rubber()", pad)
        self._history, self._round = History(pad, pad), None

    @property
    def pad(self) -> ScorePad:
        """The score of the finished deals."""
        return self._history.pad

    @property
    def players(self) -> tuple[Seat, ...]:
        """The four seats, clockwise from North."""
        return CLOCKWISE

    @property
    def dealer(self) -> Seat:
        """The dealer of this deal, or between deals of the next."""
        return self.pad.dealer

    @property
    def phase(self) -> Phase:
        """What the game is waiting for; ``"choice"`` is a minibridge declarer's contract."""
        if self._round is None:
            return "over" if self.is_over else "between_deals"
        if self._round.play is not None:
            return "play"
        return "auction" if isinstance(self._round.bidding, Auction) else "choice"

    @property
    def to_act(self) -> Seat | None:
        """Who must choose an action, which is declarer at dummy's turn; ``None`` between deals."""
        return None if self._round is None else self._round.to_act

    @property
    def is_over(self) -> bool:
        """Whether the pad is complete."""
        return self.pad.is_over

    @property
    def scores(self) -> tuple[int, ...]:
        """North-South's and East-West's points."""
        return self.pad._standing.points

    @property
    def winners(self) -> tuple[Seat, ...]:
        """The players of the winning side; empty before the end, and after a tie."""
        return outcome.winners if (outcome := self.outcome) else ()

    @property
    def outcome(self) -> GameWon | None:
        """The last event of a finished game."""
        return self._history.outcome

    @property
    def events(self) -> tuple[Event, ...]:
        """All that has happened, hidden cards included. A player is shown ``view.events``."""
        return _events(self._history, Sight.of(self._round, None) if self._round else None)

    def points(self, player: Seat) -> int:
        """What the player's side has been credited."""
        return self.pad.points(require("player", player, Seat).side)

    def deal(self, rng: Random) -> Game:
        """Shuffle and start the next deal. In minibridge a 20-20 deal ends at once."""
        require_between_deals(is_over=self.is_over, is_dealt=self._round is not None)
        return self.deal_cards(Deal.shuffled(rng))

    def deal_cards(self, deal: Deal | str) -> Game:
        """Start the next deal with given cards."""
        require_between_deals(is_over=self.is_over, is_dealt=self._round is not None)
        return _replay(self._history, value_or_text("deal", deal, Deal, Deal.parse), ())

    def legal_actions(self) -> tuple[Action, ...]:
        """Exactly the actions that :meth:`apply` accepts."""
        return () if self._round is None else self._round.legal_actions()

    def parse_action(self, text: str) -> Action:
        """Read typed text, or the ``str`` of an action: as a card in the play, else as a call."""
        return Card.parse(text) if self.phase == "play" else Call.parse(text)

    def apply(self, action: Action) -> Game:
        """The game after the player to act makes a call or plays a card."""
        if not isinstance(action, (Card, Call)):
            raise wrong_type("action", "Call or Card", action)
        if self._round is None:
            raise no_deal_error(is_over=self.is_over)
        return _game(self._history, self._round.apply(action))

    def claim(self, tricks: int) -> Game:
        """End the play by agreeing on all the tricks that declarer's side takes."""
        if self._round is None:
            raise no_deal_error(is_over=self.is_over)
        return _game(self._history, self._round.claim(tricks))

    def undo(self) -> Game:
        """The game before its last action, claim or deal."""
        history, last = self._history, self._round
        if last is None:
            if not history.deals:
                raise IllegalActionError("nothing_to_undo")
            history, last = history.without_last_deal(), history.deals[-1].round
        if last.play and last.play.claimed is not None:
            return _replay(history, last.deal, last.actions)
        return (
            _replay(history, last.deal, last.actions[:-1]) if last.actions else _game(history, None)
        )

    def view(self, player: Seat) -> View:
        """What one player may know."""
        require("player", player, Seat)
        now = self._round
        sight = Sight.of(now, player) if now else None
        play = now.play if now else None

        def held(seat: Seat) -> Hand:
            return play.hand(seat) if play else now.deal[seat] if now else Hand()

        return View(
            player=player,
            pad=self.pad,
            phase=self.phase,
            to_act=self.to_act,
            turn=play.turn if play else self.to_act,
            hand=held(player),
            dummy=held(sight.dummy[0]) if sight and sight.dummy else None,
            auction=now.bidding if now and isinstance(now.bidding, Auction) else None,
            announced=now.bidding.points
            if now and isinstance(now.bidding, Announcements)
            else None,
            contract=play.contract if play else None,
            declarer=now.bidding.declarer if now else None,
            tricks=play.tricks if play else (),
            current_trick=play.current_trick if play else None,
            history=self._history,
            sight=sight,
            actions=self.legal_actions() if player is self.to_act else (),
        )

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Game):
            return NotImplemented
        return (self._round, self._history) == (other._round, other._history)

    def __hash__(self) -> int:
        return hash((self._round, self.scores, len(self._history.deals)))

    def __repr__(self) -> str:
        return f"<bridge.Game {self.phase}, scores={self.scores}, to_act={self.to_act}>"


def _game(history: History, current: Round | None) -> Game:
    if current is not None and current.to_act is None:
        history, current = history.with_deal(current), None
    game = object.__new__(Game)
    game._history, game._round = history, current
    return game


def _replay(history: History, deal: Deal, actions: Iterable[Action]) -> Game:
    current = Round.begin(deal, history.pad)
    for action in actions:
        current = current.apply(action)
    return _game(history, current)


def _events(history: History, sight: Sight | None) -> tuple[Event, ...]:
    now = sight.events(history.pad.dealer, history.pad.vulnerability) if sight else ()
    return (*history.events, *now)


@final
@attrs.frozen(kw_only=True)
class View(Explained):
    """What one player knows. It holds no hidden card, and no reference to its game."""

    player: Seat
    pad: ScorePad
    phase: Phase
    to_act: Seat | None
    turn: Seat | None
    """The seat that the next call or card comes from. At dummy's turn, declarer is to act."""
    hand: Hand
    """The cards that the player still holds."""
    dummy: Hand | None
    """The cards that dummy still holds, once they are faced."""
    auction: Auction | None
    """``None`` between deals, and in minibridge."""
    announced: tuple[int, ...] | None
    """The high-card points announced in minibridge, clockwise from North."""
    contract: Contract | None
    declarer: Seat | None
    tricks: tuple[Trick, ...]
    """The complete tricks of this deal."""
    current_trick: Trick | None
    _history: History = attrs.field(repr=False)
    _sight: Sight | None = attrs.field(repr=False)
    _actions: tuple[Action, ...] = attrs.field(repr=False)

    _exported = ("dealer", "vulnerability", "scores", "cards_left", "outcome", "events")

    @property
    def dealer(self) -> Seat:
        """The dealer of this deal, or between deals of the next."""
        return self.pad.dealer

    @property
    def vulnerability(self) -> Vulnerability:
        """Who is vulnerable on that deal."""
        return self.pad.vulnerability

    @property
    def scores(self) -> tuple[int, ...]:
        """North-South's and East-West's points."""
        return self.pad._standing.points

    @property
    def cards_left(self) -> tuple[int, ...]:
        """How many cards each seat holds, clockwise from North."""
        each = TRICKS - len(self.tricks) if self._sight else 0
        have_played = dict(self.current_trick.turns) if self.current_trick else {}
        return tuple(each - (seat in have_played) for seat in CLOCKWISE)

    @property
    def outcome(self) -> GameWon | None:
        """The last event of a finished game."""
        return self._history.outcome

    @property
    def events(self) -> tuple[Event, ...]:
        """All that has happened. The cards of the current deal are shown only if known."""
        return _events(self._history, self._sight)

    def points(self, player: Seat) -> int:
        """What a player's side has been credited."""
        return self.pad.points(require("player", player, Seat).side)

    def tricks_won(self, side: Side) -> int:
        """The tricks that a side has won in this deal."""
        return tricks_won(self.tricks, side)

    def legal_actions(self) -> tuple[Action, ...]:
        """The player's choices; empty unless the player is to act."""
        return self._actions

    def sample(self, rng: Random) -> Game:
        """A full game, drawn uniformly from those that give this view."""
        require_rng(rng)
        if self._sight is None:
            return _game(self._history, None)
        cards = [card for trick in self._sight.tricks for card in trick.cards]
        return _replay(
            self._history, sample_deal(self._sight, rng), [*self._sight.bidding.calls, *cards]
        )
