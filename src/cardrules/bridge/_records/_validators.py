"""Type checks for the fields of a record and its parts."""

from collections.abc import Callable
from typing import Any, TypeAlias

from cardrules._core.checks import require, require_between, wrong_type

Validator: TypeAlias = Callable[[Any, Any, Any], None]


def optional(*kinds: type) -> Validator:
    def check(_: object, field: Any, value: object) -> None:
        if value is not None and type(value) not in kinds:
            raise wrong_type(field.name, " or ".join(kind.__name__ for kind in kinds), value)

    return check


def optional_number(least: int, most: int) -> Validator:
    def check(_: object, field: Any, value: object) -> None:
        if value is not None:
            require_between(field.name, value, least, most)

    return check


def tuple_of(kind: type) -> Validator:
    def check(_: object, field: Any, value: Any) -> None:
        for each in require(field.name, value, tuple):
            if type(each) is not kind:
                require(f"each of {field.name}", each, kind)

    return check
