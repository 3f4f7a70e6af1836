"""The few private names of cribbage that other packages may use. None is a promise to users."""

from cardrules.cribbage._board import SKUNK_MARGINS, skunks
from cardrules.cribbage._play import MAX_COUNT
from cardrules.cribbage._ranks import height_of

__all__ = ["MAX_COUNT", "SKUNK_MARGINS", "height_of", "skunks"]
