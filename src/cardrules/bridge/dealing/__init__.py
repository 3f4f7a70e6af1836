"""Deals to order: each deal that fits the conditions is exactly as likely as any other.

.. versionadded:: 1.1
"""

from cardrules.bridge.dealing._constraints import Constraints
from cardrules.bridge.dealing._limits import Limits

__all__ = ["Constraints", "Limits"]
