"""The few private names of dealing that other packages may use. None is a promise to users."""

from cardrules.bridge.dealing._constraints import promised
from cardrules.bridge.dealing._limits import MOST, SPANS, joined

__all__ = ["MOST", "SPANS", "joined", "promised"]
