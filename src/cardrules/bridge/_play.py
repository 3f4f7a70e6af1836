"""The play of one deal (Laws 41, 44 and 68)."""

from __future__ import annotations

from collections.abc import Iterable
from copy import copy
from functools import reduce
from typing import final

from cardrules._core.cards import Card, parse_cards, without
from cardrules._core.checks import require, value_or_text
from cardrules._core.display import Explained
from cardrules._core.errors import IllegalActionError, reading
from cardrules._core.hand import Hand, ordered
from cardrules.bridge._contract import TRICKS, Contract
from cardrules.bridge._deal import Deal
from cardrules.bridge._result import Result
from cardrules.bridge._seats import CLOCKWISE, Seat, Side, as_seat
from cardrules.bridge._tricks import TRICK_SIZE, Trick, playable


@final
class Play(Explained):
    """The cards played in a contract, with every hand known. Only a legal play can be built.

    >>> deal = "N:QJ6.K652.J85.T98 873.J97.AT764.Q4 K5.T83.KQ9.A7652 AT942.AQ4.32.KJ3"
    >>> play = Play(deal, "2S", "W", cards="CT CQ CA C3")
    >>> play.turn, play.tricks_won(Side.NS)
    (Seat.SOUTH, 1)
    >>> print(play.claim(9).result)
    2S by W +1
    """

    __slots__ = ("_claimed", "_held", "_legal", "_on_table", "_terms", "_tricks", "_turn")

    _terms: tuple[Deal, Contract, Seat]
    _held: tuple[tuple[Card, ...], ...]  # by seat
    _tricks: tuple[Trick, ...]
    _on_table: tuple[Card, ...]
    _turn: Seat | None
    _legal: tuple[Card, ...]
    _claimed: int | None

    def __init__(
        self,
        deal: Deal | str,
        contract: Contract | str,
        declarer: Seat | str,
        *,
        cards: Iterable[Card] | str = (),
    ) -> None:
        self._terms = (
            value_or_text("deal", deal, Deal, Deal.parse),
            value_or_text("contract", contract, Contract, Contract.parse),
            as_seat("declarer", declarer),
        )
        self._held = tuple([hand._cards for hand in self.deal._hands])
        self._tricks, self._on_table, self._claimed = (), (), None
        self._turn = self.declarer.left
        self._legal = self._held[self._turn._ordinal]
        if isinstance(cards, str):
            with reading(text=cards):
                self._play_all(parse_cards(cards))
        else:
            self._play_all(cards)

    @property
    def deal(self) -> Deal:
        """The hands as dealt."""
        return self._terms[0]

    @property
    def contract(self) -> Contract:
        """The contract being played."""
        return self._terms[1]

    @property
    def declarer(self) -> Seat:
        """Who plays the contract."""
        return self._terms[2]

    @property
    def turn(self) -> Seat | None:
        """The seat that the next card comes from, dummy's included; ``None`` at the end."""
        return self._turn

    @property
    def is_over(self) -> bool:
        """Whether all the tricks have been played or claimed."""
        return self._turn is None

    @property
    def cards(self) -> tuple[Card, ...]:
        """Every card played, in order."""
        return (*[card for trick in self.tricks for card in trick.cards], *self._on_table)

    @property
    def tricks(self) -> tuple[Trick, ...]:
        """The complete tricks."""
        return self._tricks

    @property
    def current_trick(self) -> Trick | None:
        """The trick that has been led to and not finished."""
        if not self._on_table:
            return None
        leader = self.tricks[-1].winner if self.tricks else self.declarer.left
        return Trick(leader, self._on_table, self.contract.strain)

    @property
    def claimed(self) -> int | None:
        """Declarer's total, if a claim fixed it."""
        return self._claimed

    @property
    def result(self) -> Result | None:
        """The result, once the play is over."""
        if not self.is_over:
            return None
        tricks = self.tricks_won(self.declarer.side) if self.claimed is None else self.claimed
        return Result(self.contract, self.declarer, tricks)

    def hand(self, seat: Seat) -> Hand:
        """The cards that a seat still holds."""
        return Hand(self._held[require("seat", seat, Seat)._ordinal])

    def tricks_won(self, side: Side) -> int:
        """The tricks that a side has won by playing them."""
        return tricks_won(self.tricks, side)

    def legal_cards(self) -> tuple[Card, ...]:
        """Exactly the cards that :meth:`apply` accepts."""
        return self._legal

    def apply(self, card: Card) -> Play:
        """The play with one more card."""
        if self._turn is None or card not in self._legal:
            raise self._refusal(card)
        seat = self._turn._ordinal
        following = CLOCKWISE[(seat + 1) % 4]
        after = object.__new__(Play)
        after._terms, after._claimed = self._terms, None
        after._held = held = without(self._held, seat, card)
        on_table = self._on_table + (card,)
        if len(on_table) < TRICK_SIZE:
            after._tricks, after._on_table, after._turn = self._tricks, on_table, following
            after._legal = playable(held[following._ordinal], on_table)
        else:
            trick = Trick._checked_already(following, on_table, self.contract.strain)
            after._tricks, after._on_table = self._tricks + (trick,), ()
            after._legal = held[trick.winner._ordinal]
            after._turn = trick.winner if after._legal else None
        return after

    def claim(self, tricks: int) -> Play:
        """End the play by agreeing on all the tricks that declarer's side takes."""
        tricks = require("tricks", tricks, int)
        if self.is_over:
            raise IllegalActionError("nothing_to_claim")
        least = self.tricks_won(self.declarer.side)
        most = least + TRICKS - len(self.tricks)
        if not least <= tricks <= most:
            raise IllegalActionError("impossible_claim", tricks=tricks, least=least, most=most)
        after = copy(self)
        after._turn, after._legal, after._claimed = None, (), tricks
        return after

    def _play_all(self, cards: Iterable[Card]) -> None:
        played = reduce(Play.apply, ordered("cards", cards), self)
        for name in self.__slots__:
            setattr(self, name, getattr(played, name))

    def _refusal(self, card: Card) -> IllegalActionError:
        require("card", card, Card)
        if self.turn is None:
            return IllegalActionError("all_tricks_settled", card=card)
        where = {"card": card, "seat": self.turn, "trick": len(self.tricks) + 1}
        if card not in self.hand(self.turn):
            return IllegalActionError("card_not_in_hand", **where)
        return IllegalActionError("must_follow_suit", suit=self._on_table[0].suit, **where)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Play):
            return NotImplemented
        return self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def _identity(self) -> tuple[object, ...]:
        return self._terms, self._tricks, self._on_table, self._claimed

    def __repr__(self) -> str:
        cards = " ".join(map(str, self.cards))
        claim = "" if self.claimed is None else f".claim({self.claimed})"
        return f"Play('{self.deal}', '{self.contract}', '{self.declarer}', cards='{cards}'){claim}"


def tricks_won(tricks: Iterable[Trick], side: Side) -> int:
    require("side", side, Side)
    return sum([trick.winner.side is side for trick in tricks])
