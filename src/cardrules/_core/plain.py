"""Values as JSON data, for the command line and for a view's export."""

from collections.abc import Mapping
from numbers import Number
from typing import TypeAlias

import attrs

from cardrules._core.checks import wrong_type
from cardrules._core.errors import CardRulesError
from cardrules._core.hand import Hand
from cardrules._core.symbol import Symbol

Plain: TypeAlias = "bool | int | float | str | list[Plain] | dict[str, Plain] | None"


def plain(value: object) -> Plain:
    """A value with a notation becomes that text, a hand a list, any other record an object.

    A record gives its public fields, then the properties that it lists in ``_exported``.
    """
    if value is None or isinstance(value, bool | int | float | str):
        return value
    if isinstance(value, Hand | tuple | list):
        return [plain(each) for each in value]
    if isinstance(value, Symbol) or hasattr(value, "parse"):
        return str(value)
    if isinstance(value, Mapping):
        return {str(key): plain(each) for key, each in value.items()}
    kind: type = type(value)
    if attrs.has(kind):
        fields = [field.name for field in attrs.fields(kind)]
        names = [name for name in fields if not name.startswith("_")]
        names += getattr(value, "_exported", ())
        return {name: plain(getattr(value, name)) for name in names}
    if isinstance(value, frozenset):
        return [plain(each) for each in sorted(value)]
    if isinstance(value, Number):  # an exact fraction or decimal
        return str(value)
    if isinstance(value, CardRulesError):  # inside another value, such as a finding
        return value.code
    raise wrong_type("thing", "a value with a JSON form", value)
