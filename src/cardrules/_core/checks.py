"""Argument checks: a wrong type is a ``TypeError``, a wrong value an ``InvalidValueError``.

NumPy's integers and booleans pass as ``int`` and ``bool``. Go on with what a check returns, which
is the plain value: theirs overflow, and are not JSON.
"""

import operator
import sys
from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar, cast

from cardrules._core.errors import InvalidValueError

T = TypeVar("T")
Validator: TypeAlias = Callable[[Any, Any, Any], None]


def wrong_type(name: str, expected: str, value: object) -> TypeError:
    return TypeError(f"{name} must be {expected}, not {type(value).__name__}")


def require(name: str, value: object, kind: type[T]) -> T:
    """Return ``value`` if it is a ``kind``. A bool does not pass for an int."""
    if type(value) is kind:
        return value
    if kind is int:
        if (number := whole_number(value)) is not None:
            return cast("T", number)
    elif isinstance(value, kind):
        return value
    elif kind is bool and _is_bool(value):
        return cast("T", bool(value))
    raise wrong_type(name, kind.__name__, value)


def whole_number(value: Any) -> int | None:
    """``value`` as a plain int, if it is an integer of any library."""
    try:
        return None if _is_bool(value) else operator.index(value)
    except TypeError:
        return None


def _is_bool(value: object) -> bool:
    # Whoever holds one of NumPy's values has imported it.
    return isinstance(value, (bool, getattr(sys.modules.get("numpy"), "bool_", bool)))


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


def is_a(kind: type) -> Validator:
    """An attrs validator for :func:`require`. The field keeps the plain value."""
    return _keeping(lambda name, value: require(name, value, kind))


def is_between(least: int, most: int) -> Validator:
    """An attrs validator for :func:`require_between`. The field keeps the plain value."""
    return _keeping(lambda name, value: require_between(name, value, least, most))


def _keeping(check: Callable[[str, object], object]) -> Validator:
    def validate(instance: object, field: Any, value: object) -> None:
        if (plain := check(field.name, value)) is not value:
            object.__setattr__(instance, field.name, plain)

    return validate
