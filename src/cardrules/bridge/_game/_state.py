"""A whole game of bridge, and a player's view of it."""

from __future__ import annotations

from functools import reduce
from random import Random
from typing import TYPE_CHECKING, Literal, TypeAlias, final

import attrs

from cardrules._core.cards import Card, parse_one_held
from cardrules._core.checks import require, value_or_text, wrong_type
from cardrules._core.display import Explained
from cardrules._core.game_base import GameBase, History
from cardrules._core.hand import Hand
from cardrules.bridge._auction import Auction
from cardrules.bridge._calls import Call
from cardrules.bridge._contract import TRICKS, Contract
from cardrules.bridge._deal import Deal
from cardrules.bridge._game._events import Event, GameWon
from cardrules.bridge._game._history import Past, PlayedDeal, events_of, outcome_of
from cardrules.bridge._game._known_deal import KnownDeal
from cardrules.bridge._game._round import Action, Announcements, Round
from cardrules.bridge._game._sampling import sample_deal
from cardrules.bridge._pads._pad import ScorePad
from cardrules.bridge._play import tricks_won
from cardrules.bridge._seats import CLOCKWISE, Seat, Side, Vulnerability
from cardrules.bridge._tricks import Trick

if TYPE_CHECKING:
    from cardrules.bridge._records import Record

Phase: TypeAlias = Literal["between_deals", "auction", "choice", "play", "over"]


@final
class Game(GameBase[ScorePad, Round, PlayedDeal, Action]):
    """An immutable game, scored on the given pad, which may already have entries.

    >>> from cardrules.bridge import PASS, Rubber
    >>> game = Game(Rubber()).deal(Random(1))
    >>> while game.to_act is not None:
    ...     game = game.apply(PASS)
    >>> game.pad.entries[0].result, game.dealer
    (PASSED_OUT, Seat.EAST)
    """

    __slots__ = ()
    _deal_type = PlayedDeal

    def __init__(self, pad: ScorePad) -> None:
        if not isinstance(pad, ScorePad):
            raise wrong_type("pad", "a score pad such as Rubber()", pad)
        self._history, self._round = History(pad, pad), None

    @property
    def pad(self) -> ScorePad:
        """The score of the finished deals."""
        return self._history.sheet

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
        return outcome_of(self._history.sheet)

    @property
    def events(self) -> tuple[Event, ...]:
        """All that has happened, hidden cards included. A player is shown ``view.events``."""
        return events_of(self._history, KnownDeal.of(self._round, None) if self._round else None)

    def points(self, player: Seat) -> int:
        """What the player's side has been credited."""
        return self.pad.points(require("player", player, Seat).side)

    def deal(self, rng: Random) -> Game:
        """Shuffle and start the next deal. In minibridge a 20-20 deal ends at once."""
        self._require_between_deals()
        return self.deal_cards(Deal.shuffled(rng))

    def deal_cards(self, deal: Deal | str) -> Game:
        """Start the next deal with given cards."""
        self._require_between_deals()
        return self._after(Round.begin(value_or_text("deal", deal, Deal, Deal.parse), self.pad))

    def legal_actions(self) -> tuple[Action, ...]:
        """Exactly the actions that :meth:`apply` accepts."""
        return () if self._round is None else self._round.legal_actions()

    def parse_action(self, text: str) -> Action:
        """Read typed text, or the ``str`` of an action: as a card in the play, else as a call.

        A rank is enough if just one such card may be played.
        """
        if self._round is None or self._round.play is None:
            return Call.parse(text)
        return parse_one_held(text, self._round.play.legal_cards())

    def apply(self, action: Action) -> Game:
        """The game after the player to act makes a call or plays a card."""
        if not isinstance(action, (Card, Call)):
            raise wrong_type("action", "Call or Card", action)
        if self._round is None:
            raise self._no_deal_error()
        return self._after(self._round.apply(action))

    def claim(self, tricks: int) -> Game:
        """End the play by agreeing on all the tricks that declarer's side takes."""
        if self._round is None:
            raise self._no_deal_error()
        return self._after(self._round.claim(tricks))

    def records(self) -> tuple[Record, ...]:
        """A record of each finished deal, ready to be written to a file, audited or reviewed.

        Only duplicate boards have numbers. Where the pad does not score as at duplicate, a record
        has no score, and its ``Scoring`` tag names the pad.

        .. versionadded:: 1.1
        """
        # Imported here, so that a game that is only played never loads the records.
        from cardrules.bridge._game._recording import record_of

        return tuple(map(record_of, self._history.finished))

    def view(self, player: Seat) -> View:
        """What one player may know."""
        require("player", player, Seat)
        now = self._round
        known = KnownDeal.of(now, player) if now else None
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
            dummy=held(known.dummy[0]) if known and known.dummy else None,
            auction=now.bidding if now and isinstance(now.bidding, Auction) else None,
            announced=now.bidding.points
            if now and isinstance(now.bidding, Announcements)
            else None,
            contract=play.contract if play else None,
            declarer=now.bidding.declarer if now else None,
            tricks=play.tricks if play else (),
            current_trick=play.current_trick if play else None,
            history=self._history,
            known=known,
            actions=self.legal_actions() if player is self.to_act else (),
        )

    def _after(self, now: Round) -> Game:
        past = self._history
        if now.to_act is not None:
            return self._of(past, now)
        deal = PlayedDeal(past.sheet, now)
        return self._of(past.with_deal(deal, deal._pad_after()), None)

    def __repr__(self) -> str:
        return f"<bridge.Game {self.phase}, scores={self.scores}, to_act={self.to_act}>"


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
    _history: Past = attrs.field(repr=False)
    _known: KnownDeal | None = attrs.field(repr=False)
    _actions: tuple[Action, ...] = attrs.field(repr=False)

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
        each = TRICKS - len(self.tricks) if self._known else 0
        have_played = dict(self.current_trick.turns) if self.current_trick else {}
        return tuple(each - (seat in have_played) for seat in CLOCKWISE)

    @property
    def outcome(self) -> GameWon | None:
        """The last event of a finished game."""
        return outcome_of(self._history.sheet)

    @property
    def events(self) -> tuple[Event, ...]:
        """All that has happened. The cards of the current deal are shown only if known."""
        return events_of(self._history, self._known)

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
        require("rng", rng, Random)
        known = self._known
        if known is None:
            return Game._of(self._history, None)
        actions: list[Action] = [*known.bidding.calls]
        actions += [card for trick in known.tricks for card in trick.cards]
        dealt = Round.begin(sample_deal(known, rng), self.pad)
        return Game._of(self._history, reduce(Round.apply, actions, dealt))
