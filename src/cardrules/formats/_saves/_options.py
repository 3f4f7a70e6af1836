"""The options of a rule set or a pad. They are its attrs fields, so none can be left out."""

from collections.abc import Callable
from typing import Any, TypeVar

import attrs

from cardrules.formats._saves._node import Node

T = TypeVar("T", bound=attrs.AttrsInstance)


def write_options(value: attrs.AttrsInstance) -> dict[str, object]:
    """Each keyword of the constructor, with the value that would build ``value`` again."""
    return {f.alias: getattr(value, f.name) for f in attrs.fields(type(value)) if f.init}


def read_options(kind: type[T], node: Node, **readers: Callable[[Node], object]) -> T:
    """Build a ``kind``. An option with no reader is a number, a truth value, or else text."""
    defaults = {field.alias: field.default for field in attrs.fields(kind) if field.init}
    options: dict[str, Any] = {}
    for (name, default), given in zip(defaults.items(), node.fields(*defaults), strict=True):
        expected = type(default) if isinstance(default, int) else str
        options[name] = readers[name](given) if name in readers else given.of(expected)
    with node.blamed():
        return kind(**options)
