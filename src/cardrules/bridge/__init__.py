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
from cardrules.bridge._records import *
from cardrules.bridge._result import PASSED_OUT, PassedOut, Result
from cardrules.bridge._scoring import ContractScore, ScoreItem, contract_points, score_contract
from cardrules.bridge._seats import Seat, Side, Vulnerability, board_dealer, board_vulnerability
from cardrules.bridge._tricks import Trick
