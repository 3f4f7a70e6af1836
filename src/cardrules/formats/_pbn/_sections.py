"""The Auction and Play sections, with their notes and marks."""

import re
from collections.abc import Iterator

import attrs

from cardrules._errors import ParseError
from cardrules.bridge import PASS, Finding, RecordedCall, RecordedCard, Seat, Strain, Tag
from cardrules.bridge._records._finding import unreadable
from cardrules.bridge._records._parts import OUT_OF_TURN, SKIPPED
from cardrules.bridge._records._record import Mark
from cardrules.bridge._records._replay import winner
from cardrules.bridge._seats import seat_after
from cardrules.bridge._tricks import TRICK_SIZE
from cardrules.formats._pbn._scanner import Entry
from cardrules.formats._words import read_call, read_card, usual_call, usual_card

ALERT, ALL_PASS = "!", "AP"
AFTER = r"=[0-9]{1,9}=|\$[0-9]{1,9}|[!?]{1,2}"
BEFORE = r"\^[IRL]"
_TOKEN = re.compile(
    rf"(?P<after>{AFTER})|(?P<before>{BEFORE})|(?P<end>[*+])|(?P<word>\^S|[^\s=$!?^*,]+|[^\s,])",
    re.IGNORECASE,
)
_HOLES = ("-", "--", "---")


@attrs.define
class Turn:
    """A word that stands for a call or card."""

    word: str
    line: int
    marks: tuple[str, ...] = ()
    comments: tuple[str, ...] = ()


class Notes:
    """A game's Note tags. The auction and the play each number their own."""

    def __init__(self) -> None:
        self._entries: list[Entry] = []
        self._by_number: dict[tuple[str, int], tuple[int, str]] = {}
        self._used: set[int] = set()

    def add(self, section: str, entry: Entry) -> None:
        if match := re.fullmatch(r"\s*([0-9]{1,9})\s*:(.*)", entry.value):
            place = len(self._entries), match[2].strip()
            self._by_number.setdefault((section, int(match[1])), place)
        self._entries.append(entry)

    def resolve(self, section: str, marks: tuple[str, ...]) -> tuple[str, tuple[str, ...]]:
        """The text that ``marks`` refer to, and the marks that are left."""
        texts, others = [], []
        for mark in marks:
            number = int(mark.strip("=")) if mark[0] == "=" else -1
            # Some programs put all the notes at the end of the game.
            keys = [(each, number) for each in (section, "auction", "play")]
            if found := next(filter(None, map(self._by_number.get, keys)), None):
                self._used.add(found[0])
                texts.append(found[1])
            else:
                others.append(mark)
        return "; ".join(filter(None, dict.fromkeys(texts))), tuple(others)

    def unused(self) -> Iterator[Tag]:
        for place, entry in enumerate(self._entries):
            if place not in self._used:
                yield Tag(entry.name, entry.value.strip(), line=entry.line)


class Section:
    """The words after an Auction or Play tag."""

    def __init__(self, entry: Entry, comments: list[str], faults: list[Finding]) -> None:
        self.first: Seat | None = None
        self.turns: list[Turn] = []
        self.ending = ""
        self._name, self._comments, self._faults = entry.name, comments, faults
        self._waiting: tuple[str, ...] = ()  # marks that precede their call or card
        self._is_play = entry.key == "play"
        usual = usual_card if self._is_play else usual_call
        for line, text, is_comment in entry.pieces:
            words = () if is_comment else text.split()
            if is_comment:
                self._comment(text.strip())
            elif not (self.ending or self._waiting) and all(map(usual, words)):
                self.turns += [Turn(word, line) for word in words]
            elif self._is_prose(text):
                comments.append(text)
                faults.append(Finding("stray_text", line, False, text))
            else:
                self._read(text, line)

    def report(self, turn: Turn) -> None:
        error = ParseError("unreadable", expected="card" if self._is_play else "call")
        self._faults.append(unreadable(self._name, turn.word, turn.line, error))

    def _comment(self, text: str) -> None:
        if text and self.turns and not self.ending and self.turns[-1].word not in _HOLES:
            self.turns[-1].comments += (text,)
        elif text:
            self._comments.append(text)

    def _is_prose(self, text: str) -> bool:
        """Whether a line is a program's report or a remark, and no damaged calls or cards."""
        if self.ending == "*":
            return bool(text.strip("* "))
        first = re.match(r"[^\W\d_]{4,}|[-=_#]{4,}$", text)
        if not first or first[0].upper() == "PASS" or (len(text.split()) < 2 and text[0].isalpha()):
            return False
        read = read_card if self._is_play else read_call
        return not any(map(read, text.split())) and text.upper() != "ALL PASS"

    def _read(self, text: str, line: int) -> None:
        for token in _TOKEN.finditer(re.sub(r"(?i)\ball pass\b", ALL_PASS, text)):
            word = token[0]
            if self.ending == "*":
                if rest := text[token.start() :].strip("* "):
                    self._comments.append(rest)
                    self._faults.append(Finding("stray_text", line, False, rest))
                return
            if token.lastgroup == "before":
                self._waiting += (word.upper(),)
            elif token.lastgroup == "after" and self.turns:
                self.turns[-1].marks += (word,)
            elif token.lastgroup == "end":
                self.ending = word
                if word == "+" and self._is_play:  # it holds the place of the next card
                    self.turns.append(Turn("-", line))
            else:
                self.turns.append(Turn(word, line, self._waiting))
                self._waiting = ()


