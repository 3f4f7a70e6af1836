"""Cribbage: the show, the play, whole games, disputes and discards."""

from cardrules.cribbage._items import NearMiss, ScoreItem
from cardrules.cribbage._pegging import Pegging, Turn
from cardrules.cribbage._play import PlayScore, play_points, score_play
from cardrules.cribbage._ranks import pips
from cardrules.cribbage._rules import FIVE_CARD, HOME_120, SEVEN_CARD, STANDARD, Rules
from cardrules.cribbage._show import HandScore, hand_points, score_hand
from cardrules.cribbage._table import GO, Go

__all__ = [
    "FIVE_CARD",
    "GO",
    "HOME_120",
    "SEVEN_CARD",
    "STANDARD",
    "Go",
    "HandScore",
    "NearMiss",
    "Pegging",
    "PlayScore",
    "Rules",
    "ScoreItem",
    "Turn",
    "hand_points",
    "pips",
    "play_points",
    "score_hand",
    "score_play",
]
