"""Checking a claimed score, and the tricks that a revoke costs."""

from cardrules.bridge._disputes._claims import Verdict, check_contract
from cardrules.bridge._disputes._revokes import RevokeTransfer, revoke_transfer
from cardrules.bridge._disputes._slips import Slip

__all__ = ["RevokeTransfer", "Slip", "Verdict", "check_contract", "revoke_transfer"]
