"""Where the checks of one record put what they find."""

from collections import Counter
from typing import Any, Literal, TypeAlias

from cardrules.bridge._records._conditions import conditions_of
from cardrules.bridge._records._finding import ErrorCode, Finding, NoteCode
from cardrules.bridge._records._record import Record

CheckKind: TypeAlias = Literal[
    "deal", "auction", "contract", "play", "tricks", "score", "traveller_row", "comparison"
]
Counts: TypeAlias = Counter[tuple[CheckKind, bool]]
"""How often each kind of thing was checked (true), or was there and could not be (false)."""


class Report:
    def __init__(self, record: Record, counts: Counts) -> None:
        self.record = record
        self.conditions = conditions_of(record)
        self.findings: list[Finding] = []
        self._counts = counts

    def count(self, kind: CheckKind, *, checked: bool, times: int = 1) -> None:
        self._counts[kind, checked] += times

    def error(self, code: ErrorCode, line: int | None, *values: object, **more: Any) -> None:
        self._add(code, line, True, values, more)

    def note(self, code: NoteCode, line: int | None, *values: object, **more: Any) -> None:
        self._add(code, line, False, values, more)

    def _add(
        self,
        code: ErrorCode | NoteCode,
        line: int | None,
        is_error: bool,
        values: tuple[object, ...],
        more: dict[str, Any],
    ) -> None:
        file, board = self.record.file, self.record.board
        self.findings.append(Finding(code, line, is_error, *values, file=file, board=board, **more))
