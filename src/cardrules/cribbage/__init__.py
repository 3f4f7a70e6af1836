"""Cribbage: the show, the play, whole games, disputes and discards."""

# ruff: noqa: F401, F403
from cardrules.cribbage._analysis._discards import DiscardOption, DiscardTable, analyze_discards
from cardrules.cribbage._discard import Action, Discard
from cardrules.cribbage._disputes import *
from cardrules.cribbage._events import Cut, Dealt, Discarded, Event, GameWon, Played, SaidGo, Scored
from cardrules.cribbage._game import Game, View
from cardrules.cribbage._items import NearMiss, ScoreItem
from cardrules.cribbage._pegging import Pegging, Turn
from cardrules.cribbage._play import PlayScore, play_points, score_play
from cardrules.cribbage._ranks import pips
from cardrules.cribbage._rules import FIVE_CARD, HOME_120, SEVEN_CARD, STANDARD, Rules
from cardrules.cribbage._show import HandScore, hand_points, score_hand
from cardrules.cribbage._table import GO, Go
