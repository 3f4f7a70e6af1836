"""Turns games into records: inherited values, and the games that are no boards."""

from collections.abc import Iterable, Iterator

import attrs

from cardrules._errors import ParseError, reading
from cardrules.bridge import Record, Tag
from cardrules.formats._pbn._fields import Leftovers, read_record
from cardrules.formats._pbn._scanner import Entry, Game, Scanner
from cardrules.formats._source import MAX_BOARD_SIZE, board_too_long

MAX_TAG_NAMES = 1_000
"""The most different tag names in a file: the last value of each is kept, for ``#``."""

_SHARED_BY_TABLES = ("board", "dealer", "vulnerable", "deal")


def is_board(keys: set[str]) -> bool:
    if "board" in keys and not keys.isdisjoint(("dealer", "score")):
        return True
    return not keys.isdisjoint(("deal", "auction", "play", "contract", "scoretable"))


def read(pieces: Iterable[str], file: str | None) -> Iterator[Record]:
    with reading(**({} if file is None else {"file": file})):
        yield from _records(Scanner(pieces), file)


def _records(scanner: Scanner, file: str | None) -> Iterator[Record]:
    memory = _Memory()
    last: Record | None = None  # held back, because text after the last board is kept with it
    loose, loose_size = Leftovers(), 0
    try:
        for game in scanner.games():
            keys = {entry.key for entry in game.entries}
            loose.faults += game.faults
            memory.fill(game, keys)
            if is_board(keys):
                if last:
                    yield last
                last = read_record(game.entries, loose, file)
                loose, loose_size = Leftovers(), 0
            else:
                loose.keep_header(game.entries)
                loose_size += game.size
                if loose_size > MAX_BOARD_SIZE:
                    raise board_too_long(game.entries[0].line)
    except ParseError:
        if last:
            yield last
        raise
    if last:
        yield attrs.evolve(
            last,
            header=(*last.header, *loose.header),
            comments=(*last.comments, *loose.comments),
            faults=(*last.faults, *loose.faults),
        )
    elif not scanner.is_declared or loose.faults:
        raise ParseError("not_pbn")


class _Memory:
    """What earlier games hand on to later ones."""

    def __init__(self) -> None:
        self._values: dict[str, str] = {}
        self._lasting: dict[str, Tag] = {}
        self._last_board: dict[str, Entry] = {}

    def fill(self, game: Game, keys: set[str]) -> None:
        seen: dict[str, Entry] = {}
        for entry in game.entries:
            if entry.key in ("", "note"):
                continue
            is_lasting = entry.value.startswith("##")
            if is_lasting:
                entry.value = entry.value[2:]
            elif entry.value == "#":
                entry.value = self._values.get(entry.key, "")
            if seen.setdefault(entry.key, entry) is entry:
                self._values[entry.key] = entry.value
                if is_lasting:
                    self._lasting[entry.key] = Tag(entry.name, entry.value)
                elif self._lasting:
                    self._lasting.pop(entry.key, None)
            if len(self._values) > MAX_TAG_NAMES:
                raise ParseError("too_many_tag_names", line=entry.line, limit=MAX_TAG_NAMES)
        if is_board(keys):
            line = next(iter(seen.values())).line
            handed_on = [*self._lasting.values(), *self._from_other_table(seen)]
            for each in handed_on:
                entry = Entry(each.name, each.value, line)
                if seen.setdefault(entry.key, entry) is entry:
                    game.entries.append(entry)
            self._last_board = {key: seen[key] for key in _SHARED_BY_TABLES if key in seen}

    def _from_other_table(self, own: dict[str, Entry]) -> list[Tag]:
        """The markings and deal of the board before, if this is only its second table."""
        if "deal" in own:
            return []
        if "board" in own:
            before = self._last_board.get("board")
            is_same = before is not None and before.value == own["board"].value
        else:
            is_same = own.keys().isdisjoint(_SHARED_BY_TABLES)
        return [Tag(each.name, each.value) for each in self._last_board.values()] if is_same else []
