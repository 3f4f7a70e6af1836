"""The auction (Laws 17 to 22)."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, final

from cardrules._core.checks import require, wrong_type
from cardrules._core.display import Drawn
from cardrules._core.errors import IllegalActionError, reading
from cardrules._core.hand import ordered
from cardrules.bridge._call_text import ALL_PASS, read_calls
from cardrules.bridge._calls import BIDS, DOUBLE, PASS, REDOUBLE, Bid, Call, call_from
from cardrules.bridge._contract import Contract, Doubling
from cardrules.bridge._seats import Seat, as_seat, seat_after

_UNDOUBLED, _DOUBLED, _REDOUBLED = Doubling


@final
class Auction(Drawn):
    """The calls of one deal, finished or not. Only a legal auction can be built.

    >>> auction = Auction.parse("1H P 4H P P", dealer="N")
    >>> auction.to_act, auction.contract
    (Seat.EAST, None)
    >>> auction = auction.apply(PASS)
    >>> print(auction.contract, auction.declarer)
    4H N
    """

    __slots__ = ("_bid", "_bid_at", "_calls", "_dealer", "_doubling", "_passes_left")

    _dealer: Seat
    _calls: tuple[Call, ...]
    _bid: Bid | None  # the last bid
    _bid_at: int  # its index among the calls
    _doubling: Doubling
    _passes_left: int  # how many more in a row would end the auction

    def __init__(self, calls: Iterable[Call] = (), *, dealer: Seat | str = Seat.NORTH) -> None:
        if isinstance(calls, str):
            raise wrong_type("calls", "calls (Auction.parse reads text)", calls)
        self._dealer = as_seat("dealer", dealer)
        self._calls, self._passes_left = (), 4
        self._bid, self._bid_at, self._doubling = None, 0, _UNDOUBLED
        for call in ordered("calls", calls):
            self._add(call)

    @classmethod
    def parse(cls, text: str, *, dealer: Seat | str = Seat.NORTH) -> Auction:
        """Read calls such as ``1H P 4H AP``, and refuse the first illegal one."""
        auction = cls(dealer=dealer)
        with reading(text=text):
            for read in read_calls(text):
                auction._add(PASS if read == ALL_PASS else call_from(read))
                while read == ALL_PASS and not auction.is_over:
                    auction._add(PASS)
        return auction

    @property
    def dealer(self) -> Seat:
        """Who calls first."""
        return self._dealer

    @property
    def calls(self) -> tuple[Call, ...]:
        """The calls so far, the dealer's first."""
        return self._calls

    @property
    def turns(self) -> tuple[tuple[Seat, Call], ...]:
        """Each call with the seat that made it."""
        return tuple((seat_after(self._dealer, i), call) for i, call in enumerate(self._calls))

    @property
    def to_act(self) -> Seat | None:
        """Who calls next; ``None`` when the auction is over."""
        return seat_after(self._dealer, len(self._calls)) if self._passes_left else None

    @property
    def is_over(self) -> bool:
        """Whether the auction has ended, in a contract or passed out."""
        return not self._passes_left

    @property
    def is_passed_out(self) -> bool:
        """Whether all four passed without a bid."""
        return self.is_over and self._bid is None

    @property
    def last_bid(self) -> Bid | None:
        """The highest bid so far."""
        return self._bid

    @property
    def contract(self) -> Contract | None:
        """The final contract; ``None`` until there is one."""
        if self._passes_left or self._bid is None:
            return None
        return Contract(self._bid.level, self._bid.strain, self._doubling)

    @property
    def declarer(self) -> Seat | None:
        """Who first named the final strain for the winning side; ``None`` without a contract."""
        if self._passes_left or self._bid is None:
            return None
        first = next(
            index
            for index in range(self._bid_at % 2, len(self._calls), 2)
            if isinstance(call := self._calls[index], Bid) and call.strain is self._bid.strain
        )
        return seat_after(self._dealer, first)

    def legal_calls(self) -> tuple[Call, ...]:
        """Exactly the calls that :meth:`apply` accepts: pass, any double, then the bids."""
        if not self._passes_left:
            return ()
        if self._bid is None:
            return (PASS, *BIDS)
        higher = BIDS[self._bid._ordinal + 1 :]
        double = self._open_double()
        return (PASS, *higher) if double is None else (PASS, double, *higher)

    def apply(self, call: Call) -> Auction:
        """The auction with one more call."""
        after = object.__new__(Auction)
        after._dealer, after._calls, after._passes_left = (
            self._dealer,
            self._calls,
            self._passes_left,
        )
        after._bid, after._bid_at, after._doubling = self._bid, self._bid_at, self._doubling
        after._add(call)
        return after

    def _add(self, call: Call) -> None:
        """Make a call in place, on an auction that nobody else has seen yet."""
        if not self._passes_left:
            raise self._refusal(call)
        if call is PASS:
            self._passes_left -= 1
        elif type(call) is Bid and (self._bid is None or call._ordinal > self._bid._ordinal):
            self._bid, self._bid_at, self._doubling = call, len(self._calls), _UNDOUBLED
            self._passes_left = 3
        elif call is not None and call is self._open_double():
            self._doubling = _DOUBLED if call is DOUBLE else _REDOUBLED
            self._passes_left = 3
        else:
            raise self._refusal(call)
        self._calls += (call,)

    def _open_double(self) -> Call | None:
        """The double or redouble that the next player may make."""
        if self._bid is None:
            return None
        if (len(self._calls) - self._bid_at) % 2:
            return DOUBLE if self._doubling is _UNDOUBLED else None
        return REDOUBLE if self._doubling is _DOUBLED else None

    def _refusal(self, call: Call) -> IllegalActionError:
        position = len(self._calls)
        where = {
            "call": require("call", call, Call),
            "seat": seat_after(self._dealer, position),
            "position": position + 1,
        }
        if self.is_over:
            return IllegalActionError("auction_is_over", **where)
        if isinstance(call, Bid):
            return IllegalActionError("insufficient_bid", last_bid=self._bid, **where)
        if call is DOUBLE:
            if self._bid is None:
                return IllegalActionError("nothing_to_double", **where)
            if (position - self._bid_at) % 2 == 0:
                return IllegalActionError("double_of_own_side", **where)
            return IllegalActionError("already_doubled", **where)
        if self._doubling is _UNDOUBLED:
            return IllegalActionError("nothing_to_redouble", **where)
        if self._doubling is _REDOUBLED:
            return IllegalActionError("already_redoubled", **where)
        return IllegalActionError("redouble_of_own_side", **where)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Auction):
            return NotImplemented
        return self._dealer is other._dealer and self._calls == other._calls

    def __hash__(self) -> int:
        return hash((self._dealer, self._calls))

    def __str__(self) -> str:
        return " ".join(map(str, self._calls))

    def __repr__(self) -> str:
        return f"Auction.parse('{self}', dealer='{self._dealer}')"

    def __reduce__(self) -> tuple[Any, ...]:
        return _rebuild, (self._calls, self._dealer)


def _rebuild(calls: tuple[Call, ...], dealer: Seat) -> Auction:
    return Auction(calls, dealer=dealer)
