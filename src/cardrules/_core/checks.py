"""Argument checks: a wrong type is a ``TypeError``, a wrong value an ``InvalidValueError``."""

from collections.abc import Callable
from typing import Any, TypeVar

from cardrules._core.errors import InvalidValueError

T = TypeVar("T")


def wrong_type(name: str, expected: str, value: object) -> TypeError:
    return TypeError(f"{name} must be {expected}, not {type(value).__name__}")


def require(name: str, value: object, kind: type[T]) -> T:
    """Return ``value`` if it is a ``kind``. A bool does not pass for an int."""
    if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
        raise wrong_type(name, kind.__name__, value)
    return value


def require_between(name: str, value: object, least: int, most: int) -> int:
    number = require(name, value, int)
    if not least <= number <= most:
        raise InvalidValueError("out_of_range", name=name, value=number, least=least, most=most)
    return number


def value_or_text(name: str, value: object, kind: type[T], parse: Callable[[str], T]) -> T:
    """Return ``value`` as a ``kind``, reading it first if it is text."""
    if isinstance(value, kind):
        return value
    if isinstance(value, str):
        return parse(value)
    raise wrong_type(name, f"{kind.__name__} or str", value)


def is_a(kind: type) -> Callable[[Any, Any, Any], object]:
    """An attrs validator for :func:`require`."""
    return lambda _, field, value: require(field.name, value, kind)


def is_between(least: int, most: int) -> Callable[[Any, Any, Any], object]:
    """An attrs validator for :func:`require_between`."""
    return lambda _, field, value: require_between(field.name, value, least, most)
