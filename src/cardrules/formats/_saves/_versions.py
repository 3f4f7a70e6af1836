"""Brings a save of any released version up to the newest, one version at a time."""

import copy
from collections.abc import Callable, Iterator
from typing import Any

from cardrules import ParseError
from cardrules.formats._saves._node import Node

# What version 2 added: where each field stands, its name, and its value in a game of version 1.
_NEW_IN_2: dict[str, list[tuple[str, str, object]]] = {
    "cribbage": [
        ("", "names", []),
        ("", "resigned", None),
        ("rules", "counting", "automatic"),
        ("deals *", "counts", []),
    ],
    "bridge": [("", "stopped", False), ("pad options", "names", [])],
}


def _places(node: Node, path: str) -> Iterator[Node]:
    step, _, rest = path.partition(" ")
    if not step:
        yield node
        return
    for each in node.items() if step == "*" else [node.field(step)]:
        yield from _places(each, rest)


def _fields_new_in_2(save: Node) -> Iterator[tuple[Node, str, object]]:
    for path, name, value in _NEW_IN_2[save.field("game").one_of(list(_NEW_IN_2))]:
        yield from ((place, name, value) for place in _places(save, path))


def _from_1_to_2(save: Node) -> Node:
    for place, name, value in _fields_new_in_2(save):
        if name in place.of(dict):
            raise ParseError("save_unknown_field", name=name, path=place.path)
        place.value[name] = copy.copy(value)
    return save


MIGRATIONS: tuple[Callable[[Node], Node], ...] = (_from_1_to_2,)
"""The first turns a whole save of version 1 into one of version 2, and so on. None is ever edited
once it is released. Each reads through ``Node``, so that damage is still reported with its place.
"""


def newest() -> int:
    return 1 + len(MIGRATIONS)


def upgraded(save: Node) -> Node:
    version = save.field("version").of(int)
    if version > newest():
        raise ParseError("save_is_newer", version=version, newest=newest())
    save.field("version").one_of(range(1, newest() + 1))
    for migrate in MIGRATIONS[version - 1 :]:
        save = migrate(save)
    return save


def oldest_form(save: dict[str, Any]) -> dict[str, Any]:
    """A game that uses nothing new is written as version 1, which release 1.0.0 can open."""
    fields = list(_fields_new_in_2(Node(save)))
    if save["version"] != 2 or any(place.value[name] != value for place, name, value in fields):
        return save
    for place, name, _ in fields:
        del place.value[name]
    return save | {"version": 1}
