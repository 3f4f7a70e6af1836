"""Reads one table's pairs into a record."""

import re
from collections.abc import Callable, Sequence
from itertools import product
from typing import TypeVar

import attrs

from cardrules._cards import Card
from cardrules._errors import CardRulesError, ParseError
from cardrules.bridge import (
    Contract,
    Finding,
    Record,
    RecordedCall,
    RecordedCard,
    Seat,
    Tag,
    Vulnerability,
)
from cardrules.bridge._records._building import seats_in_turn
from cardrules.bridge._records._finding import unreadable
from cardrules.bridge._records._record import NO_HANDS, settled, tricks_taken
from cardrules.bridge._records._replay import finished_auction
from cardrules.bridge._records._spelling import read_tricks
from cardrules.bridge._seats import board_dealer, seat_after
from cardrules.formats._lin import _values as values
from cardrules.formats._lin._pairs import BAD_KEY, STRAY, Pair
from cardrules.formats._source import MAX_TURNS, too_many_turns
from cardrules.formats._tags import tag_order
from cardrules.formats._words import read_call, read_card

T = TypeVar("T")

UNKNOWN_TURN = "-"
_DISPLAY_KEYS = ("pg", "st", "rh")
_GLUED_CALL = re.compile(r"(?:[1-7](?:[CDHS]|NT?)|PASS|XX|[PDRX])[!*]?", re.IGNORECASE)
_PLACEHOLDERS = [seat.name for seat in values.SEAT_ORDER]


