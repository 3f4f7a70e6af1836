"""Contract bridge: auctions, play, scoring, score pads, whole games, disputes and bidding."""

# ruff: noqa: F401, F403
from cardrules.bridge._auction import Auction
from cardrules.bridge._bidding import *
from cardrules.bridge._calls import DOUBLE, PASS, REDOUBLE, Bid, Call, Strain
from cardrules.bridge._comparisons import *
from cardrules.bridge._contract import Contract, Doubling
from cardrules.bridge._deal import Deal
from cardrules.bridge._disputes import *
from cardrules.bridge._evaluation import high_card_points, is_balanced, length_points, shape
from cardrules.bridge._events import (
    Announced,
    Called,
    Claimed,
    Dealt,
    Declared,
    DummyFaced,
    Event,
    GameWon,
    Played,
    Scored,
    TrickWon,
)
from cardrules.bridge._game import Game, View
from cardrules.bridge._pads._chicago import CLASSIC_CHICAGO, Chicago
from cardrules.bridge._pads._duplicate import Duplicate
from cardrules.bridge._pads._minibridge import EBU_MINIBRIDGE, Minibridge
from cardrules.bridge._pads._pad import PadEntry, PadLine, ScorePad
from cardrules.bridge._pads._rubber import Rubber
from cardrules.bridge._play import Play
from cardrules.bridge._records import *
from cardrules.bridge._result import PASSED_OUT, PassedOut, Result
from cardrules.bridge._round import Action
from cardrules.bridge._scoring import ContractScore, ScoreItem, contract_points, score_contract
from cardrules.bridge._seats import Seat, Side, Vulnerability, board_dealer, board_vulnerability
from cardrules.bridge._tricks import Trick
