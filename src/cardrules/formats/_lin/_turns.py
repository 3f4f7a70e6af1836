"""A table's calls or cards while it is being read, with what is said of each."""

from typing import Generic, TypeVar

from cardrules.formats._source import MAX_TURNS, too_many_turns

T = TypeVar("T")


class Turn(Generic[T]):
    __slots__ = ("comments", "line", "notes", "turn")

    def __init__(self, turn: T, line: int) -> None:
        self.turn, self.line = turn, line
        self.notes: list[str] = []
        self.comments: list[str] = []


class Turns(list[Turn[T]]):
    def add(self, turn: T, line: int) -> None:
        if len(self) == MAX_TURNS:
            raise too_many_turns(line)
        self.append(Turn(turn, line))

    def take_back(self, count: int) -> list[str]:
        """Remove the last turns, and return what was said of them."""
        start = max(0, len(self) - count)
        said = [text for each in self[start:] for text in (*each.notes, *each.comments) if text]
        del self[start:]
        return said