class Table:
    def __init__(self) -> None:
        self.board: int | None = None
        self.room = ""
        self.faults: list[Finding] = []
        self._dealer: Seat | None = None
        self._vulnerability: Vulnerability | None = None
        self._hands = NO_HANDS
        self._calls: list[RecordedCall] = []
        self._play: list[RecordedCard] = []
        self._call_lines: list[int] = []
        self._card_lines: list[int] = []
        # What is said of a call or card, by its place.
        self._notes: dict[int, list[str]] = {}
        self._call_comments: dict[int, list[str]] = {}
        self._card_comments: dict[int, list[str]] = {}
        self._claim: int | None = None
        self._outcome: values.Outcome | None = None
        self._tags: list[Tag] = []
        self._comments: list[str] = []
        self._lines: dict[str, int] = {}
        self._last_key = ""

    def add(self, pair: Pair) -> None:
        key, value, line = pair
        if key == "pc":
            self._add_card(pair)
        elif key == "mb":
            self._add_calls(pair)
        elif key == "an" and self._calls:
            self._notes.setdefault(len(self._calls) - 1, []).append(value)
        elif key in ("nt", "an"):
            self._add_comment(value)
        elif key == "md":
            self._dealer = self._read(pair, values.read_dealer)
            self._hands = self._read(pair, values.read_hands) or NO_HANDS
            self._lines["hands"] = line
        elif key == "sv" and value:
            self._vulnerability = self._read(pair, values.read_vulnerability)
        elif key == "mc" and value:
            self._claim = self._read(pair, read_tricks)
            self._lines["claim"] = line
        elif key in ("qx", "ah"):
            self._add_label(pair)
        elif key in (STRAY, BAD_KEY):
            self._add_text(pair)
        elif value or key not in (*_DISPLAY_KEYS, "sv", "mc"):
            self._tags.append(Tag(key, value))
        if max(len(self._calls), len(self._play)) > MAX_TURNS:
            raise too_many_turns(line)
        if key != BAD_KEY:
            self._last_key = key

    def add_result(self, entry: str, line: int) -> None:
        self._lines["rs"] = line
        if re.fullmatch(r"(?i)A(?:VE?|VG)?[-+=0-9/ ]*|NP", entry):
            self._tags.append(Tag(values.RULING, entry))
        elif entry.strip("-"):
            self._outcome = self._read(Pair("rs", entry, line), values.read_outcome)

    def record(
        self, names: list[str], match_tags: list[Tag], file: str | None, line: int | None
    ) -> Record:
        stated, stated_declarer, tricks = self._outcome or (None, None, None)
        # A result is reported at its own table, and not at the list that heads the file.
        for name, value in (
            ("contract", stated),
            ("declarer", stated_declarer),
            ("tricks", tricks),
        ):
            if value is not None and line is not None:
                self._lines[name] = line
        dealer = self._dealer or self._dealer_by_number(stated_declarer)
        calls = self._calls_from(dealer)
        contract, declarer = settled(calls, stated, stated_declarer)
        play = self._seated(calls, contract if isinstance(contract, Contract) else None, declarer)
        if tricks is None:
            tricks = tricks_taken(play, contract, declarer) if self._claim is None else self._claim
        named = [
            "" if name.upper() == seat else name
            for name, seat in zip(names, _PLACEHOLDERS, strict=False)
        ]
        room = [Tag("Room", self.room)] if self.room else []
        return Record(
            board=self.board,
            dealer=dealer,
            vulnerability=self._vulnerability,
            players=values.from_south(named),
            hands=self._hands,
            calls=calls,
            play=play,
            contract=contract,
            declarer=declarer,
            tricks=tricks,
            claim=self._claim,
            tags=tuple(sorted([*match_tags, *room, *self._tags], key=tag_order)),
            comments=tuple(self._comments),
            faults=tuple(self.faults),
            file=file,
            line=line,
            lines=self._lines,
            call_lines=tuple(self._call_lines),
            card_lines=tuple(self._card_lines),
        )

    def _calls_from(self, dealer: Seat | None) -> tuple[RecordedCall, ...]:
        return tuple(
            attrs.evolve(
                turn,
                seat=dealer and seat_after(dealer, place),
                note="; ".join(filter(None, self._notes.get(place, ()))),
                comments=tuple(self._call_comments.get(place, ())),
            )
            for place, turn in enumerate(self._calls)
        )

    def _dealer_by_number(self, declarer: Seat | None) -> Seat | None:
        """Calls with no deal begin with the board's usual dealer, unless the result denies it."""
        if not (self._calls and self.board):
            return None
        usual = board_dealer(self.board)
        auction = finished_auction(self._calls_from(usual))
        return None if declarer and auction and auction.declarer is not declarer else usual

    def _read(self, pair: Pair, read: Callable[[str], T]) -> T | None:
        try:
            return read(pair.value)
        except CardRulesError as error:
            self.faults.append(unreadable(pair.key, pair.value, pair.line, error))
            return None

    def _refuse(self, pair: Pair, expected: str) -> None:
        error = ParseError("unreadable", expected=expected)
        self.faults.append(unreadable(pair.key, pair.value, pair.line, error))

    def _add_card(self, pair: Pair) -> None:
        if not pair.value:
            return
        card = read_card(pair.value)
        bad = "" if card or pair.value == UNKNOWN_TURN else pair.value
        self._play.append(RecordedCard(card, None, unreadable=bad))
        self._card_lines.append(pair.line)
        if bad:
            self._refuse(pair, "card")

    def _add_calls(self, pair: Pair) -> None:
        """Older files put several calls in one value."""
        text = "".join(pair.value.split())
        glued = _GLUED_CALL.findall(text)
        is_glued = len(glued) > 1 and "".join(glued) == text
        for word in glued if is_glued else filter(None, [pair.value]):
            name = word.rstrip("!*")
            call = read_call(name)
            bad = "" if call or name in (UNKNOWN_TURN, "?") else word
            is_alert = word != name and not bad
            self._calls.append(RecordedCall(call, None, is_alert, unreadable=bad))
            self._call_lines.append(pair.line)
            if bad:
                self._refuse(pair, "call")

    def _add_comment(self, text: str) -> None:
        if not text:
            return
        if self._play and self._claim is None:
            self._card_comments.setdefault(len(self._play) - 1, []).append(text)
        elif self._calls and self._claim is None:
            self._call_comments.setdefault(len(self._calls) - 1, []).append(text)
        else:
            self._comments.append(text)

    def _add_label(self, pair: Pair) -> None:
        """``qx|o12|`` gives the room and board; ``ah|Board 12|`` is a caption."""
        if pair.key == "qx":
            match = re.match(r"(?i)([oc]?)\s*([0-9]{1,6})?", pair.value)
            assert match
            self.room = values.ROOMS.get(match[1].lower(), "")
            self.board = int(match[2]) if match[2] else None
            if match[0] != pair.value:
                self._tags.append(Tag(pair.key, pair.value))
            return
        match = re.fullmatch(r"(?i)(board|[^\W\d_]*)[\s#]*([0-9]{1,6})", pair.value)
        if match and self.board is None:
            self.board = int(match[2])
        elif pair.value and not (match and int(match[2]) == self.board):
            self._tags.append(Tag(pair.key, pair.value))

    def _add_text(self, pair: Pair) -> None:
        if pair.key == BAD_KEY and self._last_key in ("nt", "an"):  # a bar that someone typed
            self._add_comment(pair.value)
        elif pair.key == BAD_KEY and self._last_key not in ("", STRAY):
            self._refuse(pair._replace(key=self._last_key), "lin_key")
        else:
            self._comments.append(pair.value)
            if self._last_key != STRAY:
                self.faults.append(Finding("stray_text", pair.line, False, pair.value))

    def _seated(
        self, calls: tuple[RecordedCall, ...], contract: Contract | None, declarer: Seat | None
    ) -> tuple[RecordedCard, ...]:
        """LIN gives no seats. Where the auction and the result differ, the hands decide."""
        auction = finished_auction(calls) if self._play else None
        contracts = dict.fromkeys(filter(None, (auction and auction.contract, contract)))
        declarers = dict.fromkeys(filter(None, (auction and auction.declarer, declarer)))
        cards = [turn.card for turn in self._play]
        seatings = [
            seats_in_turn(cards, seat.left, each.strain)
            for each, seat in product(contracts, declarers)
        ]
        nobody: list[Seat | None] = [None] * len(cards)
        seats = max(seatings, key=lambda seating: self._cards_held(cards, seating), default=nobody)
        comments = (tuple(self._card_comments.get(place, ())) for place in range(len(cards)))
        return tuple(
            RecordedCard(turn.card, seat, comments=said, unreadable=turn.unreadable)
            for turn, seat, said in zip(self._play, seats, comments, strict=True)
        )

    def _cards_held(self, cards: Sequence[Card | None], seats: Sequence[Seat | None]) -> int:
        hands = (self._hands[seat._index] if seat else None for seat in seats)
        return sum(card in (hand or ()) for card, hand in zip(cards, hands, strict=True))
