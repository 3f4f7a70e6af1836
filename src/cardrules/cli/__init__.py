"""The ``cardrules`` command."""

from cardrules.cli._main import main

__all__ = ["main"]