def read_calls(section: Section, notes: Notes, marks: set[Mark]) -> tuple[RecordedCall, ...]:
    calls: list[RecordedCall] = []
    turns = section.turns
    while turns and turns[-1].word in _HOLES:
        turns.pop()
    place = next((at for at, turn in enumerate(turns) if turn.word not in _HOLES), 0)
    for turn in turns[place:]:
        for word in _spelled_out(turn.word, calls):
            seat = section.first and seat_after(section.first, place)
            place += 1
            call = read_call(word)
            if call and not (turn.marks or turn.comments):
                calls.append(RecordedCall(call, seat, turn.line))
                continue
            note, others = notes.resolve("auction", turn.marks)
            is_bad = call is None and word.upper() not in (*_HOLES, SKIPPED)
            if is_bad:
                section.report(turn)
            kept = [SKIPPED] if word.upper() == SKIPPED else []
            kept += [mark for mark in others if mark != ALERT]
            said = ALERT in others, note, tuple(kept), turn.comments, word if is_bad else ""
            calls.append(RecordedCall(call, seat, turn.line, *said))
            turn.marks = turn.comments = ()  # they go with the first of AP's passes
    if section.ending == "+":
        marks.add("auction_to_be_continued")
    elif section.ending and calls and _passes_needed(calls):
        marks.add("auction_cut_short")
    return tuple(calls)


def _spelled_out(word: str, calls: list[RecordedCall]) -> list[str]:
    return ["Pass"] * _passes_needed(calls) if word.upper() == ALL_PASS else [word]


def _passes_needed(calls: list[RecordedCall]) -> int:
    for passes, turn in enumerate(reversed(calls[-4:])):
        if turn.call is not PASS:
            return 3 - passes
    return max(0, 4 - len(calls))


def read_play(
    section: Section, leader: Seat | None, strain: Strain | None, notes: Notes, marks: set[Mark]
) -> tuple[RecordedCard, ...]:
    """The cards in the order played. A row has them by seat, whoever led."""
    if section.ending == "+":
        marks.add("play_to_be_continued")
    first, turns = section.first, section.turns
    seats = [first and seat_after(first, column) for column in range(TRICK_SIZE)]
    play: list[RecordedCard] = []
    for start in range(0, len(turns), TRICK_SIZE):
        row = turns[start : start + TRICK_SIZE]
        row += [Turn("-", row[-1].line)] * (TRICK_SIZE - len(row))
        cards = [_card(turn, seat, section, notes) for turn, seat in zip(row, seats, strict=True)]
        led = seats.index(leader) if first and leader else 0
        for column, turn in enumerate(row):
            if turn.marks and OUT_OF_TURN in turn.marks:
                led = column
        play += cards[led:] + cards[:led]
        leader = winner(play[-TRICK_SIZE:], strain) or play[0].seat
    while play and play[-1] == RecordedCard(None, play[-1].seat):
        play.pop()
    return tuple(play)


def _card(turn: Turn, seat: Seat | None, section: Section, notes: Notes) -> RecordedCard:
    card = None if turn.word in _HOLES else read_card(turn.word)
    if card and not (turn.marks or turn.comments):
        return RecordedCard(card, seat, turn.line)
    is_bad = card is None and turn.word not in _HOLES
    if is_bad:
        section.report(turn)
    note, marks = notes.resolve("play", turn.marks)
    return RecordedCard(card, seat, turn.line, note, marks, turn.comments, turn.word * is_bad)
