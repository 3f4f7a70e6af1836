"""Checking a claimed score."""

from cardrules.cribbage._disputes._claims import Verdict, check_hand, check_play
from cardrules.cribbage._disputes._slips import Slip

__all__ = ["Slip", "Verdict", "check_hand", "check_play"]
