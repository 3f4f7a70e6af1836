"""Strict reading of JSON, in which every complaint says where."""

from __future__ import annotations

import json
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from typing import Any, NamedTuple, TypeVar

from cardrules._core.errors import ParseError, reading

T = TypeVar("T")


class Node(NamedTuple):
    """A JSON value and its path, such as ``$.deals[2].starter``."""

    value: Any
    path: str = "$"

    def of(self, kind: type[T]) -> T:
        if type(self.value) is not kind:
            raise ParseError("save_wrong_type", expected=kind.__name__, path=self.path)
        return self.value

    def one_of(self, choices: Sequence[T]) -> T:
        value = self.of(type(choices[0]))
        if value not in choices:
            raise ParseError(
                "save_wrong_value", value=value, choices=tuple(choices), path=self.path
            )
        return value

    def field(self, name: str) -> Node:
        if name not in self.of(dict):
            raise ParseError("save_missing_field", name=name, path=self.path)
        return Node(self.value[name], f"{self.path}.{name}")

    def fields(self, *names: str) -> list[Node]:
        """Exactly these fields: one that we do not know would otherwise be lost in silence."""
        for name in self.of(dict):
            if name not in names:
                raise ParseError("save_unknown_field", name=name, path=self.path)
        return [self.field(name) for name in names]

    def without(self, *names: str) -> Node:
        return Node(
            {key: value for key, value in self.of(dict).items() if key not in names}, self.path
        )

    def items(self) -> list[Node]:
        return [Node(each, f"{self.path}[{index}]") for index, each in enumerate(self.of(list))]

    def parsed(self, parse: Callable[[str], T]) -> T:
        with self.blamed():
            return parse(self.of(str))

    def blamed(self) -> AbstractContextManager[None]:
        """Report any refusal in the block at this node."""
        return reading(path=self.path)


def parse_json(text: str | bytes) -> Node:
    if isinstance(text, str):
        text = text.removeprefix("\ufeff")
    try:
        return Node(json.loads(text, object_pairs_hook=_without_repeats))
    except json.JSONDecodeError as error:
        raise ParseError("save_is_not_json", line=error.lineno, column=error.colno) from None
    except ParseError:
        raise
    except (ValueError, RecursionError):  # a bad encoding, or a number or nesting beyond all need
        raise ParseError("not_a_save") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, value in pairs:
        if name in fields:
            raise ParseError("save_repeated_field", name=name)
        fields[name] = value
    return fields
