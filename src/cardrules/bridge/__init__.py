"""Contract bridge: auctions, play, scoring, score pads, whole games, disputes and bidding."""

from cardrules.bridge._auction import Auction
from cardrules.bridge._calls import DOUBLE, PASS, REDOUBLE, Bid, Call, Strain
from cardrules.bridge._contract import Contract, Doubling
from cardrules.bridge._deal import Deal
from cardrules.bridge._result import PASSED_OUT, PassedOut, Result
from cardrules.bridge._scoring import ContractScore, ScoreItem, contract_points, score_contract
from cardrules.bridge._seats import Seat, Side, Vulnerability, board_dealer, board_vulnerability

__all__ = [
    "DOUBLE",
    "PASS",
    "PASSED_OUT",
    "REDOUBLE",
    "Auction",
    "Bid",
    "Call",
    "Contract",
    "ContractScore",
    "Deal",
    "Doubling",
    "PassedOut",
    "Result",
    "ScoreItem",
    "Seat",
    "Side",
    "Strain",
    "Vulnerability",
    "board_dealer",
    "board_vulnerability",
    "contract_points",
    "score_contract",
]
