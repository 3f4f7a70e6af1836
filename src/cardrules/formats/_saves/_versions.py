"""Brings a save of any released version up to the newest, one version at a time."""

from collections.abc import Callable

from cardrules import ParseError
from cardrules.formats._saves._node import Node

MIGRATIONS: tuple[Callable[[Node], Node], ...] = ()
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
