"""Any value as strict JSON."""

import math
from collections.abc import Callable, Mapping
from numbers import Number
from typing import Any, TypeAlias

import attrs

from cardrules import Card, CardRulesError, Hand
from cardrules._core.checks import whole_number, wrong_type
from cardrules._core.symbol import Symbol
from cardrules.render._dispatch import BySubject, describe, names_in
from cardrules.render._words import Words

Data: TypeAlias = "bool | int | float | str | list[Data] | dict[str, Data] | None"


def json(thing: object, *, lang: str = "en") -> str:
    """A score, event, error or other value as JSON, as the command line's ``--json`` gives it.

    ``lang`` is for the message of an error or a finding; all else is data. JSON has no infinity,
    so an unbounded end of an interval is ``null``.

    >>> from cardrules import Card, cribbage
    >>> json([cribbage.Played(0, Card.parse("5H"), 5)])
    '[{"kind": "played", "player": 0, "card": "5H", "count": 5}]'
    """
    from json import dumps  # not needed for words or pictures

    words = Words(lang)
    if isinstance(thing, CardRulesError):
        message = describe(thing, words)
        thing = {"error": {"code": thing.code, "message": message, "details": thing.details}}
    return dumps(export(thing, words), allow_nan=False)


@BySubject
def export(value: object, words: Words) -> Data:
    """A value as data. One that its subject says nothing of gives its public fields."""
    match value:
        case None | bool() | int() | str():
            return value
        case float():
            return value if math.isfinite(value) else None
        case Card() | Symbol():
            return str(value)
        case Hand() | tuple() | list():
            return [export(each, words) for each in value]
        case frozenset():
            return export(sorted(value), words)
        case Mapping():
            return {str(key): export(each, words) for key, each in value.items()}
        case CardRulesError():  # inside another value, such as a finding
            return value.code
        case Number():  # an exact fraction or decimal, or another library's integer
            return str(value) if (number := whole_number(value)) is None else number
    if not attrs.has(type(value)):
        raise wrong_type("thing", "a value with a JSON form", value)
    return fields(value, words)


def fields(value: Any, words: Words, *properties: str) -> dict[str, Data]:
    """An object of the value's public fields, and then the named properties."""
    declared = attrs.fields(type(value)) if attrs.has(type(value)) else ()
    names = [field.name for field in declared if not field.name.startswith("_")]
    data = {name: export(getattr(value, name), words) for name in (*names, *properties)}
    return data | {"names": list(players)} if (players := names_in(value)) else data


def export_with(kind: type, *properties: str, **computed: Callable[[Any], object]) -> None:
    """The JSON of a ``kind`` has its public fields, these properties, and these further keys."""

    def case(value: object, words: Words) -> Data:
        more = {key: export(compute(value), words) for key, compute in computed.items()}
        return fields(value, words, *properties) | more

    export.register(kind, case)


def export_as_notation(*kinds: type) -> None:
    """The JSON of these is the text that their ``parse`` reads."""
    for kind in kinds:
        export.register(kind, lambda value, _: str(value))
