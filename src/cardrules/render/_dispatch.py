"""Finds the subject that a value belongs to, and puts the value into words."""

import functools
import importlib
import importlib.util
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from cardrules._core.checks import wrong_type
from cardrules.render._words import Words

T = TypeVar("T")


@functools.cache
def load_subject(kind: type) -> None:
    for base in kind.__mro__:
        package, *path = [part.strip("_") for part in base.__module__.split(".")]
        if package == "cardrules" and path:
            names = [f"cardrules.render._subjects.{'_'.join(path[:size])}" for size in (2, 1)]
            if found := next(filter(importlib.util.find_spec, names), None):
                importlib.import_module(found)
                return


class BySubject(Generic[T]):
    """A function with a case for each type, which ``register`` adds as a subject is loaded."""

    def __init__(self, default: Callable[[Any, Words], T]) -> None:
        self._cases = functools.singledispatch(default)
        self.register = self._cases.register

    def __call__(self, thing: object, words: Words) -> T:
        kind: type = type(thing)
        load_subject(kind)
        names = names_in(thing)
        return self._cases(thing, words.naming(names) if names else words)


def names_in(thing: object) -> tuple[str, ...]:
    """The players' names that a game, view, event or the like carries, by player or from North."""
    names = getattr(thing, "_names", None) or getattr(thing, "names", ())
    if isinstance(names, dict):
        by_place = {seat._ordinal: name for seat, name in names.items()}
        return tuple([by_place.get(place, "") for place in range(4) if names])
    return names if isinstance(names, tuple) else ()


@BySubject
def describe(thing: object, words: Words) -> str:
    if isinstance(thing, list | tuple):
        return "\n".join(describe(each, words) for each in thing)
    if (name := words.notation(thing)) is not None:
        return name
    raise wrong_type("thing", "a value from cardrules", thing)


def text(thing: object, *, lang: str = "en") -> str:
    """Explain a score, an error or any other value of this library.

    >>> from cardrules import bridge
    >>> text(bridge.Result.parse("4HX by S -1"), lang="ja")
    '南の4♥X、1ダウン'
    """
    return describe(thing, Words(lang))
